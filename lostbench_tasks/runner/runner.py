"""Running Inspect tasks under one budget, with one progress display."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import Any

from inspect_ai import eval, eval_set
from inspect_ai.dataset import Sample
from inspect_ai.hooks import Hooks, SampleEnd, TaskEnd, hooks
from inspect_ai.log import EvalLog, EvalSpec
from inspect_ai.model import ChatMessage, GenerateConfig, Model, ModelUsage
from inspect_ai.scorer import SampleScore
from inspect_ai.util import EarlyStop, EarlyStopping
from pydantic import JsonValue

from lostbench_tasks.engine.opinions import share_answers
from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.models.batches import Batching, Settle, batching, metered
from lostbench_tasks.models.prices import Prices
from lostbench_tasks.results.logs import logs_at, trial_in, writing
from lostbench_tasks.runner.admission import Admission, Work
from lostbench_tasks.runner.cost import call_cost, sample_cost, worst_case
from lostbench_tasks.runner.progress import Progress, Say, inspect_display

_running: ContextVar["Runner | None"] = ContextVar("running", default=None)


class Runner:
    """Whatever calls models in bulk is an Inspect task that goes through here. There is one for a command."""

    def __init__(
        self, prices: Prices, limit: float | None, say: Say, batches: Batching | None = None
    ) -> None:
        self.prices, self.limit, self.batches = prices, limit, batches
        self.admission = Admission(limit, in_batches=batches is not None)
        self.progress = Progress(self.admission, say)
        self.say = self.progress.say
        self._started: dict[str, Work] = {}
        """By Inspect's id for the eval."""

    @property
    def has_stopped(self) -> bool:
        return bool(self.admission.stopped or (self.batches and self.batches.refusals))

    def run(
        self, works: Sequence[Work], log_dir: str, resume: bool, in_order: bool = False, **settings: Any
    ) -> list[EvalLog]:
        """One attempt at these tasks. Returns the headers of their logs.

        Args:
            works: The tasks.
            log_dir: Where their logs go.
            resume: Go on with the logs that the folder has of them.
            in_order: See `Admission.begin`.
            settings: Further arguments for Inspect.
        """
        tasks = [work.task for work in works]
        for work in works:
            work.task.early_stopping = _Door(self, work, work.task.early_stopping)
        settings |= {"log_dir": log_dir, "display": inspect_display()}
        if inspect_display() == "none":  # or Inspect works the metrics out again and again, for nobody to see
            settings["score_display"] = False
        self.admission.begin(works, in_order)
        try:
            with writing(log_dir), self._following():
                if resume:
                    # Inspect's retries would go on paying for trials that a full disk cannot take, and its
                    # clean-up would reach into subfolders.
                    settings |= {"retry_immediate": False, "retry_attempts": 1, "retry_cleanup": False}
                    _, logs = eval_set(tasks, log_dir_allow_dirty=True, **settings)
                else:
                    logs = eval(tasks, log_header_only=True, **settings)
        except Exception:
            if self.batches and self.batches.refusals:  # the caller names them
                return []
            logs_at(log_dir)  # if the cause is a damaged log or a store that is down, this names it
            raise
        for log in logs:
            if log.error and not log.stats.completed_at:  # Inspect could not write this log
                raise InputError(Problem(log_dir, None, f"cannot be written ({log.error.message})"))
        return logs

    @contextmanager
    def _following(self) -> Iterator[None]:
        _register_hooks()
        reserve = self._reserve if self.batches and self.limit is not None else None
        token = _running.set(self)
        try:
            with batching(self.batches), metered(reserve):
                yield
        finally:
            _running.reset(token)

    async def _reserve(self, model: Model, messages: list[ChatMessage], config: GenerateConfig) -> Settle:
        most = worst_case(model, messages, config, self.prices)
        settle = await self.admission.reserve(str(model), most)

        def with_usage(usage: ModelUsage | None) -> None:
            settle(call_cost(str(model), usage, bool(config.batch), self.prices) if usage else 0)

        return with_usage

    def _sample_ended(self, data: SampleEnd) -> None:
        work, sample = self._started[data.eval_id], data.sample
        work.on_sample(sample)  # first, as it may make the next trial needless
        cost, errored = sample_cost(sample, self.prices), sample.error is not None
        self.admission.trial_ended(work, str(sample.id), sample.epoch, cost, errored)
        if work.unit == self.progress.unit:
            self.progress.count((work.key, str(sample.id), sample.epoch), trial_in(sample), errored)
            self.progress.show()


@dataclass
class _Door:
    """An Inspect `EarlyStopping`, through which each of a task's trials asks to start."""

    runner: Runner
    work: Work
    own: EarlyStopping | None
    """The task's own, as a task has room for only one."""

    async def start_task(self, task: EvalSpec, samples: list[Sample], epochs: int) -> str:
        share_answers()
        self.runner._started[task.eval_id] = self.work
        self.runner.admission.task_started(self.work)
        self.runner.progress.show()
        if self.own:
            await self.own.start_task(task, samples, epochs)
        return "campaign"

    async def schedule_sample(self, id: str | int, epoch: int) -> EarlyStop | None:
        stop = await self.own.schedule_sample(id, epoch) if self.own else None
        if stop:
            return stop
        refusal = await self.runner.admission.admit(self.work, str(id), epoch)
        return EarlyStop(id=id, epoch=epoch, reason=refusal) if refusal else None

    async def complete_sample(self, id: str | int, epoch: int, scores: dict[str, SampleScore]) -> None:
        """Inspect skips this for a trial with no score, so the runner listens to its hooks."""

    async def complete_task(self) -> dict[str, JsonValue]:
        runner = self.runner
        return {"limit_usd": runner.limit, "spent_usd": runner.admission.spent} if runner.limit else {}


@cache
def _register_hooks() -> None:
    """Only once a command of ours runs tasks, so that no other program meets them."""

    @hooks(name="campaign", description="Counts a command's trials and its spending.")
    class Following(Hooks):
        def enabled(self) -> bool:
            return _running.get() is not None

        async def on_sample_end(self, data: SampleEnd) -> None:
            if runner := _running.get():
                runner._sample_ended(data)

        async def on_task_end(self, data: TaskEnd) -> None:
            runner = _running.get()
            if runner and data.eval_id in runner._started:
                runner.admission.task_ended(runner._started.pop(data.eval_id))
