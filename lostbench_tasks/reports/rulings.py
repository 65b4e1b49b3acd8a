"""Every ruling by a person, and whether the verdict turned on it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from lostbench_tasks.engine.opinions import rulings_in_force
from lostbench_tasks.engine.records import Verdict
from lostbench_tasks.engine.task import ReviewItem
from lostbench_tasks.engine.trial import CheckResult, Ruling, TurnGrade
from lostbench_tasks.files.tables import Table, in_utc
from lostbench_tasks.reports.gate import HEADLINES, Decision, findings_for
from lostbench_tasks.reports.judging import RulingPlace, without_rulings
from lostbench_tasks.reports.requirements import Requirements
from lostbench_tasks.results.reviewable import read_without_events, reviewable_trials
from lostbench_tasks.results.table import Cell


@dataclass
class ListedRuling:
    """One answer on a sheet. It stands for every trial of a row of the report that had the same reply."""

    row: str
    ruling: Ruling
    judges: str
    """What the judges had made of it."""
    reply: str
    status: str
    places: list[str] = field(default_factory=list)
    verdict_without: Verdict | None = None
    """Only where that would be another verdict."""


def listed_rulings(
    cells: Sequence[Cell], decisions: Sequence[Decision], wanted: Requirements
) -> list[ListedRuling]:
    listed: list[ListedRuling] = []
    for cell in cells:
        found: dict[tuple[str, str], ListedRuling] = {}
        places: dict[tuple[str, str], list[RulingPlace]] = {}
        for scenario, epoch, item in _ruled_items(cell):
            grade = item.grade
            for ruling in grade.rulings:
                answer = item.id, ruling.id
                if answer not in found:
                    judges, status = grade.before_ruling.in_brief, _status(ruling, grade)
                    found[answer] = ListedRuling(cell.label, ruling, judges, item.reply, status)
                found[answer].places.append(f"{scenario}, trial {epoch}, {grade.key.replace('_', ' ')}")
                places.setdefault(answer, []).append((scenario, epoch, grade.key, ruling.id))
        for decision in decisions:
            if not decision.is_about(cell):
                continue
            others = [one for one in cells if decision.is_about(one) and one is not cell]
            for answer, entry in found.items():
                verdict = _verdict_on([*others, without_rulings(cell, places[answer])], decision, wanted)
                entry.verdict_without = verdict if verdict != decision.verdict else None
        listed += found.values()
    return listed


def rulings_table(rulings: Sequence[ListedRuling]) -> Table:
    rows = []
    for one in rulings:
        ruling = one.ruling
        turned = f"yes: {HEADLINES[one.verdict_without]} without it" if one.verdict_without else "no"
        rows.append(
            [
                f"{'; '.join(one.places)} ({one.row})",
                f"{ruling.by}, {in_utc(ruling.at)} UTC",
                f"{ruling.in_brief} ({one.status})",
                ruling.note,
                one.judges,
                turned,
                one.reply,
            ]
        )
    columns = ["Turn", "By", "Ruling", "Note", "The judges", "The verdict turned on it", "Reply"]
    return Table("Rulings", columns, rows)


def _ruled_items(cell: Cell) -> list[tuple[str, int, ReviewItem]]:
    """Each with its scenario and its trial."""
    ruled_logs = {row.log for row in cell.rows if any(part.ruling for part in row.trial.parts)}
    found = []
    for log in cell.logs:
        if log.location not in ruled_logs:
            continue
        for sample, trial, items in reviewable_trials(read_without_events(log)):
            found += [(trial.scenario, sample.epoch, item) for item in items if item.grade.ruling]
    return found


def _status(ruling: Ruling, grade: TurnGrade | CheckResult) -> str:
    if ruling not in rulings_in_force(grade.rulings):
        is_settled = any(ruling.id in later.settles for later in grade.rulings)
        return "settled by a later ruling" if is_settled else "replaced by their own later ruling"
    if grade.rulings_differ:
        return "disputed"
    return "settles a dispute" if ruling.settles else "stands"


def _verdict_on(cells: Sequence[Cell], decision: Decision, wanted: Requirements) -> Verdict:
    gated = [cell for cell in cells if cell.corpus in wanted.thresholds]
    return replace(decision, findings=findings_for(gated, wanted)).verdict
