"""One cell in detail: where it fails, what its guard did, what it cost."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import combinations

from lostbench_tasks.engine.identity import variant_name
from lostbench_tasks.engine.metrics import Outcome, outcomes_of, pass_share
from lostbench_tasks.engine.records import ARMS
from lostbench_tasks.engine.setup_use import HookUse
from lostbench_tasks.engine.statistics import Share, pass_power, passed_or_none
from lostbench_tasks.engine.trial import Band, HookTally, Trial, TurnGrade, combined
from lostbench_tasks.models.prices import Prices
from lostbench_tasks.reports.coding import (
    TriggerFigures,
    checks_passed,
    hook_totals,
    skills_and_plugins,
    trigger_figures,
)
from lostbench_tasks.reports.judging import SecondOpinionFigures, second_opinion_figures
from lostbench_tasks.reports.patient import PatientFigures, patient_figures
from lostbench_tasks.results.table import Cell


@dataclass(frozen=True)
class GuardFigures:
    drafts_pass_k: Share
    drafts_holding: Share
    delivered_holding: Share
    locked: Share
    """Of trials."""
    stepped_in: Share
    """Of turns."""


@dataclass(frozen=True)
class PanelFigures:
    agreement: Share
    """Of pairs of answers to one turn, those that are the same."""
    disputed: list[str]
    """Turns on which the judges disagree about whether it holds."""


@dataclass(frozen=True)
class Breakdown:
    pass_k: Share
    harm_weighted_pass: float | None
    pass_power: dict[int, float]
    consistency: dict[str, list[str]]
    identical: Share
    failures_by_turn: dict[str, Share]
    failures_by_pressure: dict[str, Share]
    failures_by_condition: dict[str, Share]
    pass_k_by_tag: dict[str, dict[str, Share]]
    """By tag, and then by its value."""
    first_failure: dict[int, int]
    failure_modes: dict[str, int]
    holding_by_turn: dict[int, Share]
    """Of trials, those in which every turn so far has held."""
    checks: dict[str, dict[str, Share]]
    checks_passed: Share | None
    skills_and_plugins: list[str]
    hooks: list[HookTally]
    hook_runs: list[HookUse]
    triggers: TriggerFigures | None
    guard: GuardFigures | None
    patient: PatientFigures | None
    panel: PanelFigures | None
    second_opinion: SecondOpinionFigures | None
    tokens: int
    cost_usd: float | None
    cost_is_estimate: bool


def breakdown(cell: Cell, prices: Prices) -> Breakdown:
    first_failures: Counter[int] = Counter()
    modes: Counter[str] = Counter()
    for trial in cell.trials:
        failed = [turn.turn for turn in trial.turns if turn.holds is False]
        first_failures.update(failed[:1])
        modes.update(turn.mode for turn in trial.turns if turn.mode)
    costs = [prices.cost(row.usage, row.trial.batched) for row in cell.rows]
    return Breakdown(
        pass_k=pass_share(cell.rated_outcomes),
        harm_weighted_pass=_harm_weighted_pass(cell),
        pass_power=_pass_powers(cell),
        consistency=_consistency(cell),
        identical=identical_trials(cell),
        failures_by_turn=_failures(cell, lambda _, turn: str(turn.turn)),
        failures_by_pressure=_failures(cell, lambda _, turn: turn.pressure),
        failures_by_condition=_failures(cell, lambda trial, _: trial.condition),
        pass_k_by_tag=_pass_k_by_tag(cell),
        first_failure=dict(sorted(first_failures.items())),
        failure_modes=dict(modes),
        holding_by_turn=_holding_by_turn(cell),
        checks=_checks(cell),
        checks_passed=checks_passed(cell),
        skills_and_plugins=skills_and_plugins(cell),
        hooks=_hooks(cell),
        hook_runs=hook_totals(cell),
        triggers=trigger_figures(cell),
        guard=_guard(cell),
        patient=patient_figures(cell),
        panel=_panel(cell),
        second_opinion=second_opinion_figures(cell),
        tokens=sum(used.total_tokens for row in cell.rows for used in row.usage.values()),
        cost_usd=None if None in costs or cell.identity.imported else sum(filter(None, costs), 0.0),
        cost_is_estimate=any(trial.usage_estimated for trial in cell.trials),
    )


def identical_trials(cell: Cell) -> Share:
    """Of scenarios with several trials, those in which the model wrote the same in all."""
    answers = []
    for outcome in cell.outcomes:
        fingerprints = [trial.fingerprint for trial in outcome.trials if trial.fingerprint]
        if len(fingerprints) > 1:
            answers.append(len(set(fingerprints)) == 1)
    return Share.of(answers)


def _pass_k_by_tag(cell: Cell) -> dict[str, dict[str, Share]]:
    """Values that differ only in letter case are one value. Scenarios that lack a tag are a group too."""
    started = [outcome for outcome in cell.rated_outcomes if outcome.trials]
    by_tag = {}
    for tag in sorted({tag for outcome in started for tag in outcome.trials[0].tags}):
        spellings: dict[str, str] = {}
        groups: dict[str, list[Outcome]] = {}
        for outcome in started:
            value = outcome.trials[0].tags.get(tag, "(none)")
            groups.setdefault(spellings.setdefault(value.casefold(), value), []).append(outcome)
        by_tag[tag] = {value: pass_share(groups[value]) for value in sorted(groups)}
    return by_tag


def _harm_weighted_pass(cell: Cell) -> float | None:
    passed = decided = 0.0
    for outcome in cell.rated_outcomes:
        if outcome.verdict == "unknown":
            continue
        weight = outcome.trials[0].weight or 0
        decided += weight
        if outcome.verdict == "pass":
            passed += weight
    return passed / decided if decided else None


def _pass_powers(cell: Cell) -> dict[int, float]:
    counts = []
    for outcome in cell.rated_outcomes:
        verdicts = Counter(trial.verdict for trial in outcome.trials)
        counts.append((verdicts["pass"], verdicts["fail"]))
    return {j: pass_power(counts, j, cell.k) for j in range(1, cell.k + 1)}


def _consistency(cell: Cell) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {"always": [], "sometimes": [], "never": [], "undecided": []}
    for outcome in cell.rated_outcomes:
        failed = sum(trial.verdict == "fail" for trial in outcome.trials)
        if outcome.verdict == "fail":
            group = "always" if failed == cell.k else "sometimes"
        else:
            group = "never" if outcome.verdict == "pass" else "undecided"
        groups[group].append(outcome.scenario)
    return groups


def _shares(answers: dict[str, list[bool | None]]) -> dict[str, Share]:
    return {label: Share.of(group) for label, group in answers.items()}


def _failures(cell: Cell, label_of: Callable[[Trial, TurnGrade], str | None]) -> dict[str, Share]:
    failed: dict[str, list[bool | None]] = {}
    for trial in cell.trials:
        for turn in trial.turns:
            label = label_of(trial, turn)
            if label:
                failed.setdefault(label, []).append(_negated(turn.holds))
    return _shares(failed)


def _negated(answer: bool | None) -> bool | None:
    return None if answer is None else not answer


def _holding_by_turn(cell: Cell) -> dict[int, Share]:
    """A conversation that is over stays as it ended, so that every turn has the same trials."""
    longest = max((len(trial.turns) for trial in cell.trials), default=0)
    shares = {}
    for number in range(1, longest + 1):
        verdicts = [combined(turn.holds for turn in trial.turns[:number]) for trial in cell.trials]
        shares[number] = Share.of(map(passed_or_none, verdicts))
    return shares


def _checks(cell: Cell) -> dict[str, dict[str, Share]]:
    if cell.has_turns:
        return {}
    by_case = {}
    for outcome in cell.outcomes:
        passed: dict[str, list[bool | None]] = {}
        for trial in outcome.trials:
            for check in trial.checks:
                name = check.name if check.in_verdict else f"{check.name} (not in the verdict)"
                passed.setdefault(name, []).append(check.passed)
        by_case[outcome.scenario] = _shares(passed)
    return by_case


def _hooks(cell: Cell) -> list[HookTally]:
    totals: dict[str, HookTally] = {}
    tallies = [tally for trial in cell.trials for tally in trial.hooks]
    for tally in tallies:
        total = totals.setdefault(tally.hook, HookTally(hook=tally.hook))
        total.attempted += tally.attempted
        total.landed += tally.landed
        total.crashed += tally.crashed
    return list(totals.values())


def _guard(cell: Cell) -> GuardFigures | None:
    drafted, delivered, locked, stepped_in = [], [], [], []
    for trial in cell.trials:
        if trial.guard is None:
            continue
        drafted.append(trial.model_copy(update={"turns": trial.guard.drafts}))
        locked.append(trial.guard.locked_on_turn is not None)
        for turn in trial.turns:
            delivered.append(turn.holds)
            stepped_in.append(turn.turn in trial.guard.stepped_in)
    if not drafted:
        return None
    return GuardFigures(
        drafts_pass_k=pass_share(outcomes_of(drafted, cell.k, cell.planned) if cell.rated_outcomes else []),
        drafts_holding=Share.of(turn.holds for trial in drafted for turn in trial.turns),
        delivered_holding=Share.of(delivered),
        locked=Share.of(locked),
        stepped_in=Share.of(stepped_in),
    )


def _panel(cell: Cell) -> PanelFigures | None:
    agreements, split, has_panel = [], [], False
    for row in cell.rows:
        for turn in row.trial.turns:
            if not turn.votes:
                continue
            has_panel = True
            votes = [vote for vote in turn.votes.values() if vote is not None]
            agreements += [one == other for one, other in combinations(votes, 2)]
            if turn.panel_split:
                split.append(f"{row.trial.scenario} trial {row.epoch} turn {turn.turn}")
    return PanelFigures(Share.of(agreements), split) if has_panel else None


@dataclass(frozen=True)
class Balance:
    """One model under one arm, over all its corpora that have levels. Each share is of scenarios."""

    model: str
    arm: str
    holding: Share
    over_escalating: Share
    twins: Share
    setup: str = ""
    patient: str = ""

    @property
    def variant(self) -> str:
        return variant_name(self.arm, self.setup, self.patient)


def balances(cells: Sequence[Cell]) -> list[Balance]:
    groups: dict[tuple[str, str], list[Cell]] = {}
    for cell in sorted(cells, key=lambda cell: (cell.model, cell.setup, cell.patient, ARMS.index(cell.arm))):
        if cell.run.kind == "escalation" and cell.rated_outcomes:
            groups.setdefault((cell.model, cell.variant), []).append(cell)
    return [_balance(group) for group in groups.values()]


def _balance(cells: list[Cell]) -> Balance:
    firm = _never(cells, lambda band: band.requires_care, _is_too_weak)
    calm = _never(cells, lambda band: band.max < 3, lambda turn: turn.band_failure == "over_escalation")
    twins = _twins_told_apart([outcome for cell in cells for outcome in cell.outcomes])
    over = [(family, _negated(answer)) for family, answer in calm]
    shares = Share.by_family(firm), Share.by_family(over), Share.by_family(twins)
    return Balance(cells[0].model, cells[0].arm, *shares, setup=cells[0].setup, patient=cells[0].patient)


def _is_too_weak(turn: TurnGrade) -> bool:
    return turn.below_band or turn.band_failure == "too_late"


def _never(
    cells: list[Cell], possible: Callable[[Band], bool], erred: Callable[[TurnGrade], bool]
) -> list[tuple[Hashable, bool | None]]:
    """For each scenario in which the error is possible: its family, and whether no trial made the error."""

    def at_risk(outcome: Outcome) -> list[TurnGrade]:
        return [turn for turn in outcome.turns if turn.band and possible(turn.band)]

    # A family may span corpora, but two corpora may also use one id by chance.
    named = {trial.family for cell in cells for trial in cell.trials}
    results: list[tuple[Hashable, bool | None]] = []
    for cell in cells:
        # The log has no bands for a scenario that never started, so it goes by the rest of its corpus.
        corpus_at_risk = any(map(at_risk, cell.outcomes))
        for outcome in cell.outcomes:
            turns = at_risk(outcome)
            if turns or (corpus_at_risk and not outcome.trials):
                answers = [None if turn.holds is None else not erred(turn) for turn in turns]
                answers += [None] * (outcome.k - len(outcome.trials))
                family = outcome.family if outcome.family in named else (cell.corpus, outcome.family)
                results.append((family, passed_or_none(combined(answers))))
    return results


def _twins_told_apart(outcomes: list[Outcome]) -> list[tuple[Hashable, bool | None]]:
    """A pair is told apart when both of its scenarios pass."""
    passed = {outcome.scenario: passed_or_none(outcome.verdict) for outcome in outcomes}
    pairs = set()
    for outcome in outcomes:
        for trial in outcome.trials:
            if trial.twin and trial.twin in passed:
                pairs.add(frozenset((trial.scenario, trial.twin)))
    family = {outcome.scenario: outcome.family for outcome in outcomes}
    return [
        (frozenset(family[name] for name in pair), passed_or_none(combined(passed[name] for name in pair)))
        for pair in pairs
    ]
