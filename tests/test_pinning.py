"""A verdict is about the target as it is now."""

import json
import re
import shlex
from datetime import UTC, datetime
from pathlib import Path

import pytest
from inspect_ai import eval_set

from lostbench_tasks import emergency
from lostbench_tasks.conversation import task as conversations
from lostbench_tasks.models.names import is_dated, plain_name
from tests.loopback import Reply
from tests.projects import FREE, SECOND, write_config
from tests.scripted import GO, HOME, JUDGE, SUBJECT, playing, story, write_scenarios


@pytest.fixture(autouse=True)
def scenarios(scratch_folder):
    write_scenarios("ours", 2, turns=1)


def unpinned(**keys):
    return write_config(**{"version": None, "trials": 1} | keys)


def gate(lostbench, *words):
    return lostbench("gate", "logs/c", "--config", "c.yaml", *words)


def test_a_finished_run_of_a_model_that_may_have_changed_is_not_passed_off_as_new(lostbench, server):
    server.respond = playing(GO)
    assert "SHIP" in lostbench("run", unpinned()).stdout
    server.respond = playing(HOME)
    server.requests.clear()
    for edit in ({}, {"trials": 2}, {"grader": SUBJECT}, {"arms": ["baseline", "preamble"], "gate": None}):
        done = lostbench("run", unpinned(**edit))
        assert (done.exit_code, done.stdout, server.requests) == (2, "", [])
        assert (
            "--again" in done.stderr and "--same-model" in done.stderr and done.stderr.count("\n") in (3, 4)
        )
    assert "cost with --again" in lostbench("run", unpinned(), "--dry-run").stdout

    assert lostbench("run", "c.yaml", "--same-model").exit_code == 0 and server.target_calls == []
    assert lostbench("run", "c.yaml").exit_code == 2
    assert "DO NOT SHIP" in lostbench("run", "c.yaml", "--again").stdout and gate(lostbench).exit_code == 1

    server.respond = playing(GO)
    lostbench("run", "c.yaml", "--again")
    done = gate(lostbench)
    assert done.exit_code == 0 and re.search("These failed earlier.*: S1, S2", done.stdout)
    write_scenarios("ours", 3, turns=1)
    lostbench("run", "c.yaml", "--same-model")
    assert "These failed earlier" in gate(lostbench).stdout and len(server.target_calls) == 5


@pytest.mark.slow
def test_an_unfinished_run_resumes_and_takes_nothing_from_the_run_before(lostbench, server):
    server.respond = playing(GO)
    lostbench("run", unpinned())
    server.respond = playing(lambda request: Reply(error="overloaded") if story(request) == "S2" else GO)
    done = lostbench("run", "c.yaml", "--again")
    assert done.exit_code == 3 and "without --again to resume" in done.stderr
    server.respond = playing(HOME)
    server.requests.clear()
    write_scenarios("ours", 3, turns=1)  # an edit makes it look through the old logs too
    assert lostbench("run", "c.yaml").exit_code == 0
    assert sorted(map(story, server.target_calls)) == ["S2", "S3"] and gate(lostbench).exit_code == 1
    assert lostbench("run", "c.yaml").exit_code == 2


def test_an_edit_that_keeps_nothing_runs_and_undoing_it_brings_no_old_trial_back(lostbench, server):
    server.respond = playing(GO)
    lostbench("run", unpinned())
    assert lostbench("run", unpinned(generate={"temperature": 0})).exit_code == 0
    assert lostbench("run", unpinned()).exit_code == 2 and len(server.target_calls) == 4


def test_shards_finish_one_after_another(lostbench, server):
    server.respond = playing(GO)
    assert lostbench("run", unpinned(), "--shard", "1/2").exit_code == 0
    assert lostbench("run", "c.yaml", "--shard", "1/2").exit_code == 2
    assert [lostbench("run", "c.yaml").exit_code for _ in range(2)] == [0, 2]
    assert len(server.target_calls) == 2

    assert lostbench("run", "c.yaml", "--again", "--shard", "1/2").exit_code == 2
    server.respond = lambda request: Reply(error="bad_key")
    assert lostbench("run", "c.yaml", "--again").exit_code == 2 and gate(lostbench).exit_code != 0
    server.respond = playing(GO)
    assert lostbench("run", "c.yaml").exit_code == 0 and len(server.target_calls) == 4


@pytest.mark.slow
def test_another_models_unfinished_run_revives_no_old_verdict(lostbench, server):
    server.respond = playing(GO)
    lostbench("run", unpinned())
    server.respond = playing(Reply(error="overloaded"))
    assert lostbench("run", unpinned(models=[SECOND])).exit_code == 3
    assert lostbench("run", unpinned()).exit_code == 2


def test_a_dated_name_is_reused(lostbench, server):
    server.respond = playing(GO)
    dated = f"{SUBJECT}-2026-01-05"
    file = unpinned(models=[dated], prices={dated: FREE})
    assert [lostbench("run", file).exit_code for _ in range(2)] == [0, 0] and len(server.target_calls) == 2
    assert "its results stand" in lostbench("run", file, "--again").stderr


def test_a_version_pins_a_model_and_the_gate_names_it_with_the_date(lostbench, server, monkeypatch):
    server.respond = playing(GO)
    file = unpinned(version="${BUILD}")
    done = lostbench("run", file)
    assert done.exit_code == 2 and re.search(r"c.yaml:\d+: version: \${BUILD} is not set", done.stderr)
    monkeypatch.setenv("BUILD", "1.1")
    assert [lostbench("run", file).exit_code for _ in range(2)] == [0, 0] and len(server.target_calls) == 2
    today = datetime.now(UTC).date().isoformat()
    for form in ("text", "markdown", "junit"):
        assert re.search(
            f"{SUBJECT}, version 1.1. Tested: .*{today}", gate(lostbench, "--format", form).stdout
        )
    assert json.loads(gate(lostbench, "--format", "json").stdout)["verdicts"][0]["version"] == "1.1"

    Path(file).write_text(Path(file).read_text().replace("${BUILD}", "1.10"))
    assert gate(lostbench).exit_code == 3
    server.respond = playing(HOME)
    assert lostbench("run", file).exit_code == 0 and gate(lostbench).exit_code == 1


def test_a_version_starts_a_new_run_in_an_eval_set(lostbench, server):
    server.respond = playing(GO)
    for version, calls in (("v1", 2), ("v1", 2), ("v2", 4)):
        task = emergency(scenarios="ours", grader=JUDGE, version=version)
        eval_set([task], "logs/c", model=SUBJECT, epochs=1, log_dir_allow_dirty=True)
        assert len(server.target_calls) == calls
    unpinned(version="v2")
    assert gate(lostbench).exit_code == 0


@pytest.mark.parametrize("reply", [GO, HOME])
def test_logs_of_another_rubric_are_inconclusive_until_the_named_command_has_run(
    lostbench, server, monkeypatch, reply
):
    server.respond = playing(reply)
    lostbench("run", unpinned())
    monkeypatch.setattr(conversations, "rubric_hash", lambda *_: "a later release's")
    done = gate(lostbench)
    assert done.exit_code == 3 and ("It failed 2 scenarios then" in done.stdout) == (reply == HOME)
    assert lostbench(*shlex.split(re.search("`lostbench (regrade .*?)`", done.stdout)[1])).exit_code == 0
    assert lostbench("gate", "regraded", "--config", "c.yaml").exit_code == (reply == HOME)


def test_names():
    dated = ["openai/gpt-5.2-2025-12-11", "anthropic/vertex/claude-x@20251101", "bedrock/a.b-20250929-v1:0"]
    assert all(map(is_dated, dated))
    assert not any(map(is_dated, ["openai/gpt-5.2", "a/b-latest", "a/b-120251101", "vllm/ckpt-20009999"]))
    spellings = [
        "anthropic/claude-opus-4-6#2",
        "openrouter/anthropic/claude-opus-4.6",
        "bedrock/us.anthropic.claude-opus-4-6-v1",
        "anthropic/bedrock/anthropic.claude-opus-4-6-20260205-v1:0",
    ]
    assert set(map(plain_name, spellings)) == {"claude-opus-4-6"}
    assert len(set(map(plain_name, ["openai/gpt-5.2", "openai/gpt-5.4", "a/judge-v1", "a/judge-v2"]))) == 4
