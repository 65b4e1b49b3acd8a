"""The budget of a run in batches, where learning the cost from one trial alone would take hours."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from inspect_ai.hooks import ModelUsageData, SampleEnd
from inspect_ai.util import store

from lostbench_tasks.campaigns.budget import Budget
from lostbench_tasks.campaigns.cost import Loads, cost_of
from lostbench_tasks.models.calls import active_model
from lostbench_tasks.models.prices import Prices

_SPENT_KEY, _GIVEN_UP_KEY = "lostbench:spent", "lostbench:given_up"


@dataclass
class _Target:
    """What one target's trials cost. The counts are by the model that is called."""

    expected_calls: dict[str, float] = field(default_factory=dict)
    expected_cost: dict[str, float] = field(default_factory=dict)
    """These two are for one trial."""
    calls: Counter[str] = field(default_factory=Counter)
    cost: dict[str, float] = field(default_factory=dict)
    in_flight: int = 0
    has_finished_a_trial: bool = False

    @property
    def trial_cost(self) -> float:
        """Early turns are the cheapest, so until a trial has finished, a low cost so far is not believed."""
        total = 0.0
        for model, cost in self.expected_cost.items():
            if self.calls[model]:
                measured = self.expected_calls[model] * self.cost[model] / self.calls[model]
                cost = measured if self.has_finished_a_trial else max(cost, measured)
            total += cost
        return total


class BatchBudget(Budget):
    """Starts at once as many trials as the dry run's estimate allows.

    Each round of batches shows what a call really costs. If that is more, it gives up just enough trials
    that the others can still finish. Those that it gave up run again when the budget is raised.
    """

    def __init__(
        self,
        limit: float,
        prices: Prices,
        spent_in_logs: Callable[[], float],
        estimates: Mapping[str, tuple[Loads, int]],
    ) -> None:
        """`estimates` has, for each target, the loads of its trials and their number."""
        super().__init__(limit, prices, spent_in_logs)
        self._targets = {name: _Target() for name in estimates}
        for name, (loads, trials) in estimates.items():
            calls, costs = self._targets[name].expected_calls, self._targets[name].expected_cost
            for (model, role), load in loads.items():
                calls[model] = calls.get(model, 0) + load.calls / trials
                costs[model] = costs.get(model, 0) + (cost_of({(model, role): load}, prices) or 0) / trials
        self._unsettled = 0.0
        """What the trials in flight have spent."""

    async def may_start_trial(self) -> bool:
        target = self._own_target()
        while self._in_flight and not self._fits(target.trial_cost):
            await self._a_trial_ends()
        if not self._fits(target.trial_cost):
            self.stopped = True
            return False
        self._in_flight += 1
        target.in_flight += 1
        return True

    def may_call(self) -> bool:
        """False if the trial that is about to call has been given up, or has to be."""
        trial = store()
        if not trial.get(_GIVEN_UP_KEY) and (self.spent >= self.limit or not self._fits(0)):
            trial.set(_GIVEN_UP_KEY, True)
            self.stopped = True
            self._settle(trial.get(_SPENT_KEY, 0.0))
        return not trial.get(_GIVEN_UP_KEY)

    def call_ended(self, data: ModelUsageData) -> None:
        before, trial = self.spent, store()
        super().call_ended(data)
        if not self._in_flight or trial.get(_GIVEN_UP_KEY):  # such as a test call, or a regrade
            return
        target, model, cost = self._own_target(), data.model_name, self.spent - before
        target.calls[model] += 1
        target.cost[model] = target.cost.get(model, 0) + cost
        self._unsettled += cost
        trial.set(_SPENT_KEY, trial.get(_SPENT_KEY, 0.0) + cost)

    def trial_ended(self, data: SampleEnd) -> None:
        if not data.sample.store.get(_GIVEN_UP_KEY):
            self._own_target().has_finished_a_trial |= data.sample.error is None
            self._settle(data.sample.store.get(_SPENT_KEY, 0.0))

    def _own_target(self) -> _Target:
        """That of the trial which is under way."""
        return self._targets[str(active_model())]

    def _settle(self, spent: float) -> None:
        self._unsettled = max(0, self._unsettled - spent)
        self._in_flight -= 1
        self._own_target().in_flight -= 1
        self._wake()

    def _fits(self, more: float) -> bool:
        reserved = sum(target.in_flight * target.trial_cost for target in self._targets.values())
        return self.spent - self._unsettled + reserved + more <= self.limit
