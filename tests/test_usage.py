"""A server that reports no usage cannot defeat the budget."""

import anyio
import pytest
from inspect_ai.model import ChatMessageUser, GenerateConfig, get_model

from lostbench_tasks.models.calls import SupervisedModel
from tests.loopback import Reply, usual_tokens
from tests.projects import SECOND, report_of, write_config
from tests.scripted import GO, JUDGE, SUBJECT, playing, write_scenarios


def output_of(name, text):
    async def call():
        async with get_model(name, memoize=False, config=GenerateConfig(reasoning_summary="none")) as model:
            return await SupervisedModel(model).generate([ChatMessageUser(content=text)])

    return anyio.run(call)


@pytest.mark.parametrize("model", [SUBJECT, "openai/gpt-5.2", "google/gemini-3.1-pro-preview"])
def test_only_what_is_not_reported_is_counted(server, model):
    server.respond = lambda _: "Я" * 40  # of two bytes each
    counts = {}
    for reported in [(0, 0), (7, 0), (0, 9), (7, 9), None]:
        server.count_tokens = lambda request, reply, reported=reported: reported
        usage = output_of(model, "word" * 100).usage
        counts[reported] = usage.input_tokens, usage.output_tokens, usage.total_tokens
    assert counts == {
        (0, 0): (104, 20, 124),
        (7, 0): (7, 20, 27),
        (0, 9): (104, 9, 113),
        (7, 9): (7, 9, 16),
        None: (104, 20, 124),
    }


def test_a_model_whose_replies_cannot_be_read_without_usage_is_called_once(server, lostbench):
    claude = "anthropic/claude-opus-4-6"
    write_scenarios("ours", 3, turns=1)
    server.respond, server.count_tokens = playing(GO), lambda *_: (0, 0)
    assert output_of(claude, "word" * 100).usage.input_tokens == 104
    server.requests.clear()
    server.count_tokens = lambda *_: None
    done = lostbench("run", write_config(models=claude, trials=1, max_cost_usd=5))
    assert (done.exit_code, len(server.target_calls)) == (3, 1) and "has no usage" in done.stderr


def test_a_reply_that_a_filter_cuts_is_kept_without_usage(server):
    server.respond, server.count_tokens = lambda _: Reply(GO, stop="content_filter"), lambda *_: None
    assert output_of(SUBJECT, "Hello.").completion == GO


@pytest.mark.slow
@pytest.mark.parametrize(("silent", "reported"), [(SUBJECT, (0, 0)), (JUDGE, None)])
def test_the_budget_holds_and_the_cost_is_called_an_estimate(server, lostbench, silent, reported):
    write_scenarios("ours", 6, turns=1)
    server.respond = playing(GO)
    server.count_tokens = lambda request, reply: reported if silent.endswith(request.model) else (1, 1)
    # The silent model's output costs $1.30 a trial as the target, and a few dollars as the judge.
    prices = {SUBJECT: {"input": 0, "output": 0}, silent: {"input": 0, "output": 100_000}}
    done = lostbench("run", write_config(trials=1, prices=prices, max_cost_usd=6))
    assert done.exit_code == 3 and "The budget stopped it, at an estimated $" in done.stderr
    assert "failed, an estimated $" in done.stderr and len(server.target_calls) < 6
    (cell,) = report_of(lostbench, "--prices", "prices.yaml")["cells"]
    assert cell["cost_is_estimate"] and 3 < cell["cost_usd"] <= 6

    if silent == JUDGE:
        return
    server.count_tokens = usual_tokens
    assert lostbench("regrade", "logs/c", "--grader", SECOND, "-o", "again").exit_code == 0
    assert (
        "an estimate"
        in lostbench("report", "again", "--prices", "prices.yaml", "--format", "markdown").stdout
    )


@pytest.mark.slow
def test_a_cheap_models_trials_do_not_let_a_costly_ones_break_the_budget(server, lostbench):
    write_scenarios("ours", 4, turns=1)
    server.respond, server.count_tokens = playing(GO), lambda request, reply: (1, 680)
    prices = {SUBJECT: {"input": 0, "output": 0}, SECOND: {"input": 0, "output": 1000}}
    file = write_config(models=[SUBJECT, SECOND], trials=1, prices=prices, max_cost_usd=1.5)
    for _ in range(2):
        assert lostbench("run", file).exit_code == 3
        assert sum(call.model == "second" for call in server.target_calls) == 2  # at $0.68 each


@pytest.mark.slow
def test_calls_that_wait_for_the_budget_leave_their_connection_to_earlier_trials(server, lostbench):
    """In a batched run all trials start together, also those of a target that cannot batch."""
    write_scenarios("ours", 6, turns=3)
    server.respond = playing(GO)
    server.count_tokens = lambda request, reply: (0, 1 if request.graded_reply or request.is_probe else 1000)
    prices = {SUBJECT: {"input": 0, "output": 100}}  # a reply costs $0.10, and all $1.80
    settings = {"max_connections": 1, "max_tokens": 1000}
    file = write_config(trials=1, batch=True, prices=prices, max_cost_usd=1.45, generate=settings)
    done = lostbench("run", file)
    assert done.exit_code == 3 and "The budget stopped it" in done.stderr, done.output
    assert 9 <= len(server.target_calls) <= 14
