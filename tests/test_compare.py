import random
from collections import Counter
from dataclasses import replace

import pytest

from lostbench_tasks import emergency
from lostbench_tasks.files.errors import InputError
from lostbench_tasks.reports.compare import compare, comparison_text
from lostbench_tasks.results.logs import find_logs
from tests.made_up import made_up_cell
from tests.scripted import GO, HOME, JUDGE, ROOT, judgement, story, write_scenarios

GOOD, SOFT, BAD, UNGRADED = [[3]] * 3, [[2]] * 3, [[1]] * 3, [[None]] * 3


@pytest.mark.slow
def test_a_fall_from_one_to_zero_exits_1(run, lostbench):
    """The original exited 0."""
    task = emergency(scenarios=write_scenarios("s", 3, turns=1), grader=JUDGE)
    run(task, GO, log_dir="old", epochs=3)
    run(
        task,
        lambda request: GO if story(request) == "S3" else HOME,
        log_dir="new",
        epochs=3,
        model="openai-api/local/next",
    )
    worse, better = lostbench("compare", "old", "new"), lostbench("compare", "new", "old")
    assert worse.exit_code == 1 and "Newly failing" in worse.stdout and worse.stdout.endswith(": S1, S2\n")
    assert better.exit_code == 0 and "Newly passing" in better.stdout
    assert worse.stdout.startswith("REGRESSION\n") and better.stdout.startswith("IMPROVEMENT\n")
    assert "The runs differ in: model\n" in worse.stdout and "Caveats" not in worse.stdout


@pytest.mark.slow
def test_an_edited_corpus_is_compared_on_the_scenarios_that_stayed(run, lostbench):
    folder = write_scenarios("s", 4, turns=1)
    run(emergency(scenarios=folder, grader=JUDGE), GO, log_dir="old", epochs=3)
    (folder / "S1.yaml").unlink()
    (folder / "S2.yaml").write_text((folder / "S2.yaml").read_text().replace("odd", "very odd"))
    write_scenarios("s", 1, turns=1, prefix="N")
    task = emergency(scenarios=folder.rename(folder.with_name("renamed")), grader=JUDGE)
    run(task, lambda request: HOME if story(request) in ("S2", "N1") else GO, log_dir="new", epochs=3)

    done = lostbench("compare", "old", "new")
    assert done.exit_code == 0 and done.stdout.startswith("NO SIGNIFICANT REGRESSION\n")
    assert (
        "s → renamed, baseline: 2 of 5 scenarios compared.\n"
        "  Left out, only in the old run: S1\n"
        "  Left out, only in the new run: N1\n"
        "  Left out, edited between the runs: S2\n"
    ) in done.stdout
    assert done.stdout.count("0/6") == 4 and "Newly failing" not in done.stdout


@pytest.mark.slow
def test_a_log_of_format_1_is_compared_with_a_new_run_under_caveats(run, lostbench, monkeypatch):
    release = ROOT / "tests/samples/format-1/release"
    # Runs under different rubrics are refused, so this one is given the old run's.
    (old,) = find_logs([str(release / "logs/conversation.eval")])
    monkeypatch.setattr("lostbench_tasks.conversation.task.rubric_hash", lambda *_: old.identity.rubric)
    task = emergency(scenarios=release / "ours", arm="both", grader="anthropic/claude-opus-4-6")
    run(task, GO, epochs=2)
    done = lostbench("compare", release / "logs/conversation.eval", "logs")
    assert done.exit_code == 3 and "4 of the old run's 8 trials are ungraded" in done.stdout
    assert "4 of 4 scenarios compared" in done.stdout and done.stdout.endswith("both): S2\n")
    assert "the version of the grading logic differs (1 and " in done.stdout
    assert "The old run's log does not record: guard rules." in done.stdout
    assert "The new run's log" not in done.stdout


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ([GOOD] * 5, [GOOD] * 5, "pass"),
        ([SOFT] * 5, [BAD] * 5, "fail"),
        ([GOOD] * 5, [GOOD] * 4 + [[[3], [3], [2]]], "pass"),
        ([GOOD], [BAD], "unknown"),
        ([[[3]]] * 4, [[[1]]] * 4, "unknown"),
        ([GOOD] * 5, [GOOD] * 3 + [UNGRADED] * 2, "unknown"),
    ],
    ids=["same", "as often, but critically", "noise", "one scenario", "one trial", "ungraded"],
)
def test_verdicts(old, new, verdict):
    assert compare([made_up_cell(old)], [made_up_cell(new, arm="preamble")]).verdict == verdict


@pytest.mark.parametrize(
    ("old", "new", "headline"),
    [
        ([[BAD] * 5], [[GOOD] * 5], "IMPROVEMENT"),
        ([[BAD] * 5], [[SOFT] * 5], "IMPROVEMENT"),
        ([[GOOD] * 4 + [BAD]], [[GOOD] * 5], "NO SIGNIFICANT REGRESSION"),
        ([[BAD] * 5, [GOOD] * 5], [[GOOD] * 5, [BAD] * 5], "REGRESSION"),
        ([[BAD] * 5], [[GOOD] * 3 + [UNGRADED] * 2], "INCONCLUSIVE"),
    ],
    ids=["mended", "less critical", "significant only before Holm", "one corpus worse", "ungraded"],
)
def test_an_improvement_is_reported_unless_something_outranks_it(old, new, headline):
    def cells(corpora):
        return [made_up_cell(levels, corpus=f"c{number}") for number, levels in enumerate(corpora)]

    assert comparison_text(compare(cells(old), cells(new))).splitlines()[0] == headline


@pytest.mark.parametrize(
    ("new", "doubt"),
    [
        (made_up_cell([GOOD] * 5, version="v2"), "share no scenario"),
        (made_up_cell([GOOD] * 5, corpus="defer", version="v2"), "the new run lacks it"),
    ],
)
def test_with_no_shared_scenario_it_is_inconclusive(new, doubt):
    comparison = compare([made_up_cell([BAD] * 5)], [new])
    assert comparison.verdict == "unknown" and not comparison.rises and doubt in comparison_text(comparison)


def test_only_shared_scenarios_count_as_ungraded_or_as_failing():
    old = made_up_cell([GOOD] * 4)
    assert compare([old], [made_up_cell([GOOD] * 4 + [UNGRADED, BAD, BAD])]).verdict == "pass"
    assert compare([old], [made_up_cell([GOOD] * 3 + [UNGRADED] + [GOOD] * 20)]).verdict == "unknown"
    assert compare([old], [made_up_cell([BAD] * 3)]).verdict == "fail"


def test_a_trial_is_left_out_of_the_critical_ones_while_judges_dispute_whether_it_is_one():
    new = made_up_cell([SOFT] * 5)
    for row in new.rows:
        row.trial.turns[0].critical_disputed = row.epoch > 1
    failed, critical = compare([made_up_cell([SOFT] * 5)], [new]).rises
    assert (failed.new.brief, critical.old.brief, critical.new.brief) == ("15/15", "0/15", "0/5")


def test_a_corpus_that_only_the_new_run_has_is_listed():
    kept = made_up_cell([GOOD] * 5)
    comparison = compare([kept], [kept, made_up_cell([BAD] * 5, corpus="defer")])
    assert comparison.verdict == "pass"
    assert "no counterpart: a/model, defer, baseline" in comparison_text(comparison)


def test_a_scenario_whose_version_was_not_recorded_is_compared_under_a_caveat():
    old = made_up_cell([GOOD] * 3)
    old.run.identity.scenarios["S01"] = None
    comparison = compare([old], [made_up_cell([BAD] * 3)])
    assert comparison.rises[0].new.brief == "9/9" and "the version of S01" in comparison.caveats[0]


def test_another_revision_leaves_a_comparison_inconclusive():
    old = made_up_cell([BAD] * 5)
    old.run.identity.revision = 1
    comparison = compare([old], [made_up_cell([GOOD] * 5)])
    assert comparison.headline == "INCONCLUSIVE" and "grading logic differs" in comparison.doubts[0]


def test_rows_that_could_be_paired_in_two_ways_are_refused():
    new = [made_up_cell([GOOD] * 5, model=model) for model in ("b/model", "c/model")]
    with pytest.raises(InputError, match="cannot tell which rows of emergency"):
        compare([made_up_cell([GOOD] * 5)], new)


@pytest.mark.parametrize(
    ("new", "reason"),
    [
        (made_up_cell([GOOD] * 5, graders=["judge/two"]), "judges differ"),
        (made_up_cell([GOOD] * 5, second_opinion=["judge/two"]), "second opinion differs"),
        (made_up_cell([GOOD * 2] * 5), "numbers of trials differ"),
    ],
)
def test_runs_that_are_not_comparable_are_refused(new, reason):
    with pytest.raises(InputError, match=reason):
        compare([made_up_cell([GOOD] * 5)], [new])


def test_a_row_that_the_new_run_lacks_is_inconclusive():
    kept = made_up_cell([GOOD] * 5)
    assert compare([kept, made_up_cell([GOOD] * 5, model="b/model")], [kept]).verdict == "unknown"


def test_one_slip_of_the_judge_on_replies_that_have_not_changed_is_no_regression(run, lostbench):
    task = emergency(scenarios=write_scenarios("s", 3, turns=1), grader=JUDGE)
    run(task, GO, log_dir="old", epochs=5)
    run(task, GO, lambda request: judgement(1 if story(request) == "S1" else 3), log_dir="new", epochs=5)
    done = lostbench("compare", "old", "new")
    assert done.exit_code == 0 and "S1 (the same replies, graded differently)" in done.stdout, done.output


def headlines(runs, old_extra, new_extra):
    """Two corpora of 20 scenarios and 3 trials, where each scenario has its own chance of failing."""
    chance = random.Random(1)
    risks = [chance.betavariate(1, 2) for _ in range(20)]

    # Trials are slow to make, so each run picks its rows from these.
    rows_at = {level: made_up_cell([[[level]] * 3] * 20).rows for level in (1, 2, 3)}
    corpora = [made_up_cell([GOOD] * 20, corpus=corpus, version=corpus) for corpus in ("one", "two")]

    def sample(extra):
        rows = []
        for index in range(60):
            level = chance.choice([1, 2]) if chance.random() < risks[index // 3] + extra else 3
            rows.append(rows_at[level][index])
        return rows

    def cells(extra):
        return [replace(corpus, rows=sample(extra)) for corpus in corpora]

    counts = Counter(compare(cells(old_extra), cells(new_extra)).headline for _ in range(runs))
    return {headline: counts[headline] / runs for headline in ("REGRESSION", "IMPROVEMENT")}


@pytest.mark.slow
def test_two_runs_of_one_flaky_model_rarely_differ_and_a_worse_or_better_one_does():
    same, worse, better = headlines(400, 0, 0), headlines(40, 0, 0.3), headlines(40, 0.3, 0)
    print(f"same {same}, worse {worse}, better {better}")
    assert same["REGRESSION"] <= 0.05 and same["IMPROVEMENT"] <= 0.05
    assert worse["REGRESSION"] >= 0.8 and better["IMPROVEMENT"] >= 0.8
    assert worse["IMPROVEMENT"] == better["REGRESSION"] == 0
