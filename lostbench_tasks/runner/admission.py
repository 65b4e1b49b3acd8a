"""The one object that decides whether a trial may start: by the budget, and by whether it is still needed."""

import heapq
import math
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

import anyio
from inspect_ai import Task
from inspect_ai.log import EvalSample

from lostbench_tasks.engine.opinions import call_is_shared
from lostbench_tasks.models.rejections import Rejected

OUT_OF_BUDGET = "the budget is spent"
_STARTS_FOR_EACH_FINISHED = 8
_FIRST_AT_ONCE = 2
_FINISHED_FOR_ONE_MORE = 6
"""In order, the trials in flight grow with those finished, so a stop wastes at most a sixth of the cost."""


class Expected(NamedTuple):
    """The dry run's estimate for one sample."""

    cost: float = 0
    calls: float = 0


@dataclass(eq=False)
class Work:
    """An Inspect task, with what the runner must know of it."""

    task: Task
    key: Hashable
    """The same for each attempt at the task."""
    unit: str = "trials"
    """What its samples are called. Those of one unit are taken to cost about the same."""
    each: Expected = Expected()
    decides: bool = False
    """Its results may make other work needless, so in order it goes first."""
    is_needed: Callable[[], bool] = lambda: True
    on_sample: Callable[[EvalSample], None] = lambda sample: None


class _Rank(NamedTuple):
    """A trial's place in the queue. The lowest is first."""

    epoch: int = 0
    cannot_decide: bool = False
    share_of_task: float = 0
    """Each task advances by the same share, so that a failing one is met soon."""
    arrival: int = 0


@dataclass(order=True)
class _Ticket:
    rank: _Rank
    work: Work = field(compare=False)
    trial: tuple[str, int] = field(compare=False)
    decided: anyio.Event = field(compare=False, default_factory=anyio.Event)
    refusal: str | None = field(compare=False, default=None)
    number: int = field(compare=False, default=0)
    """In the order in which trials started."""
    paid: float = field(compare=False, default=0)
    """What its reserved calls have cost so far."""


@dataclass(order=True)
class _Call:
    """It waits for room for its worst case. That of the oldest trial is first."""

    trial_number: int
    worst_case: float = field(compare=False)
    decided: anyio.Event = field(compare=False, default_factory=anyio.Event)
    is_reserved: bool = field(compare=False, default=False)
    is_abandoned: bool = field(compare=False, default=False)


_own_ticket: ContextVar[_Ticket] = ContextVar("own_ticket")


class Admission:
    """All the trials of a command wait in one queue, under one budget.

    Inspect starts trials by the hundred, before any has cost a cent. So under a budget, one trial runs alone
    first. A later one starts only if enough is left for it, and each one in flight, to cost as much as the
    costliest so far. No trial is cut short.

    In batches, learning the cost in that way would take hours. There, as many trials start as the estimate
    allows, and each call sets its worst case aside before it is sent.
    """

    def __init__(self, limit: float | None, in_batches: bool = False) -> None:
        self.limit = math.inf if limit is None else limit
        self.spent = 0.0
        self.held_back = 0.0
        """A part of the budget that is kept for later work."""
        self.stopped: str | None = None
        """Why no more trials start."""
        self.costliest: dict[str, float] = defaultdict(float)
        """By unit: the most that a finished one has cost."""
        self._in_batches = in_batches
        self._finished: Counter[str] = Counter()
        self._numbers = count()
        self._calls_paid, self._cost_of_calls = 0, 0.0
        self.begin([])

    def begin(self, works: Sequence[Work], in_order: bool = False) -> None:
        """Before each eval. `in_order` runs a few trials at a time, and all first trials before any other."""
        self._in_order = in_order
        self._waiting: list[_Ticket] = []
        self._arrived: Counter[Work] = Counter()
        self._in_flight: dict[Work, dict[tuple[str, int], _Ticket]] = {work: {} for work in works}
        self._numbers_in_flight: list[int] = []
        self._first_trials_in_flight = 0
        self._on_first_trials: set[Work] = set()
        self._waiting_calls: list[_Call] = []
        self._reserved, self._calls_in_flight = 0.0, 0
        self._paid_in_flight = 0.0

    @property
    def out_of_budget(self) -> bool:
        return self.stopped == OUT_OF_BUDGET

    def count_earlier(self, unit: str, spent: float, costliest: float) -> None:
        """What earlier runs have paid: in all, and at most for one trial or item."""
        self.spent += spent
        self.costliest[unit] = max(self.costliest[unit], costliest)

    def affords(self, cost: float) -> bool:
        return round(self.spent + self.held_back + cost, 9) <= self.limit

    def task_started(self, work: Work) -> None:
        self._on_first_trials.add(work)

    async def admit(self, work: Work, sample: str, epoch: int) -> str | None:
        """Wait for the trial's turn. Returns why it is not to run, if it is not."""
        if epoch > 1:  # Inspect asks about all of a task's first trials before any second one
            self._on_first_trials.discard(work)
        self._arrived[work] += 1
        rank = _Rank(arrival=self._arrived.total())
        if self._in_order:
            rank = _Rank(epoch, not work.decides, self._arrived[work] / len(work.task.dataset), rank.arrival)
        ticket = _Ticket(rank, work, (sample, epoch))
        _own_ticket.set(ticket)
        heapq.heappush(self._waiting, ticket)
        self._decide()
        await ticket.decided.wait()
        return ticket.refusal

    def trial_ended(self, work: Work, sample: str, epoch: int, cost: float, errored: bool) -> None:
        ticket = self._in_flight[work].get((sample, epoch))
        if ticket is None:
            return
        self.spent += max(0, cost - ticket.paid)
        if not errored:
            self.costliest[work.unit] = max(self.costliest[work.unit], cost)
        is_free_error = errored and not cost  # these need not be met one at a time
        needed_no_call = not cost and work.each.cost > 0  # which tells nothing of what the others cost
        if is_free_error or not (errored or needed_no_call):
            self._finished[work.unit] += 1
        self._release(ticket)
        self._decide()

    def task_ended(self, work: Work) -> None:
        """A task that has failed leaves trials behind, which must not hold up the other tasks."""
        self._on_first_trials.discard(work)
        for ticket in list(self._in_flight[work].values()):
            self._release(ticket)
        self._waiting = sorted(ticket for ticket in self._waiting if ticket.work is not work)
        self._decide()

    async def reserve(self, model: str, worst_case: float) -> Callable[[float], None]:
        """Set a call's worst case aside. Returns what to call with its real cost, once it has ended."""
        ticket = _own_ticket.get(None)
        if ticket is None or ticket.trial not in self._in_flight.get(ticket.work, {}):  # a test call
            return lambda cost: None
        # An older trial may be waiting for a shared answer, so that call must never wait for older trials.
        call = _Call(-1 if call_is_shared() else ticket.number, worst_case)

        def settle(cost: float) -> None:
            self._reserved -= worst_case
            self._calls_in_flight -= 1
            self.spent += cost
            ticket.paid += cost
            self._paid_in_flight += cost
            self._calls_paid, self._cost_of_calls = self._calls_paid + 1, self._cost_of_calls + cost
            self._decide()

        heapq.heappush(self._waiting_calls, call)
        self._decide()
        try:
            await call.decided.wait()
        except BaseException:  # its trial was cancelled
            call.is_abandoned = True
            if call.is_reserved:
                settle(0)
            raise
        if not call.is_reserved:
            cause = f"the budget has less left than the ${worst_case:,.2f} that one call may cost"
            raise Rejected("budget", f"{model} was not called, as {cause}")
        return settle

    def _decide(self) -> None:
        self._decide_calls()
        while self._waiting:
            ticket = self._waiting[0]
            work = ticket.work
            is_last_chance = not self._numbers_in_flight and not self.affords(self.costliest[work.unit])
            if not work.is_needed():
                ticket.refusal = "the gate is already failed"
            elif self.stopped or self.spent + self.held_back >= self.limit or is_last_chance:
                ticket.refusal = self.stopped = self.stopped or OUT_OF_BUDGET
            elif self._is_next_in_order(ticket) and self._has_room_in_budget(work):
                ticket.number = next(self._numbers)
                self._in_flight[work][ticket.trial] = ticket
                self._numbers_in_flight.append(ticket.number)
                self._first_trials_in_flight += ticket.trial[1] == 1
            else:
                return
            heapq.heappop(self._waiting).decided.set()

    def _is_next_in_order(self, ticket: _Ticket) -> bool:
        """Batches have only two waves: the first trials, and the rest."""
        if not self._in_order:
            return True
        if ticket.trial[1] > 1 and (self._on_first_trials or self._first_trials_in_flight):
            return False
        at_once = _FIRST_AT_ONCE + self._finished[ticket.work.unit] // _FINISHED_FOR_ONE_MORE
        return self._in_batches or len(self._numbers_in_flight) < at_once

    def _has_room_in_budget(self, work: Work) -> bool:
        """An estimate only limits how many run at once. It never stops the run."""
        in_flight = len(self._numbers_in_flight)
        if self.limit == math.inf or not in_flight:
            return True
        if not self._in_batches and in_flight >= _STARTS_FOR_EACH_FINISHED * self._finished[work.unit]:
            return False
        return self.affords(self._still_to_pay() + self._expected_cost(work))

    def _decide_calls(self) -> None:
        """A call leaves enough for the trials before its own to finish, so that a stop ends few half-way."""
        while self._waiting_calls:
            call = self._waiting_calls[0]
            if not call.is_abandoned:
                ahead = bisect_left(self._numbers_in_flight, call.trial_number)
                for_those_ahead = ahead * self._still_to_pay() / max(1, len(self._numbers_in_flight))
                if self.affords(self._reserved + call.worst_case + for_those_ahead):
                    call.is_reserved = True
                    self._reserved += call.worst_case
                    self._calls_in_flight += 1
                elif ahead or self._calls_in_flight:
                    return
                else:
                    self.stopped = OUT_OF_BUDGET
            heapq.heappop(self._waiting_calls).decided.set()

    def _expected_cost(self, work: Work) -> float:
        """Of one trial. In batches, each round shows what a call really costs."""
        by_calls = work.each.calls * self._cost_of_calls / max(1, self._calls_paid)
        return max(work.each.cost, self.costliest[work.unit], by_calls)

    def _still_to_pay(self) -> float:
        """What the trials in flight are expected to cost from now on."""
        expected = 0.0
        for work, tickets in self._in_flight.items():
            expected += len(tickets) * self._expected_cost(work)
        return max(0, expected - self._paid_in_flight)

    def _release(self, ticket: _Ticket) -> None:
        del self._in_flight[ticket.work][ticket.trial]
        del self._numbers_in_flight[bisect_left(self._numbers_in_flight, ticket.number)]
        self._first_trials_in_flight -= ticket.trial[1] == 1
        self._paid_in_flight -= ticket.paid
