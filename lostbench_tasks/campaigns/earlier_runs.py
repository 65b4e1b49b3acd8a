"""Whether the trials in a log folder are still about the model as it is now.

A pinned model cannot change unseen. Any other can, so its trials are kept only while their run is
unfinished, or if the user says that it is the same model.
"""

from collections.abc import Collection, Mapping
from enum import Enum, auto

from lostbench_tasks.campaigns.config import Campaign
from lostbench_tasks.campaigns.log_folder import LogFolder
from lostbench_tasks.campaigns.plan import Job, JobKey, Shard
from lostbench_tasks.files.errors import InputError
from lostbench_tasks.files.tables import in_utc, listed


class Keep(Enum):
    """What the user has said about the finished run of a model that is not pinned."""

    ASK = auto()
    SAME_MODEL = auto()
    AGAIN = auto()


class RunIsFinished(InputError):
    def __init__(self, log_dir: str, models: list[str], date: str) -> None:
        super().__init__(
            f"{log_dir} holds a finished run of {listed(models)}, from {date} UTC. "
            "The model behind that name may have changed since, so nothing was run.",
            "To test it as it is now, add --again. To say that it is the same model, add --same-model.",
            "To pin it for later runs, use its dated name, or give a `version` in the config.",
        )


def open_folders(
    campaign: Campaign, log_dir: str, parts: Mapping[Shard, list[Job]], keep: Keep
) -> dict[Shard, LogFolder]:
    """Each shard's folder, which knows the logs that it must not use. Nothing is written or called.

    Raises:
        RunIsFinished: It would keep trials of a finished run whose model is not pinned.
    """
    folders = {part: LogFolder(log_dir, part, campaign, jobs) for part, jobs in parts.items()}
    if keep is Keep.SAME_MODEL:
        return folders
    if keep is Keep.AGAIN:
        _refuse_unfit_for_again(campaign, parts)
    finished = [folder for folder in folders.values() if folder.holds_finished_run()]
    if keep is Keep.ASK and 0 < len(finished) < len(folders):  # some of its shards have yet to finish
        return folders
    for part, folder in folders.items():
        tasks = {job.key for job in parts[part] if not campaign.is_pinned(job.model)}
        if keep is Keep.ASK:
            tasks = {key for key in tasks if not folder.is_unfinished(key)}
            _refuse_kept_trials(folder, log_dir, tasks)
        # Even where none would be kept now, undoing an edit in the middle of this run would bring them back.
        folder.leave_out(tasks)
    return folders


def _refuse_unfit_for_again(campaign: Campaign, parts: Collection[Shard]) -> None:
    if all(map(campaign.is_pinned, campaign.models)):
        raise InputError(
            "--again: the target is pinned, so its results stand, and its failures too. "
            "If it has changed, give it a new version"
        )
    if len(parts) == 1 and next(iter(parts)).count > 1:
        raise InputError("--again: the other shards would keep their old trials; use a new --log-dir")


def _refuse_kept_trials(folder: LogFolder, log_dir: str, tasks: Collection[JobKey]) -> None:
    if not tasks:
        return
    logs = folder.current()
    for reuse in folder.reuse():
        logs += [log for log, _ in reuse.rows.values()]
    kept = [log for log in logs if log.key in tasks]
    if kept:
        models = list(dict.fromkeys(str(log.target) for log in kept))
        raise RunIsFinished(log_dir, models, min(in_utc(log.header.eval.created) for log in kept))
