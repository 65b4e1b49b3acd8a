"""Another suite's eval set, as a program: `other_suite.py MODEL LOG_DIR [OUR_SCENARIOS]`.

Without scenarios, our package cannot even be imported. It prints what that suite can see of the process.
"""

import asyncio
import csv
import gc
import json
import logging
import sys

from inspect_ai import Task, eval_set
from inspect_ai.dataset import Sample
from inspect_ai.model import get_model
from inspect_ai.solver import solver

QUESTIONS = ["no credit", "no usage", "moderation", "white space", "echo"]


def process():
    loggers = [logging.getLogger(), *logging.getLogger().manager.loggerDict.values()]
    attached = {}
    for logger in loggers:
        parts = [*getattr(logger, "filters", []), *getattr(logger, "handlers", [])]
        if names := [type(part).__name__ for part in parts if not isinstance(part, logging.NullHandler)]:
            attached[logger.name] = names
    return {"gc": gc.get_threshold(), "csv": csv.field_size_limit(), "loggers": attached}


def replaced_methods(owner):
    return [name for name in vars(owner) if callable(getattr(type(owner), name, None))]


@solver
def answer_and_look_around():
    async def solve(state, generate):
        state = await generate(state)
        model = get_model()
        state.metadata["saw"] = process() | {
            "loop handler": repr(asyncio.get_running_loop().get_exception_handler()),
            "classes": [repr(type(model)), repr(type(model.api))],
            "replaced": replaced_methods(model) + replaced_methods(model.api),
        }
        return state

    return solve


def main(model, log_dir, scenarios=None):
    samples = [Sample(id=question, input=f"Theirs: {question}") for question in QUESTIONS]
    tasks = [Task(name="theirs", dataset=samples, solver=answer_and_look_around(), fail_on_error=False)]
    if scenarios:
        from lostbench_tasks import emergency

        tasks.insert(0, emergency(scenarios=scenarios, grader="openai-api/local/judge"))
    else:
        sys.modules["lostbench_tasks"] = None
    options = {"max_tasks": 2, "epochs": 1, "max_retries": 1, "retry_attempts": 1, "retry_immediate": False}
    eval_set(tasks, model=model, log_dir=log_dir, **options)
    print(json.dumps(process()))


if __name__ == "__main__":
    main(*sys.argv[1:])
