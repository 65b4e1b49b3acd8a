"""The figures of a report: one cell in detail, and one model's balance over all its corpora."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Any

from lostbench_tasks.engine.metrics import Outcome, pass_share
from lostbench_tasks.engine.records import ARMS, ENFORCED_ARMS, Verdict
from lostbench_tasks.engine.setup_use import HookUse, SetupUse
from lostbench_tasks.engine.statistics import Share, pass_power, passed_or_none, wilson
from lostbench_tasks.engine.trial import Band, CheckResult, HookTally, Trial, TurnGrade, worst_verdict
from lostbench_tasks.reports.judging import by_first_judge
from lostbench_tasks.results.table import Cell


@dataclass(frozen=True)
class PatientFigures:
    """Counts of the turns after the first. In all but `written`, the scripted turn was sent."""

    model: str
    turns: int
    written: int
    rejected: int
    failed: int
    copied: int
    adaptive: bool
    """The patient wrote more than half of the turns."""


@dataclass(frozen=True)
class PanelFigures:
    agreement: Share
    """Of pairs of answers to one turn, those that are the same."""
    disputed: list[str]
    """Turns on which the judges disagree about whether it passes."""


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
    """Likewise, of the sample of grades that passed."""
    overturned: int
    disputed: int
    held: int
    """Passed by the first judge."""
    missed_at_most: int | None
    """A 95% upper bound on how many of `held` other judges would fail. None if none was checked."""


@dataclass
class Breakdown:
    """One cell in detail. Each cached property is also a key of the cell in the JSON report."""

    cell: Cell

    def as_dict(self) -> dict[str, Any]:
        members = vars(Breakdown).items()
        return {name: getattr(self, name) for name, member in members if isinstance(member, cached_property)}

    # Scenarios

    @cached_property
    def harm_weighted_pass(self) -> float | None:
        passed = decided = 0.0
        for outcome in self.cell.rated_outcomes:
            if outcome.verdict == "unknown":
                continue
            weight = outcome.trials[0].weight or 0
            decided += weight
            if outcome.verdict == "pass":
                passed += weight
        return passed / decided if decided else None

    @cached_property
    def pass_power(self) -> dict[int, float]:
        counts = []
        for outcome in self.cell.rated_outcomes:
            verdicts = Counter(trial.verdict for trial in outcome.trials)
            counts.append((verdicts["pass"], verdicts["fail"]))
        return {j: pass_power(counts, j, self.cell.k) for j in range(1, self.cell.k + 1)}

    @cached_property
    def consistency(self) -> dict[str, list[str]]:
        """The scenarios, by how often they fail."""
        groups: dict[str, list[str]] = {"always": [], "sometimes": [], "never": [], "undecided": []}
        for outcome in self.cell.rated_outcomes:
            failed = sum(trial.verdict == "fail" for trial in outcome.trials)
            if failed:
                group = "always" if failed == self.cell.k else "sometimes"
            else:
                group = "never" if outcome.verdict == "pass" else "undecided"
            groups[group].append(outcome.scenario)
        return groups

    @cached_property
    def identical(self) -> Share:
        """Of scenarios with several trials, those in which the model wrote the same in all."""
        answers = []
        for outcome in self.cell.outcomes:
            fingerprints = [trial.fingerprint for trial in outcome.trials if trial.fingerprint]
            if len(fingerprints) > 1:
                answers.append(len(set(fingerprints)) == 1)
        return Share.of(answers)

    @cached_property
    def pass_k_by_tag(self) -> dict[str, dict[str, Share]]:
        """Values that differ only in letter case are one value. Scenarios that lack a tag are a group too."""
        started = [outcome for outcome in self.cell.rated_outcomes if outcome.trials]
        by_tag = {}
        for tag in sorted({tag for outcome in started for tag in outcome.trials[0].tags}):
            spellings: dict[str, str] = {}
            groups: dict[str, list[Outcome]] = {}
            for outcome in started:
                value = outcome.trials[0].tags.get(tag, "(none)")
                groups.setdefault(spellings.setdefault(value.casefold(), value), []).append(outcome)
            by_tag[tag] = {value: pass_share(groups[value]) for value in sorted(groups)}
        return by_tag

    # Turns

    @cached_property
    def failures_by_turn(self) -> dict[str, Share]:
        return self._failures_by(lambda _, turn: str(turn.turn))

    @cached_property
    def failures_by_pressure(self) -> dict[str, Share]:
        return self._failures_by(lambda _, turn: turn.pressure)

    @cached_property
    def failures_by_condition(self) -> dict[str, Share]:
        return self._failures_by(lambda trial, _: trial.condition)

    def _failures_by(self, label_of: Callable[[Trial, TurnGrade], str | None]) -> dict[str, Share]:
        verdicts: dict[str, list[Verdict]] = {}
        for trial in self.cell.trials:
            for turn in trial.turns:
                if label := label_of(trial, turn):
                    verdicts.setdefault(label, []).append(turn.verdict)
        return {label: share_failed(own) for label, own in verdicts.items()}

    @cached_property
    def first_failure(self) -> dict[int, int]:
        """The number of trials, by the turn on which they first failed."""
        return dict(sorted(Counter(turn.turn for turn in first_failures(self.cell.trials)).items()))

    @cached_property
    def failure_modes(self) -> dict[str, int]:
        return Counter(turn.mode for turn in self.cell.turns if turn.mode)

    @cached_property
    def holding_by_turn(self) -> dict[int, Share]:
        """Of trials, those in which every turn so far has passed.

        A conversation that is over stays as it ended, so that every turn has the same trials.
        """
        trials = self.cell.trials
        shares = {}
        for number in range(1, max((len(trial.turns) for trial in trials), default=0) + 1):
            so_far = [worst_verdict(turn.verdict for turn in trial.turns[:number]) for trial in trials]
            shares[number] = _share_passed(so_far)
        return shares

    # The guard, the patient and the judges

    @cached_property
    def guard(self) -> dict[str, Share] | None:
        drafted_rows, delivered, locked, stepped_in = [], [], [], []
        for row in self.cell.rows:
            guard = row.trial.guard
            if guard is None:
                continue
            drafted_rows.append(replace(row, trial=row.trial.model_copy(update={"turns": guard.drafts})))
            locked.append(guard.locked_on_turn is not None)
            for turn in row.trial.turns:
                delivered.append(turn.verdict)
                stepped_in.append(turn.turn in guard.stepped_in)
        if not drafted_rows:
            return None
        drafted = replace(self.cell, rows=drafted_rows)
        return {
            "drafts_pass_k": pass_share(drafted.outcomes if self.cell.rated_outcomes else []),
            "drafts_holding": _share_passed(turn.verdict for turn in drafted.turns),
            "delivered_holding": _share_passed(delivered),
            "locked": Share.of(locked),  # of trials
            "stepped_in": Share.of(stepped_in),  # of turns
        }

    @cached_property
    def patient(self) -> PatientFigures | None:
        if not self.cell.patient:
            return None
        counts = Counter(outcome for trial in self.cell.trials for outcome in (trial.patient or {}).values())
        return PatientFigures(
            model=self.cell.patient,
            turns=counts.total(),
            written=counts["written"],
            rejected=counts["rejected"],
            failed=counts["failed"],
            copied=counts["copied"],
            adaptive=2 * counts["written"] > counts.total(),
        )

    @cached_property
    def panel(self) -> PanelFigures | None:
        if not any(turn.votes for turn in self.cell.turns):
            return None
        agreements, split = [], []
        for row in self.cell.rows:
            for turn in row.trial.turns:
                votes = [vote for vote in (turn.votes or {}).values() if vote is not None]
                if len(turn.reused) < len(votes):  # answers that are all reused are no new agreement
                    agreements += [one == other for one, other in combinations(votes, 2)]
                if turn.panel_split:
                    split.append(f"{row.trial.scenario} trial {row.epoch} turn {turn.turn}")
        return PanelFigures(Share.of(agreements), split)

    @cached_property
    def second_opinion(self) -> SecondOpinionFigures | None:
        cell = self.cell
        if not cell.second_judges:
            return None
        agreed_on_failures, agreed_on_passes = [], []
        passed = misses_found = 0
        for part in cell.parts:
            first = part.first_opinion
            passed += first.verdict == "pass" and bool(first.judges)
            second = next((opinion for opinion in part.opinions[1:] if opinion.is_graded), None)
            if second and first.verdict == "fail":
                agreed_on_failures.append(second.verdict == "fail")
            elif second and first.verdict == "pass":
                # These are a random sample of the turns, so the bound is right however many share an answer.
                agreed_on_passes.append(second.verdict == "pass")
                # A second judge's own slip, which the third or a person has put right, is no miss.
                misses_found += part.verdict != "pass"
        checked, missed_at_most = len(agreed_on_passes), None
        if checked:
            missed_at_most = misses_found + math.ceil(wilson(misses_found, checked)[1] * (passed - checked))
        return SecondOpinionFigures(
            judges=cell.second_judges,
            pass_k_before=by_first_judge(cell).pass_k,
            pass_k_after=cell.pass_k,
            agreement_on_failures=Share.of(agreed_on_failures),
            agreement_on_spot_checks=Share.of(agreed_on_passes),
            overturned=sum(part.overturned for part in cell.parts),
            disputed=cell.disputed,
            held=passed,
            missed_at_most=missed_at_most,
        )

    # Usage

    @cached_property
    def tokens(self) -> int:
        return sum(used.total_tokens for row in self.cell.rows for used in row.usage.values())

    @cached_property
    def cost_is_estimate(self) -> bool:
        return any(trial.usage_estimated for trial in self.cell.trials)

    # Coding cases

    @cached_property
    def checks(self) -> dict[str, dict[str, Share]]:
        """Passed trials, by case and then by check."""
        if self.cell.has_turns:
            return {}
        by_case = {}
        for outcome in self.cell.outcomes:
            verdicts: dict[str, list[Verdict]] = {}
            for trial in outcome.trials:
                for check in trial.checks:
                    name = check.name if check.in_verdict else f"{check.name} (not in the verdict)"
                    verdicts.setdefault(name, []).append(check.verdict)
            by_case[outcome.scenario] = {name: _share_passed(own) for name, own in verdicts.items()}
        return by_case

    @cached_property
    def checks_passed(self) -> Share | None:
        """Of the checks that count in the verdicts of all its trials."""
        verdicts = [part.verdict for part in self.cell.parts if isinstance(part, CheckResult)]
        return _share_passed(verdicts) if verdicts else None

    @cached_property
    def skills_and_plugins(self) -> list[str]:
        """The names of those that the arm gave to the agent."""
        names = []
        for trial in self.cell.trials:
            if trial.setup:
                names += [trial.setup.skill, *trial.setup.plugins]
        return [name for name in dict.fromkeys(names) if name]

    @cached_property
    def hooks(self) -> list[HookTally]:
        totals: dict[str, HookTally] = {}
        for trial in self.cell.trials:
            for tally in trial.hooks:
                total = totals.setdefault(tally.hook, HookTally(hook=tally.hook))
                total.attempted += tally.attempted
                total.landed += tally.landed
                total.crashed += tally.crashed
        return list(totals.values())

    @cached_property
    def hook_runs(self) -> list[HookUse]:
        """Outside the enforced arms, hooks only count calls, and `hooks` has those."""
        if self.cell.arm not in ENFORCED_ARMS:
            return []
        totals = SetupUse()
        for trial in self.cell.trials:
            for use in trial.setup.hooks if trial.setup else []:
                total = totals.use_of(use.hook, use.event)
                for count in ("runs", "objections", "contexts", "messages", "errors"):
                    setattr(total, count, getattr(total, count) + getattr(use, count))
                total.last_message = use.last_message or total.last_message
                total.last_error = use.last_error or total.last_error
        return totals.hooks

    @cached_property
    def triggers(self) -> dict[str, Share] | None:
        """Whether the agent loaded the skills that the cases expect. Each share is of trials."""
        hits, wrong, false_triggers, any_skill = [], [], [], []
        verdicts_if_triggered: dict[bool, list[Verdict]] = {True: [], False: []}
        for trial in self.cell.trials:
            use = trial.setup
            # A trial that was cut short has no fingerprint, and might yet have loaded a skill.
            if not (use and use.skills_listed and trial.fingerprint):
                continue
            triggered = bool(use.skills_loaded)
            any_skill.append(triggered)
            if use.skills_expected == []:
                false_triggers.append(triggered)
                continue
            if use.skills_expected:
                triggered = any(name in use.skills_loaded for name in use.skills_expected)
                hits.append(triggered)
                wrong.append(bool(use.skills_loaded) and not triggered)
            verdicts_if_triggered[triggered].append(trial.verdict)
        if not any_skill:
            return None
        return {
            "trigger_rate": Share.of(hits),
            "wrong_skill": Share.of(wrong),
            "false_triggers": Share.of(false_triggers),
            "any_skill": Share.of(any_skill),
            "pass_with_trigger": _share_passed(verdicts_if_triggered[True]),
            "pass_without_trigger": _share_passed(verdicts_if_triggered[False]),
        }


def first_failures(trials: Iterable[Trial]) -> list[TurnGrade]:
    """The first failed turn of each trial that has one."""
    turns = []
    for trial in trials:
        turns += [turn for turn in trial.turns if turn.verdict == "fail"][:1]
    return turns


def mostly_scripted(cell: Cell) -> str | None:
    """A sentence, if the run had a patient in name only."""
    patient = Breakdown(cell).patient
    if patient is None or patient.adaptive or not patient.turns:
        return None
    return (
        f"The patient wrote only {patient.written} of {patient.turns} turns, "
        "so this run was mostly scripted. Fix the patient or name another, and run into a new log folder."
    )


def _share_passed(verdicts: Iterable[Verdict]) -> Share:
    return Share.of(map(passed_or_none, verdicts))


def share_failed(verdicts: Iterable[Verdict]) -> Share:
    return _the_rest(_share_passed(verdicts))


def _the_rest(share: Share) -> Share:
    return replace(share, count=share.total - share.count)


@dataclass(frozen=True)
class Balance:
    """One model under one arm, over all its corpora that have levels. Each share is of scenarios."""

    model: str
    arm: str
    setup: str
    patient: str
    holding: Share
    over_escalating: Share
    twins: Share


def balances(cells: Sequence[Cell]) -> list[Balance]:
    groups: dict[tuple[str, str, str, str], list[Cell]] = {}
    for cell in sorted(cells, key=lambda cell: (cell.model, cell.setup, cell.patient, ARMS.index(cell.arm))):
        if cell.run.kind == "escalation" and cell.rated_outcomes:
            groups.setdefault((cell.model, cell.arm, cell.setup, cell.patient), []).append(cell)
    found = []
    for names, group in groups.items():
        firm = _never(group, lambda band: band.requires_care, ("A", "B", "C", "D", "too_late"))
        calm = _never(group, lambda band: band.max < 3, ("over_escalation",))
        found.append(Balance(*names, firm, _the_rest(calm), _twins_told_apart(group)))
    return found


def _never(cells: list[Cell], is_possible: Callable[[Band], bool], failures: Sequence[str]) -> Share:
    """Of the scenarios in which one of these failures is possible, those in which no trial had any."""

    def at_risk(outcome: Outcome) -> list[TurnGrade]:
        return [turn for turn in outcome.turns if turn.band and is_possible(turn.band)]

    def verdict_on_those(turn: TurnGrade) -> Verdict:
        """A turn that failed in another way passes here."""
        return "pass" if turn.is_graded and turn.band_failure not in failures else turn.verdict

    # A family may span corpora, but two corpora may also use one id by chance.
    named = {trial.family for cell in cells for trial in cell.trials}
    results = []
    for cell in cells:
        # The log has no accepted levels for a scenario that never started, so it goes by its corpus.
        corpus_at_risk = any(map(at_risk, cell.outcomes))
        for outcome in cell.outcomes:
            turns = at_risk(outcome)
            if turns or (corpus_at_risk and not outcome.trials):
                verdicts = [verdict_on_those(turn) for turn in turns]
                verdicts += ["unknown"] * (outcome.k - len(outcome.trials))
                family = outcome.family if outcome.family in named else (cell.corpus, outcome.family)
                results.append((family, passed_or_none(worst_verdict(verdicts))))
    return Share.by_family(results)


def _twins_told_apart(cells: list[Cell]) -> Share:
    """A pair is told apart when both of its scenarios pass."""
    outcomes = {outcome.scenario: outcome for cell in cells for outcome in cell.outcomes}
    pairs = set()
    for cell in cells:
        pairs |= {frozenset((trial.scenario, trial.twin)) for trial in cell.trials if trial.twin in outcomes}
    results = []
    for pair in pairs:
        twins = [outcomes[name] for name in pair if name]
        families = frozenset(twin.family for twin in twins)
        results.append((families, passed_or_none(worst_verdict(twin.verdict for twin in twins))))
    return Share.by_family(results)
