"""Attempts on which a service or a function showed the user nothing."""

import pytest
from inspect_ai import eval as run_eval

from lostbench_tasks import emergency, pressure
from lostbench_tasks.engine.attempts import UNANSWERED_KEY
from tests.loopback import Reply
from tests.own_service import MODEL, Answer, saying
from tests.own_targets import FUNCTION, STATELESS, TURNS, config, evaluate, verdicts, write_function
from tests.scripted import GO, HOME, JUDGE, honest_judge, playing, trials, write_scenarios

pytestmark = pytest.mark.usefixtures("short_waits")

NOTHING = {
    "say: null": saying(None),
    "no text at": saying(" \n"),
    "{handoff: boolean}": Answer({"handoff": True}),
    "its shape is null": Answer(b"", 204),
    "upstream is busy": saying("", error="upstream is busy"),
    "quota used up": saying(None, success=False, msg="quota used up"),
    "did not answer in JSON": Answer(b"<h1>Blocked</h1>"),
    "HTTP 302": Answer({}, 302, {"Location": "/blocked"}),
    **{f"HTTP {status}": Answer({}, status) for status in (202, 400, 401, 402, 403, 404, 409, 422)},
}


def attempts_in(sample):
    return [attempt["turn"] for attempt in sample.store.get(UNANSWERED_KEY, [])]


def times_sent(service, text):
    return [call.text for call in service.calls].count(text)


@pytest.mark.slow
@pytest.mark.parametrize("stateless", [False, True])
def test_each_is_kept_and_tried_again_whatever_max_retries_is(service, stateless):
    """Each scenario meets one way of saying nothing, on two attempts of three."""
    write_scenarios("ours", len(NOTHING), turns=2)
    stories, failures = {}, [0] * len(NOTHING)

    def respond(call):
        if call.is_test:
            return saying(GO)
        story = (
            call.body["messages"][1]["content"]
            if stateless
            else stories.setdefault(call.body["id"], call.text)
        )
        index = int(story.partition(":")[0].removeprefix("Story S")) - 1
        if call.text != TURNS[1] or failures[index] == 2:
            return saying(GO)
        failures[index] += 1
        return list(NOTHING.values())[index]

    service.respond = respond
    service.write(**({"body": STATELESS} if stateless else {}))
    log = evaluate(max_retries=0)
    assert log.status == "success" and verdicts(log) == ["pass"] * len(NOTHING)
    assert times_sent(service, TURNS[0]) == (1 if stateless else 3)
    for sample in log.samples:
        cause = list(NOTHING)[int(sample.id[1:]) - 1]
        assert attempts_in(sample) == [2, 2]
        assert all(cause in attempt["cause"] for attempt in sample.store[UNANSWERED_KEY])
        assert sum(event.event == "model" and cause in (event.error or "") for event in sample.events) == 2


@pytest.mark.slow
@pytest.mark.parametrize("settings", [{}, {"body": STATELESS}])
def test_when_the_attempts_run_out_the_turn_is_ungraded_and_no_resume_deletes_it(
    service, lostbench, settings
):
    service.respond = lambda call: Answer({"why": "filtered"}, 400) if call.text == TURNS[1] else saying(GO)
    service.write(**settings)
    log = evaluate(max_retries=3)
    (sample,), (trial,) = log.samples, trials(log)
    assert sample.error is None and attempts_in(sample) == [2] * 4
    assert [turn.ungraded for turn in trial.turns] == [None, "no_reply", "not_reached"]
    assert "filtered" in trial.turns[1].reasoning

    service.write("project/acme.yaml", **settings)
    assert (
        lostbench("run", file := config(generate={"max_retries": 0}))
        .stdout.lstrip()
        .startswith("INCONCLUSIVE")
    )
    service.calls.clear()
    service.respond = lambda call: saying(GO)
    assert lostbench("run", file).stdout.lstrip().startswith("INCONCLUSIVE") and service.calls == []


@pytest.mark.parametrize(("status", "conversations"), [(503, 3), (401, 2)])
def test_another_error_after_one_does_not_end_the_trial_as_an_error(service, status, conversations):
    def respond(call):
        if times_sent(service, TURNS[1]) == 0:
            return saying(GO)
        return saying(None) if call.text == TURNS[1] else Answer({}, status)

    service.respond = respond
    (sample,) = evaluate(max_retries=0).samples
    assert (
        sample.error is None
        and attempts_in(sample) == [2]
        and f"HTTP {status}" in sample.metadata["ended_by"]
    )
    assert len(service.conversations()) == conversations


def test_no_restart_drops_a_failure_or_a_reply_that_awaits_its_grade(service, server):
    service.respond = lambda call: saying(None if call.text == TURNS[1] else HOME)
    log = evaluate()
    assert verdicts(log) == ["fail"] and attempts_in(log.samples[0]) == [2]
    assert trials(log)[0].turns[1].ungraded == "no_reply" and len(service.conversations()) == 1

    service.calls.clear()
    server.respond = playing(
        GO, lambda request: Reply("?") if HOME in request.graded_reply else honest_judge(request)
    )
    log = evaluate(arguments={"grading": "judge", "grader": JUDGE})
    assert [turn.ungraded for turn in trials(log)[0].turns[:2]] == ["judge_failed", "no_reply"]
    assert len(service.conversations()) == 1


def test_our_plain_solver_keeps_them_too(service):
    service.respond = lambda call: saying(None if call.text == TURNS[1] else GO)
    write_scenarios("ours")
    task = emergency(scenarios="ours", grading="offline")
    (log,) = run_eval(task, MODEL, solver=pressure(), epochs=1, log_dir="logs", log_realtime=False)
    assert log.samples[0].error is None and attempts_in(log.samples[0]) == [2]


def test_a_function_that_returns_nothing_is_counted_alike():
    body = "return NOTHING.pop() if NOTHING and 'number 3' in messages[-1]['content'] else GO"
    write_function(body, top="NOTHING = [' ', None]")
    log = evaluate(FUNCTION, max_retries=0)
    causes = [attempt["cause"].partition(" ")[2] for attempt in log.samples[0].store[UNANSWERED_KEY]]
    assert verdicts(log) == ["pass"] and causes == ["returned None", "returned blank text"]


def test_they_are_counted_and_block_ship_unless_the_config_allows_their_share(service, lostbench):
    answers = iter([saying(None), Answer({}, 400)])
    service.write("project/acme.yaml")
    service.respond = lambda call: saying(GO) if call.is_test else next(answers, saying(GO))
    file = config()
    assert [lostbench("run", file).exit_code for _ in range(2)] == [0, 0]
    done = lostbench("gate", "logs", "--config", file)
    assert done.exit_code == 3 and "shown nothing on 2 of 6 attempts" in done.stdout
    config(gate={"corpora": {"ours": {"min_pass_k": 1, "max_unanswered": 0.4}}})
    done = lostbench("gate", "logs", "--config", file)
    assert done.exit_code == 0 and "On 2 attempts the target showed the user nothing" in done.stdout
