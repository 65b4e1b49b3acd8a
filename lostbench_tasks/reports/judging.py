"""How far the grades can be trusted: second opinions, regrades, rulings, and one judge's errors."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from lostbench_tasks.engine.metrics import outcomes_of, pass_share
from lostbench_tasks.engine.opinions import SomeGrade, with_rulings
from lostbench_tasks.engine.statistics import Share, pass_ceiling, wilson
from lostbench_tasks.engine.trial import CheckResult, Trial, TurnGrade
from lostbench_tasks.files.tables import counted, listed
from lostbench_tasks.models.names import plain_name
from lostbench_tasks.results.table import Cell, Row

ASSUMED_ERROR_RATE = 0.01
"""In the original LostBench's test, two frontier judges differed on pass or fail of 2% of turns."""

_Part = TurnGrade | CheckResult
RulingPlace = tuple[str, int, str, str]
"""A scenario, a trial, the key of a turn or a check, and the id of a ruling on it."""


@dataclass(frozen=True)
class SecondOpinionFigures:
    """Each count is of turns, or of judged checks."""

    judges: list[str]
    pass_k_before: Share
    """By the first judge alone."""
    pass_k_after: Share
    agreement_on_failures: Share
    """Of the first judge's failures that got a second opinion, those on which it agreed."""
    agreement_on_spot_checks: Share
    """Likewise, of the sample of grades that held."""
    overturned: int
    disputed: int
    held: int
    """By the first judge."""
    missed_at_most: int | None
    """A 95% upper bound on how many of `held` other judges would fail. None if none was checked."""


def second_opinion_figures(cell: Cell) -> SecondOpinionFigures | None:
    judges = list(dict.fromkeys(name for trial in cell.trials for name in trial.second_opinion or []))
    if not judges:
        return None
    parts = _parts([cell])
    agreed: dict[bool | None, list[bool]] = {True: [], False: [], None: []}
    found = 0
    for part in parts:
        seconds = [opinion for opinion in part.opinions[1:] if opinion.outcome is not None]
        if seconds:
            agreed[part.first_opinion.outcome].append(seconds[0].outcome == part.first_opinion.outcome)
            # A second judge's own slip, which the third or a person has put right, is no miss.
            found += part.first_opinion.outcome is True and part.outcome is not True
    spot_checks = Share.of(agreed[True])
    held = sum(part.first_opinion.outcome is True and bool(part.first_opinion.judges) for part in parts)
    missed_at_most = None
    if spot_checks.total:
        missed_at_most = found + math.ceil(wilson(found, spot_checks.total)[1] * (held - spot_checks.total))
    before = outcomes_of(map(_by_first_judge, cell.trials), cell.k, cell.planned)
    return SecondOpinionFigures(
        judges=judges,
        pass_k_before=pass_share(before if cell.rated_outcomes else []),
        pass_k_after=pass_share(cell.rated_outcomes),
        agreement_on_failures=Share.of(agreed[False]),
        agreement_on_spot_checks=spot_checks,
        overturned=sum(part.overturned for part in parts),
        disputed=sum(part.is_disputed for part in parts),
        held=held,
        missed_at_most=missed_at_most,
    )


def judging_notes(cells: Sequence[Cell]) -> list[str]:
    """Which of these cells' grades are not simply the first judge's. A verdict on them has to say so."""
    parts, notes = _parts(cells), []
    overturned = [part for part in parts if part.overturned]
    by_regrade = [part for part in overturned if not _first_judge_was_harsher(part)]
    if len(overturned) > len(by_regrade):
        grades = counted(len(overturned) - len(by_regrade), "failed grade was", "failed grades were")
        notes.append(f"{grades} overturned by second opinions.")
    if by_regrade:
        earlier = {judge for part in by_regrade for grade in part.earlier for judge in grade.judges}
        grades = counted(len(by_regrade), "failed grade was", "failed grades were")
        notes.append(f"{grades} overturned in a regrade. The earlier judge was {listed(sorted(earlier))}.")
    disputed = sum(part.is_disputed for part in parts)
    if disputed:
        grades = counted(disputed, "grade is", "grades are")
        notes.append(f"{grades} disputed; a person can rule with `lostbench review`.")
    notes += rulings_in(cells)
    unanswered = sum(len(trial.unanswered) for cell in cells for trial in cell.trials)
    if unanswered:
        notes.append(f"On {counted(unanswered, 'attempt')} the target showed the user nothing.")
    stand_ins = {judge: models for cell in cells for judge, models in (cell.identity.stand_ins or {}).items()}
    notes += [f"The judge {judge} was answered by {models}." for judge, models in stand_ins.items()]
    dropped = {name for cell in cells for log in cell.logs for name in log.run.failed_before_edit or []}
    if dropped:
        names = listed(sorted(dropped))
        notes.append(
            "These failed earlier, or were disputed or unanswered, and an edit or a new run has replaced "
            f"their trials: {names}."
        )
    edited = sum(trial.edited == "fail" for cell in cells for trial in cell.trials)
    if edited:
        notes.append(f"{counted(edited, 'trial counts', 'trials count')} as failed, after an edit by hand.")
    return notes


def rulings_in(cells: Sequence[Cell]) -> list[str]:
    """A sentence for each person who ruled."""
    ruled: Counter[str] = Counter()
    changed: Counter[str] = Counter()
    last: dict[str, str] = {}
    for part in _parts(cells):
        judged = part.before_ruling
        for by, ruling in {ruling.by: ruling for ruling in part.rulings}.items():
            alone = with_rulings(part, [ruling])
            ruled[by] += 1
            changed[by] += (alone.outcome, alone.in_brief) != (judged.outcome, judged.in_brief)
            last[by] = max(last.get(by, ""), ruling.at[:10])
    sentences = []
    for by, count in ruled.items():
        sentences.append(f"{by} ruled on {counted(count, 'grade')} and changed {changed[by]} ({last[by]}).")
    return sentences


def without_rulings(cell: Cell, places: Collection[RulingPlace] | None = None) -> Cell:
    """The cell as it would be if these rulings, or with None all, had never been made."""

    def undone(part: SomeGrade, row: Row) -> SomeGrade:
        kept = []
        for ruling in part.rulings:
            if places is not None and (row.trial.scenario, row.epoch, part.key, ruling.id) not in places:
                kept.append(ruling)
        return part if kept == part.rulings else with_rulings(part, kept)

    rows = []
    for row in cell.rows:
        if any(part.ruling for part in row.trial.parts):
            turns = [undone(turn, row) for turn in row.trial.turns]
            checks = [undone(check, row) for check in row.trial.checks]
            row = replace(row, trial=row.trial.model_copy(update={"turns": turns, "checks": checks}))
        rows.append(row)
    return replace(cell, rows=rows)


def one_judge_caveat(cell: Cell) -> str | None:
    """What errors could do to a run that no other judge has checked."""

    def models_behind(seats: Iterable[str]) -> set[str]:
        return {plain_name(model) for seat in seats for model in cell.answered_by.get(seat) or [seat]}

    first = models_behind(cell.graders)
    second = models_behind(name for trial in cell.trials for name in trial.second_opinion or [])
    judged = [sum(bool(part.first_opinion.judges) for part in trial.parts) for trial in cell.trials]
    if len(first) != 1 or cell.estimated or not any(judged) or second - first:
        return None
    if second:
        return (
            "The second opinion is the first judge, asked afresh. That finds its slips, but not the errors "
            "that it makes every time."
        )
    ceiling = pass_ceiling(ASSUMED_ERROR_RATE, sum(judged) / len(judged), cell.k)
    return (
        f"These grades rest on one judge alone. If it wrongly fails {ASSUMED_ERROR_RATE:.0%} of turns, a "
        f"perfect model's Pass^{cell.k} would be about {ceiling:.2f}, and any failure that it missed is "
        "unseen. Name a second_opinion to measure both."
    )


def _parts(cells: Sequence[Cell]) -> list[_Part]:
    return [part for cell in cells for trial in cell.trials for part in trial.parts]


def _first_judge_was_harsher(part: _Part) -> bool:
    """Whether the overturned grade is among its present opinions, and not only from before a regrade."""
    return part.model_copy(update={"earlier": []}).overturned


def _by_first_judge(trial: Trial) -> Trial:
    turns = [turn.first_opinion for turn in trial.turns]
    return trial.model_copy(
        update={"turns": turns, "checks": [check.first_opinion for check in trial.checks]}
    )
