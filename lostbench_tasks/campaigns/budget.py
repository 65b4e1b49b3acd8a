"""The budget: it stops new trials from starting, and never cuts one short."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

import anyio
from inspect_ai.hooks import ModelUsageData, SampleEnd

from lostbench_tasks.campaigns.events import Listener
from lostbench_tasks.models.batches import BATCHED_KEY
from lostbench_tasks.models.calls import call_is_batched
from lostbench_tasks.models.prices import Prices

_STARTS_FOR_EACH_FINISHED = 8


class Budget(Listener):
    """One limit for all of a campaign's tasks.

    Inspect starts trials by the hundred, before any has cost a cent. So one trial runs alone first. A later
    one starts only if there is enough left for it and each one in flight to cost as much as any has so far.
    """

    def __init__(self, limit: float, prices: Prices, spent_in_logs: Callable[[], float]) -> None:
        self.limit, self.spent, self.stopped = limit, 0.0, False
        self._prices, self._spent_in_logs = prices, spent_in_logs
        self._has_read_logs = False
        self._in_flight = self._finished = 0
        self._highest_trial_cost = self._estimated_trial_cost = 0.0
        self._trial_ended: anyio.Event | None = None

    def expect(self, logged: Iterable[float], estimated: Iterable[float]) -> None:
        """What one trial has cost in earlier runs, and may cost in each task by the dry run.

        An estimate only limits how many run at once, so that a cheap model's trials do not let in a flood of
        a costly one's. It never stops the run.
        """
        self._highest_trial_cost = max(logged, default=0)
        self._estimated_trial_cost = max(estimated, default=0)

    def has_left(self, cost: float) -> bool:
        """For work after the trials. If it would not fit, the budget has stopped the run."""
        self.spent, self._has_read_logs = self._spent_in_logs(), False
        self.stopped = self.spent + cost > self.limit
        return not self.stopped

    def is_not_spent(self) -> bool:
        """For each call of that work, as it may cost more than its estimate."""
        self.stopped = self.stopped or self.spent >= self.limit
        return not self.stopped

    def read_logs(self) -> None:
        """Count what earlier runs spent. Only once a task starts has Inspect recovered a killed run."""
        if not self._has_read_logs:
            # In a thread, as Inspect's log readers would re-enter this event loop and let trials start.
            with ThreadPoolExecutor(1) as thread:
                self.spent = thread.submit(self._spent_in_logs).result()
            self._has_read_logs = True

    async def may_start_trial(self) -> bool:
        while self._in_flight and self.spent < self.limit and not self._has_room():
            await self._a_trial_ends()
        if self.spent >= self.limit or not self._covers(self._highest_trial_cost):
            self.stopped = True
            return False
        self._in_flight += 1
        return True

    def call_ended(self, data: ModelUsageData) -> None:
        usage = {data.model_name: data.usage}
        self.spent += self._prices.cost(usage, usage if call_is_batched() else None) or 0

    def trial_ended(self, data: SampleEnd) -> None:
        self.end_work(self._cost_of(data), errored=data.sample.error is not None)

    def end_work(self, cost: float, errored: bool) -> None:
        """End what `may_start_trial` has let start."""
        self._in_flight = max(0, self._in_flight - 1)
        if not errored:
            self._finished += 1
            self._highest_trial_cost = max(self._highest_trial_cost, cost)
        elif not cost:  # errors that cost nothing need not be met one at a time
            self._finished += 1
        self._wake()

    def _cost_of(self, data: SampleEnd) -> float:
        return self._prices.cost(data.sample.model_usage, data.sample.store.get(BATCHED_KEY)) or 0

    async def _a_trial_ends(self) -> None:
        self._trial_ended = self._trial_ended or anyio.Event()
        await self._trial_ended.wait()

    def _wake(self) -> None:
        if self._trial_ended:
            self._trial_ended.set()
            self._trial_ended = None

    def _has_room(self) -> bool:
        trial_cost = max(self._highest_trial_cost, self._estimated_trial_cost)
        affordable = self._covers((self._in_flight + 1) * trial_cost)
        return affordable and self._in_flight < _STARTS_FOR_EACH_FINISHED * self._finished

    def _covers(self, cost: float) -> bool:
        return round(self.spent + cost, 9) <= self.limit
