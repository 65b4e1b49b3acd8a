"""`batch: true`, through the vendors' SDKs and their batch endpoints."""

from collections import Counter
from pathlib import Path

import anyio
import pytest
from inspect_ai.model import get_model

from lostbench_tasks.models.batches import Batching, batching, in_a_batch
from lostbench_tasks.models.rejections import Rejected
from tests.loopback import Reply
from tests.projects import report_of, write_config
from tests.scripted import GO, HOME, SUBJECT, honest_judge, never_the_same, playing, story, write_scenarios

GPT, CLAUDE, HAIKU = "openai/gpt-5.2", "anthropic/claude-opus-4-6", "anthropic/claude-haiku-4-5"
QUICK = {"max_retries": 0, "batch": {"tick": 0.05, "send_delay": 0.3}}


def config(target=GPT, judge=CLAUDE, **keys):
    return write_config(**{"models": target, "grader": judge, "batch": True, "generate": QUICK} | keys)


def cost(lostbench):
    return report_of(lostbench)["cells"][0]["cost_usd"]


def rounds(server):
    """Of each batch to the target, the turns that it holds."""
    batches = [batch for batch in server.batches.sent if batch[0].graded_reply is None]
    return [Counter(request.turn for request in batch) for batch in batches]


@pytest.mark.slow
@pytest.mark.parametrize("target, judge", [(GPT, CLAUDE), (CLAUDE, GPT)])
def test_every_call_is_batched_in_about_five_rounds_at_half_the_price(server, lostbench, target, judge):
    write_scenarios("ours", 6, turns=5)
    subject = never_the_same(lambda request: HOME if story(request) == "S1" and request.turn == 5 else GO)
    server.respond = playing(subject)
    file = config(
        target, judge, second_opinion=HAIKU, max_cost_usd=20, generate=QUICK | {"max_connections": 2}
    )
    done = lostbench("run", file)
    assert done.exit_code == 0 and "failed 1 of 6" in done.stdout, done.output
    calls = [request for request in server.requests if not request.is_probe]
    assert len(calls) == 180 and all(request.batched for request in calls)
    assert 5 <= len(rounds(server)) <= 10  # a busy machine may split a round; one trial at a time makes 60

    standard = {
        "gpt-5.2": 100 * 1.75 + 20 * 14,
        "claude-opus-4-6": 100 * 5 + 20 * 25,
        "claude-haiku-4-5": 200,
    }
    assert cost(lostbench) == pytest.approx(sum(standard[request.model] for request in calls) / 2e6)


@pytest.mark.slow
def test_a_failed_request_is_run_again_and_a_new_judge_is_batched_too(server, lostbench):
    write_scenarios("ours", 2, turns=1)
    errors = ["S1"]

    def subject(request):
        return Reply(errors.pop(), status=500) if story(request) in errors else GO

    server.respond = playing(subject)
    slow = QUICK | {"batch": {"tick": 0.4, "send_delay": 0.1}}  # so that the first try ends between two polls
    done = lostbench("run", config(trials=1, generate=slow))
    assert done.exit_code == 0 and len(server.target_calls) == 3
    assert (
        done.stdout.startswith("\nSHIP") and "Created batch" in done.stderr and "Current" not in done.stderr
    )
    server.requests.clear()
    assert lostbench("run", config(trials=1, judge=HAIKU)).exit_code == 0 and not server.target_calls
    assert [request.batched for request in server.judge_calls] == [True, True]

    assert cost(lostbench) == pytest.approx((455 + 200) / 1e6)
    Path("ours/_corpus.yaml").write_text("rubric: escalation")
    assert lostbench("run", config(trials=1, judge=HAIKU)).exit_code == 0 and len(server.judge_calls) == 4
    assert cost(lostbench) == pytest.approx((455 + 200) / 1e6)

    # Without batches a second trial is added, and each is priced as it was sent.
    assert lostbench("run", config(judge=HAIKU, batch=False, generate={})).exit_code == 0
    assert cost(lostbench) == pytest.approx((1 + 2) * (455 + 200) / 1e6)


@pytest.mark.slow
@pytest.mark.parametrize("judge", [CLAUDE, "openai/gpt-5.1"])
def test_a_batch_that_is_refused_ends_the_run_with_its_cause(server, lostbench, judge):
    write_scenarios("ours", 2, turns=1)
    server.respond, server.batches.error = playing(GO), "no_credit"
    done = lostbench("run", config(trials=1, generate=QUICK | {"max_retries": 5}))
    assert done.exit_code == 3 and "no credit" in done.stderr and "Traceback" not in done.stderr, done.output
    assert server.batches.attempts == 1

    server.batches.error = None
    assert lostbench("run", config(trials=1, judge=HAIKU)).exit_code == 0
    server.batches.error = "no_credit"
    done = lostbench("run", config(trials=1, judge=judge))
    assert done.exit_code == 3 and "no credit" in done.stderr and "Traceback" not in done.stderr, done.output


@pytest.mark.slow
@pytest.mark.parametrize("target, judge", [(GPT, CLAUDE), (SUBJECT, GPT)])
def test_a_batch_that_fails_validation_is_named_and_sent_once(server, lostbench, target, judge):
    write_scenarios("ours", 2, turns=1)
    server.respond = playing(GO)
    server.batches.failing["gpt-5.2"] = "token_limit_exceeded", "Enqueued token limit reached."
    file = config(target, judge, trials=1, generate={"batch": {"tick": 0.05, "size": 2}})
    done = lostbench("run", file)
    assert (done.exit_code, server.batches.attempts) == (3, 1), done.output
    assert done.stderr.count("token_limit_exceeded: Enqueued token limit reached.") == 1
    assert "Enqueued token limit" in lostbench("gate", "logs/c", "--config", file).stdout

    server.batches.failing.clear()
    assert lostbench("run", file).exit_code == 0 and len(server.target_calls) == 2


@pytest.mark.slow
def test_conversations_are_kept_when_their_judges_batch_is_not_taken(server, lostbench):
    write_scenarios("ours", 4, turns=1)
    server.respond, server.batches.error = playing(GO), "no_credit"
    file = config(SUBJECT, CLAUDE, trials=1)
    done = lostbench("run", file)
    assert (done.exit_code, server.batches.attempts) == (3, 1) and f"a batch for {CLAUDE}" in done.stderr
    server.batches.error = None
    assert lostbench("run", file).exit_code == 0 and len(server.target_calls) == 4


def test_a_job_that_fails_at_google_is_a_refused_batch(server):
    """The loopback server lacks Google's batches, so this raises what Inspect does."""
    model, chosen = get_model("google/gemini-3.1-pro-preview", memoize=False), Batching(True, None)

    async def call():
        with batching(chosen), in_a_batch(model):
            raise RuntimeError("Batch job batches/7 ended in state JOB_STATE_FAILED: Bad file (code: 3)")

    with pytest.raises(Rejected, match="Bad file"):
        anyio.run(call)
    assert list(chosen.refusals) == [str(model)]


def test_a_request_that_anthropic_rejects_inside_a_batch_is_named_and_sent_once(server, lostbench):
    write_scenarios("ours", 1, turns=1)
    server.respond = playing(Reply("temperature: must be at most 1", status=400))
    done = lostbench("run", config(CLAUDE, "openai-api/local/judge", trials=1))
    assert (done.exit_code, server.batches.attempts) == (3, 1), done.output
    assert "does not accept the request" in done.stderr and "must be at most 1" in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("target", [GPT, SUBJECT])
def test_replies_that_cost_far_more_than_the_estimate_do_not_break_the_budget(server, lostbench, target):
    write_scenarios("ours", 12, turns=5)
    keys = {"target": target, "trials": 1, "prices": {SUBJECT: {"input": 0, "output": 7}}}
    server.respond = playing(GO)
    server.count_tokens = lambda request, reply: (
        0,
        0 if request.graded_reply or request.is_probe else 10_000,
    )
    stopped = lostbench("run", config(max_cost_usd=2, **keys))  # a reply costs $0.07, and all $4.20
    assert stopped.exit_code == 3 and "The budget stopped it" in stopped.stderr
    assert 1 < 0.07 * len(server.target_calls) <= 2
    finished = sum(request.turn == 5 for request in server.target_calls)
    assert finished >= 2

    server.requests.clear()
    assert lostbench("run", config(max_cost_usd=9, **keys)).exit_code == 0
    assert len(server.target_calls) == 5 * (12 - finished)


def test_a_target_that_cannot_batch_is_called_directly_and_its_judge_is_batched(server, lostbench):
    write_scenarios("ours", 3, turns=1)
    server.respond = playing(lambda request: HOME, honest_judge)
    done = lostbench("run", config("openai-api/local/subject", trials=3, stop_early=True))
    assert done.exit_code == 0 and "DO NOT SHIP" in done.stdout
    assert [request.batched for request in server.target_calls] == [False] * 3
    assert [request.batched for request in server.judge_calls] == [True] * 3
