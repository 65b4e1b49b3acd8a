"""Every change to a log that Inspect has written. No other file may make one, and ruff holds to that."""

from collections.abc import Mapping
from contextlib import suppress

from inspect_ai.event import EventTreeSpan, ScoreEvent, event_sequence, event_tree
from inspect_ai.log import (
    EvalLog,
    EvalMetric,
    EvalSample,
    ProvenanceData,
    RecoveryNotAvailable,
    edit_score,
    invalidate_samples,
    recompute_metrics,
    recover_eval_log,
    write_eval_log,
)
from inspect_ai.model import ModelUsage
from inspect_ai.scorer import Score, ScoreEdit

from lostbench_tasks.engine.metrics import hunt_counts, only_counts, outcomes_of, summarise
from lostbench_tasks.files.reading import digest, filesystem_of
from lostbench_tasks.results.logs import (
    SUPERSEDED,
    LogFile,
    our_score_name,
    read_whole,
    reading,
    trials_in,
    writing,
)


def replace_log(location: str, log: EvalLog) -> None:
    """Overwrite a log, so that a kill or a full disk leaves either the old one or the new one whole."""
    filesystem, place = filesystem_of(location)
    if "file" not in filesystem.protocol:  # a store shows an upload only once it is complete
        with reading(location, "cannot be written"):
            write_eval_log(log, location)
        return
    with writing(place):
        write_eval_log(log, f"{place}.new", format="json" if place.endswith(".json") else "eval")
    filesystem.mv(f"{place}.new", place)


def recover(location: str) -> None:
    """Add to the log of a killed run its last trials, which Inspect holds in a buffer of its own."""
    with reading(location), suppress(RecoveryNotAvailable):
        recover_eval_log(location, overwrite=True, untrusted_metrics="warn")


def reopen(file: LogFile) -> None:
    """Inspect calls a log whose trials were skipped a success, and would never resume it."""
    log = read_whole(file)
    log.status = "cancelled"
    _count_missing_trials(log, file)
    replace_log(file.location, log)


def mark_to_run_again(file: LogFile, log: EvalLog, uuids: list[str], reason: str) -> None:
    """An eval set runs these samples again when it resumes."""
    why = ProvenanceData(author="lostbench run", reason=reason)
    replace_log(file.location, invalidate_samples(log, uuids, why))


def hide_from_eval_set(file: LogFile) -> None:
    """An eval set looks into subfolders too, and would take a log of a task's version for its result."""
    log = read_whole(file)
    log.eval.task_version = digest(log.eval.task_version, SUPERSEDED)
    replace_log(file.location, log)


def fill(log: EvalLog, samples: list[EvalSample], is_complete: bool) -> None:
    """Put trials of earlier logs into an empty one. An eval set resumes it unless it is complete."""
    log.samples = samples
    for sample in samples:
        _add_usage(log.stats.model_usage, sample.model_usage)
    log.status, log.results = "cancelled", None
    if is_complete:
        log.status = "success"
        recompute_metrics(log)


def record_ruling(log: EvalLog, sample: EvalSample, score: Score, provenance: ProvenanceData) -> None:
    """Inspect keeps the score as it was in its history."""
    name = our_score_name(sample)
    assert name, "the trial came from one of this sample's scores"
    edit = ScoreEdit(
        value=score.value,
        answer=score.answer,
        explanation=score.explanation,
        metadata=score.metadata or {},
        provenance=provenance,
    )
    edit_score(log, sample.id, name, edit, recompute_metrics=False, epoch=sample.epoch)


def record_regrade(log: EvalLog, sample: EvalSample, score: Score, grading: EvalSample) -> None:
    """Give a sample its new score, with the judges' calls and tokens from the sample that got it."""
    name = _our_scorer(log)
    sample.scores = {name: score}
    for node in event_tree(grading.events):
        if isinstance(node, EventTreeSpan) and node.type == "scorers":
            for event in event_sequence([node]):
                if isinstance(event, ScoreEvent):  # `inspect score` finds the earlier grades here
                    event.score, event.scorer, event.scorer_args = score, name, None
                sample.events.append(event)
    for holder in (sample, log.stats):
        _add_usage(holder.model_usage, grading.model_usage)
        _add_usage(holder.role_usage, grading.role_usage)


def keep_only_our_scores(log: EvalLog) -> None:
    """Before a regrade. Another suite's metrics could not be computed again without its code."""
    ours = _our_scorer(log)
    log.eval.scorers = [scorer for scorer in log.eval.scorers or [] if scorer.name == ours][:1]
    for sample in log.samples or []:
        name = our_score_name(sample)
        sample.scores = {ours: sample.scores[name]} if name and sample.scores else None


def update_metrics(log: EvalLog, file: LogFile) -> None:
    """After its scores have changed."""
    planned = log.results.total_samples if log.results else None
    recompute_metrics(log)
    if log.results and planned:
        log.results.total_samples = planned
    _count_missing_trials(log, file)


def _our_scorer(log: EvalLog) -> str:
    """The name of the first of ours, as `inspect score` may have added more."""
    names = [scorer.name for scorer in log.eval.scorers or []]
    return next((name for name in names if name.endswith("escalation_scorer")), names[0])


def _add_usage(total: dict[str, ModelUsage], more: Mapping[str, ModelUsage]) -> None:
    for name, used in more.items():
        total[name] = total.get(name, ModelUsage()) + used


def _count_missing_trials(log: EvalLog, file: LogFile) -> None:
    """Put right the metrics that Inspect has computed, which are not told of trials that never started."""
    trials, k = trials_in(log), log.eval.config.epochs or 1
    if file.run.identity.hunt:
        figures = hunt_counts(trials)
    elif len(trials) < k * len(file.sample_ids):
        figures = summarise(outcomes_of(trials, k, file.sample_ids))
        figures = only_counts(figures) if file.run.stop_early else figures
    else:
        return
    for score in log.results.scores if log.results else []:
        if "pass_k" in score.metrics:
            score.metrics = {name: EvalMetric(name=name, value=value) for name, value in figures.items()}
