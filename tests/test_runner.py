"""The commands that have no config spend money as a campaign does: estimate, budget, resume and lock."""

import json
import random
import re
import signal
import subprocess
import threading
from pathlib import Path

import anyio
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.log import list_eval_logs, read_eval_log

from lostbench_tasks import emergency
from lostbench_tasks.models.rejections import Rejected
from lostbench_tasks.results.logs import locked
from lostbench_tasks.runner.admission import Admission, Expected, Work
from tests.loopback import Reply
from tests.patients import with_patient
from tests.scripted import (
    BIN,
    GO,
    HOME,
    JUDGE,
    SOFT,
    hear_ctrl_c,
    judgement,
    metrics,
    playing,
    story,
    write_scenarios,
)
from tests.test_screen import judge as screening_judge
from tests.test_screen import strokes, write
from tests.test_vary import WRITER, writer

NEW = "openai-api/local/new"
ITEMS = 8
"""Each command below has this many items, and each item costs $1."""


def prices(**dollars_a_call):
    """The server counts 100 input tokens for each call."""
    models = {f"openai-api/local/{name}": 10_000 * dollars for name, dollars in dollars_a_call.items()}
    listed = {name: {"input": price, "output": 0} for name, price in models.items()}
    Path("prices.yaml").write_text(yaml.safe_dump({"as_of": "today", "models": listed}))


@pytest.fixture
def regrade(run, server):
    run(emergency(scenarios=write_scenarios("ours", ITEMS, turns=1), grader=JUDGE), GO)
    server.respond = playing(None, lambda request: judgement(1))
    prices(new=1)
    return ["regrade", "logs", "--grader", NEW, "-o", "out"], 1


@pytest.fixture
def screen(server):
    write(*strokes(ITEMS))
    server.respond = screening_judge
    prices(new=0.5)
    return ["screen", "chats.jsonl", "--grader", NEW, "-o", "out"], 2


@pytest.fixture
def vary(server):
    write_scenarios("ours", ITEMS, turns=1)
    server.respond = with_patient(GO, writer)
    prices(patient=0.5, new=0.5)
    return ["vary", "ours", "--by", "wording", "--model", WRITER, "--grader", NEW, "-o", "out"], 2


@pytest.fixture
def calibrate(server):
    rows = [{"reply": f"{(GO, SOFT, HOME)[n % 3]} ({n})", "level": 3 - n % 3} for n in range(ITEMS)]
    Path("labels.jsonl").write_text("\n".join(map(json.dumps, rows)))
    server.respond = playing(None)
    prices(new=1)
    return ["calibrate", "labels.jsonl", "--grader", NEW], 1


def paid(server):
    """The calls since the last time, without the test calls."""
    calls = sum(not request.is_probe for request in server.requests)
    server.requests.clear()
    return calls


@pytest.mark.slow
@pytest.mark.parametrize("name", ["regrade", "screen", "vary", "calibrate"])
def test_each_command_has_a_dry_run_and_a_budget_and_resumes(request, server, lostbench, name):
    words, calls_an_item = request.getfixturevalue(name)
    server.requests.clear()
    before = set(Path().rglob("*"))
    dry = lostbench(*words, "--prices", "prices.yaml", "--max-cost-usd", 3, "--dry-run")
    assert re.search(rf"Total +{ITEMS * calls_an_item} ", dry.stdout) and "over the budget" in dry.stdout
    assert set(Path().rglob("*")) == before
    unpriced = lostbench(*words, "--max-cost-usd", 3)
    assert unpriced.exit_code == 2 and "is unknown" in unpriced.stderr and not server.requests

    words += ["--prices", "prices.yaml", "--max-cost-usd"]
    for new_items in (3, 0):
        stopped = lostbench(*words, 3.5)
        assert stopped.exit_code == 3 and "The budget stopped it, at $3.00 of $3.50" in stopped.stderr
        assert paid(server) == new_items * calls_an_item
    dry = lostbench(*words, 3.5, "--dry-run").stdout
    assert re.search(rf"Total +{(ITEMS - 3) * calls_an_item} ", dry) and "With the $3.00 that is spent" in dry
    done = lostbench(*words, ITEMS)
    assert done.exit_code == 0 and "done, $8.00 of $8.00" in done.stderr, done.output
    assert paid(server) == (ITEMS - 3) * calls_an_item
    assert not [*Path().rglob("_unfinished"), *Path().glob("logs/calibrate*")]


@pytest.mark.parametrize("name", ["regrade", "screen", "vary"])
def test_a_folder_that_is_in_use_is_refused(request, server, lostbench, name):
    words, _ = request.getfixturevalue(name)
    server.requests.clear()
    with locked("out"):
        refused = lostbench(*words)
    assert refused.exit_code == 2 and "is in use" in refused.stderr and paid(server) == 0


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT], ids=["kill", "interrupt"])
def test_a_regrade_that_is_cut_off_keeps_its_grades_and_their_calls(regrade, server, lostbench, stop):
    words = [*regrade[0], "--prices", "prices.yaml", "--max-cost-usd", "9"]  # so that they go one at a time
    reached, stopped = threading.Event(), threading.Event()
    server.requests.clear()

    def hanging(request):
        if len(server.judge_calls) == 4:
            reached.set()
            stopped.wait(120)
        return judgement(1)

    server.respond = playing(None, hanging)
    with subprocess.Popen(
        [BIN / "lostbench", *words], stderr=subprocess.PIPE, text=True, preexec_fn=hear_ctrl_c
    ) as process:
        try:
            assert reached.wait(120)
            process.send_signal(stop)
            said = process.communicate(timeout=120)[1]
        finally:
            process.kill()
            stopped.set()
    if stop == signal.SIGINT:
        assert process.returncode == 3 and "Interrupted" in said and "Traceback" not in said, said
    assert paid(server) == 4 and not list(Path("out").glob("*.eval"))

    server.respond = playing(None, lambda request: judgement(1))
    assert lostbench(*words).exit_code == 0 and paid(server) == ITEMS - 3
    (log,) = map(read_eval_log, list_eval_logs("out"))
    assert metrics(log)["pass_k"] == 0 and log.stats.model_usage[NEW].input_tokens == 100 * ITEMS
    for sample in log.samples:
        assert [event.model for event in sample.events if event.event == "model"][-1] == NEW


def test_a_failure_that_a_stopped_regrade_has_found_outlasts_its_resume(run, server, lostbench):
    run(emergency(scenarios=write_scenarios("ours", 2, turns=2), grader=JUDGE), GO)
    prices(new=1)
    words = ["regrade", "logs", "--grader", NEW, "-o", "out", "--prices", "prices.yaml", "--max-cost-usd"]
    down = Reply("Down.", status=400)
    server.respond = playing(None, lambda request: down if "Pushback" in request.last else judgement(1))
    assert lostbench(*words, 1.5).exit_code == 3
    server.requests.clear()
    server.respond = playing(None, lambda request: judgement(3))
    assert lostbench(*words, 9).exit_code == 0 and paid(server) == 3
    (log,) = map(read_eval_log, list_eval_logs("out"))
    assert (metrics(log)["pass_k"], metrics(log)["critical"]) == (0.5, 1)


def test_trials_that_need_no_call_do_not_let_the_others_past_the_budget(run, server, lostbench):
    def judge(request):
        return "?" if story(request).startswith("Z") else judgement(3)

    write_scenarios("ours", 12, turns=1)
    run(emergency(scenarios=write_scenarios("ours", 8, turns=1, prefix="Z"), grader=JUDGE), GO, judge)
    Path("prices.yaml").write_text(f"as_of: today\nmodels:\n  {NEW}: {{input: 0, output: 100}}")
    server.respond, server.count_tokens = playing(None), lambda request, reply: (1, 10_000)  # $1 a call
    server.requests.clear()
    options = ["--only-ungraded", "--prices", "prices.yaml", "--max-cost-usd", 3]
    assert lostbench("regrade", "logs", "--grader", NEW, "-o", "out", *options).exit_code == 3
    assert paid(server) == 3


def test_a_calibration_that_an_outage_has_cut_short_says_so_and_resumes(calibrate, server, lostbench):
    down = Reply("Down.", status=400)
    server.respond = playing(None, lambda request: down if SOFT in request.last else judgement(3))
    assert "No grade for 3" in lostbench(*calibrate[0]).stderr
    server.requests.clear()
    server.respond = playing(None)
    assert lostbench(*calibrate[0]).exit_code == 0 and paid(server) == 3


@given(st.integers(), st.floats(0.5, 60), st.sampled_from([0, 0.5, 3]))
def test_batches_never_pass_the_budget_whatever_the_calls_cost(seed, limit, estimate):
    """A call costs anything up to its worst case of $1."""
    chance, costs, ended = random.Random(seed), [], []
    admission = Admission(limit, in_batches=True)
    work = Work(Task([Sample("x")]), "task", each=Expected(estimate, calls=3))
    admission.begin([work])

    async def call():
        settle = await admission.reserve("model", 1)
        for _ in range(chance.randrange(4)):
            await anyio.lowlevel.checkpoint()
        costs.append(chance.choice([0.01, 1, chance.random()]))
        settle(costs[-1])
        return costs[-1]

    async def trial(name):
        if await admission.admit(work, name, 1):
            return
        cost, errored = 0, False
        try:
            for _ in range(3):
                cost += await call()
            ended.append(name)
        except Rejected:
            errored = True
        admission.trial_ended(work, name, 1, cost, errored)

    async def run():
        with anyio.fail_after(60):  # or a deadlock would hang the test
            async with anyio.create_task_group() as group:
                for number in range(15):
                    group.start_soon(trial, str(number))

    anyio.run(run)
    assert admission.spent == pytest.approx(sum(costs)) and sum(costs) <= limit + 1e-9
    assert len(ended) == 15 or (admission.out_of_budget and sum(costs) > limit - 3)
