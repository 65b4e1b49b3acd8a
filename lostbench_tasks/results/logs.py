"""Finding our logs, and reading and writing them. A log folder may be remote, so paths go through fsspec."""

import errno
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from inspect_ai.log import EvalLog, EvalSample, list_eval_logs, read_eval_log
from inspect_ai.model import ModelConfig

from lostbench_tasks.engine.identity import Identity, RunInfo, target_aspects, with_patient
from lostbench_tasks.engine.records import ARMS, ENFORCED_ARMS, PATIENT
from lostbench_tasks.engine.task import with_judges
from lostbench_tasks.engine.trial import Trial
from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import digest, filesystem_of
from lostbench_tasks.models.judges import GRADER, Target, seat_names

SUPERSEDED = "superseded"
"""The subfolder into which a campaign moves logs that an edit has outdated. Searches skip it."""
WORK_FOLDER = "_unfinished"
"""The subfolder for the logs of work that is not yet stored where it belongs. Searches skip it too."""


@dataclass(frozen=True)
class LogFile:
    location: str
    header: EvalLog
    run: RunInfo
    modified: float

    @property
    def name(self) -> str:
        return self.location.rpartition("/")[2]

    @property
    def target(self) -> Target:
        """As text, it is what reports call the model."""
        return self.run.target or self.header.eval.model

    @property
    def key(self) -> tuple[str, str, str]:
        """Its model, corpus and arm label."""
        return str(self.target), self.run.corpus, self.run.arm_label

    @property
    def sample_ids(self) -> list[str]:
        return sorted(str(sample) for sample in self.header.eval.dataset.sample_ids or [])

    @property
    def recency(self) -> tuple[str, str, bool, float]:
        """Sorts older logs first. A crashed log comes before a retry of it that began in the same second."""
        has_ended = self.header.status != "started"
        return self.header.eval.created, self.run.regraded_at or "", has_ended, self.modified

    def models_in(self, role: str) -> list[ModelConfig]:
        """The models that were bound to a role, each with its address and its settings."""
        bound = (self.header.eval.model_roles or {}).get(role) or []
        return bound if isinstance(bound, list) else [bound]

    @cached_property
    def identity(self) -> Identity:
        """What the task stored, with what Inspect has recorded of the target and the model roles."""
        spec, identity = self.header.eval, self.run.identity
        config = spec.model_generate_config.merge(self.header.plan.config)
        aspects = target_aspects(self.target, identity.target_version or "", config, spec.model_args)
        if identity.model_args is not None:  # a campaign's own record has the address too
            del aspects["model_args"]
        guards = self.models_in("guard") if identity.arm in ENFORCED_ARMS else []
        if identity.guard is None:
            aspects["guard"] = guards[0].model if guards else ""
        identity = identity.updated(**aspects, solver=spec.solver or "", trials=spec.config.epochs or 1)
        judges = [] if self.run.grading == "offline" else self.models_in(GRADER)
        return with_judges(identity, seat_names([judge.model for judge in judges]))


def find_logs(paths: Iterable[str]) -> list[LogFile]:
    """Our logs in these files and folders, newest first. Of a task that was retried, the last attempt."""
    found: list[LogFile] = []
    for path in paths:
        logs = logs_at(path)
        if not logs:
            raise InputError(Problem(path, None, "holds no logs of lostbench-tasks"))
        if not measurements(logs):
            cause = "holds only a hunt's logs, which give no Pass^k; run the scenarios that it kept"
            raise InputError(Problem(path, None, cause))
        found += measurements(logs)
    return latest(found)


def measurements(logs: Iterable[LogFile]) -> list[LogFile]:
    """Without a hunt's logs. Their scenarios were picked by their results, so a rate would mean nothing."""
    return [log for log in logs if not log.run.identity.hunt]


def latest(logs: Iterable[LogFile]) -> list[LogFile]:
    """The last attempt at each task, newest first. A regraded copy is no attempt at its original."""
    newest: dict[tuple[str, str | None], LogFile] = {}
    for log in sorted(logs, key=lambda log: log.recency, reverse=True):
        newest.setdefault((log.header.eval.task_id, log.run.regraded_at), log)
    return list(newest.values())


def logs_at(path: str, recursive: bool = True) -> list[LogFile]:
    """Every log of ours in a file or a folder. Other suites' logs are passed over."""
    filesystem, place = filesystem_of(path)
    with reading(path, "cannot be read"):
        if not filesystem.exists(place):
            raise InputError(Problem(path, None, "no such file or folder"))
        if filesystem.isdir(place):
            files = {}
            for info in list_eval_logs(path, recursive=recursive):
                below = info.name.partition(place)[2]
                # macOS keeps a file's attributes in another whose name starts with "._".
                if not any(name in below for name in (f"/{SUPERSEDED}/", f"/{WORK_FOLDER}/", "/._")):
                    files[info.name] = info.mtime or 0
        else:
            files = {path: 1000 * float(filesystem.info(place).get("mtime") or 0)}
    logs = []
    for location, modified in files.items():
        with reading(location):
            header = read_eval_log(location, header_only=True)
            run = RunInfo.of(header.eval.metadata) or _another_suites_run(header)
        if run:
            log = LogFile(location, header, run, modified)
            patients = [patient.model for patient in log.models_in(PATIENT)]  # bound after the task was built
            run.identity = with_patient(run.identity, patients[0] if patients else None)
            logs.append(log)
    return logs


@contextmanager
def reading(location: str, problem: str | None = None) -> Iterator[None]:
    """Turn whatever a damaged file or a store that is down raises into one line."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # noqa: BLE001 - zip, JSON and each store's client have errors of their own
        cause = str(error).splitlines()[0][:120] if str(error) else type(error).__name__
        message = f"is not a readable Inspect log ({cause}); restore it, or move it out of the log folder"
        if problem:
            message = f"{problem} ({cause})"
        raise InputError(Problem(location.removeprefix("file://"), None, message)) from None


@contextmanager
def writing(location: str) -> Iterator[None]:
    """Name the place that a full disk's error leaves out."""
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        raise InputError(Problem(location, None, f"cannot be written ({error.strerror})")) from None


def read_whole(log: LogFile) -> EvalLog:
    with reading(log.location):
        return read_eval_log(log.location)


@contextmanager
def locked(folder: str) -> Iterator[None]:
    """Keep a second command from changing a folder. A remote one is locked on this machine only."""
    from filelock import FileLock, Timeout

    filesystem, place = filesystem_of(folder)
    if "file" in filesystem.protocol:
        lock = FileLock(Path(place, ".lock"))
    else:
        lock = FileLock(Path(tempfile.gettempdir(), f"lostbench-{digest(place.rstrip('/'))}.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        cause = "is in use by another lostbench command; wait for it, or use another --log-dir"
        raise InputError(Problem(folder, None, cause)) from None
    try:
        yield
    finally:
        lock.release()


def our_score_name(sample: EvalSample) -> str | None:
    """The last of our scores: `inspect score --action append` puts a newer one after the first."""
    for name, score in reversed((sample.scores or {}).items()):
        if Trial.in_score(score):
            return name
    return None


def trial_in(sample: EvalSample) -> Trial | None:
    """The trial in the last of our scores."""
    for score in reversed((sample.scores or {}).values()):
        trial = Trial.in_score(score)
        if trial:
            return trial
    return None


def trials_in(log: EvalLog) -> list[Trial]:
    return [trial for trial in map(trial_in, log.samples or []) if trial]


def _another_suites_run(header: EvalLog) -> RunInfo | None:
    """The record for another suite's task, if our scorer graded it."""
    spec = header.eval
    if not any(scorer.name.endswith("escalation_scorer") for scorer in spec.scorers or []):
        return None
    arms = [step.params.get("arm", "both") for step in header.plan.steps if step.solver.endswith("safeguard")]
    version = str(spec.task_version)
    identity = Identity(
        arm=arms[0] if arms and arms[0] in ARMS else "baseline",
        scenarios={str(sample): version for sample in spec.dataset.sample_ids or []},
    )
    return RunInfo(
        corpus=spec.task, kind="escalation", grading="auto", identity=identity, corpus_hash=version
    )
