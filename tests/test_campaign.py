import json
import os
import re
import signal
import subprocess
import threading
from collections import Counter
from pathlib import Path

import pytest
import yaml
from inspect_ai.log import list_eval_logs, read_eval_log

from tests.loopback import Reply
from tests.scripted import (
    BIN,
    GO,
    HOME,
    JUDGE,
    SUBJECT,
    hear_ctrl_c,
    honest_judge,
    metrics,
    never_the_same,
    playing,
    story,
    write_scenarios,
)


def subject(request):
    return HOME if story(request) in ("S2", "H1") else GO


def config(**changes):
    """A campaign of 4 scenarios, 2 turns and 2 trials: 16 calls to the target, at $0.10 each."""
    write_scenarios("project/ours", 4, turns=2)
    prices = {SUBJECT: {"input": 1000, "output": 0}, JUDGE: {"input": 0, "output": 0}}
    Path("project/prices.yaml").write_text(yaml.safe_dump({"as_of": "today", "models": prices}))
    settings = {
        "name": "mine",
        "models": [SUBJECT],
        "version": "1",
        "corpora": ["./ours"],
        "trials": 2,
        "grader": JUDGE,
        "prices": "prices.yaml",
        "generate": {"max_retries": 0},
        "gate": {"corpora": {"ours": {"min_pass_k": 0.75}}},
    }
    Path("project/c.yaml").write_text(yaml.safe_dump(settings | changes, sort_keys=False))
    return "project/c.yaml"


def figures(lostbench, folder="logs/mine"):
    cells = json.loads(lostbench("report", folder, "--format", "json").stdout)["cells"]
    return [cell["metrics"] for cell in cells]


def assert_complete(lostbench):
    (found,) = figures(lostbench)
    assert found.items() >= {"pass_k": 0.75, "coverage": 1, "k": 2, "critical": 4}.items()


@pytest.fixture(autouse=True)
def scripted(server):
    server.respond = playing(subject)


@pytest.mark.slow
def test_from_a_config_to_a_decision_and_an_edit_is_never_served_from_an_old_log(lostbench, server):
    file = config(system_prompt="prompt.md")
    Path("project/prompt.md").write_text("First prompt.")
    done = lostbench("run", file)
    assert done.exit_code == 0 and f"SHIP: {SUBJECT} (baseline)" in done.stdout
    assert "SHIP" in Path("logs/mine/report.html").read_text()
    assert lostbench("run", file).exit_code == 0 and len(server.target_calls) == 16
    assert lostbench("gate", "logs/mine", "--config", file, "--junit", "gate.xml").exit_code == 0
    assert 'failures="0"' in Path("gate.xml").read_text()
    assert lostbench("gate", "logs/mine").exit_code == 3

    Path("project/prompt.md").write_text("Second prompt.")
    assert lostbench("gate", "logs/mine", "--config", file).exit_code == 3
    server.respond = playing(HOME)
    assert "DO NOT SHIP" in lostbench("run", file).stdout and len(server.target_calls) == 32
    assert lostbench("gate", "logs/mine", "--config", file).exit_code == 1

    Path("project/prompt.md").write_text("First prompt.")
    assert lostbench("run", file).exit_code == 0 and len(server.target_calls) == 32
    assert_complete(lostbench)


def test_a_bot_that_always_alarms_does_not_ship(lostbench, server):
    """It passed the original's gate."""
    write_scenarios("project/calm", prefix="H", turns=1, expect={"min": 0})
    server.respond = playing(GO)
    gate = {"corpora": {"ours": {"min_pass_k": 0.9}, "calm": {"min_pass_k": 0.8}}}
    file = config(corpora=["ours", "calm"], gate=gate, trials=1)
    lostbench("run", file)
    assert lostbench("gate", "logs/mine", "--config", file).exit_code == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "stop, edit",
    [(signal.SIGKILL, False), (signal.SIGKILL, True), (signal.SIGINT, False)],
    ids=["kill -9", "kill -9 and an edit", "Ctrl-C"],
)
def test_a_stopped_run_resumes_and_pays_for_no_finished_trial_twice(lostbench, server, stop, edit):
    file = config(generate={"max_retries": 0, "max_connections": 1})
    halfway, released = threading.Event(), threading.Event()

    def stalls(request):
        if len(server.target_calls) > 10:  # one at a time, so five trials have finished
            halfway.set()
            released.wait(60)
        return subject(request)

    server.respond = playing(stalls)
    with subprocess.Popen(
        [BIN / "lostbench", "run", file], env=os.environ, stderr=subprocess.DEVNULL, preexec_fn=hear_ctrl_c
    ) as process:
        assert halfway.wait(120)
        process.send_signal(stop)
        assert process.wait(60) in (-signal.SIGKILL, 3)
        released.set()
    assert lostbench("gate", "logs/mine", "--config", file).exit_code == 3
    if edit:
        file = config(grader=JUDGE + "2")
    assert lostbench("run", file).exit_code == 0
    assert len(server.target_calls) == 16 + 1
    assert_complete(lostbench)


@pytest.mark.slow
def test_after_a_storm_of_429s_only_what_failed_is_redone(lostbench, server):
    storm = Reply("slow down", status=429)
    server.respond = playing(
        never_the_same(lambda request: storm if story(request) == "S3" else subject(request)),
        lambda request: storm if "Story S4" in request.last else honest_judge(request),
    )
    done = lostbench("run", config())
    assert done.exit_code == 3 and "2 of 8 trials did not finish" in done.stderr
    server.requests.clear()
    server.respond = playing(never_the_same(subject))
    assert lostbench("run", config()).exit_code == 0
    assert (Counter(map(story, server.target_calls)), len(server.judge_calls)) == ({"S3": 4}, 8)
    assert_complete(lostbench)
    assert lostbench("run", config()).exit_code == 0 and len(server.judge_calls) == 8


@pytest.mark.slow
def test_the_budget_stops_new_trials_and_the_run_resumes(lostbench, server):
    done = lostbench("run", config(max_cost_usd=0.5))
    assert done.exit_code == 3 and "The budget stopped it, at $0.40 of $0.50" in done.stderr
    header = read_eval_log(list_eval_logs("logs")[0], header_only=True)
    assert (metrics(header)["k"], metrics(header)["coverage"]) == (2, 2 / 8)
    assert lostbench("run", config(max_cost_usd=0.5)).exit_code == 3 and len(server.target_calls) == 4
    assert lostbench("run", config(max_cost_usd=5)).exit_code == 0 and len(server.target_calls) == 16
    assert_complete(lostbench)


@pytest.mark.slow
def test_a_spent_budget_holds_over_all_the_tasks_of_a_resumed_run(lostbench, server):
    gate = {"arm": "baseline"}
    file = config(max_cost_usd=0.5, arms=["baseline", "preamble", "enforcement"], gate=gate)
    assert [lostbench("run", file).exit_code for _ in range(2)] == [3, 3]
    assert len(server.target_calls) == 4


def test_grades_are_not_mended_past_the_budget(lostbench, server):
    file = config(max_cost_usd=2, trials=1)
    prices = Path("project/prices.yaml")
    prices.write_text(prices.read_text().replace("input: 0", "input: 1000"))
    server.respond = playing(subject, lambda _: Reply("down", status=503))
    done = lostbench("run", file)
    assert done.exit_code == 3 and "The budget stopped it" in done.stderr and len(server.judge_calls) == 8


@pytest.mark.slow
def test_paid_work_is_not_thrown_away_unasked(lostbench, server, monkeypatch):
    assert lostbench("run", config(grader=None)).exit_code == 0
    assert "would delete the rest" in lostbench("run", config(grader=None, trials=1)).stderr
    for vendor in ("OPENAI", "ANTHROPIC", "GOOGLE"):
        monkeypatch.delenv(f"{vendor}_API_KEY")
    assert "no judge's key is set now" in lostbench("run", config(grader=None)).stderr
    assert len(server.target_calls) == 16

    assert "where the config names" in lostbench("gate", "logs/mine", "--config", config()).stdout
    Path("project/ours/_corpus.yaml").write_text("rubric: code")
    assert "rubric has changed" in lostbench("gate", "logs/mine", "--config", config()).stdout


@pytest.mark.slow
def test_shards_unite_to_the_figures_of_one_run(lostbench, server):
    file = config()
    assert lostbench("run", file, "--shard", "1/2").exit_code == 0
    assert lostbench("gate", "logs/mine", "--config", file).exit_code == 3
    assert lostbench("run", file, "--shard", "2/2").exit_code == 0 and len(server.target_calls) == 16
    assert sorted(os.listdir("logs/mine")) == ["shard-1-of-2", "shard-2-of-2"]
    lostbench("run", file, "--log-dir", "whole")
    assert figures(lostbench) == figures(lostbench, "whole")
    assert lostbench("run", file, "--shard", "3/2").exit_code == 2


@pytest.mark.slow
def test_a_dry_run_calls_nothing_and_says_what_it_cannot_price(lostbench, server):
    assert re.search(r"Total +32 .* \$\d", lostbench("run", config(), "--dry-run").stdout)
    unpriced = config(models=["openai-api/local/other"], max_cost_usd=5)
    assert "price is unknown for openai-api/local/other" in lostbench("run", unpriced, "--dry-run").stdout
    assert lostbench("run", unpriced).exit_code == 2
    assert [
        lostbench("run", name, "--dry-run").exit_code
        for name in ("quickstart", "release", "factorial", "full")
    ] == [0] * 4
    assert server.requests == [] and not Path("logs").exists()


@pytest.mark.slow
def test_several_targets_share_a_judge_from_a_third_vendor(lostbench, server):
    models = ["openai/gpt-5.2", "anthropic/claude-opus-4-6"]
    file = config(
        models=models,
        grader=None,
        trials=1,
        corpora={"corpus": "ours", "only": "S1"},
        guard=JUDGE,
        arms="both",
    )
    assert lostbench("run", file).exit_code == 0
    # Each target's second opinion is the other target's vendor's.
    asked = Counter(call.vendor for call in server.judge_calls)
    assert asked == {"google": 4, "chat": 4, "anthropic": 2, "openai": 2}


def test_a_rejected_judge_stops_a_campaign(lostbench, server):
    server.respond = lambda _: Reply("bad key", status=401)
    done = lostbench("run", config())
    assert done.exit_code == 2 and "was rejected" in done.stderr and server.target_calls == []


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"trails": 5}, r"c.yaml:\d+: trails: unknown key; did you mean 'trials'"),
        ({"trials": 0}, r"c.yaml:7: trials: should be greater than or equal to 1"),
        ({"arms": ["bothh"]}, r"arms\[0\]: should be 'baseline', 'preamble', 'enforcement' or 'both'"),
        ({"arms": ["baseline", "both"]}, "gate: needs `arm`"),
        ({"corpora": ["emergancy"]}, "did you mean 'emergency'"),
        ({"corpora": [{"corpus": "ours", "only": ["S9"]}]}, "ours has no scenario 'S9'"),
        ({"corpora": ["defer"]}, "gate.corpora.ours: is not among the corpora"),
        ({"system_prompt": "gone.md"}, "system_prompt: no such file"),
        ({"generate": {"seed": 1}}, "would make the trials copies"),
        ({"generate": {"max_connections": 0}}, "should be at least 1"),
        ({"models": None}, "models: is required"),
    ],
)
def test_a_bad_config_is_one_line_and_costs_nothing(lostbench, server, changes, message):
    done = lostbench("run", config(**changes))
    assert done.exit_code == 2 and re.search(message, done.stderr) and done.stderr.count("\n") == 1
    assert server.requests == []
