"""Grading finished logs again, with no call to the target. `regrade` and `run` both come through here."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from datetime import UTC, datetime
from uuid import uuid4

import anyio
from inspect_ai import score_async
from inspect_ai.log import (
    EvalLog,
    EvalSample,
    read_eval_log_async,
    read_eval_log_sample_summaries,
    read_eval_log_samples,
    write_eval_log_async,
)
from inspect_ai.model import GenerateConfig, Model, ModelConfig

from lostbench_tasks.engine.opinions import KEEP_KEY, PREVIOUS_KEY, SPOT_CHECKS_KEY, Place, spot_checks
from lostbench_tasks.engine.preflight import open_judges
from lostbench_tasks.engine.records import OFFLINE, Grading
from lostbench_tasks.engine.trial import Trial
from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import digest, filesystem_of
from lostbench_tasks.kinds import work_kind
from lostbench_tasks.models.batches import ending_with_its_batches
from lostbench_tasks.models.judges import GRADER, JUDGES_KEY, SECOND_OPINION, Choice, choose_judges
from lostbench_tasks.results.logs import LogFile, fit_metrics, reading, trial_in, trials_in

Judges = tuple[list[Model], list[Model]]
"""The first judges, and the second opinions."""


def regrade_into(
    folder: str,
    logs: Sequence[LogFile],
    grading: Grading,
    graders: Sequence[str],
    second_opinion: Sequence[str],
    only_ungraded: bool,
    written: Callable[[str, EvalLog], None],
) -> None:
    """Write a regraded copy of each log, and tell `written`. Bad input is found before the first grade."""
    # A run that was stopped may have tasks in which no trial began.
    logs = [log for log in logs if read_eval_log_sample_summaries(log.location)] or logs
    copies = [f"{folder.rstrip('/')}/{log.name}" for log in logs]
    _refuse_unfit(logs, copies)
    targets = [log.target for log in logs]
    # With no judge named, the first grades stay, and the log's own judges finish them.
    finishing = not graders and grading != "offline" and (only_ungraded or bool(second_opinion))
    keep = only_ungraded or finishing
    samples = [_first_sample(log) for log in logs]
    openers = []
    for log, sample in zip(logs, samples, strict=True):
        first, second = _recorded_names(log, sample) if finishing else (list(graders), [])
        choice = choose_judges(grading, first, log.target, targets, second_opinion or second)
        openers.append(_open(log, sample, choice, as_recorded=finishing))

    async def regrade_all() -> None:
        async with AsyncExitStack() as clients:
            panels = [await clients.enter_async_context(opener) for opener in openers]
            filesystem, place = filesystem_of(folder)
            filesystem.makedirs(place, exist_ok=True)
            for log, copy, judges in zip(logs, copies, panels, strict=True):
                graded = await _regraded(log, judges, keep)
                _mark_as_copy(graded, log, judges, keep)
                await write_eval_log_async(graded, copy)
                written(copy, graded)

    anyio.run(regrade_all)


def completed_log(log: LogFile, second_opinion: list[str], connection: GenerateConfig) -> EvalLog:
    """The log, with the grades and second opinions that it lacks. Its header is left as it was."""
    sample = _first_sample(log)
    choice = Choice(_recorded_names(log, sample)[0], second_opinion)
    opener = _open(log, sample, choice, as_recorded=True, connection=connection)

    async def complete() -> EvalLog:
        async with opener as judges:
            with ending_with_its_batches():
                completed = await _regraded(log, judges, keep=True)
        return completed

    return anyio.run(complete)


def spot_checks_due(trials: Iterable[tuple[str | int, int, Trial]]) -> set[Place]:
    """Of the seeded sample of grades that held, those that have had no second opinion yet.

    Args:
        trials: A log's trials, each with its sample's id and its epoch.
    """
    held, unchecked = [], set()
    for sample_id, epoch, trial in trials:
        needs_live_trial = work_kind(trial.kind).needs_trial_again
        for part in trial.parts:
            first, place = part.first_opinion, (str(sample_id), epoch, part.key)
            checked = any(opinion.outcome is not None for opinion in part.opinions[1:])
            can_check = not part.ruling and getattr(part, "type", None) not in needs_live_trial
            if first.outcome is True and first.judges not in ([], [OFFLINE]) and (checked or can_check):
                held.append(place)
                if not checked:
                    unchecked.add(place)
    return spot_checks(held) & unchecked


def _refuse_unfit(logs: Sequence[LogFile], copies: list[str]) -> None:
    for log, copy in zip(logs, copies, strict=True):
        filesystem, place = filesystem_of(copy)
        if filesystem.exists(place) or copies.count(copy) > 1:
            raise InputError(
                Problem(copy, None, "exists, and a regrade overwrites nothing; name another folder")
            )
        if log.header.status == "started":
            raise InputError(Problem(log.location, None, "is unfinished; resume its run first"))


def _first_sample(log: LogFile) -> EvalSample:
    with reading(log.location):
        samples = read_eval_log_samples(log.location, all_samples_required=False, resolve_attachments=True)
        sample = next(samples, None)
    if sample is None:
        raise InputError(Problem(log.location, None, "holds no conversations to grade"))
    return sample


def _recorded_names(log: LogFile, sample: EvalSample) -> tuple[list[str], list[str]]:
    """The log's own first judges and second opinions."""
    instead = sample.store.get(JUDGES_KEY) or {}
    first = instead.get(GRADER) or [judge.model for judge in log.models_in(GRADER)]
    trial = trial_in(sample)
    seats = (trial.second_opinion if trial else None) or []
    return first, [seat.partition("#")[0] for seat in seats]


def _open(
    log: LogFile,
    sample: EvalSample,
    choice: Choice,
    as_recorded: bool,
    connection: GenerateConfig | None = None,
) -> AbstractAsyncContextManager[Judges]:
    questions, _ = work_kind(log.run.kind).regrading(sample)
    recorded = log.models_in(GRADER) + log.models_in(SECOND_OPINION) if as_recorded else []
    return open_judges(choice, questions, recorded, connection)


async def _regraded(source: LogFile, judges: Judges, keep: bool) -> EvalLog:
    """The log with new scores. With `keep`, its grades stand, and only what they lack is asked."""
    with reading(source.location):
        log = await read_eval_log_async(source.location)
    log = await _score(log, source, judges, keep)
    # Which grades hold is known only now, and the spot checks are a sample of those.
    if judges[1] and _spot_checks_due_in(log):
        log = await _score(log, source, judges, keep=True)
    fit_metrics(log, source)
    return log


def _spot_checks_due_in(log: EvalLog) -> set[Place]:
    graded = [(sample, trial_in(sample)) for sample in log.samples or []]
    return spot_checks_due((sample.id, sample.epoch, trial) for sample, trial in graded if trial)


async def _score(log: EvalLog, source: LogFile, judges: Judges, keep: bool) -> EvalLog:
    due = _spot_checks_due_in(log) if keep else set()
    for sample in log.samples or []:
        trial = trial_in(sample)
        if trial:
            sample.metadata = sample.metadata | {PREVIOUS_KEY: trial.stored(), KEEP_KEY: keep}
        parts = trial.parts if trial and keep else []
        sample.store[SPOT_CHECKS_KEY] = [
            part.key
            for part in parts
            if part.awaits_opinion or (str(sample.id), sample.epoch, part.key) in due
        ]
    # The judges that are bound below are the ones to ask, whatever stood in for others in the run.
    stand_ins = [sample.store.pop(JUDGES_KEY, None) for sample in log.samples or []]
    # Inspect would open every role of the old run, and so want the old judge's key.
    old_roles, log.eval.model_roles = log.eval.model_roles, None
    roles = {role: models for role, models in zip((GRADER, SECOND_OPINION), judges, strict=True) if models}
    scorer = work_kind(source.run.kind).regrader("judge" if roles else "offline")
    log = await score_async(
        log, [scorer], model="none", model_roles=dict(roles), action="overwrite", display="none", copy=False
    )
    log.eval.model_roles = old_roles
    for sample, stand_in in zip(log.samples or [], stand_ins, strict=True):
        sample.metadata.pop(PREVIOUS_KEY, None)
        sample.metadata.pop(KEEP_KEY, None)
        if stand_in:
            sample.store[JUDGES_KEY] = stand_in
    return log


def _mark_as_copy(log: EvalLog, source: LogFile, judges: Judges, keep: bool) -> None:
    """Make the header that of a new log, which names the judges whose grades it holds and no others."""
    samples, trials = log.samples or [], trials_in(log)
    first = dict.fromkeys(name for trial in trials for name in trial.graders)
    second = dict.fromkeys(name for trial in trials for name in trial.second_opinion or [])
    roles = dict(log.eval.model_roles or {})
    for role, seats, models in ((GRADER, first, judges[0]), (SECOND_OPINION, second, judges[1])):
        specs = _specs_of(seats, [_spec_of(model) for model in models] + source.models_in(role))
        roles.pop(role, None)
        if specs:
            roles[role] = specs if len(specs) > 1 else specs[0]
    log.eval.model_roles = roles or None
    for sample in samples:
        sample.store.pop(JUDGES_KEY, None)

    # An eval set takes a log with the same ids for a retry of the original, and deletes the older one.
    log.eval.eval_id, log.eval.task_id, log.eval.eval_set_id = uuid4().hex, uuid4().hex, None
    log.eval.task_version = digest(log.eval.task_version, "regraded")

    work, identity = work_kind(source.run.kind), source.run.identity
    _, aspects = work.regrading(samples[0])
    if keep and "rubric" in aspects and identity.rubric not in (None, "", aspects["rubric"]):
        aspects["rubric"] = digest(identity.rubric, aspects["rubric"])  # it now holds grades by both
    hashes = {str(sample.id): work.logged_hash(sample) for sample in samples}
    scenarios = {name: known or hashes.get(name) for name, known in identity.scenarios.items()}
    run = source.run.model_copy()
    run.identity = identity.updated(**aspects, scenarios=scenarios)
    run.grading = "judge" if judges[0] else "offline"
    run.regraded_at = datetime.now(UTC).isoformat()
    log.eval.metadata = (log.eval.metadata or {}) | run.as_metadata()
    log.metadata = (log.metadata or {}) | log.eval.metadata


def _specs_of(seats: Iterable[str], known: list[ModelConfig]) -> list[ModelConfig]:
    """For each seat, the first address and settings of its model in `known` that no other seat has."""
    specs = []
    for seat in seats:
        name = seat.partition("#")[0]
        matching = [spec for spec in known if spec.model == name]
        if matching:
            known.remove(matching[0])
        if name != OFFLINE:
            specs.append(matching[0] if matching else ModelConfig(model=name))
    return specs


def _spec_of(judge: Model) -> ModelConfig:
    return ModelConfig(
        model=str(judge), config=judge.config, base_url=judge.api.base_url, args=judge.model_args
    )
