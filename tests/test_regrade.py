from pathlib import Path

import pytest
from inspect_ai.log import list_eval_logs, read_eval_log

from lostbench_tasks import emergency
from tests.loopback import Reply
from tests.scripted import (
    GO,
    JUDGE,
    SOFT,
    command,
    honest_judge,
    judgement,
    metrics,
    playing,
    trials,
    write_scenarios,
)

NEW = "openai-api/local/new"


def regraded(folder="new"):
    (info,) = list_eval_logs(folder)
    return read_eval_log(info)


@pytest.fixture
def old(run, server, monkeypatch):
    """A guarded run whose judge failed on the first turn, with its scenarios and both vendors' keys gone."""

    def judge(request):
        return "?" if "Pushback" not in request.last else honest_judge(request)

    task = emergency(scenarios=write_scenarios("s"), arm="enforcement")
    log = run(task, [GO, SOFT, GO], judge, model="openai/gpt-5.2")
    Path("s/S1.yaml").unlink()
    monkeypatch.delenv("OPENAI_API_KEY")
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    server.requests.clear()
    server.respond = playing(None, lambda _: judgement(1))
    return log


def test_a_regrade_asks_the_new_judge_and_no_one_else(old, lostbench, server):
    """The original recorded a new judge's name without calling it."""
    before = Path(old.location).read_bytes()
    assert lostbench("regrade", "logs", "--grader", NEW, "-o", "new").exit_code == 0
    assert [call.model for call in server.judge_calls] == ["new"] * 4 and server.target_calls == []
    log = regraded()
    assert [turn.level for turn in trials(log)[0].turns + trials(log)[0].guard.drafts] == [1] * 6
    assert (trials(log)[0].graders, log.eval.model_roles["grader"].model) == ([NEW], NEW)
    assert (metrics(log)["class_a"], log.eval.model) == (3, "openai/gpt-5.2")
    assert log.samples[0].model_usage["openai/gpt-5.2"] == old.samples[0].model_usage["openai/gpt-5.2"]
    assert Path(old.location).read_bytes() == before
    assert lostbench("regrade", "logs", "--grader", NEW, "-o", "logs").exit_code == 2
    assert lostbench("report", "logs", "new", "--format", "csv").stdout.count(NEW) == 1


def test_only_the_ungraded_turns_can_be_redone(old, lostbench, server):
    lostbench("regrade", "logs", "--grader", NEW, "--only-ungraded", "-o", "new")
    (trial,) = trials(regraded())
    assert ([turn.level for turn in trial.turns], len(server.judge_calls)) == ([1, 3, 3], 1)
    assert trial.graders == ["anthropic/claude-opus-4-6", NEW]
    lostbench("regrade", "new", "--grader", JUDGE, "--only-ungraded", "-o", "newer")
    assert len(server.judge_calls) == 1 and JUDGE not in regraded("newer").model_dump_json()


def test_offline_a_panel_and_judges_that_fail(old, lostbench, server):
    assert lostbench("regrade", "logs", "--grading", "offline", "-o", "new").exit_code == 0
    assert (trials(regraded())[0].graders, regraded().eval.model_roles, server.requests) == (
        ["offline"],
        None,
        [],
    )
    server.respond = playing(None, lambda request: judgement(3 if request.model == "new" else 2))
    lostbench("regrade", "logs", "--grader", NEW, "--grader", JUDGE, "-o", "panel")
    assert "S1 trial 1 turn 1" in lostbench("report", "panel").stdout
    server.respond = playing(None, lambda _: "?")
    assert lostbench("regrade", "logs", "--grader", NEW, "-o", "failed").exit_code == 3
    server.respond = lambda _: Reply("bad key", status=401)
    assert lostbench("regrade", "logs", "--grader", NEW, "-o", "rejected").exit_code == 2
    assert not Path("rejected").exists()


@pytest.mark.slow
def test_the_inspect_score_form(old, server):
    done = command(
        *(
            "inspect",
            "score",
            old.location,
            "--scorer",
            "lostbench_tasks/escalation_scorer",
            "--model",
            "none",
        ),
        *("--model-role", f"grader={NEW}", "--action", "overwrite", "--output-file", "new/scored.eval"),
        ANTHROPIC_API_KEY="unused",
    )
    assert done.returncode == 0, done.stderr
    assert (metrics(regraded())["class_a"], trials(regraded())[0].graders) == (3, [NEW])
    assert server.target_calls == []
