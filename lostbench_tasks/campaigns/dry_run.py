"""`lostbench run --dry-run`: what is still to be paid for. It calls no model, and changes no file."""

from collections.abc import Sequence

from lostbench_tasks.campaigns.config import Campaign
from lostbench_tasks.campaigns.cost import Loads, cost_of, estimate, loads_table, unpriced
from lostbench_tasks.campaigns.earlier_runs import Keep, RunIsFinished, open_folders
from lostbench_tasks.campaigns.log_folder import LogFolder, shards_to_run
from lostbench_tasks.campaigns.plan import Job, JobKey, Shard, plan_jobs
from lostbench_tasks.campaigns.stop_early import Tally
from lostbench_tasks.engine.task import GRADE_TOKENS, REPLY_TOKENS
from lostbench_tasks.engine.trial import Trial
from lostbench_tasks.files.errors import InputError
from lostbench_tasks.files.reading import filesystem_of
from lostbench_tasks.files.tables import as_text, printable
from lostbench_tasks.kinds import work_kind

MOST_REASONING_TOKENS = 1000
"""For each call, at the top of the range."""


def dry_run_text(campaign: Campaign, log_dir: str | None, shard: Shard, keep: Keep = Keep.ASK) -> str:
    """With no `log_dir`, the whole run is counted."""
    notes: list[str] = []
    shards = shards_to_run(log_dir, shard) if log_dir else [shard]
    parts = {part: plan_jobs(campaign, part, keys_needed=False) for part in shards}
    folders: dict[Shard, LogFolder] = {}
    if log_dir and _exists(log_dir):
        try:
            folders = open_folders(campaign, log_dir, parts, keep)
        except RunIsFinished as finished:
            notes += [*finished.lines[:2], "This is the cost with --again."]
        except InputError as error:  # a version may need its variables
            notes.append(f"All is counted, as the logs cannot be matched with the config: {error.message}")

    work: list[tuple[Job, list[Trial]]] = []
    spent = 0.0
    for part, jobs in parts.items():
        kept: dict[JobKey, list[Trial]] = {}
        if part in folders:
            reuse = folders[part].reuse()
            kept = folders[part].kept_trials(reuse)
            spent += folders[part].spent() + sum(one.cost(campaign.prices) for one in reuse)
        work += [(job, kept.get(job.key, [])) for job in jobs]

    planned = campaign.config.trials * sum(len(job.scenarios) for job, _ in work)
    title = f"{campaign.name}: {len(work)} tasks, {planned:,} trials"
    done = sum(len(trials) for _, trials in work)
    if done:
        notes.append(
            f"{done:,} of the trials are in {log_dir} already. Only what is still to be paid is counted."
        )
    if campaign.config.stop_early:
        tally = Tally(campaign)
        for job, trials in work:
            for trial in trials:
                tally.count(job, trial)
        notes += [
            f"{model} has failed the gate already." for model in campaign.models if tally.has_failed(model)
        ]
        notes.append("This is for a model that passes. With stop_early, one that fails costs less.")
        work = [(job, trials) for job, trials in work if not tally.has_failed(job.model)]

    loads = estimate(campaign, work)
    names = {entry: name for name, entry in campaign.models.items()}
    notes += _assumptions(campaign, [job for job, _ in work]) + _cost_notes(campaign, loads, spent)
    return (
        "\n".join([as_text(loads_table(title, loads, campaign.prices, names)), *map(printable, notes)]) + "\n"
    )


def _exists(location: str) -> bool:
    filesystem, place = filesystem_of(location)
    return bool(filesystem.exists(place))


def _assumptions(campaign: Campaign, jobs: Sequence[Job]) -> list[str]:
    notes = [
        f"An estimate, at the {'batch ' if campaign.batch else ''}prices of {campaign.prices.as_of}, "
        f"for replies of {REPLY_TOKENS} tokens and grades of {GRADE_TOKENS}. "
        "Tool rounds and test calls come on top."
    ]
    notes += filter(None, dict.fromkeys(work_kind(job.corpus.kind).dry_run_note(job.arm) for job in jobs))
    if any(job.choice.second_judges() for job in jobs):
        notes.append("Second opinions are counted for a model that seldom fails. Each failed turn adds one.")
    if any(job.patient for job in jobs):
        notes.append("Each rejected message of the patient's adds one call to it, and one fact check.")
    offline = sorted({job.model for job in jobs if not job.choice.judges})
    if offline:
        notes.append(f"Graded offline, with no judge: {', '.join(offline)}.")
    return notes


def _cost_notes(campaign: Campaign, loads: Loads, spent: float) -> list[str]:
    prices, budget = campaign.prices, campaign.config.max_cost_usd
    low, high = cost_of(loads, prices), cost_of(loads, prices, MOST_REASONING_TOKENS)
    if low is None or high is None:
        unknown = ", ".join(unpriced(loads, prices))
        return [f"The price is unknown for {unknown}; add it in a file named under `prices`."]
    notes = []
    if high > low:
        notes.append(
            f"With 0 to {MOST_REASONING_TOKENS:,} reasoning tokens in each call, "
            f"the total is ${low:,.2f} to ${high:,.2f}."
        )
    if budget and low and spent + low > budget:
        before = f"With the ${spent:,.2f} that is spent, this" if spent else "This"
        notes.append(
            f"{before} is over max_cost_usd (${budget:,.2f}), so the run would likely stop before its end."
        )
    return notes
