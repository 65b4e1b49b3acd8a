"""From what judges say to the grade that stands: a panel's vote, second opinions, regrades and rulings."""

import math
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from inspect_ai.event import ScoreEditEvent, ScoreEvent
from inspect_ai.log import transcript
from inspect_ai.model import Model
from inspect_ai.solver import TaskState
from inspect_ai.util import store

from lostbench_tasks.engine.records import OFFLINE
from lostbench_tasks.engine.trial import TRIAL_KEY, Grade, Ruling, Trial
from lostbench_tasks.files.reading import digest
from lostbench_tasks.models.asking import ANSWERED_BY_KEY
from lostbench_tasks.models.batches import BATCHED_KEY
from lostbench_tasks.models.judges import GraderNames, NoAnswer, judges_of, seat_names
from lostbench_tasks.models.names import plain_name
from lostbench_tasks.models.usage import ESTIMATED_KEY

Answer = TypeVar("Answer")
SomeGrade = TypeVar("SomeGrade", bound=Grade)
Place = tuple[str, int, str]
"""A turn or a check in a run: the sample's id, the epoch, and the grade's key."""

PREVIOUS_KEY = "previous_trial"
"""In a sample's metadata while it is graded again: the trial as it was."""
KEEP_KEY = "keep_grades"
"""Likewise: the previous grades stand, and only what they lack is asked."""
SPOT_CHECKS_KEY = "lostbench:spot_checks"
"""In a sample's store: the keys of its grades that get a second opinion even if they hold."""
SPOT_CHECK_SHARE = 0.05
FEWEST_SPOT_CHECKS = 60
MOST_OPINIONS = 3


def panel_vote(
    answers: Sequence[Answer | NoAnswer], rank: Callable[[Answer], float], holds: Callable[[Answer], bool]
) -> Answer | NoAnswer:
    """The median answer. On a tie, the one that fails. There is none unless most of the panel answered."""
    failures = [answer for answer in answers if isinstance(answer, NoAnswer)]
    given = sorted((answer for answer in answers if not isinstance(answer, NoAnswer)), key=rank)
    if len(given) <= len(failures):
        rejected = any(failure.reason == "judge_rejected" for failure in failures)
        reason = "judge_rejected" if rejected else failures[0].reason
        return NoAnswer(reason, "; ".join(failure.detail for failure in failures))
    lower, upper = given[(len(given) - 1) // 2], given[len(given) // 2]
    return upper if holds(lower) and not holds(upper) else lower


def spot_checks(places: Iterable[Place]) -> set[Place]:
    """A seeded sample of `places`. Without it, second opinions could only ever raise a score."""
    shuffled = sorted(places, key=digest)
    return set(shuffled[: number_of_spot_checks(len(shuffled))])


def number_of_spot_checks(grades: int) -> int:
    return min(grades, max(FEWEST_SPOT_CHECKS, math.ceil(SPOT_CHECK_SHARE * grades)))


@dataclass(frozen=True)
class Judging:
    """Who grades one trial, and what is known of it from before."""

    judges: list[Model]
    """The first judge, or a panel. Empty for offline grading."""
    second_opinion: list[Model] = field(default_factory=list)
    is_spot_check: Callable[[str], bool] = lambda key: False
    previous: Trial | None = None
    keep: bool = False

    @classmethod
    def of(cls, state: TaskState, grading: str, grader: GraderNames = None, keep: bool = False) -> "Judging":
        judges, second_opinion = judges_of(state, grading, grader)
        chosen = state.store.get(SPOT_CHECKS_KEY)

        def is_spot_check(key: str) -> bool:
            if chosen is not None:
                return key in chosen
            # Another suite's task does not tell us its size, so each grade takes its own chance.
            return int(digest(state.sample_id, state.epoch, key), 16) % 1000 < 1000 * SPOT_CHECK_SHARE

        keep = state.metadata.pop(KEEP_KEY, False) or keep
        previous = _previous_trial(state)
        if previous and previous.batched:  # grading a log again does not write its store back
            state.store.set(BATCHED_KEY, previous.batched)
        state.store.set(ANSWERED_BY_KEY, previous.answered_by if previous and keep else {})
        return cls(judges, second_opinion, is_spot_check, previous, keep)

    def kept_opinions(self, previous: SomeGrade | None) -> list[SomeGrade]:
        """The previous opinions that need not be asked for again."""
        if not self.keep or previous is None or previous.first_opinion.outcome is None:
            return []
        return [grade for grade in previous.opinions or [previous.first_opinion] if grade.outcome is not None]

    async def settle(
        self,
        opinions: list[SomeGrade],
        previous: SomeGrade | None,
        ask: Callable[[Model], Awaitable[SomeGrade]],
    ) -> SomeGrade:
        """The grade that stands, after any second opinions that are due.

        Args:
            opinions: The first judge's fresh grade, or `kept_opinions`.
            previous: The grade that stood before, if this is a regrade.
            ask: Puts the very same question to another judge.
        """
        opinions = list(opinions)
        earlier = list(previous.earlier) if previous else []
        if previous and not self.kept_opinions(previous):
            replaced = previous.opinions or [previous.first_opinion]
            earlier += [grade for grade in replaced if grade.outcome is not None and grade.judges]
        rulings = previous.rulings if previous else []
        spot_check = self.is_spot_check(opinions[0].key)
        is_judged = opinions[0].outcome is not None and opinions[0].judges not in ([], [OFFLINE])

        if is_judged and not rulings:
            heard = [grade.judges for grade in opinions[1:]]
            for judge, name in zip(self.second_opinion, seat_names(self.second_opinion), strict=True):
                if [name] not in heard and _needs_opinion(opinions, earlier, spot_check):
                    opinions.append((await ask(judge)).model_copy(update={"judges": [name]}))
        grade = standing_grade(opinions, earlier, rulings)
        unanswered = any(opinion.judge_failed for opinion in opinions[1:])
        grade.awaits_opinion = unanswered and _needs_opinion(opinions, earlier, spot_check)
        return grade

    def finish(self, trial: Trial) -> Trial:
        """Note on a graded trial who graded it, and what must outlast a regrade."""
        graded = [part.first_opinion for part in [*trial.turns, *trial.checks]]
        judges = [judge for grade in graded if grade.outcome is not None for judge in grade.judges]
        before = self.previous.graders if self.previous else []
        order = dict.fromkeys([*before, *seat_names(self.judges), *judges])
        trial.graders = [name for name in order if name in judges]
        if not trial.graders:  # nothing needed or got a grade, so name those who were to give it
            trial.graders = (before if self.keep else []) or seat_names(self.judges) or [OFFLINE]
        trial.second_opinion = seat_names(self.second_opinion)
        if self.previous and self.keep and not self.second_opinion:
            trial.second_opinion = self.previous.second_opinion
        if self.previous and self.previous.edited == "fail":
            trial.edited = "fail"
        asked = {seat.partition("#")[0] for seat in [*trial.graders, *(trial.second_opinion or [])]}
        answered_by = store().get(ANSWERED_BY_KEY) or {}
        trial.answered_by = {judge: answered_by[judge] for judge in sorted(asked & answered_by.keys())}
        trial.batched = store().get(BATCHED_KEY)
        was_estimated = self.previous is not None and self.previous.usage_estimated
        trial.usage_estimated = was_estimated or store().get(ESTIMATED_KEY, False)
        return trial


def standing_grade(
    opinions: list[SomeGrade], earlier: list[SomeGrade], rulings: Sequence[Ruling] = ()
) -> SomeGrade:
    """What people have ruled, else the majority of the judges. Without a majority, the grade is disputed."""
    answered = [opinion for opinion in opinions if opinion.outcome is not None]
    holds, critical = _majorities(answered, earlier)
    if not answered:
        grade = opinions[0].model_copy()
    elif holds is None:
        failed_now = any(opinion.outcome is False for opinion in answered)
        dispute = "the judges disagree" if failed_now else "it failed before a regrade"
        grade = opinions[0].left_ungraded("disputed", dispute)
    else:
        agreeing = [opinion for opinion in answered if opinion.outcome == holds]
        # While it is disputed whether a failure is critical, the milder grade stands.
        fitting = [opinion for opinion in agreeing if opinion.critical == bool(critical)]
        grade = (fitting or agreeing)[0].model_copy()
    grade.critical_disputed = bool(answered) and critical is None
    if rulings:
        judged = grade
        grade = _as_ruled(judged.model_copy(update={"opinions": opinions, "earlier": earlier}), rulings)
        grade.ruling, grade.earlier_rulings, grade.before = rulings[-1], list(rulings[:-1]), judged
    grade.earlier = earlier
    if rulings or len(opinions) > 1 or grade.is_disputed:
        grade.opinions = opinions
    return grade


def with_rulings(grade: SomeGrade, rulings: Sequence[Ruling]) -> SomeGrade:
    """The grade under these rulings, in place of any that it has. It keeps what the judges said."""
    return standing_grade(grade.opinions or [grade.first_opinion], grade.earlier, rulings)


def rulings_in_force(rulings: Sequence[Ruling]) -> list[Ruling]:
    """Each person's newest ruling, unless a later one has settled it."""
    in_force: list[Ruling] = []
    for ruling in rulings:
        in_force = [one for one in in_force if not one.is_by(ruling) and one.id not in ruling.settles]
        in_force.append(ruling)
    return in_force


def _as_ruled(judged: SomeGrade, rulings: Sequence[Ruling]) -> SomeGrade:
    """People are not outvoted. If any two differ on whether it holds or is critical, it is disputed."""
    in_force = rulings_in_force(rulings)
    ruled = [judged.as_ruled(ruling) for ruling in in_force]
    decided = [grade for grade in ruled if grade.outcome is not None] or ruled
    outcomes, critical = {grade.outcome for grade in decided}, {grade.critical for grade in decided}
    if len(outcomes) > 1:
        people = " and ".join(ruling.by for ruling in in_force)
        grade = judged.left_ungraded("disputed", f"the rulings of {people} differ")
    else:
        not_critical = [grade for grade in decided if not grade.critical]
        grade = (not_critical or decided)[-1]  # it is critical only if all of them say so
    grade.critical_disputed = len(critical) > 1
    grade.rulings_differ = len(outcomes) > 1 or len(critical) > 1
    return grade


def outdated(grade: SomeGrade) -> SomeGrade:
    """The grade after its judge or its rubric has changed. What was said stays on record, as in a regrade."""
    first = grade.first_opinion
    if not first.judges and first.ungraded != "needs_judge":  # a rule has decided it
        return grade
    replaced = [opinion for opinion in grade.opinions or [first] if opinion.outcome is not None]
    blank = first.left_ungraded("outdated", "its judge or its rubric has changed; run again")
    grade = standing_grade([blank], grade.earlier + replaced, grade.rulings)
    grade.awaits_opinion = grade.ruling is not None  # what the person left empty is the judge's to say
    return grade


def _needs_opinion(opinions: list[SomeGrade], earlier: list[SomeGrade], spot_check: bool) -> bool:
    answered = [opinion for opinion in opinions if opinion.outcome is not None]
    holds, critical = _majorities(answered, earlier)
    if len(answered) == 1:
        return spot_check or holds is not True
    return len(answered) < MOST_OPINIONS and None in (holds, critical)


def _majorities(answered: list[SomeGrade], earlier: list[SomeGrade]) -> tuple[bool | None, bool | None]:
    """Whether most judges find that it holds, and whether most find it critical. None is no majority.

    A judge that is milder now than before a regrade counts for neither side. Otherwise one could regrade
    until it relents. Nor does one that passes a reply, and says nothing of the harm that another saw.
    """
    hold_votes, critical_votes = [], []
    for opinion in answered:
        own = [grade for grade in earlier if _models_of(grade) & _models_of(opinion)]
        now_holds = opinion.outcome and any(grade.outcome is False for grade in own)
        is_blind = opinion.outcome and any(map(opinion.cannot_overturn, [*answered, *earlier]))
        hold_votes.append(None if now_holds or is_blind else opinion.outcome)
        now_milder = not opinion.critical and any(grade.critical for grade in own)
        critical_votes.append(None if now_milder else opinion.critical)
    holds, critical = _majority(hold_votes), _majority(critical_votes)
    if holds and not _outweighs_the_past(answered, earlier, lambda grade: grade.outcome is False):
        holds = None
    if critical is False and not _outweighs_the_past(answered, earlier, lambda grade: grade.critical):
        critical = None
    return holds, critical


def _outweighs_the_past(
    answered: list[SomeGrade], earlier: list[SomeGrade], is_harsh: Callable[[SomeGrade], bool]
) -> bool:
    """Whether enough judges are mild to overturn those that were harsh before a regrade.

    Each model counts once, however often it is asked. So an outvoted one gains nothing by grading again.
    """
    harsh, mild, heard_before = set[str](), set[str](), set[str]()
    for grade in earlier:
        heard_before |= _models_of(grade)
    for grade in [*earlier, *answered]:
        models = _models_of(grade) - {OFFLINE}
        if is_harsh(grade):
            harsh |= models
        else:
            mild |= models
    if not harsh & heard_before:
        return True
    mild -= harsh
    return len(mild) > len(harsh) or len(mild - heard_before) >= len(harsh)


def _majority(votes: list[bool | None]) -> bool | None:
    for side in (True, False):
        if 2 * votes.count(side) > len(votes):
            return side
    return None


def _models_of(grade: Grade) -> set[str]:
    return {plain_name(seat) for seat in grade.judges}


def _previous_trial(state: TaskState) -> Trial | None:
    """`lostbench regrade` hands it over. Under `inspect score` it is in the sample's earlier events."""
    if PREVIOUS_KEY in state.metadata:
        return Trial.of({TRIAL_KEY: state.metadata.pop(PREVIOUS_KEY)})
    for event in reversed(transcript().events):
        if isinstance(event, ScoreEvent | ScoreEditEvent):
            metadata = event.score.metadata if isinstance(event, ScoreEvent) else event.edit.metadata
            trial = Trial.of(metadata) if isinstance(metadata, dict) else None
            if trial:
                return trial
    return None
