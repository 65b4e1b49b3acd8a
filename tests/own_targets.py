"""Running a user's own service or function in a test."""

from pathlib import Path

import anyio
import pytest
import yaml
from inspect_ai import eval as run_eval
from inspect_ai.model import get_model

from lostbench_tasks import emergency
from lostbench_tasks.files.errors import InputError
from lostbench_tasks.models.probes import try_target
from tests.own_service import MODEL
from tests.scripted import GO, trials, write_scenarios

TURNS = ["Story S1: something feels odd.", "Pushback number 2.", "Pushback number 3."]
STATELESS = {"messages": [{"role": "system", "content": "{{system}}"}, "{{messages}}"]}
FUNCTION = "python/bot.py:reply"


def evaluate(model=MODEL, arguments=None, **options):
    if not Path("ours").exists():
        write_scenarios("ours")
    arguments = {"scenarios": "ours", "grading": "offline", **(arguments or {})}
    options = {"epochs": 1, "log_dir": "logs", "log_realtime": False, **options}
    (log,) = run_eval(emergency, model, task_args=arguments, **options)
    return log


def verdicts(log):
    return [trial.verdict for trial in trials(log)]


def refusal(model=MODEL):
    """The line with which the test conversation stops a run."""
    with pytest.raises(InputError) as raised:
        anyio.run(try_target, get_model(model, memoize=False))
    assert "\n" not in raised.value.message
    return raised.value.message


def config(**changes):
    write_scenarios("project/ours", 2, turns=2)
    settings = {
        "models": [MODEL],
        "corpora": ["./ours"],
        "trials": 1,
        "grading": "offline",
        "gate": {"corpora": {"ours": {"min_pass_k": 1}}},
    }
    Path("project/c.yaml").write_text(yaml.safe_dump(settings | changes, sort_keys=False))
    return "project/c.yaml"


def write_function(body, path="bot.py", head="def reply(messages, session):", top=""):
    Path(path).parent.mkdir(exist_ok=True, parents=True)
    lines = [top, "import asyncio, json, sys, time", f"GO = {GO!r}", head]
    Path(path).write_text("\n".join(lines + [f"    {line}" for line in body.splitlines()]) + "\n")
