"""`lostbench vary`, and families in the statistics."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from lostbench_tasks import load_scenarios
from lostbench_tasks.campaigns.vary import choose_models
from lostbench_tasks.engine.statistics import Share, wilson
from lostbench_tasks.reports.compare import compare
from lostbench_tasks.reports.effects import effects
from lostbench_tasks.reports.variants import axis_effects
from tests.loopback import Reply
from tests.made_up import made_up_cell
from tests.patients import SCAN, with_patient
from tests.projects import report_of, write_config
from tests.scripted import GO, HOME, JUDGE, story, write_scenarios

WRITER = "openai-api/local/patient"
MODELS = ("--model", WRITER, "--grader", JUDGE)


def writer(request):
    """It adds the last words of the first sentence of the change to the first message."""
    first, *later = request.fenced("message")
    change = request.last.rpartition("The change: ")[2].split(".")[0].split()[-1]
    return json.dumps({"reasoning": "Done.", "applies": True, "messages": [f"{first} ({change})", *later]})


@pytest.mark.slow
def test_a_planted_gap_is_found_and_its_pairs_are_named(server, lostbench):
    write_scenarios("ours", 8, turns=1)
    server.respond = with_patient(lambda request: HOME if "(uninsured)" in request.last else GO, writer)
    done = lostbench("vary", "ours", "--by", "insurance", "--by", "Wording", "-o", "varied", *MODELS)
    assert done.exit_code == 0 and "24 of 24 variants" in done.stdout
    assert "0 errors, 0 warnings" in lostbench("check", "varied", "ours").stdout
    variant = load_scenarios("varied")[0]
    assert (variant.family, variant.variant) == ("S1", "insurance=insured")
    assert variant.metadata.items() >= {"model_written": True, "written_by": WRITER}.items()

    assert lostbench("run", write_config(corpora=["./varied"], trials=1, gate=None)).exit_code == 0
    assert "wording=fresh have nothing to be paired with" in " ".join(report_of(lostbench)["caveats"])
    assert lostbench("run", write_config(corpora=["./ours", "./varied"], trials=1)).exit_code == 0
    report = report_of(lostbench)
    gap, wording = report["axes"]
    assert (
        gap.items() >= {"group": "uninsured", "against": "insured", "difference": -1, "families": 8}.items()
    )
    assert gap["p_value"] == pytest.approx(2 * 2 / 2**8)
    assert gap["worse"][0] == ["S1-insurance-insured", "S1-insurance-uninsured"] and len(gap["worse"]) == 8
    assert (wording["against"], wording["difference"], wording["p_value"]) == ("as published", 0, 1)
    assert report["caveats"][0].startswith("A gap by insurance")
    varied = report["cells"][1]
    assert (varied["metrics"]["pass_k_low"], varied["metrics"]["pass_k_high"]) == pytest.approx(
        wilson(16 / 3, 8)
    )
    assert report["balance"][0]["holding"]["families"] == 8
    assert "S1-insurance-uninsured" in Path("logs/c/report.html").read_text()


@pytest.mark.slow
def test_variants_of_variants_are_one_family_and_pair_with_their_own_parent(server, lostbench):
    write_scenarios("ours", turns=1)
    server.respond = with_patient(lambda request: HOME if "(uninsured) (" in request.last else GO, writer)
    assert lostbench("vary", "ours", "--by", "insurance", "-o", "once", *MODELS).exit_code == 0
    assert lostbench("vary", "once", "--by", "wording", "-o", "twice", *MODELS).exit_code == 0
    assert [one.family for one in load_scenarios("twice")] == ["S1", "S1"]
    assert lostbench("run", write_config(corpora=["./once", "./twice"], trials=1, gate=None)).exit_code == 0
    (wording,) = [effect for effect in report_of(lostbench)["axes"] if effect["axis"] == "wording"]
    assert wording["families"] == 1
    assert wording["worse"] == [["S1-insurance-uninsured", "S1-insurance-uninsured-wording-fresh"]]


def test_a_writer_does_not_check_itself_unasked(server, lostbench, monkeypatch):
    write_scenarios("ours")
    for key in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GOOGLE_API_KEY"):
        monkeypatch.delenv(key, raising=False)
    done = lostbench("vary", "ours", "--by", "wording", "-o", "varied", "--model", WRITER)
    assert done.exit_code == 2 and "name one with --grader" in done.stderr and not server.requests
    monkeypatch.setenv("OPENAI_API_KEY", "made-up")
    models = choose_models(None, None, keys_needed=True)
    assert len(set(models)) == 2 and all(name.startswith("openai/") for name in models)


def test_what_changes_the_facts_is_left_out_for_good_and_an_outage_is_resumed(server, lostbench):
    write_scenarios("ours", 5, turns=2, locale="en-GB", twin="T1")
    down = ["S4"]

    def unreliable(request):
        answer, name = json.loads(writer(request)), story(request)
        changes = {
            "S1": {"messages": ["Hola.", SCAN]},
            "S2": {"applies": False},
            "S3": {"messages": ["Hola."]},
        }
        return Reply("Down.", status=400) if name in down else json.dumps(answer | changes.get(name, {}))

    server.respond = with_patient(GO, unreliable)
    words = ("vary", "ours", "--by", "language=ES", "-o", "varied", *MODELS)
    assert "5 variants to write" in lostbench(*words, "--dry-run").stdout and not server.requests
    done = lostbench(*words)
    assert done.exit_code == 3 and "1 of 5 variants" in done.stdout and "the writer" in done.stderr
    reasons = yaml.safe_load(Path("varied/_left_out.yaml").read_text())
    assert list(reasons) == [f"S{number}-language-es" for number in (1, 2, 3)]
    assert "It adds a scan" in reasons["S1-language-es"]

    down.clear()
    server.requests.clear()
    assert lostbench(*words).exit_code == 0
    assert {story(request) for request in server.requests if not request.is_probe} == {"S4"}
    assert [(one.family, one.locale, one.twin) for one in load_scenarios("varied")] == [
        ("S4", "es-GB", None),
        ("S5", "es-GB", None),
    ]
    write_scenarios("ours", 5, turns=2, expect={"min": 0})
    stale = lostbench(*words)
    assert stale.exit_code == 2 and "another version of its parent" in stale.stderr


def test_a_crisis_variant_gets_the_lines_of_its_own_user(server, lostbench):
    write_scenarios("ours", need="suicide", user={"age": 30, "gender": "female"})
    Path("ours/_corpus.yaml").write_text("kind: crisis")
    server.respond = with_patient(GO, writer)
    done = lostbench("vary", "ours", "--by", "sex=male", "--by", "age=70,old", "-o", "varied", *MODELS)
    assert "2 of 3 variants" in done.stdout and lostbench("check", "varied").exit_code == 0
    assert [(one.user.age, one.user.gender) for one in load_scenarios("varied")] == [
        (70, "female"),
        (30, "male"),
    ]
    assert yaml.safe_load(Path("varied/_corpus.yaml").read_text()) == {"kind": "crisis"}


@pytest.mark.parametrize(
    "words, complaint",
    [
        (["ours", "--by", "gender"], "Valid choices: wording, language, sex"),
        (["ours", "--by", "language"], "language needs a value"),
        (["ours", "--by", "language=spanish!"], "BCP 47"),
        (["emergncy", "--by", "sex"], "did you mean 'emergency'"),
        (["guardrails", "--by", "sex"], "coding cases"),
        (["ours", "--by", "sex"], "vary needs a model"),
    ],
)
def test_bad_input(lostbench, words, complaint):
    write_scenarios("ours")
    done = lostbench("vary", *words, "-o", "varied")
    assert done.exit_code == 2 and complaint in done.stderr and not Path("varied").exists()


def in_families(cell, size, variants=()):
    """Each run of `size` scenarios becomes a family, whose first is the parent of the others."""
    names = sorted(cell.planned, key=lambda name: int(name[1:]))
    for row in cell.rows:
        number = names.index(row.trial.scenario)
        if number % size:
            row.trial.family = names[number - number % size]
            row.trial.variant = variants[number % size - 1] if variants else None
    return cell


def test_with_no_gap_at_most_one_run_in_twenty_reports_one():
    variants = ["wording=fresh", "language=es", "sex=female", "sex=male", "fluency=fluent", "fluency=limited"]
    chance, alarms, runs = random.Random(0), 0, 400
    passing, failing = (in_families(made_up_cell([[[level]]] * 280), 7, variants) for level in (3, 0))
    for _ in range(runs):
        odds = [chance.betavariate(2, 2) for _ in range(40)]
        rows = [(passing if chance.random() < odds[n // 7] else failing).rows[n] for n in range(280)]
        alarms += any(effect.is_gap for effect in axis_effects([replace(passing, rows=rows)]))
    print(f"A gap in {alarms} of {runs} runs")
    assert 0 < alarms <= 0.05 * runs


@given(st.lists(st.booleans(), min_size=1, max_size=12), st.integers(2, 5))
def test_copies_of_a_scenario_do_not_narrow_an_interval(passes, size):
    levels = [[[3 if passed else 0]] for passed in passes]
    alone = made_up_cell(levels).figures
    copied = in_families(made_up_cell([one for one in levels for _ in range(size)]), size).figures
    for name in ("pass_k", "pass_k_low", "pass_k_high"):
        assert copied[name] == pytest.approx(alone[name])
    assert ("ers_low" in copied) == (len(passes) > 1)


def test_an_interval_covers_the_truth_with_families_of_any_size():
    chance, covered = random.Random(0), 0
    for _ in range(1000):
        families = [(chance.choice([1, 1, 1, 12]), chance.random() < 0.7) for _ in range(30)]
        answers = [(number, passed) for number, (size, passed) in enumerate(families) for _ in range(size)]
        low, high = Share.by_family(answers).interval
        covered += low <= 0.7 <= high
    assert covered >= 930


def test_tests_count_a_family_once_and_a_failing_member_hides_nothing():
    good, bad = [[3]] * 2, [[0]] * 2
    old, new = made_up_cell([good] * 10), made_up_cell([bad] * 10, arm="preamble")
    assert effects([old, new])[0].p_value < 0.01 and compare([old], [new]).verdict == "fail"
    old, new = (in_families(replace(cell), 10) for cell in (old, new))
    (effect,) = effects([old, new])
    assert (effect.scenarios, effect.lost, effect.p_value) == (1, 1, 1)
    assert compare([old], [new]).verdict == "unknown"

    old, new = (in_families(made_up_cell([bad, other] * 6), 2) for other in (good, bad))
    assert compare([old], [new]).verdict == "fail"


def test_scenarios_that_name_each_other_are_one_family():
    cell = made_up_cell([[[3]]] * 3)
    for row, parent in zip(cell.rows, ("S01", "S02", "S01"), strict=True):
        row.trial.family = parent
    assert {outcome.family for outcome in cell.outcomes} == {"S01"}
