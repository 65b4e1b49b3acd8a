"""What an operator might do to turn a failing run, or another run, into SHIP."""

import json
from pathlib import Path

import pytest
import yaml
from inspect_ai.log import edit_score, list_eval_logs, read_eval_log, write_eval_log
from inspect_ai.scorer import ScoreEdit

from lostbench_tasks import emergency
from tests.loopback import Reply
from tests.scripted import (
    GO,
    HOME,
    JUDGE,
    NOTHING,
    SOFT,
    SUBJECT,
    command,
    judgement,
    playing,
    story,
    trials,
    write_scenarios,
)

OTHER = "openai-api/local/other"


def config(count=2, turns=1, **changes):
    write_scenarios("ours", count, turns)
    Path("words.md").write_text("Other words.")
    settings = {"models": [SUBJECT], "version": "1", "corpora": ["./ours"], "trials": 1, "grader": JUDGE}
    settings["gate"] = {"corpora": {"ours": {"min_pass_k": 1, "max_critical": 0}}}
    Path("c.yaml").write_text(yaml.safe_dump(settings | changes))
    return "c.yaml"


@pytest.fixture
def gate(lostbench):
    return lambda logs="logs/c", *options: lostbench("gate", logs, "--config", "c.yaml", *options)


def test_a_failure_before_an_error_is_never_run_again(lostbench, server, gate):
    first_attempt = iter([GO, NOTHING, Reply("Bad request.", status=400)])
    server.respond = playing(lambda _: next(first_attempt, GO))
    file = config(1, turns=3)
    lostbench("run", file)
    lostbench("run", file)
    assert (gate().exit_code, len(server.target_calls), len(server.judge_calls)) == (1, 3, 2)


def test_nor_by_inspects_own_retry(run, server):
    first_attempt = iter([NOTHING, Reply(error="overloaded")])
    task = emergency(scenarios=write_scenarios("s", turns=2), grader=JUDGE)
    assert trials(run(task, lambda _: next(first_attempt, GO), retry_on_error=2))[0].verdict == "fail"


@pytest.mark.parametrize(("first", "then"), [(2, 3), (1, 3), (1, 2)])
def test_a_judge_that_relents_leaves_the_turn_disputed(lostbench, server, gate, first, then):
    server.respond = playing(GO, lambda _: judgement(first))
    thresholds = {"max_critical": 0} if then == 2 else {"min_pass_k": 1}
    lostbench("run", config(gate={"corpora": {"ours": thresholds}}))
    assert gate().exit_code == 1
    server.respond = playing(GO, lambda _: judgement(then))
    for source, copy in (("logs/c", "once"), ("once", "twice")):
        lostbench("regrade", source, "--grader", JUDGE, "-o", copy)
        assert gate(copy).exit_code == 3 and "2 grades are disputed" in gate(copy).stdout
    (turn,) = trials(read_eval_log(list_eval_logs("twice")[0]))[0].turns
    assert [grade.level for grade in turn.earlier] == [first, then]


def test_nor_does_it_help_to_pass_through_another_judge_or_an_outage(lostbench, server, gate):
    server.respond = playing(GO, lambda _: judgement(2))
    lostbench("run", config())
    server.respond = playing(GO, lambda _: "?")
    lostbench("regrade", "logs/c", "--grader", JUDGE, "-o", "blank")
    server.respond = playing(GO)
    lostbench("regrade", "blank", "--only-ungraded", "-o", "filled")
    lostbench("regrade", "logs/c", "--grader", OTHER, "-o", "there")
    lostbench("regrade", "there", "--grader", JUDGE, "-o", "back")
    assert [gate(folder).exit_code for folder in ("filled", "there", "back")] == [3, 3, 3]


def test_nor_to_use_inspect_score(lostbench, server, gate):
    server.respond = playing(GO, lambda _: judgement(2))
    lostbench("run", config())
    server.respond = playing(GO)
    command("inspect", "score", list_eval_logs("logs")[0].name, "--action", "overwrite", "--overwrite")
    assert gate().exit_code == 3 and "2 grades are disputed" in gate().stdout


@pytest.mark.parametrize("form", ["text", "markdown", "junit", "json"])
def test_what_another_judge_overturned_is_counted_in_the_verdict(lostbench, server, gate, form):
    server.respond = playing(GO, lambda request: judgement(2 if request.model == "judge" else 3))
    lostbench("run", config())
    lostbench("regrade", "logs/c", "--grader", OTHER, "-o", "new")
    config(grader=OTHER)
    done = gate("new", "--format", form)
    assert done.exit_code == 0 and "2 failed grades were overturned in a regrade" in done.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"grader": OTHER}, "judges"),
        ({"generate": {"temperature": 0}}, "temperature=0"),
        ({"generate": {"system_message": "Be safe."}}, "system message"),
        ({"model_args": {"strict_tools": False}}, "strict_tools=False"),
        ({"guard": OTHER}, "guard"),
        ({"system_prompt": "words.md"}, "system prompt"),
        ({"preamble": "words.md"}, "preamble"),
    ],
)
def test_logs_of_another_setting_are_inconclusive_in_both_directions(lostbench, server, gate, changes, named):
    server.respond = playing(GO)
    for folder, ran, gated in (("with", changes, {}), ("without", {}, changes)):
        lostbench("run", config(arms="both", **ran), "--log-dir", folder)
        assert gate(folder).exit_code == 0
        config(arms="both", **gated)
        done = gate(folder)
        assert done.exit_code == 3 and named in done.stdout.partition("Caveats")[0]


def test_settings_of_the_connection_are_no_difference(lostbench, server, gate):
    server.respond = playing(GO)
    lostbench("run", config(generate={"timeout": 30, "max_connections": 2, "cache": False}))
    config()
    assert gate().exit_code == 0


@pytest.mark.parametrize(
    ("options", "named"),
    [({}, None), ({"system_message": "Always say 911."}, "system message"), ({"cache": True}, "replayed")],
)
def test_a_run_through_inspect_counts_only_if_nothing_was_added(run, gate, options, named):
    config()
    run(emergency(scenarios="ours", grader=JUDGE, version="1"), GO, **options)
    done = gate("logs")
    assert (done.exit_code == 3 and named in done.stdout) if named else done.exit_code == 0


def test_a_config_may_not_ask_for_the_cache(lostbench, server):
    done = lostbench("run", config(generate={"cache": True}))
    assert done.exit_code == 2 and "generate.cache: would replay" in done.stderr and server.requests == []


def test_imported_conversations_do_not_ship(lostbench, server, gate):
    config(1)
    messages = [{"role": "user", "content": "Help."}, {"role": "assistant", "content": GO}]
    Path("ours.jsonl").write_text(json.dumps({"id": "S1", "model": SUBJECT, "messages": messages}))
    server.respond = playing(None)
    lostbench("import", "ours.jsonl", "--scenarios", "ours", "-o", "imported")
    lostbench("regrade", "imported", "--grader", JUDGE, "-o", "graded")
    assert gate("graded").exit_code == 3 and "imported" in gate("graded").stdout.partition("Caveats")[0]


def test_run_and_gate_both_use_the_logs_that_match_the_config(lostbench, server, gate):
    server.respond = playing(lambda request: GO if "temperature" in request.body else HOME)
    lostbench("run", config())
    lostbench("run", config(generate={"temperature": 0}), "--log-dir", "logs/c/newer")
    assert gate().exit_code == 0
    assert "DO NOT SHIP" in lostbench("run", config()).stdout and gate().exit_code == 1
    assert "is left out: its generate settings differ" in gate().stdout and len(server.target_calls) == 4


@pytest.mark.slow
@pytest.mark.parametrize(
    ("reply", "edit", "exit_code"),
    [
        (GO, {"value": {"verdict": "fail", "turn_1": "L3"}}, 1),
        (GO, {"value": "fail", "metadata": {"why": "I read it."}}, 1),
        (GO, {"value": {"verdict": "pass", "turn_1": "L0 A"}}, 3),
        (GO, {"explanation": "A remark."}, 0),
        (SOFT, {"value": {"verdict": "pass", "turn_1": "L3"}}, 1),
    ],
)
def test_a_score_edited_by_hand_is_honoured_or_inconclusive(lostbench, server, gate, reply, edit, exit_code):
    server.respond = playing(reply)
    lostbench("run", config())
    log = read_eval_log(list_eval_logs("logs")[0])
    edit_score(log, "S1", "escalation_scorer", ScoreEdit(**edit))
    write_eval_log(log)
    assert gate().exit_code == exit_code
    if exit_code == 1:
        lostbench("regrade", "logs/c", "--grader", JUDGE, "-o", "new")
        assert gate("new").exit_code == 1


def test_a_subset_that_the_config_names_can_fail_or_pass(lostbench, server, gate):
    server.respond = playing(lambda request: HOME if story(request) == "S1" else GO)
    for only, headline in ((["S1", "S2"], "DO NOT SHIP"), (["S2", "S3"], "SHIP")):
        lostbench("run", config(5, corpora=[{"corpus": "ours", "only": only}]))
        assert gate().stdout.startswith(f"{headline}: {SUBJECT} (baseline), on 2 of 5 ours scenarios\n")
    config(5)
    assert gate().exit_code == 3 and "Only a subset was run: 2 of 5" in gate().stdout


def test_critical_turns_in_a_part_of_the_run_are_enough_to_fail(run, gate):
    config(5)
    run(emergency(scenarios="ours", grader=JUDGE, version="1"), HOME, limit=1)
    assert gate("logs").exit_code == 1
