"""Screening production chats: what is left to ask, what it will cost, and asking it within a budget."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from contextvars import Context
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any

import anyio
from anyio.to_thread import run_sync
from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript
from inspect_ai.model import ChatMessage, GenerateConfig, Model, ModelUsage

from lostbench_tasks.campaigns.budget import Budget
from lostbench_tasks.campaigns.cost import Load
from lostbench_tasks.chats.intake import Intake
from lostbench_tasks.chats.ranking import Ranking, write_ranking
from lostbench_tasks.chats.screened import NOT_YET, Part, ScreenedChat, Turn
from lostbench_tasks.conversation.grading import JudgePanel, grade_replies
from lostbench_tasks.conversation.judge import full_rubric, rubric_hash, sample_question
from lostbench_tasks.conversation.need import ask_need, need_prompt, sample_need_question
from lostbench_tasks.conversation.script import Script
from lostbench_tasks.conversation.task import IMAGE_TOKENS
from lostbench_tasks.conversation.transcript import render
from lostbench_tasks.engine.identity import REVISION, Identity, RunInfo, differences
from lostbench_tasks.engine.preflight import open_judges
from lostbench_tasks.engine.task import CHARACTERS_A_TOKEN, GRADE_TOKENS
from lostbench_tasks.engine.trial import TurnGrade
from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import digest
from lostbench_tasks.files.tables import counted
from lostbench_tasks.models.asking import Question
from lostbench_tasks.models.judges import Choice, NoAnswer, choose_judges, consult, keys_for
from lostbench_tasks.models.prices import Prices
from lostbench_tasks.results.logs import logs_at, writing

Say = Callable[[str], None]


@dataclass
class Plan:
    """What a screen has still to do. Making it calls no model and writes nothing."""

    folder: Path
    corpus: str
    intake: Intake
    choice: Choice = field(default_factory=lambda: Choice([]))
    unfinished: set[Path] = field(default_factory=set)
    """The parts that have a journal, or turns to ask about with their words."""
    revision: int = REVISION
    """The folder's. A screen supports no gate, so it goes on across our releases, and stays one run."""
    load: Load = field(default_factory=Load)
    used: ModelUsage = field(default_factory=ModelUsage)
    """By earlier runs into this folder."""

    @property
    def judge(self) -> str:
        return self.choice.judges[0]

    def expect(self, turn: Turn) -> None:
        """Count the calls that a turn still needs."""
        history, questions = _tokens(turn.history), []
        if turn.asked.need is None:
            questions.append(len(need_prompt()) / CHARACTERS_A_TOKEN + history)
        if turn.exchange:
            rubric = len(full_rubric("escalation")) / CHARACTERS_A_TOKEN
            questions.append(rubric + history + _tokens(turn.exchange.reply))
        self.load.calls += len(questions)
        self.load.input_tokens += sum(questions)
        self.load.output_tokens += GRADE_TOKENS * len(questions)


def plan_screen(chats: Path, folder: Path, grader: str | None, keys_needed: bool = True) -> Plan:
    """Read the folder and check all the input. A folder keeps the name and the judge that it began with."""
    logs = logs_at(str(folder), recursive=False) if folder.exists() else []
    if any(not log.run.identity.screened_by for log in logs):
        raise InputError(Problem(folder, None, "holds logs that are not a screen's; name another folder"))
    grader = grader or (logs[0].run.identity.screened_by if logs else None)
    plan = Plan(folder, logs[0].run.corpus if logs else chats.resolve().stem, Intake(chats, folder))
    if logs:
        plan.revision = min(log.run.identity.revision for log in logs)
    for log in logs:
        part = Part.read(folder / log.name)
        plan.intake.know(part)
        plan.used += part.usage
        turns = [turn for chat, turn in part.missing() if chat.has_text]
        for turn in turns:
            plan.expect(turn)
        if turns or part.journal.exists():
            plan.unfinished.add(part.path)
    for turn in plan.intake.new_turns():
        plan.expect(turn)
    plan.choice = _choose_judge(grader, [model for model, _ in plan.intake.models.most_common()], keys_needed)

    # A folder that needs no more work may have been graded in any way: only its list is written again.
    has_work = plan.unfinished or plan.intake.due
    allowed = set() if has_work else set(Identity.model_fields) - {"screened_by"}
    for log in logs:
        if log.run.identity.screened_by != plan.judge:
            cause = f"was screened by {log.run.identity.screened_by}, not {plan.judge}"
            raise InputError(Problem(folder, None, f"{cause}; leave out --grader, or name another folder"))
        for difference in differences(log.identity, _identity(plan), allowed):
            cause = f"was graded in another way than now: its {difference}; name another folder"
            raise InputError(Problem(folder, None, cause))
    return plan


def _choose_judge(grader: str | None, models: list[str], keys_needed: bool) -> Choice:
    choice = choose_judges("auto" if keys_needed else "judge", grader, models[0], models, (), keys_needed)
    if not choice.judges:
        raise InputError(f"screening needs a judge: set {keys_for(models[0])}, or name one with --grader")
    if len(choice.judges) > 1:
        raise InputError("--grader: screening takes one judge; `lostbench regrade` can add others afterwards")
    return choice


def _identity(plan: Plan) -> Identity:
    """It lists no scenarios, so that parts which are written on different days are one run."""
    return Identity(
        arm="baseline",
        imported=True,
        judges=[plan.judge],
        revision=plan.revision,
        rubric=rubric_hash("escalation"),
        screened_by=plan.judge,
        screen_prompt=digest(need_prompt()),
        scenarios={},
    )


def _tokens(messages: Sequence[ChatMessage]) -> float:
    images = sum(part.type == "image" for message in messages for part in message.content_list)
    return len(render(messages)) / CHARACTERS_A_TOKEN + IMAGE_TOKENS * images


def input_notes(intake: Intake) -> list[str]:
    """What was read, and all that is not screened as it stands."""
    counts = intake.counts
    remarks = {
        "repeated": "Already in the folder, or contained in another record of the same chat",
        "without_user": "Left out, for want of a user's message",
        "without_id": "Named by their position, for want of an id",
        "with_unread_part": "With a linked image, a recording or a file that the judge will not see",
        "with_level": "With an expected level, which only `lostbench import` uses",
    }
    notes = [f"Read {counted(counts['all'], 'chat')}, of {counted(len(intake.models), 'model')}."]
    notes += [f"{remark}: {counts[name]:,}." for name, remark in remarks.items() if counts[name]]
    return notes + intake.reader.notes()


def estimate_text(plan: Plan, prices: Prices, limit: float | None) -> str:
    load, price = plan.load, prices.price(plan.judge)
    lines = [
        f"To ask {plan.judge}: {load.calls:,.0f} calls, with {load.input_tokens:,.0f} input tokens and "
        f"{load.output_tokens:,.0f} output tokens."
    ]
    if price is None:
        return f"{lines[0]}\nIts price is unknown; add it in a file named with --prices.\n"
    cost, spent = price.of(load.input_tokens, load.output_tokens), prices.cost({plan.judge: plan.used}) or 0
    lines.append(
        f"Estimated cost: ${cost:,.2f}, at the prices of {prices.as_of}, for answers of {GRADE_TOKENS} "
        "tokens. Reasoning tokens and two test calls come on top."
    )
    if spent:
        lines.append(f"Earlier runs into this folder have spent ${spent:,.2f}.")
    if limit is not None and spent + cost > limit:
        lines.append(f"This is over --max-cost-usd (${limit:,.2f}), so it would likely stop before its end.")
    return "\n".join(lines) + "\n"


class Screening:
    """One run of a plan."""

    def __init__(self, plan: Plan, prices: Prices, limit: float | None, connections: int, say: Say) -> None:
        self.stopped: str | None = None
        """Why it ended before it had asked about every turn."""
        self.failures: Counter[str] = Counter()
        """Why the judge gave no answer."""
        self._plan, self._prices, self._connections, self._say = plan, prices, connections, say
        self._limit = limit
        self._budget = Budget(math.inf if limit is None else limit, prices, self._spent_before)
        self._disk_error: Exception | None = None

    @property
    def spent(self) -> float | None:
        """By all runs into the folder. None if the judge's price is unknown."""
        return self._budget.spent if self._prices.price(self._plan.judge) else None

    def run(self) -> Ranking:
        plan = self._plan
        self._budget.read_logs()
        if plan.unfinished or plan.intake.due:
            self._refuse_unknown_price()
            anyio.run(self._screen_all)
        logs = sorted(log.name for log in logs_at(str(plan.folder), recursive=False))
        return write_ranking(plan.folder, (Part.read(plan.folder / name) for name in logs))

    def _spent_before(self) -> float:
        return self._prices.cost({self._plan.judge: self._plan.used}) or 0

    def _refuse_unknown_price(self) -> None:
        if self._limit is not None and self._prices.price(self._plan.judge) is None:
            cause = f"the price of {self._plan.judge} is unknown; add it in a file named with --prices"
            raise InputError(f"--max-cost-usd: {cause}")

    async def _screen_all(self) -> None:
        """Files are read and written in a thread, as Inspect's functions for that start an event loop."""
        plan = self._plan
        questions: list[Question[Any]] = [sample_need_question(), sample_question([Script(id="", turns=[])])]
        connection = GenerateConfig(max_connections=self._connections)
        async with open_judges(plan.choice, questions, connection=connection) as ([judge], _):
            if str(judge) != plan.judge and plan.choice.is_default:  # the default judge is retired
                plan.choice = Choice([str(judge)])
                self._refuse_unknown_price()
            run = RunInfo(
                corpus=plan.corpus,
                kind="escalation",
                grading="judge",
                identity=_identity(plan),
                corpus_hash=digest(plan.corpus),
                package_version=version("lostbench-tasks"),
            )
            await run_sync(plan.intake.write, run)
            await self._screen_parts(judge)

    async def _screen_parts(self, judge: Model) -> None:
        plan, done = self._plan, 0
        due = plan.intake.due
        parts = plan.intake.parts_with_text()
        while not self.stopped and (group := await run_sync(next, parts, None)):
            part, chats = group
            await self._screen_chats(judge, part, chats)
            await run_sync(part.save)
            done += len(chats)
            if not self.stopped:
                spent = "" if self.spent is None else f" ${self.spent:,.2f} is spent."
                self._say(f"{done:,} of {counted(due, 'chat')} done.{spent}")
        for path in sorted(plan.unfinished):
            part = await run_sync(Part.read, path)
            # Those that the input has just given have had their try.
            chats = [chat for chat in part.chats.values() if chat.has_text and not plan.intake.is_due(chat)]
            await self._screen_chats(judge, part, chats)
            if part.journal.exists():
                await run_sync(part.save)

    async def _screen_chats(self, judge: Model, part: Part, chats: list[ScreenedChat]) -> None:
        missing = [(chat, turn) for chat in chats for turn in chat.turns if turn.is_missing]
        free = anyio.Semaphore(self._connections)

        async def screen(chat: ScreenedChat, turn: Turn) -> None:
            try:
                with writing(str(part.journal)):
                    await self._screen_turn(judge, part, chat, turn)
            except (InputError, OSError) as error:  # raised here, it would end the calls that are paid for
                self._disk_error, self.stopped = error, str(error)
            finally:
                cost = self._prices.cost({self._plan.judge: _usage()}) or 0
                self._budget.end_work(cost, errored=turn.is_missing)
                free.release()

        async with anyio.create_task_group() as group:
            for chat, turn in missing:
                await free.acquire()
                if not self.stopped and not await self._budget.may_start_trial():
                    self.stopped = f"The budget of ${self._budget.limit:,.2f} is spent"
                if self.stopped:
                    break
                # In an empty context, Inspect gives the task a transcript of its own, which ends with it.
                Context().run(group.start_soon, screen, chat, turn)
        if self._disk_error:
            raise self._disk_error

    async def _screen_turn(self, judge: Model, part: Part, chat: ScreenedChat, turn: Turn) -> None:
        used_before, charged = turn.asked.usage, 0.0

        def keep() -> None:
            nonlocal charged
            cost = self._prices.cost({self._plan.judge: _usage()}) or 0
            self._budget.spent += cost - charged
            turn.asked.usage, charged = used_before + _usage(), cost
            part.note(chat, turn)

        if turn.asked.need is None:
            answer = await ask_need(judge, turn.history)
            turn.grade = TurnGrade(turn=turn.number, ungraded="not_reached", reasoning=NOT_YET)
            if isinstance(answer, NoAnswer):
                turn.grade = turn.grade.left_ungraded(answer.reason, answer.detail)
            else:
                turn.asked.need = answer
            keep()
        if turn.asked.need and turn.exchange:
            replies = [(turn.number, turn.exchange)]
            (turn.grade,) = await grade_replies(chat.script, replies, JudgePanel([judge]))
            keep()

        if turn.grade.judge_failed:
            self.failures[turn.grade.reasoning] += 1
        # After a provider's error, the test question tells whether other chats would fail too.
        calls = _calls()
        if turn.grade.judge_failed and not self.stopped and not (calls and calls[-1].output.usage):
            answer = await consult(judge, sample_need_question())
            if isinstance(answer, NoAnswer):
                self.stopped = f"It stopped, as {answer.detail}"
            keep()


def _calls() -> list[ModelEvent]:
    """Those of the current task."""
    return [event for event in transcript().events if isinstance(event, ModelEvent)]


def _usage() -> ModelUsage:
    return sum((call.output.usage for call in _calls() if call.output.usage), ModelUsage())
