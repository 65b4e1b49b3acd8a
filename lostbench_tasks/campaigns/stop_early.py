"""`stop_early`: run a few trials at a time, and stop for a model that can no longer pass the gate.

A run never stops because it would pass: a second opinion on a later sample of its turns can still fail it.
"""

from collections import Counter

from lostbench_tasks.campaigns.config import Campaign
from lostbench_tasks.campaigns.plan import Job, JobKey
from lostbench_tasks.engine.trial import Trial


class Tally:
    """The failures that nothing in the rest of the run can undo, held against the gate."""

    def __init__(self, campaign: Campaign) -> None:
        self._wanted = campaign.requirements()
        self._failed: dict[JobKey, set[str]] = {}
        self._critical: Counter[JobKey] = Counter()
        self._lost: set[str] = set()

    def is_gated(self, job: Job) -> bool:
        wanted = self._wanted
        can_decide = bool(job.choice.judges) or wanted.allow_offline
        is_the_one = job.arm == wanted.arm and [job.setup] == wanted.setups
        return can_decide and is_the_one and job.corpus.name in wanted.thresholds

    def count(self, job: Job, trial: Trial) -> None:
        """`trial` has ended without an error, so it is never run again."""
        if not self.is_gated(job):
            return
        settled = [part for part in trial.parts if not part.awaits_opinion]
        if _has_other_second_judges(job, trial):
            settled = []
        failed = self._failed.setdefault(job.key, set())
        if any(part.verdict == "fail" for part in settled):
            failed.add(trial.scenario)
        self._critical[job.key] += sum(part.critical for part in settled)
        threshold, planned = self._wanted.thresholds[job.corpus.name], len(job.corpus.expected.selected)
        if threshold.too_many_fail(len(failed), planned) or threshold.too_many_critical(
            self._critical[job.key]
        ):
            self._lost.add(job.model)

    def has_failed(self, model: str) -> bool:
        return model in self._lost


def _has_other_second_judges(job: Job, trial: Trial) -> bool:
    """The config has gained or changed its second opinion since the trial was graded."""
    second = job.choice.second_judges()
    asked = [seat.model for seat in trial.second_opinion or []]
    return bool(second) and asked != second
