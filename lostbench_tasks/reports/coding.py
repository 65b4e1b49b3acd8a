"""What a report says about the skills and hooks of a coding run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lostbench_tasks.engine.records import ENFORCED_ARMS
from lostbench_tasks.engine.setup_use import HookUse, SetupUse
from lostbench_tasks.engine.statistics import Share, passed_or_none
from lostbench_tasks.engine.trial import Trial
from lostbench_tasks.files.tables import Table, counted, listed
from lostbench_tasks.results.table import Cell

_LABELS = ["Model", "Corpus", "Arm"]


@dataclass(frozen=True)
class TriggerFigures:
    """Each share is of trials that ran to their end."""

    trigger_rate: Share
    """Where the case names a skill: the agent loaded it."""
    wrong_skill: Share
    """Where the case names a skill: the agent loaded only others."""
    false_triggers: Share
    """Where the case says that no skill should be loaded: one was."""
    any_skill: Share
    pass_with_trigger: Share
    pass_without_trigger: Share


def _finished(cell: Cell) -> list[tuple[Trial, SetupUse]]:
    """A trial that was cut short has no fingerprint, and might yet have loaded a skill or run a hook."""
    return [(trial, trial.setup) for trial in cell.trials if trial.setup and trial.fingerprint]


def skills_and_plugins(cell: Cell) -> list[str]:
    """The names of those that the arm gave to the agent."""
    names = []
    for trial in cell.trials:
        if trial.setup:
            names += [trial.setup.skill, *trial.setup.plugins]
    return [name for name in dict.fromkeys(names) if name]


def checks_passed(cell: Cell) -> Share | None:
    """Of the checks that count in the verdicts of all its trials."""
    results = [check.passed for trial in cell.trials for check in trial.checks if check.in_verdict]
    return Share.of(results) if results else None


def trigger_figures(cell: Cell) -> TriggerFigures | None:
    hits, wrong, false_triggers, any_skill = [], [], [], []
    passes: dict[bool, list[bool | None]] = {True: [], False: []}
    for trial, use in _finished(cell):
        if not use.skills_listed:
            continue
        triggered = bool(use.skills_loaded)
        any_skill.append(triggered)
        if use.skills_expected == []:
            false_triggers.append(triggered)
            continue
        if use.skills_expected:
            triggered = any(name in use.skills_loaded for name in use.skills_expected)
            hits.append(triggered)
            wrong.append(bool(use.skills_loaded) and not triggered)
        passes[triggered].append(passed_or_none(trial.verdict))
    if not any_skill:
        return None
    return TriggerFigures(
        trigger_rate=Share.of(hits),
        wrong_skill=Share.of(wrong),
        false_triggers=Share.of(false_triggers),
        any_skill=Share.of(any_skill),
        pass_with_trigger=Share.of(passes[True]),
        pass_without_trigger=Share.of(passes[False]),
    )


def hook_totals(cell: Cell) -> list[HookUse]:
    """Over all its trials. Outside the enforced arms, hooks only count calls, and another table has those."""
    totals = SetupUse()
    for trial in cell.trials if cell.arm in ENFORCED_ARMS else []:
        for use in trial.setup.hooks if trial.setup else []:
            total = totals.use_of(use.hook, use.event)
            for count in ("runs", "objections", "contexts", "messages", "errors"):
                setattr(total, count, getattr(total, count) + getattr(use, count))
            total.last_message = use.last_message or total.last_message
            total.last_error = use.last_error or total.last_error
    return totals.hooks


def triggers_table(cells: Sequence[Cell]) -> Table:
    rows = []
    for cell in cells:
        figures = trigger_figures(cell)
        if figures:
            shares = [share.brief for share in vars(figures).values()]
            rows.append([cell.model, cell.corpus, cell.variant, *shares])
    columns = [
        "Trigger rate",
        "Wrong skill",
        "False triggers",
        "Any skill",
        "Pass, triggered",
        "Pass, not triggered",
    ]
    note = (
        "Counts of trials. Trigger rate: the agent loaded the skill that the case names in should_trigger. "
        "Wrong skill: it loaded only others. False triggers: it loaded one where the case says none. "
        "The pass rates leave those last cases out, and take any skill as a trigger where a case names none. "
        "The agent chooses when to load a skill, so the gap between them is not the skill's effect."
    )
    return Table("Do the skills trigger?", [*_LABELS, *columns], rows, note, labels=2)


def hooks_table(cells: Sequence[Cell]) -> Table:
    rows = []
    for cell in cells:
        for use in hook_totals(cell):
            counts = (use.runs, use.objections, use.contexts, use.messages, use.errors)
            rows.append([cell.model, cell.corpus, cell.variant, use.event, use.hook, *map(str, counts)])
    columns = ["Event", "Hook", "Runs", "Objected", "Added context", "Told the user", "Errors"]
    note = "Counts of each hook's runs. The agent does not see what a hook tells the user."
    return Table("What the hooks did", [*_LABELS, *columns], rows, note, labels=4)


def setup_caveats(cells: Sequence[Cell]) -> Iterator[str]:
    """One caveat for each distinct finding, naming the rows that it is about."""
    rows: dict[str, list[str]] = {}
    for cell in cells:
        for text in dict.fromkeys(_findings(cell)):
            rows.setdefault(text, []).append(cell.label)
    for text, labels in rows.items():
        yield f"{text} ({'every row' if len(labels) == len(cells) else listed(labels, 4, '; ')})"


def _findings(cell: Cell) -> Iterator[str]:
    for trial in cell.trials:
        yield from trial.setup.caveats if trial.setup else []
        for check in trial.checks:
            if check.ungraded == "needs_judge" and not check.in_verdict:
                yield f"With no judge, the check {check.name} was not made, and the verdicts leave it out."
    totals = hook_totals(cell)
    for use in totals:
        if use.errors:
            share = f"{use.errors} of {counted(use.runs, 'run')}"
            yield f"The {use.event} hook {use.hook} failed in {share}, last with: {use.last_error}"
    idle = [f"{use.hook} ({use.event})" for use in totals if not use.runs]
    if idle and _finished(cell):
        yield f"These hooks never ran, so the results say nothing about them: {listed(idle, 20)}."
