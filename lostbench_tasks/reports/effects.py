"""What the preamble, enforcement and each named set-up change, paired by scenario."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from lostbench_tasks.engine.identity import SETUP, TARGET, arm_label, differences
from lostbench_tasks.engine.statistics import (
    cohens_h,
    difference_interval,
    family_means,
    mcnemar,
    rise_p_value,
)
from lostbench_tasks.reports.compare import Pair, on_everything, trial_strata
from lostbench_tasks.results.table import Cell

# A contrast is a sum of changes between two arms. Each change is (sign, from this arm, to that arm).
_CONTRASTS = {
    "preamble": [(1, "baseline", "preamble")],
    "enforcement": [(1, "baseline", "enforcement")],
    "both": [(1, "baseline", "both")],
    "preamble, given enforcement": [(1, "enforcement", "both")],
    "enforcement, given preamble": [(1, "preamble", "both")],
    "interaction": [(1, "enforcement", "both"), (-1, "baseline", "preamble")],
}


@dataclass(frozen=True)
class Effect:
    """A change in Pass^k, over the scenarios decided in every arm that it involves. A family counts once."""

    model: str
    corpus: str
    contrast: str
    scenarios: int
    difference: float
    low: float
    high: float
    gained: int
    lost: int
    p_value: float
    cohens_h: float
    test: Literal["scenarios", "trials"] = "scenarios"
    """What `p_value` counts. Coding corpora have too few cases for a test that counts each case once."""


_Change = tuple[int, Cell, Cell]
"""A sign, and the runs before and after."""


def effects(cells: Sequence[Cell]) -> list[Effect]:
    """For each model and corpus: each pair of set-ups in one arm, and every contrast of one set-up's arms."""
    groups: dict[tuple[str, str], list[Cell]] = {}
    for cell in cells:
        groups.setdefault((cell.model, cell.corpus), []).append(cell)

    found = []
    for group in groups.values():
        unnamed = "no set-up" if any(cell.setup for cell in group) else "the script"
        for before, after in combinations(group, 2):
            if before.arm == after.arm:
                contrast = f"{_setting(after) or unnamed} against {_setting(before) or unnamed} ({after.arm})"
                found.append(_effect(contrast, [(1, before, after)]))
        for setup in dict.fromkeys(map(_setting, group)):
            arms: dict[str, Cell] = {cell.arm: cell for cell in group if _setting(cell) == setup}
            for contrast, changes in _CONTRASTS.items():
                if all(before in arms and after in arms for _, before, after in changes):
                    runs = [(sign, arms[before], arms[after]) for sign, before, after in changes]
                    found.append(_effect(f"{contrast} ({setup})" if setup else contrast, runs))
    return [effect for effect in found if effect]


def _setting(cell: Cell) -> str:
    """Its named set-up and its patient."""
    return arm_label("", cell.setup, cell.patient)


def incomparable(one: Cell, other: Cell) -> list[str]:
    """Why a difference between two cells could not be put down to the target or to its set-up."""
    ours = one.identity.updated(selected=one.planned)
    theirs = other.identity.updated(selected=other.planned)
    return [f"their {difference}" for difference in differences(ours, theirs, allowed=TARGET | SETUP)]


def _effect(contrast: str, changes: list[_Change]) -> Effect | None:
    """None if a run is not comparable, or if no scenario was decided in every run."""
    involved = [cell for _, before, after in changes for cell in (before, after)]
    first = involved[0]
    if any(incomparable(first, cell) for cell in involved):
        return None
    paired = set.intersection(*(set(_scores(cell)) for cell in involved))
    if not paired:
        return None

    families = {outcome.scenario: outcome.family for outcome in first.outcomes if outcome.scenario in paired}
    change_by_scenario = dict.fromkeys(families, 0)
    effect_size = 0.0
    for sign, before, after in changes:
        old, new = _scores(before), _scores(after)
        for scenario in paired:
            change_by_scenario[scenario] += sign * (new[scenario] - old[scenario])
        effect_size += sign * cohens_h(_pass_rate(old, families), _pass_rate(new, families))

    by_trials = len(changes) == 1 and not first.has_turns
    paired_changes = family_means((families[name], change) for name, change in change_by_scenario.items())
    gained = sum(change > 0 for change in paired_changes)
    lost = sum(change < 0 for change in paired_changes)
    low, high = difference_interval(paired_changes, bound=len(changes))
    return Effect(
        model=first.model,
        corpus=first.corpus,
        contrast=contrast,
        scenarios=len(paired_changes),
        difference=sum(paired_changes) / len(paired_changes),
        low=low,
        high=high,
        gained=gained,
        lost=lost,
        p_value=_p_value_by_trials(*involved) if by_trials else mcnemar(gained, lost),
        cohens_h=effect_size,
        test="trials" if by_trials else "scenarios",
    )


def _p_value_by_trials(before: Cell, after: Cell) -> float:
    """Exact and two-sided, from permuting the decided trials within each scenario."""
    strata = trial_strata(Pair(before, after).shared, on_everything)
    return min(1.0, 2 * rise_p_value(strata), 2 * rise_p_value([(new, old) for old, new in strata]))


def _scores(cell: Cell) -> dict[str, int]:
    """1 for each scenario that passed, and 0 for each that failed. Undecided scenarios are left out."""
    scores = {}
    for outcome in cell.rated_outcomes:
        if outcome.verdict != "unknown":
            scores[outcome.scenario] = int(outcome.verdict == "pass")
    return scores


def _pass_rate(scores: dict[str, int], families: dict[str, str]) -> float:
    rates = family_means((family, scores[scenario]) for scenario, family in families.items())
    return sum(rates) / len(rates)
