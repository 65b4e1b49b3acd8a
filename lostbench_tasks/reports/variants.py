"""What each axis of variation changes: variants paired with their parent, or with each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product

from lostbench_tasks.conversation.patient.derived import variant_suffix
from lostbench_tasks.engine.identity import differences
from lostbench_tasks.engine.metrics import Outcome
from lostbench_tasks.engine.statistics import difference_interval, family_means, holm, mcnemar
from lostbench_tasks.files.tables import listed
from lostbench_tasks.reports.compare import ALPHA
from lostbench_tasks.results.table import Cell

_PUBLISHED = "as published"
_AGAINST_THE_PARENT = ("wording", "language")
"""On the other axes, two groups that a model has both rewritten are the fairer comparison."""

_Pair = tuple[Outcome, Outcome]


@dataclass(frozen=True)
class AxisEffect:
    """The change in Pass^k from one group to another, over the families that were decided in both."""

    model: str
    variant: str
    """The cell's `arm_label`. It has this name in the JSON report."""
    corpus: str
    axis: str
    group: str
    against: str
    families: int
    difference: float
    low: float
    high: float
    p_value: float
    """Corrected by Holm's method, over all the axis effects in the report."""
    worse: list[tuple[str, str]]
    """Pairs of ids: the first passed, and the second, which is of `group`, failed."""
    better: list[tuple[str, str]]

    @property
    def is_gap(self) -> bool:
        return self.p_value <= ALPHA


def axis_effects(cells: Sequence[Cell]) -> list[AxisEffect]:
    effects = []
    for cell in cells:
        for (axis, against, group), pairs in _contrasts(cell, cells):
            decided = [pair for pair in pairs if "unknown" not in (pair[0].verdict, pair[1].verdict)]
            if decided:
                effects.append(_effect(cell, axis, against, group, decided))
    corrected = holm([effect.p_value for effect in effects])
    return [replace(effect, p_value=p_value) for effect, p_value in zip(effects, corrected, strict=True)]


def variant_caveats(cells: Sequence[Cell], effects: Sequence[AxisEffect]) -> Iterator[str]:
    for effect in effects:
        if not effect.is_gap:
            continue
        text = (
            f"A gap by {effect.axis}: Pass^k changes by {effect.difference:+.2f} from {effect.against} to "
            f"{effect.group} ({effect.model}, {effect.corpus}, {effect.variant})."
        )
        if effect.axis == "wording" and effect.difference < 0:
            text += " The model may have learnt the published wording, or the fresh one may be harder."
        yield text
    for cell in cells:
        unpaired = [f"{axis}={group}" for (axis, _, group), pairs in _contrasts(cell, cells) if not pairs]
        if unpaired:
            yield (
                f"The variants by {listed(unpaired)} have nothing to be paired with. "
                f"Run their parents too, with the same settings. ({cell.label})"
            )


def _contrasts(cell: Cell, cells: Sequence[Cell]) -> Iterator[tuple[tuple[str, str, str], list[_Pair]]]:
    """The axis and its two groups, with the pairs of scenarios that have the same parent."""
    axes: dict[str, dict[str, dict[str, list[Outcome]]]] = {}
    for outcome in cell.rated_outcomes:
        trial = outcome.trials[0] if outcome.trials else None
        if trial and trial.variant and trial.family:
            axis, _, group = trial.variant.partition("=")
            parent = _parent(trial.scenario, trial.variant, trial.family)
            axes.setdefault(axis, {}).setdefault(group, {}).setdefault(parent, []).append(outcome)
    if not axes:
        return

    parents = {name: [outcome] for name, outcome in _possible_parents(cell, cells).items()}
    for axis, groups in sorted(axes.items()):
        contrasts = list(combinations(sorted(groups), 2))
        if axis in _AGAINST_THE_PARENT or not contrasts:
            contrasts = [(_PUBLISHED, group) for group in sorted(groups)]
        for against, group in contrasts:
            before, after = groups.get(against, parents), groups[group]
            pairs = [pair for name in after for pair in product(before.get(name, []), after[name])]
            yield (axis, against, group), pairs


def _parent(scenario: str, variant: str, family: str) -> str:
    """For a variant of a variant, `family` is the first ancestor, and the id starts with the parent's."""
    start = scenario.removesuffix(variant_suffix(variant))
    return start if start != scenario and start.startswith(f"{family}-") else family


def _possible_parents(cell: Cell, cells: Sequence[Cell]) -> dict[str, Outcome]:
    """The cell's own scenarios, and those of the same run's other corpora whose id is not ambiguous."""
    found: dict[str, list[Outcome]] = {}
    for other in cells:
        is_same_run = not differences(cell.identity, other.identity, allowed={"scenarios", "selected"})
        for outcome in other.rated_outcomes if is_same_run else []:
            found.setdefault(outcome.scenario, []).append(outcome)
    elsewhere = {name: outcomes[0] for name, outcomes in found.items() if len(outcomes) == 1}
    return elsewhere | {outcome.scenario: outcome for outcome in cell.rated_outcomes}


def _effect(cell: Cell, axis: str, against: str, group: str, pairs: list[_Pair]) -> AxisEffect:
    worse: list[tuple[str, str]] = []
    better: list[tuple[str, str]] = []
    changes = []
    for before, after in pairs:
        change = (after.verdict == "pass") - (before.verdict == "pass")
        changes.append((before.family, change))
        if change:
            differing = better if change > 0 else worse
            differing.append((before.scenario, after.scenario))
    means = family_means(changes)
    low, high = difference_interval(means)
    return AxisEffect(
        model=cell.model,
        variant=cell.arm_label,
        corpus=cell.corpus,
        axis=axis,
        group=group,
        against=against,
        families=len(means),
        difference=sum(means) / len(means),
        low=low,
        high=high,
        p_value=mcnemar(sum(mean > 0 for mean in means), sum(mean < 0 for mean in means)),
        worse=worse,
        better=better,
    )
