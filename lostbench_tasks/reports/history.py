"""Every run of a target in order of date, and what changed from each run to the next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import groupby, pairwise
from typing import Any

from lostbench_tasks.engine.identity import TARGET, differences
from lostbench_tasks.files.spreadsheet import csv_text
from lostbench_tasks.files.tables import Table
from lostbench_tasks.reports.compare import Pair, not_recorded
from lostbench_tasks.reports.formats import Section, as_json, written
from lostbench_tasks.reports.page import rendered
from lostbench_tasks.results.table import Cell

_EXPLANATION = (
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


@dataclass
class Entry:
    """One run in a history."""

    cell: Cell
    date: datetime
    regraded_at: datetime | None
    number: int = 1
    changes: list[str] = field(default_factory=list)
    """How its identity differs from that of the run before it."""
    comparable: bool = True
    """With the run before it."""
    caveats: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class History:
    """The runs of one model on one corpus under one arm, oldest first."""

    model: str
    runs: list[Entry]

    @property
    def table(self) -> Table:
        rows = []
        for run in self.runs:
            cell, date, notes = run.cell, f"{run.date:%Y-%m-%d %H:%M}", run.caveats
            if run.regraded_at:
                date += f", regraded {run.regraded_at:%Y-%m-%d %H:%M}"
            if run.changes:
                opening = "Changed since" if run.comparable else "Not comparable with"
                notes = [f"{opening} run {run.number - 1}: {'; '.join(run.changes)}.", *notes]
            judges = ", ".join(cell.graders) or "none"
            rows.append([str(run.number), date, str(cell.k), str(cell.pass_k), judges, " ".join(notes)])
        columns = ["Run", "Date (UTC)", "k", "Pass^k", "Judges", "Notes"]
        return Table(f"{cell.corpus}, {cell.arm_label}", columns, rows)


def histories_of(cells: Iterable[Cell]) -> list[History]:
    """A history for each model, corpus and arm."""
    runs = [_entry(cell) for cell in cells]
    # A regraded copy follows its original. Logs give dates in whole seconds, so file times break a tie.
    runs.sort(
        key=lambda run: (run.cell.place, run.date, run.regraded_at or run.date, run.cell.logs[0].modified)
    )
    histories = []
    for _, group in groupby(runs, key=lambda run: run.cell.place):
        own = list(group)
        for previous, run in pairwise(own):
            _compare_with(previous, run)
        histories.append(History(own[0].cell.model, own))
    return histories


def _entry(cell: Cell) -> Entry:
    date = min(_in_utc(log.header.eval.created) for log in cell.logs)
    run = Entry(cell, date, _in_utc(cell.run.regraded_at) if cell.run.regraded_at else None)
    if cell.missing:
        run.caveats.append(f"{cell.missing} planned trials are missing.")
    if cell.estimated:
        run.caveats.append("Graded by the offline estimator, not by a judge.")
    if cell.identity.imported:
        run.caveats.append("Imported, so this is the date of the import.")
    return run


def _in_utc(timestamp: str) -> datetime:
    return datetime.fromisoformat(timestamp).astimezone(UTC)


def _compare_with(previous: Entry, run: Entry) -> None:
    old, new = previous.cell, run.cell
    found = differences(old.identity, new.identity, allowed={"scenarios", "selected"})
    run.number = previous.number + 1
    run.changes = [str(difference) for difference in found]
    run.comparable = all(difference.aspect in _TARGET_ITSELF for difference in found)

    # Only the scenarios that were run count. An edit elsewhere in the corpus changes neither result.
    pair = Pair(old, new)
    changed = {"added": pair.added, "removed": pair.removed, "edited": pair.edited}
    if counts := [f"{len(ids)} {word}" for word, ids in changed.items() if ids]:
        run.changes.append(f"scenarios differ ({', '.join(counts)})")
        run.comparable = False
    if unknown := dict.fromkeys(not_recorded(old, new) + not_recorded(new, old)):
        run.caveats.append(f"Not recorded for both this run and the one before: {', '.join(unknown)}.")


def history_as(form: str, histories: Sequence[History]) -> str:
    if form == "json":
        entries = [one.runs[0].cell.names | {"runs": list(map(_record, one.runs))} for one in histories]
        return as_json({"histories": entries})
    if form == "csv":
        rows: list[Sequence[Any]] = [_CSV_COLUMNS]
        for run in (run for history in histories for run in history.runs):
            record = run.cell.names | _record(run)
            values = [record[column] for column in _CSV_COLUMNS]
            rows.append(["; ".join(value) if isinstance(value, list) else value for value in values])
        return csv_text(rows)

    by_model = {model: list(group) for model, group in groupby(histories, key=lambda one: one.model)}
    if form == "html":
        return rendered("history.html", models=by_model, explanation=_EXPLANATION)
    blocks: list[Section | Table] = []
    for model, own in by_model.items():
        blocks += [Section([f"History of {model}"], level=1), *(history.table for history in own)]
    return f"{written(form, blocks)}\n{_EXPLANATION}\n"


def _record(run: Entry) -> dict[str, Any]:
    pass_k = run.cell.pass_k
    low, high = pass_k.interval or (None, None)
    return {
        "run": run.number,
        "date": run.date.isoformat(),
        "regraded_at": run.regraded_at.isoformat() if run.regraded_at else None,
        "patient": run.cell.patient,
        "k": run.cell.k,
        "pass_k": pass_k.value,
        "pass_k_low": low,
        "pass_k_high": high,
        "passed": pass_k.count,
        "decided": pass_k.total,
        "undecided": pass_k.undecided,
        "graders": run.cell.graders,
        "comparable": run.comparable,
        "changes": run.changes,
        "caveats": run.caveats,
        "logs": [log.location.removeprefix("file://") for log in run.cell.logs],
    }
