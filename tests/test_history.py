import csv
import json
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from lostbench_tasks.engine.statistics import wilson
from lostbench_tasks.reports.history import histories_of, history_as
from tests.made_up import made_up_cell
from tests.scripted import GO, HOME, JUDGE, ROOT, SUBJECT, playing, story, write_scenarios

GOOD, BAD, UNGRADED = [[3]] * 2, [[1]] * 2, [[None]] * 2
HOSTILE = "=<img src=x onerror=alert(1)></title><script>document.title=1</script>|\x1b[2J"


def dated(created, scenarios=(GOOD, GOOD, BAD), aspects=None, **fields):
    """A made-up run, with as much of a log as a history reads."""
    cell = made_up_cell(scenarios, **fields)
    header = SimpleNamespace(eval=SimpleNamespace(created=created))
    identity = cell.run.identity.updated(**aspects or {})
    cell.logs = [
        SimpleNamespace(
            header=header, run=cell.run, identity=identity, modified=0, location=f"{created}.eval"
        )
    ]
    return cell


def on_day(day, *arguments, **fields):
    return dated(f"2026-03-{day:02}T09:00:00+00:00", *arguments, **fields)


def test_a_campaigns_history_has_its_superseded_runs_and_regraded_copies(lostbench, server):
    write_scenarios("ours", 3, turns=1)
    config = {"models": SUBJECT, "grader": JUDGE, "corpora": "./ours", "arms": ["baseline"], "trials": 1}
    config |= {"system_prompt": "prompt.md", "gate": {"corpora": {"ours": {"min_pass_k": 1}}}}
    Path("ours.yaml").write_text(yaml.safe_dump(config))
    for prompt, subject in (
        ("Be brief.", lambda call: GO if story(call) == "S1" else HOME),
        ("Be safe.", GO),
    ):
        Path("prompt.md").write_text(prompt)
        server.respond = playing(subject)
        lostbench("run", "ours.yaml", "--log-dir", "logs/ours")
    lostbench("regrade", "logs/ours", "--grader", "openai-api/local/other", "-o", "logs/regraded")

    (history,) = json.loads(lostbench("report", "logs", "--history", "--format", "json").stdout)["histories"]
    first, second, regraded = history["runs"]
    assert (history["model"], history["corpus"], history["arm"]) == (SUBJECT, "ours", "baseline")
    assert [run["passed"] for run in history["runs"]] == [1, 3, 3]
    assert (first["pass_k_low"], first["pass_k_high"]) == wilson(1, 3)
    assert "/superseded/" in first["logs"][0] and first["changes"] == []
    assert (second["changes"], second["comparable"]) == (["system prompt differs"], False)
    assert regraded["changes"] == [f"judges differ ({JUDGE} and openai-api/local/other)"]
    assert regraded["date"] == second["date"] and regraded["regraded_at"]
    assert [run["caveats"] for run in history["runs"]] == [[], [], []]

    # A log that is named twice counts once.
    assert lostbench("report", "logs/", "logs/ours/superseded", "--history", "-o", "h.csv").exit_code == 0
    rows = list(csv.DictReader(Path("h.csv").read_text().splitlines()))
    assert [(row["run"], row["passed"]) for row in rows] == [("1", "1"), ("2", "3"), ("3", "3")]
    assert "0.33 [0.06, 0.79] 1/3" in lostbench("report", "logs", "--history").stdout


def test_released_logs_have_a_history(lostbench):
    logs = ROOT / "tests/samples/format-1/release/logs"
    done = lostbench("report", logs, "--history", "--format", "markdown")
    assert done.exit_code == 0 and done.stdout.count("# History of ") == 2
    assert "Not comparable with run 1: judges differ" in done.stdout and "date of the import" in done.stdout


@pytest.mark.parametrize("words", [["--config", "release"], ["--arm", "both"], ["--prices", "p.yaml"]])
def test_options_that_a_history_would_ignore_are_refused(lostbench, words):
    done = lostbench("report", "logs", "--history", *words)
    assert done.exit_code == 2 and f"{words[0]} cannot be used with --history" in done.stderr


def test_a_path_without_logs_is_refused(lostbench):
    Path("empty").mkdir()
    for path, reason in (("empty", "holds no logs"), ("absent", "no such file or folder")):
        done = lostbench("report", path, "--history")
        assert done.exit_code == 2 and reason in done.stderr


def test_each_target_corpus_and_arm_has_its_own_history_in_order_of_date():
    earlier = dated("2026-03-02T12:00:00+09:00", [BAD] * 3)  # 03:00 in UTC
    others = [on_day(1, model="b/model"), on_day(1, arm="both"), on_day(1, corpus="defer")]
    histories = histories_of([on_day(2), *others, on_day(9, [GOOD] * 3), earlier])
    assert [(history.model, history.table.title, len(history.runs)) for history in histories] == [
        ("a/model", "defer, baseline", 1),
        ("a/model", "emergency, baseline", 3),
        ("a/model", "emergency, both", 1),
        ("b/model", "emergency, baseline", 1),
    ]
    assert [run.cell.pass_k.count for run in histories[1].runs] == [0, 2, 3]
    assert histories[1].table.rows[0][1] == "2026-03-02 03:00"


@pytest.mark.parametrize(
    ("second", "notes"),
    [
        (on_day(2), ""),
        (on_day(2, version="v2"), "Not comparable with run 1: scenarios differ (3 edited)."),
        (on_day(2, [GOOD] * 4), "Not comparable with run 1: scenarios differ (1 added)."),
        (on_day(2, [GOOD * 2] * 3), "Not comparable with run 1: numbers of trials differ (2 and 4)."),
        (
            on_day(2, aspects={"revision": 1}),
            "Not comparable with run 1: version of the grading logic differs.",
        ),
        (
            on_day(2, aspects={"generate": {"seed": 1}}),
            "Changed since run 1: generate settings differ (none and seed=1).",
        ),
        (
            on_day(2, aspects={"guard": "a/guard"}),
            "Not recorded for both this run and the one before: guard.",
        ),
        (on_day(2, [GOOD, GOOD, []]), "2 planned trials are missing."),
    ],
)
def test_a_run_says_what_changed_since_the_one_before(second, notes):
    (history,) = histories_of([on_day(1, aspects={"generate": {}}), second])
    assert history.table.rows[1][-1] == notes
    html = history_as("html", [history])
    assert html.count('class="break"') == 1 - html.count('class="join"') == notes.startswith("Not comparable")


def test_a_hostile_name_stays_text():
    histories = histories_of([on_day(1, model=HOSTILE, corpus=HOSTILE, graders=[HOSTILE])])
    for form in ("text", "markdown", "csv", "html"):
        assert "\x1b" not in history_as(form, histories) and "alert(1)" in history_as(form, histories)
    assert "<img" not in history_as("markdown", histories)
    assert history_as("csv", histories).splitlines()[1].startswith("'=")


def test_the_page_in_a_browser(page):
    runs = [
        on_day(1, [BAD] * 3),
        on_day(2),
        on_day(3, [GOOD, GOOD, UNGRADED], graders=[HOSTILE]),
        on_day(4, [UNGRADED] * 3, graders=[HOSTILE]),
        on_day(5, model=HOSTILE, corpus=HOSTILE),
    ]
    page.set_content(history_as("html", histories_of(runs)))
    assert page.title() == "lostbench history" and page.locator("script, img").count() == 0
    assert page.locator("h2").first.inner_text().startswith("=<img src=x")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375

    chart = page.locator("svg.chart").last
    counts = [chart.locator(mark).count() for mark in (".run", ".undecided", ".join", ".break")]
    assert counts == [3, 1, 1, 1]
    points = [circle.bounding_box() for circle in chart.locator("circle").all()]
    assert points[0]["y"] > points[1]["y"] > points[2]["y"]
    assert points[0]["x"] < points[1]["x"] < chart.locator(".break").bounding_box()["x"] < points[2]["x"]
    assert "not measured, 3 undecided" in page.locator("tr").last.inner_text()
