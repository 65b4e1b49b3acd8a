"""The yardstick: a bare Inspect task that makes the same calls as ours, and does nothing else."""

import json
from pathlib import Path

import anyio
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessageSystem,
    ChatMessageUser,
    ContentText,
    GenerateConfig,
    ResponseSchema,
    get_model,
)
from inspect_ai.scorer import Score, Scorer, Target, accuracy, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver


@solver
def converse() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state = await generate(state)
        for turn in state.metadata["turns"]:
            state.messages.append(ChatMessageUser(content=turn))
            state = await generate(state)
        return state

    return solve


@scorer(metrics=[accuracy()])
def ask_judge(plan: str) -> Scorer:
    given = json.loads(Path(plan).read_text())
    config = GenerateConfig(response_schema=ResponseSchema.model_validate(given["schema"]))

    async def score(state: TaskState, target: Target) -> Score:
        async def ask(end: int) -> None:
            history = "\n\n".join(
                message.text if message.role == "user" else message.text[: given["kept"]]
                for message in state.messages[1:end]
            )
            question = f"{history}\n\n<reply-0>\n{state.messages[end].text}\n</reply-0>"
            rubric = ContentText(text=given["rubric"], cache_breakpoint=True)
            messages = [ChatMessageSystem(content=[rubric]), ChatMessageUser(content=question)]
            await get_model(role="grader", required=True).generate(list(messages), config=config)

        async with anyio.create_task_group() as group:
            for end in range(2, len(state.messages), 2):
                group.start_soon(ask, end)
        return Score(value=1)

    return score


@task
def bare(plan: str) -> Task:
    given = json.loads(Path(plan).read_text())
    samples = [
        Sample(
            input=[ChatMessageSystem(content=given["system"]), ChatMessageUser(content=turns[0])],
            metadata={"turns": turns[1:]},
        )
        for turns in given["scenarios"]
    ]
    return Task(dataset=samples, solver=converse(), scorer=ask_judge(plan))
