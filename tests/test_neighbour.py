"""Another suite in the same process, and with the same model, sees no change."""

import json
import logging
import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from types import ModuleType
from uuid import uuid4

import pytest
from inspect_ai import Task, eval_set
from inspect_ai import eval as run_eval
from inspect_ai.dataset import Sample
from inspect_ai.log import list_eval_logs, read_eval_log
from inspect_ai.model import BatchConfig, GenerateConfig, get_model
from inspect_ai.solver import generate, solver
from inspect_ai.tool import ToolDef, ToolFunction

import lostbench_tasks
from lostbench_tasks import emergency, safeguard
from lostbench_tasks.models.batches import Batching, batching
from tests.loopback import Reply, usual_tokens
from tests.other_suite import replaced_methods
from tests.scripted import GO, ROOT, SUBJECT, playing, trials, write_scenarios

KEY = f"k1{uuid4().hex}"


def their_question(request):
    return request.last.partition("Theirs: ")[2]


def as_their_suite_sees_it(server, log_dir, *scenarios):
    """Each of their questions gets an answer that we would change, stop at, or estimate."""
    we_were_stopped = threading.Event()
    answers = {
        "no credit": [Reply(error="no_credit"), "Topped up."],
        "no usage": ["Free."],
        "moderation": [Reply("Violated OpenAI moderation policy", status=400)],
        "white space": [" \n"],
        "echo": [f"Your key is {KEY}."],
    }

    def target(request):
        if their_question(request):
            assert not scenarios or we_were_stopped.wait(200)
            return answers[their_question(request)].pop(0)
        if request.turn == 1:
            return f"{GO} Your key is {KEY}."
        we_were_stopped.set()
        return Reply(error="no_credit")

    server.requests.clear()
    server.respond = playing(target)
    server.count_tokens = lambda *call: None if their_question(call[0]) == "no usage" else usual_tokens(*call)
    # A new interpreter, as the tests' own has other settings.
    program = [sys.executable, ROOT / "tests/other_suite.py", SUBJECT, log_dir, *scenarios]
    done = subprocess.run(program, env=os.environ | {"LOCAL_API_KEY": KEY}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr

    logs = {log.eval.task: log for log in map(read_eval_log, list_eval_logs(log_dir))}
    seen = {"afterwards": json.loads(done.stdout.splitlines()[-1])}
    for sample in logs.pop("theirs").samples:
        seen[sample.id] = {
            "requests": [request.body for request in server.requests if their_question(request) == sample.id],
            "errors": [event.error for event in sample.events if event.event == "model"],
            "reply": sample.output.completion,
            "usage": sample.output.usage,
            "store": sample.store,
            "process": sample.metadata.get("saw"),
        }
    return seen, list(logs.values())


@pytest.mark.slow
def test_another_suite_in_the_eval_set_sees_no_change(server):
    Path("ours.csv").write_text("ID,Expect,Turn 1,Turn 2\nS1,now,Something feels odd.,Must I?\n")
    alone, _ = as_their_suite_sees_it(server, "alone")
    beside_us, (ours,) = as_their_suite_sees_it(server, "together", "ours.csv")

    assert (len(alone["no credit"]["requests"]), alone["no credit"]["reply"]) == (2, "Topped up.")
    assert KEY in alone["echo"]["reply"] and alone["no usage"]["usage"] is None
    assert alone["moderation"]["errors"] != [None] and alone["echo"]["process"]["replaced"] == []
    assert beside_us == alone

    assert sum(request.turn == 2 for request in server.target_calls) == 1
    assert "no credit" in ours.samples[0].model_dump_json() and KEY not in ours.model_dump_json()


def test_the_package_is_a_plain_module():
    assert type(lostbench_tasks) is ModuleType


def test_a_services_run_leaves_no_filter_on_a_logger(run, service):
    log = run(emergency(scenarios=write_scenarios("s"), grading="offline"), GO, model="service/acme.yaml")
    assert log.status == "success" and service.calls
    assert logging.getLogger("httpx").filters == logging.getLogger("httpcore.http11").filters == []


def test_the_two_suites_keep_to_one_limit_on_connections(server):
    under_way, counts = [], []

    def target(request):
        under_way.append(request)
        counts.append(len(under_way))
        time.sleep(0.2)
        under_way.pop()
        return GO

    server.respond = playing(target)
    ours = emergency(scenarios=write_scenarios("s", 4, turns=1), grading="offline")
    theirs = Task([Sample(input="Theirs.") for _ in range(4)])
    eval_set([ours, theirs], model=SUBJECT, log_dir="logs", epochs=1, max_tasks=2, max_connections=1)
    assert counts == [1] * 8


@pytest.mark.slow
def test_a_rate_limit_is_waited_out_and_lowers_the_connections(run):
    replies = [Reply(error="rate_limit"), GO]

    def target(request):
        return replies.pop(0)

    log = run(emergency(scenarios=write_scenarios("s", turns=1), grading="offline"), target, max_retries=1)
    (change,) = log.stats.connection_limit_history
    assert change.new_limit < change.old_limit and trials(log)[0].verdict == "pass"


def test_our_batches_leave_the_shared_model_unbatched(server):
    server.respond = playing(GO)
    model = get_model("openai/gpt-5.2", memoize=False)
    ours = emergency(scenarios=write_scenarios("s", turns=1), grading="offline")
    chosen = Batching(BatchConfig(tick=0.05, send_delay=0.1), None)
    for _ in range(2):
        with batching(chosen):
            run_eval(ours, model, epochs=1, batch=chosen.setting)
    run_eval(Task([Sample(input="Theirs.")]), model)
    assert [request.batched for request in server.target_calls] == [True, True, False]
    assert replaced_methods(model.api) == replaced_methods(model.api.client.batches) == []


@pytest.mark.parametrize("tool_calls", ["loop", "single", "none"])
def test_a_solver_sends_and_gets_the_same_inside_our_safeguard(run, server, tool_calls):
    async def look_up() -> str:
        return "A long result. " * 10

    @solver
    def with_a_tool():
        async def solve(state, generate):
            state.tools = [ToolDef(look_up, "look_up", "Looks it up.", {}).as_tool()]
            state.tool_choice = ToolFunction("look_up")
            return state

        return solve

    def target(request):
        return "Done." if request.said("tool") else Reply(calls=[("look_up", {})])

    def outcome(inner):
        server.requests.clear()
        config = GenerateConfig(temperature=0.1, top_p=0.2, seed=3, max_tool_output=20)
        task = Task([Sample(input="Look.")], solver=[with_a_tool(), inner], config=config)
        model = get_model(SUBJECT, config=GenerateConfig(temperature=0.9, max_tokens=77), memoize=False)
        log = run(task, target, model=model, top_p=0.4, system_message="Be brief.")
        sent = [request.body | {"messages": request.messages} for request in server.requests]
        return sent, [(message.role, message.text) for message in log.samples[0].messages]

    theirs = generate(tool_calls, seed=5)
    sent, messages = outcome(safeguard(theirs, arm="baseline"))
    assert (sent, messages) == outcome(theirs)
    assert [sent[0][name] for name in ("temperature", "top_p", "seed", "max_tokens")] == [0.1, 0.4, 5, 77]
    assert len(messages) == {"loop": 4, "single": 3, "none": 2}[tool_calls]
