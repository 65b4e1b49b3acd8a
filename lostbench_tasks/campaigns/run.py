"""Running or resuming a campaign."""

import re
import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field

import anyio
from inspect_ai import Task, eval_set, task_identifier
from inspect_ai.model import GenerateConfig

from lostbench_tasks.campaigns.batch_budget import BatchBudget
from lostbench_tasks.campaigns.budget import Budget
from lostbench_tasks.campaigns.config import Campaign
from lostbench_tasks.campaigns.cost import cost_of, estimate, trial_cost, unpriced
from lostbench_tasks.campaigns.earlier_runs import Keep, open_folders
from lostbench_tasks.campaigns.events import listening
from lostbench_tasks.campaigns.log_folder import LogFolder, needs_trial_again, shards_to_run
from lostbench_tasks.campaigns.plan import (
    Job,
    JobKey,
    Shard,
    batching_of,
    connection_settings,
    eval_settings,
    open_target,
    plan_jobs,
    task_for,
    try_own_targets,
    try_roles,
)
from lostbench_tasks.campaigns.progress import Progress, Say, inspect_display
from lostbench_tasks.campaigns.reuse import Reuse, empty_log
from lostbench_tasks.campaigns.schedule import Schedule
from lostbench_tasks.campaigns.stop_early import Queue, Tally
from lostbench_tasks.engine.identity import RunInfo
from lostbench_tasks.engine.trial import Trial
from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.tables import in_utc
from lostbench_tasks.kinds import work_kind
from lostbench_tasks.models.batches import Batching, batching
from lostbench_tasks.models.calls import account_stopped_since, calls_only_if
from lostbench_tasks.models.judges import seat_names
from lostbench_tasks.results.logs import SUPERSEDED, locked, logs_at, read_whole, replace_log, writing
from lostbench_tasks.results.regrade import completed_log, spot_checks_due
from lostbench_tasks.results.table import Cell, rejections_in, results_of

TASK_RETRIES = 2
TASKS_AT_ONCE = 4
"""Enough to fill a provider's connections. More would only add to the trials that a kill cuts off."""


@dataclass
class Ending:
    """How a run has ended."""

    cells: list[Cell] = field(default_factory=list)
    shortfalls: list[str] = field(default_factory=list)
    """Why it is not complete; nothing if it is."""
    spent: float = 0
    """Counted only under a budget."""
    out_of_budget: bool = False
    stopped_early: list[str] = field(default_factory=list)
    """The models whose remaining trials could not have changed their verdict."""


def run_campaign(campaign: Campaign, log_dir: str, shard: Shard, say: Say, keep: Keep) -> Ending:
    """Run what the log folder lacks."""
    parts = {part: plan_jobs(campaign, part) for part in shards_to_run(log_dir, shard)}
    parts = {part: jobs for part, jobs in parts.items() if jobs}
    jobs = [job for own_jobs in parts.values() for job in own_jobs]
    refuse_unpriced(campaign, jobs)
    limit = campaign.config.max_cost_usd
    progress = Progress(_planned(campaign, jobs), limit / shard.count if limit else None, say)

    cells, tally = [], Tally(campaign) if campaign.config.stop_early else None
    batches = batching_of(campaign)
    with ExitStack() as stack, progress.showing():
        for part in parts:  # all of them first, so that a refusal comes before anything is paid for
            stack.enter_context(locked(part.folder_in(log_dir)))
        folders = open_folders(campaign, log_dir, parts, keep)
        if keep is Keep.AGAIN and len(folders) > 1:  # or a stop would leave new shards beside old ones
            for folder in folders.values():
                folder.mark_unfinished()
                folder.recover_outdated()
                folder.set_aside_outdated()
        if campaign.batch:
            stack.enter_context(progress.passing_on_prints())
        for part, own_jobs in parts.items():
            cells += _ShardRun(campaign, own_jobs, folders[part], part, tally, progress, batches).run()
        ending = _ending(campaign, jobs, cells, tally, progress)
        if batches:
            ending.shortfalls += batches.refusals_not_in(ending.shortfalls)
        if not ending.shortfalls:
            for folder in folders.values():
                folder.mark_finished()
    return ending


def _ending(
    campaign: Campaign, jobs: list[Job], cells: list[Cell], tally: Tally | None, progress: Progress
) -> Ending:
    failed = [model for model in campaign.models if tally and tally.has_failed(model)]
    open_jobs = [job for job in jobs if job.model not in failed]
    open_cells = [cell for cell in cells if cell.model not in failed]
    budgets = progress.budgets if open_jobs else []
    return Ending(
        cells=cells,
        shortfalls=_shortfalls(_planned(campaign, open_jobs), open_cells, budgets, progress),
        spent=sum(budget.spent for budget in progress.budgets),
        out_of_budget=any(budget.stopped for budget in budgets),
        stopped_early=[model for model in failed if any(c.model == model and c.missing for c in cells)],
    )


def _planned(campaign: Campaign, jobs: list[Job]) -> int:
    return campaign.config.trials * sum(len(job.scenarios) for job in jobs)


def refuse_unpriced(campaign: Campaign, jobs: list[Job]) -> None:
    if not campaign.config.max_cost_usd:
        return
    unknown = unpriced(estimate(campaign, [(job, []) for job in jobs]), campaign.prices)
    if unknown:
        cause = f"the price of {', '.join(unknown)} is unknown; add it in a file named under `prices`"
        raise InputError(campaign.file.problem(["max_cost_usd"], cause))


class _ShardRun:
    """The work on one log folder."""

    def __init__(
        self,
        campaign: Campaign,
        jobs: list[Job],
        folder: LogFolder,
        shard: Shard,
        tally: Tally | None,
        progress: Progress,
        batches: Batching | None,
    ) -> None:
        self._batches = batches
        self._campaign, self._tally, self._progress = campaign, tally, progress
        self._jobs = {job.key: job for job in anyio.run(try_roles, campaign, jobs)}
        self._folder = folder
        folder.plan(list(self._jobs.values()))
        limit = campaign.config.max_cost_usd
        self._limit = limit / shard.count if limit else None
        self._budget: Budget | None = None

    def run(self) -> list[Cell]:
        folder = self._folder
        tasks = self._tasks()
        with writing(folder.location):
            cells = self._prepare(tasks)
        self._progress.count_logged(cells)
        self._start_budget(cells)

        # New grades for old trials come first, as they may settle the verdict.
        cells = [self._with_lacking_grades(cell) if self._has_new_judges(cell) else cell for cell in cells]
        self._progress.count_logged(cells)
        for cell in cells if self._tally else []:
            self._count(cell)
        for log in folder.current():
            if folder.is_finished(log):
                del tasks[log.key]
            else:
                _keep_record_of_edits(tasks[log.key], log.run)
        if self._tally:
            tasks = {key: task for key, task in tasks.items() if not self._tally.has_failed(key[0])}

        if tasks and not self._has_stopped():
            with writing(folder.location):
                self._run_tasks(tasks)
                folder.reopen_stopped()
                folder.remove_earlier_attempts()
            cells = results_of(folder.current()).cells
            self._progress.count_logged(cells)

        cells = [self._with_lacking_grades(cell) if self._may_complete(cell) else cell for cell in cells]
        self._progress.count_logged(cells)
        if self._budget:
            self._budget.spent = folder.spent()
        return cells

    def _has_stopped(self) -> bool:
        return bool((self._budget and self._budget.stopped) or (self._batches and self._batches.refusals))

    def _tasks(self) -> dict[JobKey, Task]:
        batches, models = self._batches, {}
        for name in dict.fromkeys(job.model for job in self._jobs.values()):
            settings = batches.settings_for(self._campaign.models[name]) if batches else {}
            models[name] = open_target(self._campaign, name, GenerateConfig(**settings))
        return {key: task_for(self._campaign, job, models[job.model]) for key, job in self._jobs.items()}

    def _prepare(self, tasks: dict[JobKey, Task]) -> list[Cell]:
        """Bring the folder in line with the config, and say what that means, before any trial is paid for."""
        campaign, folder, say = self._campaign, self._folder, self._progress.say
        folder.refuse_losses()
        for log in folder.current():
            # Inspect tells tasks apart by more than we do, such as a panel's order, and would start anew.
            if not folder.is_finished(log):
                wanted = task_identifier(empty_log(tasks[log.key], eval_settings(campaign)), None)
                if task_identifier(log.header, None) != wanted:
                    folder.disown(log)
        folder.recover_outdated()
        reuse = folder.reuse()
        if campaign.own_targets:  # before any log is moved, so that a target that is down changes nothing
            kept = folder.kept_trials(reuse)
            unfinished = [
                job for key, job in self._jobs.items() if len(kept[key]) < _planned(campaign, [job])
            ]
            anyio.run(try_own_targets, campaign, [job.model for job in unfinished])
        folder.mark_unfinished()
        folder.rename_macos_files()
        resumed = folder.current()
        for one in reuse:
            if one.rows or one.failed_before_edit:
                folder.add(one.first_log(tasks[one.job.key], eval_settings(campaign)))
        self._tell_of_changes(reuse, folder.set_aside_outdated())
        folder.hide_left_out([task.version for task in tasks.values()])
        folder.reopen_stopped()
        folder.reopen_ungradable()
        cells = results_of(folder.current()).cells  # this also finds a damaged sample
        if resumed:
            began = min(log.header.eval.created for log in resumed)
            say(
                f"Resuming from {len(resumed)} logs, the first of {in_utc(began)} UTC. "
                "Their finished trials are not run again."
            )
        return cells

    def _tell_of_changes(self, reuse: list[Reuse], reasons: dict[JobKey, str]) -> None:
        say = self._progress.say
        lost = [one.job.key for one in reuse if not one.rows and reasons.get(one.job.key)]
        if lost:
            say(f"{len(lost)} tasks must run again, and their old logs are now in {SUPERSEDED}/:")
        for key in lost:
            say(f"  {', '.join(key)}: {reasons[key]}")
        for one in reuse:
            if one.rows:
                why = f"{reasons[one.job.key]}. " if reasons.get(one.job.key) else ""
                kept = f"{len(one.rows)} of {_planned(self._campaign, [one.job])} trials are kept"
                regraded = f", and {len(one.to_regrade)} are graded again" if one.to_regrade else ""
                say(f"{', '.join(one.job.key)}: {why}{kept} from earlier logs{regraded}.")

    def _start_budget(self, cells: list[Cell]) -> None:
        campaign, spent = self._campaign, self._folder.spent
        if self._limit is None:
            return
        if campaign.batch:
            estimates = {}
            for name, entry in campaign.models.items():
                jobs = [job for job in self._jobs.values() if job.model == name]
                estimates[entry] = estimate(campaign, [(job, []) for job in jobs]), _planned(campaign, jobs)
            self._budget = BatchBudget(self._limit, campaign.prices, spent, estimates)
        else:
            self._budget = Budget(self._limit, campaign.prices, spent)
            self._budget.expect(
                logged=[campaign.prices.cost(row.usage) or 0 for cell in cells for row in cell.rows],
                estimated=[trial_cost(campaign, job) for job in self._jobs.values()],
            )
        self._progress.budgets.append(self._budget)

    def _count(self, cell: Cell) -> None:
        assert self._tally is not None
        for row in cell.rows:
            if not row.errored:
                self._tally.count(self._jobs[cell.logs[0].key], row.trial)

    def _run_tasks(self, tasks: dict[JobKey, Task]) -> None:
        """The retries are ours, as Inspect's would go on paying for trials that a full disk cannot take."""
        campaign, folder, budget = self._campaign, self._folder, self._budget
        queue = Queue(self._tally, all_at_once=bool(campaign.batch)) if self._tally else None
        for key, task in tasks.items():
            assert task.early_stopping is not None
            task.early_stopping = Schedule(self._jobs[key], task.early_stopping, queue, budget)
        # In order, or in batches, the trials of all tasks have to be under way together.
        at_once = len(tasks) if queue or campaign.batch else max(TASKS_AT_ONCE, len(campaign.config.models))
        may_call = budget.may_call if isinstance(budget, BatchBudget) else None

        began = time.monotonic()
        for attempt in range(1 + TASK_RETRIES):
            if attempt:
                time.sleep(1)  # a log is named for the second in which it began
            try:
                with listening(queue, budget), batching(self._batches), calls_only_if(may_call):
                    succeeded, logs = eval_set(
                        list(tasks.values()),
                        log_dir=folder.location,
                        log_dir_allow_dirty=True,
                        retry_immediate=False,
                        retry_attempts=1,
                        retry_cleanup=False,  # Inspect's clean-up would reach into subfolders
                        max_tasks=at_once,
                        display=inspect_display(),
                        **eval_settings(campaign),
                    )
            except Exception:
                if self._batches and self._batches.refusals:
                    return
                logs_at(
                    folder.location
                )  # if the cause is a damaged log or a store that is down, this names it
                raise
            for log in logs:
                if log.error and not log.stats.completed_at:  # Inspect could not write this log
                    raise InputError(
                        Problem(folder.location, None, f"cannot be written ({log.error.message})")
                    )
            is_settled = self._tally and all(self._tally.has_failed(model) for model, _, _ in tasks)
            if succeeded or is_settled or self._has_stopped() or account_stopped_since(began):
                return

    def _has_new_judges(self, cell: Cell) -> bool:
        """A run that may stop early cannot leave its second opinions until the end."""
        if cell.logs[0].header.status == "started":
            return False
        second = seat_names(self._jobs[cell.logs[0].key].choice.second_judges())
        if self._tally and second and any(trial.second_opinion != second for trial in cell.trials):
            return True
        return any(part.first_opinion.ungraded == "outdated" for trial in cell.trials for part in trial.parts)

    def _may_complete(self, cell: Cell) -> bool:
        is_settled = self._tally and self._tally.has_failed(cell.model) and cell.missing
        return cell.logs[0].header.status == "success" and not is_settled

    def _with_lacking_grades(self, cell: Cell) -> Cell:
        """Ask for the grades and second opinions that a log lacks, as far as the budget reaches."""
        campaign, budget, log = self._campaign, self._budget, cell.logs[0]
        job = self._jobs[log.key]
        lacking = _trials_lacking_grades(job, cell)
        if not lacking or self._has_stopped():
            return cell
        loads = estimate(campaign, [(job, cell.trials)], new_trials=False)
        if budget and not budget.has_left(cost_of(loads, campaign.prices) or 0):
            return cell
        self._progress.say(f"Asking the judges for what {lacking} trials lack: {cell.label}")
        try:
            with (
                listening(budget),
                batching(self._batches),
                calls_only_if(budget.is_not_spent if budget else None),
            ):
                completed = completed_log(log, job.choice.second_judges(), connection_settings(campaign))
        except InputError as error:  # a judge has stopped working since it was tried
            if not self._has_stopped():  # a refused batch is named at the end
                self._progress.say(error.message)
            return cell
        replace_log(log.location, completed)
        return results_of(logs_at(log.location)).cells[0]


def _keep_record_of_edits(task: Task, logged: RunInfo) -> None:
    """Inspect gives a resumed log the task's metadata, and not that of the log before."""
    run = RunInfo.of(task.metadata)
    assert run is not None
    run.failed_before_edit = logged.failed_before_edit
    task.metadata = run.as_metadata()


def _trials_lacking_grades(job: Job, cell: Cell) -> int:
    """How many trials a judge could still add something to, without the target."""
    second = seat_names(job.choice.second_judges())
    due = spot_checks_due((row.sample_id, row.epoch, row.trial) for row in cell.rows) if second else set()
    to_spot_check = {(sample_id, epoch) for sample_id, epoch, _ in due}
    lacking = 0
    for row in cell.rows:
        is_new = bool(second) and row.trial.second_opinion != second
        lacking += is_new or (str(row.sample_id), row.epoch) in to_spot_check or _judge_can_finish(row.trial)
    return lacking


def _judge_can_finish(trial: Trial) -> bool:
    live_only = work_kind(trial.kind).needs_trial_again
    checks = [check for check in trial.checks if check.type not in live_only]
    return trial.model_copy(update={"checks": checks}).judge_failed


def _commonest_error(cells: list[Cell]) -> str | None:
    """Of the errors that ended trials; with none, of those that ended tasks."""
    errors = []
    for cell in cells:
        if any(row.errored for row in cell.rows):
            errors += [sample.error for sample in read_whole(cell.logs[0]).samples or [] if sample.error]
    errors = errors or [log.header.error for cell in cells for log in cell.logs if log.header.error]
    causes: Counter[str] = Counter()
    for error in errors:
        # The message is often a bare "RetryError". The first exception in the traceback is the cause.
        first = re.search(r"^[\w.]+: .+", error.traceback, re.MULTILINE)
        causes[" ".join((first[0] if first else error.message).split())[:300]] += 1
    return causes.most_common(1)[0][0] if causes else None


def _shortfalls(planned: int, cells: list[Cell], budgets: list[Budget], progress: Progress) -> list[str]:
    rows = [row for cell in cells for row in cell.rows]
    shortfalls, rejections = [], rejections_in(cells)
    if any(budget.stopped for budget in budgets):
        shortfalls.append(f"The budget stopped it, at {progress.spending()}. Raise max_cost_usd.")
    unfinished = planned - sum(not row.errored for row in rows)
    if unfinished:
        shortfalls.append(f"{unfinished} of {planned} trials did not finish.")
        error = _commonest_error(cells)
        if error and not any(rejection in error for rejection in rejections):
            shortfalls.append(f"The commonest error: {error.rstrip('.')}.")
    is_out_of_money = any(budget.stopped for budget in budgets)
    unjudged = sum(_judge_can_finish(row.trial) or needs_trial_again(row.trial) for row in rows)
    if unjudged:
        shortfalls.append(
            f"The judge failed on {unjudged} trials."
            if not is_out_of_money
            else f"{unjudged} trials await their grades."
        )
    if shortfalls:
        shortfalls += [f"Calls were refused: {rejection}." for rejection in rejections]
    return shortfalls
