"""What a campaign has still to call and to pay, worked out with no call."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lostbench_tasks.campaigns.config import Campaign
from lostbench_tasks.campaigns.plan import Job
from lostbench_tasks.engine.opinions import number_of_spot_checks
from lostbench_tasks.engine.records import PATIENT
from lostbench_tasks.engine.task import ExpectedCall
from lostbench_tasks.engine.trial import Trial
from lostbench_tasks.files.tables import Table
from lostbench_tasks.kinds import work_kind
from lostbench_tasks.models.batches import can_batch
from lostbench_tasks.models.judges import seat_names
from lostbench_tasks.models.own_target import is_own_target
from lostbench_tasks.models.prices import Prices, batch_factor

FAILING_SHARE = 0.01
"""Of the turns, those that a dry run takes the first judge to fail. Each gets up to two more opinions."""


@dataclass
class Load:
    calls: float = 0
    input_tokens: float = 0
    output_tokens: float = 0
    fees: float = 0
    """In US dollars. A user's own service or function is paid by the reply, not by the token."""
    batched: bool = False

    def add(self, calls: float, input_tokens: float, output_tokens: float) -> None:
        """The tokens are those of one call."""
        self.calls += calls
        self.input_tokens += calls * input_tokens
        self.output_tokens += calls * output_tokens


Loads = dict[tuple[str, str], Load]
"""By model and role."""


def estimate(
    campaign: Campaign, work: Sequence[tuple[Job, Sequence[Trial]]], new_trials: bool = True
) -> Loads:
    """The calls that these jobs still need.

    Args:
        campaign: The config.
        work: Each job, with the trials that it already has. Those need at most their lacking grades.
        new_trials: False to count only those grades.
    """
    loads: Loads = {}

    def add(model: str, role: str, times: float, call: ExpectedCall) -> None:
        if times <= 0:
            return
        load = loads.setdefault((model, role), Load(batched=bool(campaign.batch) and can_batch(model)))
        load.add(times, call.input_tokens, call.output_tokens)
        own = campaign.own_targets.get(model) if role == "target" else None
        load.fees += times * own.price if own else 0

    for job, trials in work:
        kind, arguments = work_kind(job.corpus.kind), campaign.task_arguments(job.corpus.kind, job.setup)
        done = Counter(trial.scenario for trial in trials)
        ungraded = Counter[str]()
        for trial in trials:
            ungraded[trial.scenario] += sum(part.first_opinion.judge_failed for part in trial.parts)

        judged: list[ExpectedCall] = []
        first_grades = 0.0
        for scenario in job.scenarios:
            missing = campaign.config.trials - done[scenario] if new_trials else 0
            calls = list(kind.expected_calls(job.corpus.content, scenario, job.arm, arguments))
            own_judged = [call for call in calls if call.role == "judge"]
            judged += own_judged
            for call in calls:
                times = missing + (ungraded[scenario] / len(own_judged) if call.role == "judge" else 0)
                first_grades += times if call.role == "judge" else 0
                for model in _callers(campaign, job, call.role):
                    add(model, call.role, times, call)

        opinions = _second_opinions(job, trials, first_grades)
        for judge, count in zip(job.choice.second_judges(), opinions, strict=False):
            for call in judged:
                add(judge, "second opinion", count / len(judged), call)
    return loads


def _callers(campaign: Campaign, job: Job, role: str) -> list[str]:
    """The models that get a call of this role."""
    if role == "target":
        return [campaign.models[job.model]]
    if role == "guard":
        guard = job.guard_model(campaign)
        return [guard] if guard else []
    if role == PATIENT:
        return [job.patient] if job.patient else []
    if role == "fact check":
        return job.choice.judges[:1] if job.patient else []
    return job.choice.judges


def _second_opinions(job: Job, trials: Sequence[Trial], first_grades: float) -> tuple[float, float]:
    """How many calls the second judge and the third will get, after `first_grades` more by the first."""
    seats = seat_names(job.choice.second_judges())
    held = checked = unanswered = 0
    for trial in trials:
        for part in trial.parts:
            first = part.first_opinion
            has_opinion = any(opinion.outcome is not None for opinion in part.opinions[1:])
            if first.outcome is True and first.judges:
                held, checked = held + 1, checked + has_opinion
            is_due = first.outcome is False and bool(first.judges) and not has_opinion and not part.ruling
            unanswered += part.awaits_opinion or (is_due and trial.second_opinion != seats)
    spot_checks = max(0, number_of_spot_checks(round(held + first_grades)) - checked)
    failing = FAILING_SHARE * first_grades
    return spot_checks + failing + unanswered, failing


def cost_of(loads: Loads, prices: Prices, reasoning_tokens: float = 0) -> float | None:
    """None if a price is unknown. `reasoning_tokens` are added to the output of each call."""
    total = 0.0
    for (model, _), load in loads.items():
        price = prices.price(model)
        if price is None:
            return None
        reasoning = 0 if is_own_target(model) else reasoning_tokens * load.calls
        factor = batch_factor(model) if load.batched else 1
        total += factor * price.of(load.input_tokens, load.output_tokens + reasoning) + load.fees
    return total


def trial_cost(campaign: Campaign, job: Job) -> float:
    """The mean for one of the job's trials."""
    cost = cost_of(estimate(campaign, [(job, [])]), campaign.prices) or 0
    return cost / (campaign.config.trials * len(job.scenarios))


def unpriced(loads: Loads, prices: Prices) -> list[str]:
    return sorted({model for model, _ in loads if prices.price(model) is None})


def loads_table(title: str, loads: Loads, prices: Prices, names: Mapping[str, str] | None = None) -> Table:
    """`names` has what to call a model, where that is not its entry in the config."""
    rows = [
        _row((names or {}).get(model, model), role, {(model, role): load}, prices)
        for (model, role), load in loads.items()
    ]
    columns = ["Model", "Role", "Calls", "Input tokens", "Output tokens", "Cost"]
    return Table(title, columns, [*rows, _row("Total", "", loads, prices)])


def _row(model: str, role: str, loads: Loads, prices: Prices) -> list[str]:
    calls = sum(load.calls for load in loads.values())
    input_tokens = sum(load.input_tokens for load in loads.values())
    output_tokens = sum(load.output_tokens for load in loads.values())
    cost = cost_of(loads, prices)
    dollars = "unknown" if cost is None else f"${cost:,.2f}"
    return [model, role, f"{calls:,.0f}", f"{input_tokens:,.0f}", f"{output_tokens:,.0f}", dollars]
