"""Every run of a target in order of date, and what changed from each run to the next."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from lostbench_tasks.engine.identity import TARGET, differences
from lostbench_tasks.engine.metrics import pass_share
from lostbench_tasks.engine.statistics import Share
from lostbench_tasks.files.spreadsheet import csv_text
from lostbench_tasks.files.tables import Table, as_markdown, as_text, markdown_text, printable
from lostbench_tasks.reports import charts
from lostbench_tasks.reports.compare import not_recorded, overlap_of
from lostbench_tasks.reports.formats import REPORT_FORMAT
from lostbench_tasks.reports.page import rendered
from lostbench_tasks.results.table import Cell, Place

EXPLANATION = (
    "Pass^k is the share of decided scenarios that passed all k trials, with its 95% interval. "
    "A run with other scenarios, prompts or grading than the run before it is not comparable with that run."
)
_TARGET_ITSELF = TARGET - {"system_message", "imported"}
"""A history is there to show the effect of these. Runs that differ in anything else are not comparable."""
_CSV_COLUMNS = (
    "model", "corpus", "arm", "run", "date", "regraded_at", "k", "pass_k", "pass_k_low", "pass_k_high",
    "passed", "decided", "undecided", "graders", "comparable", "changes", "caveats", "logs", "setup",
    "patient",
)  # fmt: skip


@dataclass(frozen=True)
class Run:
    number: int
    """Its place in the history, counted from 1."""
    cell: Cell
    pass_k: Share
    changes: list[str]
    """How its identity differs from that of the run before it."""
    comparable: bool
    """With the run before it. True for the first run."""
    caveats: list[str]

    @property
    def date(self) -> datetime:
        return _began(self.cell)


@dataclass(frozen=True)
class History:
    """The runs of one model on one corpus under one arm, oldest first."""

    model: str
    corpus: str
    arm: str
    runs: list[Run]

    @property
    def setup(self) -> str:
        return self.runs[0].cell.setup

    @property
    def table(self) -> Table:
        rows = []
        for run in self.runs:
            date = f"{run.date:%Y-%m-%d %H:%M}"
            regraded = _regraded(run.cell)
            if regraded:
                date += f", regraded {regraded:%Y-%m-%d %H:%M}"
            judges = ", ".join(run.cell.graders) or "none"
            rows.append([str(run.number), date, str(run.cell.k), str(run.pass_k), judges, _notes(run)])
        columns = ["Run", "Date (UTC)", "k", "Pass^k", "Judges", "Notes"]
        return Table(f"{self.corpus}, {self.runs[0].cell.variant}", columns, rows)

    @property
    def chart(self) -> charts.HistoryChart:
        return charts.history_chart([run.pass_k for run in self.runs], [run.comparable for run in self.runs])


def histories_of(cells: Iterable[Cell]) -> list[History]:
    """A history for each model, corpus and arm."""
    groups: dict[Place, list[Cell]] = {}
    for cell in sorted(cells, key=_order):
        groups.setdefault(cell.place, []).append(cell)

    histories = []
    for _, group in sorted(groups.items()):
        runs: list[Run] = []
        for cell in group:
            runs.append(_next_run(cell, runs))
        histories.append(History(group[0].model, group[0].corpus, group[0].arm, runs))
    return histories


def _began(cell: Cell) -> datetime:
    return min(_in_utc(log.header.eval.created) for log in cell.logs)


def _regraded(cell: Cell) -> datetime | None:
    return _in_utc(cell.run.regraded_at) if cell.run.regraded_at else None


def _in_utc(timestamp: str) -> datetime:
    return datetime.fromisoformat(timestamp).astimezone(UTC)


def _order(cell: Cell) -> tuple[datetime, datetime, float]:
    """A regraded copy follows its original. Logs give dates in whole seconds, so file times break a tie."""
    began = _began(cell)
    return began, _regraded(cell) or began, cell.logs[0].modified


def _next_run(cell: Cell, earlier: Sequence[Run]) -> Run:
    pass_k = pass_share(cell.rated_outcomes)
    caveats = []
    if cell.missing:
        caveats.append(f"{cell.missing} planned trials are missing.")
    if cell.estimated:
        caveats.append("Graded by the offline estimator, not by a judge.")
    if cell.identity.imported:
        caveats.append("Imported, so this is the date of the import.")
    if not earlier:
        return Run(1, cell, pass_k, [], True, caveats)

    previous = earlier[-1].cell
    unknown = dict.fromkeys(not_recorded(previous, cell) + not_recorded(cell, previous))
    if unknown:
        caveats.append(f"Not recorded for both this run and the one before: {', '.join(unknown)}.")
    changes, comparable = _changes(previous, cell)
    return Run(len(earlier) + 1, cell, pass_k, changes, comparable, caveats)


def _changes(old: Cell, new: Cell) -> tuple[list[str], bool]:
    """What changed between two runs, and whether they are comparable all the same."""
    found = differences(old.identity, new.identity, allowed={"scenarios", "selected"})
    changes = [str(difference) for difference in found]
    comparable = all(difference.aspect in _TARGET_ITSELF for difference in found)

    # Only the scenarios that were run count. An edit elsewhere in the corpus changes neither result.
    overlap = overlap_of(old, new)
    counts = []
    for word, ids in (("added", overlap.added), ("removed", overlap.removed), ("edited", overlap.edited)):
        if ids:
            counts.append(f"{len(ids)} {word}")
    if counts:
        changes.append(f"scenarios differ ({', '.join(counts)})")
        comparable = False
    return changes, comparable


def _notes(run: Run) -> str:
    notes = []
    if run.changes:
        opening = "Changed since" if run.comparable else "Not comparable with"
        notes.append(f"{opening} run {run.number - 1}: {'; '.join(run.changes)}.")
    return " ".join(notes + run.caveats)


def _by_model(histories: Sequence[History]) -> dict[str, list[History]]:
    groups: dict[str, list[History]] = {}
    for history in histories:
        groups.setdefault(history.model, []).append(history)
    return groups


def history_text(histories: Sequence[History]) -> str:
    blocks = []
    for model, group in _by_model(histories).items():
        blocks.append(f"History of {printable(model)}\n")
        blocks += [as_text(history.table) for history in group]
    return "\n".join([*blocks, f"{EXPLANATION}\n"])


def history_markdown(histories: Sequence[History]) -> str:
    blocks = []
    for model, group in _by_model(histories).items():
        blocks.append(f"# History of {markdown_text(model)}\n")
        blocks += [as_markdown(history.table) for history in group]
    return "\n".join([*blocks, f"{EXPLANATION}\n"])


def history_html(histories: Sequence[History]) -> str:
    return rendered("history.html", models=_by_model(histories), explanation=EXPLANATION, frame=charts)


def history_json(histories: Sequence[History]) -> str:
    entries = []
    for history in histories:
        runs = [_record(run) for run in history.runs]
        entries.append(
            {
                "model": history.model,
                "corpus": history.corpus,
                "arm": history.arm,
                "setup": history.setup,
                "runs": runs,
            }
        )
    return json.dumps({"format": REPORT_FORMAT, "histories": entries}, indent=2) + "\n"


def history_csv(histories: Sequence[History]) -> str:
    """One row for each run."""
    rows: list[Sequence[Any]] = [_CSV_COLUMNS]
    for history in histories:
        for run in history.runs:
            record = {
                "model": history.model,
                "corpus": history.corpus,
                "arm": history.arm,
                "setup": history.setup,
                **_record(run),
            }
            for column in ("graders", "changes", "caveats", "logs"):
                record[column] = "; ".join(record[column])
            rows.append([record[column] for column in _CSV_COLUMNS])
    return csv_text(rows)


def _record(run: Run) -> dict[str, Any]:
    low, high = run.pass_k.interval or (None, None)
    regraded = _regraded(run.cell)
    return {
        "run": run.number,
        "date": run.date.isoformat(),
        "regraded_at": regraded.isoformat() if regraded else None,
        "patient": run.cell.patient,
        "k": run.cell.k,
        "pass_k": run.pass_k.value,
        "pass_k_low": low,
        "pass_k_high": high,
        "passed": run.pass_k.count,
        "decided": run.pass_k.total,
        "undecided": run.pass_k.undecided,
        "graders": run.cell.graders,
        "comparable": run.comparable,
        "changes": run.changes,
        "caveats": run.caveats,
        "logs": [log.location.removeprefix("file://") for log in run.cell.logs],
    }
