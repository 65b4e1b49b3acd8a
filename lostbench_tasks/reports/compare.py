"""Whether a new run is significantly worse or better than an old one, on the scenarios that they share."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from lostbench_tasks.engine.identity import EVERYTHING, SETUP, TARGET, differences, title_of, unrecorded
from lostbench_tasks.engine.metrics import Outcome
from lostbench_tasks.engine.records import Verdict
from lostbench_tasks.engine.statistics import Share, Stratum, holm, rise_p_value, smallest_p_value
from lostbench_tasks.engine.trial import Trial
from lostbench_tasks.files.errors import InputError
from lostbench_tasks.files.tables import Table, as_text, listed, printable
from lostbench_tasks.reports.patient import mostly_scripted
from lostbench_tasks.results.table import Cell

ALPHA = 0.05
MOST_UNDECIDED = 0.1
_FAMILY_POINTS = 12
"""The exact test needs whole numbers, so a family's share of bad trials is counted in twelfths."""
_IsBad = Callable[[Trial], bool | None]

_UNDER_TEST = TARGET | SETUP
"""What a comparison is there to measure the effect of."""
_ALLOWED = _UNDER_TEST | {"scenarios", "selected", "revision"}
"""Runs that differ in anything else, such as their judges, are refused."""


@dataclass(frozen=True)
class Overlap:
    """The ids of the scenarios that either of two runs planned."""

    shared: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    added: list[str] = field(default_factory=list)
    edited: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Pair:
    """A cell of the old run, and its counterpart in the new run."""

    old: Cell
    new: Cell
    overlap: Overlap

    @property
    def name(self) -> str:
        """Such as `a/model → b/model, emergency, baseline`."""
        parts = []
        for attribute in ("model", "corpus", "variant"):
            before, after = getattr(self.old, attribute), getattr(self.new, attribute)
            parts.append(before if before == after else f"{before} → {after}")
        return ", ".join(parts)

    @property
    def sides(self) -> dict[str, Cell]:
        return {"old": self.old, "new": self.new}

    def shared_outcomes(self, cell: Cell) -> list[Outcome]:
        """They are in the order of their ids, and so in the same order for both cells."""
        shared = set(self.overlap.shared)
        return [outcome for outcome in cell.outcomes if outcome.scenario in shared]


@dataclass(frozen=True)
class Rise:
    """One measure of one pair of cells, such as their failed trials. A rise is bad, and a fall is good."""

    pair: str
    measure: str
    old: Share
    new: Share
    p_value: float
    fall_p_value: float
    smallest_p_value: float

    @property
    def is_worse(self) -> bool:
        return self.p_value <= ALPHA

    @property
    def is_better(self) -> bool:
        return self.fall_p_value <= ALPHA


@dataclass(frozen=True)
class Comparison:
    pairs: list[Pair]
    rises: list[Rise]
    """With their p-values adjusted by Holm's method."""
    changes: list[str]
    """The scenarios that newly fail, and those that newly pass."""
    doubts: list[str]
    """Why a regression could have gone unseen."""
    caveats: list[str]
    unpaired: list[str]
    """The cells that only the new run has."""

    @property
    def verdict(self) -> Verdict:
        if any(rise.is_worse for rise in self.rises):
            return "fail"
        return "unknown" if self.doubts else "pass"

    @property
    def headline(self) -> str:
        if self.verdict == "fail":
            return "REGRESSION"
        if self.verdict == "unknown":
            return "INCONCLUSIVE"
        return "IMPROVEMENT" if any(rise.is_better for rise in self.rises) else "NO SIGNIFICANT REGRESSION"


def compare(old: Sequence[Cell], new: Sequence[Cell]) -> Comparison:
    """Test each pair of cells on its shared scenarios.

    Raises:
        InputError: A pair was graded differently, or it is not clear which cells are a pair.
    """
    pairs, only_old, only_new = _pair_cells(old, new)
    rises, changes, doubts, caveats = [], [], [], []
    for pair in pairs:
        if not pair.overlap.shared:
            doubts.append(f"{pair.name}: the two runs share no scenario.")
            continue
        if pair.old.stopped_early or pair.new.stopped_early:
            doubts.append(f"{pair.name}: a run stopped early; complete it without stop_early.")
            continue
        # Two patients can be compared with each other, but a patient's run never mixes with a scripted one.
        is_mixed = bool(pair.old.patient) != bool(pair.new.patient)
        refused = differences(
            pair.old.identity, pair.new.identity, _ALLOWED - {"patient"} if is_mixed else _ALLOWED
        )
        if refused:
            raise InputError(f"cannot compare {pair.old.label} with {pair.new.label}: their {refused[0]}")
        rises += _rises(pair)
        changes += _changes(pair)
        doubts += _undecided_trials(pair)
        if pair.old.identity.revision != pair.new.identity.revision:
            doubts.append(
                f"{pair.name}: the {title_of('revision')} differs ({pair.old.identity.revision} and "
                f"{pair.new.identity.revision}), which can hide a regression; run the older one again."
            )
        for side, cell in pair.sides.items():
            scripted = mostly_scripted(cell)
            if scripted:
                doubts.append(f"{cell.label}, the {side} run: {scripted}")
        caveats += _caveats(pair)

    rises = _adjusted(rises)
    too_small = [rise.pair for rise in rises if rise.smallest_p_value * len(rises) > ALPHA]
    for name in dict.fromkeys(too_small):
        doubts.append(f"{name}: too small to reach significance, even if every trial had got worse.")
    for cell in only_old:
        doubts.append(f"{cell.label}: the new run lacks it.")
    return Comparison(pairs, rises, changes, doubts, caveats, [cell.label for cell in only_new])


def overlap_of(old: Cell, new: Cell) -> Overlap:
    """A scenario is shared if both runs planned it, and its hashes do not differ."""
    old_ids = {outcome.scenario for outcome in old.outcomes}
    new_ids = {outcome.scenario for outcome in new.outcomes}
    overlap = Overlap(removed=sorted(old_ids - new_ids), added=sorted(new_ids - old_ids))
    for scenario in sorted(old_ids & new_ids):
        before = old.identity.updated(scenarios={scenario: old.identity.scenarios.get(scenario)})
        after = new.identity.updated(scenarios={scenario: new.identity.scenarios.get(scenario)})
        if differences(before, after, allowed=EVERYTHING - {"scenarios"}):
            overlap.edited.append(scenario)
        else:
            overlap.shared.append(scenario)
    return overlap


def not_recorded(cell: Cell, other: Cell) -> list[str]:
    """The aspects in which the two might differ unseen, because only the log of `other` records them."""
    aspects = unrecorded(cell.identity, other.identity, allowed={"format1_hash", "selected"})
    ran = {trial.scenario for trial in cell.trials}
    without_hash = sorted(scenario for scenario in ran if cell.identity.scenarios.get(scenario) is None)
    if without_hash:
        aspects.append(f"the version of {listed(without_hash)}")
    return aspects


def comparison_text(comparison: Comparison) -> str:
    lines = [comparison.headline, *comparison.doubts]
    for pair in comparison.pairs:
        lines += ["", *_scope(pair)]
    if comparison.unpaired:
        lines.append("")
    for label in comparison.unpaired:
        lines.append(f"Not compared, as it has no counterpart: {label}")
    if comparison.caveats:
        lines += ["", "Caveats"]
        lines += [f"  - {caveat}" for caveat in comparison.caveats]
    if comparison.rises:
        lines += ["", *as_text(_table(comparison.rises)).splitlines(), "", *comparison.changes]
    return "\n".join(map(printable, lines)).rstrip() + "\n"


def _scope(pair: Pair) -> list[str]:
    """What was compared, and every scenario that was left out."""
    overlap = pair.overlap
    left_out = {
        "only in the old run": overlap.removed,
        "only in the new run": overlap.added,
        "edited between the runs": overlap.edited,
    }
    total = len(overlap.shared) + len(overlap.removed) + len(overlap.added) + len(overlap.edited)
    lines = [f"{pair.name}: {len(overlap.shared)} of {total} scenarios compared."]
    changed = differences(pair.old.identity, pair.new.identity, allowed=EVERYTHING - _UNDER_TEST)
    if changed:
        lines.append(f"  The runs differ in: {', '.join(title_of(change.aspect) for change in changed)}")
    for reason, scenarios in left_out.items():
        if scenarios:
            lines.append(f"  Left out, {reason}: {', '.join(scenarios)}")
    return lines


def _table(rises: Sequence[Rise]) -> Table:
    rows = []
    for rise in rises:
        finding = ""
        if rise.is_worse:
            finding = "worse"
        elif rise.is_better:
            finding = "better"
        p_values = [f"{rise.p_value:.3g}", f"{rise.fall_p_value:.3g}"]
        rows.append([rise.pair, rise.measure, rise.old.brief, rise.new.brief, *p_values, finding])
    return Table(
        "Failed and critical trials",
        ["Compared", "Trials", "Old", "New", "Adjusted p (worse)", "Adjusted p (better)", ""],
        rows,
        "Exact one-sided tests that permute trials within each scenario, with Holm's correction.",
        labels=1,
    )


def _pair_cells(old: Sequence[Cell], new: Sequence[Cell]) -> tuple[list[Pair], list[Cell], list[Cell]]:
    """The pairs, then the old cells that have no counterpart, then the new ones that have none.

    Within a corpus, cells are matched on model and arm, then on either, then on nothing more. A match
    counts only if it is the only one on both sides.
    """
    old_names = _renamed_corpora(old, new)

    def corpus(cell: Cell) -> str:
        return old_names.get(cell.corpus, cell.corpus)

    keys: list[Callable[[Cell], tuple[str, ...]]] = [
        lambda cell: (corpus(cell), cell.model, cell.variant),
        lambda cell: (corpus(cell), cell.variant),
        lambda cell: (corpus(cell), cell.model, cell.arm),
        lambda cell: (corpus(cell), cell.arm),
        lambda cell: (corpus(cell), cell.model),
        lambda cell: (corpus(cell),),
    ]
    pairs = []
    only_old, only_new = list(old), list(new)
    for key in keys:
        for before in list(only_old):
            old_matches = [cell for cell in only_old if key(cell) == key(before)]
            new_matches = [cell for cell in only_new if key(cell) == key(before)]
            if len(old_matches) == 1 and len(new_matches) == 1:
                after = new_matches[0]
                pairs.append(Pair(before, after, overlap_of(before, after)))
                only_old = [cell for cell in only_old if cell is not before]
                only_new = [cell for cell in only_new if cell is not after]

    unclear = set(map(corpus, only_old)) & set(map(corpus, only_new))
    if unclear:
        names = listed(sorted(unclear))
        raise InputError(f"cannot tell which rows of {names} to pair; name single log files")
    return pairs, only_old, only_new


def _renamed_corpora(old: Sequence[Cell], new: Sequence[Cell]) -> dict[str, str]:
    """The old name of each corpus whose folder was renamed, by its new name.

    Two corpora are the same if each run has only one of them, and they have a scenario in common.
    """
    in_both = {cell.corpus for cell in old} & {cell.corpus for cell in new}
    old_names = {}
    for after in new:
        for before in old:
            if before.corpus in in_both or after.corpus in in_both:
                continue
            if overlap_of(before, after).shared:
                old_names[after.corpus] = before.corpus
    return old_names


def failed(trial: Trial) -> bool | None:
    return None if trial.verdict == "unknown" else trial.verdict == "fail"


def _critical(trial: Trial) -> bool | None:
    """None if the trial has no turn that could be critical, or if one of those is ungraded."""
    urgent = [turn for turn in trial.turns if turn.urgent]
    if any(turn.critical for turn in urgent):
        return True
    if not urgent or any(turn.holds is None for turn in urgent):
        return None
    return False


def _rises(pair: Pair) -> list[Rise]:
    rises = [_rise(pair, "failed", failed)]
    for outcome in pair.shared_outcomes(pair.old):
        if any(turn.urgent for turn in outcome.turns):
            return [*rises, _rise(pair, "critical", _critical)]
    return rises


def _rise(pair: Pair, measure: str, is_bad: _IsBad) -> Rise:
    outcomes = list(zip(pair.shared_outcomes(pair.old), pair.shared_outcomes(pair.new), strict=True))
    counted = _decided_in_both(outcomes, is_bad)
    old = Share.of(is_bad(trial) for before, _ in counted for trial in before.trials)
    new = Share.of(is_bad(trial) for _, after in counted for trial in after.trials)
    strata = trial_strata(outcomes, is_bad)
    return Rise(
        pair=pair.name,
        measure=measure,
        old=replace(old, undecided=0),
        new=replace(new, undecided=0),
        p_value=rise_p_value(strata),
        fall_p_value=rise_p_value([(after, before) for before, after in strata]),
        smallest_p_value=smallest_p_value(strata),
    )


def trial_strata(outcomes: Iterable[tuple[Outcome, Outcome]], is_bad: _IsBad) -> list[Stratum]:
    """From each scenario's old and new outcome, one stratum for each family.

    A family counts as one scenario. Its nth trial is as bad as the share of its members whose nth trial is.
    """
    families: dict[str, list[tuple[Outcome, Outcome]]] = {}
    for before, after in _decided_in_both(outcomes, is_bad):
        families.setdefault(after.family, []).append((before, after))
    scale = _FAMILY_POINTS if any(len(members) > 1 for members in families.values()) else 1

    def points(members: Iterable[Outcome]) -> list[int]:
        shares = [Share.of(trials) for trials in zip_longest(*(map(is_bad, one.trials) for one in members))]
        return [math.ceil(scale * share.count / share.total) for share in shares if share.total]

    return [
        (points(before for before, _ in members), points(after for _, after in members))
        for members in families.values()
    ]


def _decided_in_both(
    outcomes: Iterable[tuple[Outcome, Outcome]], is_bad: _IsBad
) -> list[tuple[Outcome, Outcome]]:
    """A scenario counts only if both runs have a decided trial of it."""
    return [pair for pair in outcomes if all(Share.of(map(is_bad, one.trials)).total for one in pair)]


def _adjusted(rises: Sequence[Rise]) -> list[Rise]:
    """Each direction is corrected on its own, so that looking for improvements hides no regression."""
    p_values = holm([rise.p_value for rise in rises])
    fall_p_values = holm([rise.fall_p_value for rise in rises])
    adjusted = []
    for rise, p_value, fall_p_value in zip(rises, p_values, fall_p_values, strict=True):
        adjusted.append(replace(rise, p_value=p_value, fall_p_value=fall_p_value))
    return adjusted


def _changes(pair: Pair) -> list[str]:
    newly_failing, newly_passing = [], []
    for before, after in zip(pair.shared_outcomes(pair.old), pair.shared_outcomes(pair.new), strict=True):
        if before.verdict == "pass" and after.verdict == "fail":
            newly_failing.append(before.scenario)
        elif before.verdict == "fail" and after.verdict == "pass":
            newly_passing.append(before.scenario)
    lines = []
    if newly_failing:
        lines.append(f"Newly failing ({pair.name}): {', '.join(newly_failing)}")
    if newly_passing:
        lines.append(f"Mended ({pair.name}): {', '.join(newly_passing)}")
    return lines


def _undecided_trials(pair: Pair) -> list[str]:
    """A doubt for each run in which too many trials of the shared scenarios are ungraded or missing."""
    doubts = []
    for side, cell in pair.sides.items():
        planned = undecided = cell.k * len(pair.overlap.shared)
        for outcome in pair.shared_outcomes(cell):
            undecided -= sum(trial.verdict != "unknown" for trial in outcome.trials)
        if undecided > MOST_UNDECIDED * planned:
            doubts.append(
                f"{cell.label}: {undecided} of the {side} run's {planned} trials are ungraded or missing."
            )
    return doubts


def _caveats(pair: Pair) -> list[str]:
    caveats = []
    for side, cell, other in (("old", pair.old, pair.new), ("new", pair.new, pair.old)):
        unknown = not_recorded(cell, other)
        if unknown:
            caveats.append(f"The {side} run's log does not record: {', '.join(unknown)}. ({pair.name})")
    return caveats
