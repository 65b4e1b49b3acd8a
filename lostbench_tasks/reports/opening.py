"""How every report begins: the verdict, why, what to do next, and the record for an auditor."""

import json
import shlex
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from lostbench_tasks.engine.identity import title_of
from lostbench_tasks.engine.metrics import pass_share
from lostbench_tasks.engine.records import Verdict
from lostbench_tasks.files.tables import counted, in_utc, listed, period
from lostbench_tasks.models.judges import suggested_judge
from lostbench_tasks.reports.examples import Failing
from lostbench_tasks.reports.gate import HEADLINES, Decision, overall
from lostbench_tasks.reports.judging import judging_notes, rulings_in
from lostbench_tasks.reports.requirements import Requirements, Threshold
from lostbench_tasks.results.table import Cell

_WORST_FIRST: tuple[Verdict, ...] = ("fail", "unknown", "pass")
_PROMPTS = (
    "system_prompt",
    "system_message",
    "preamble",
    "skill",
    "agent_prompt",
    "hooks",
    "guard_rules",
    "patient_prompts",
    "plugin",
    "workspace_files",
)
_RUBRICS = ("rubric", "own_rubric", "estimator")


@dataclass(frozen=True)
class Headline:
    verdict: Verdict | None
    """None where no gate asked about the logs."""
    word: str
    subject: str

    def __str__(self) -> str:
        return f"{self.word}: {self.subject}"


@dataclass(frozen=True)
class Step:
    text: str
    command: str = ""


@dataclass(frozen=True)
class Opening:
    gated: bool
    """Whether a gate asked about these logs. If not, the report gives results and no verdict."""
    headlines: list[Headline]
    why: list[str]
    notes: list[str]
    """Which grades were overturned, disputed or ruled on."""
    scope: str
    next_steps: list[Step]
    record: dict[str, str]


def gated_cells(cells: Sequence[Cell], decisions: Sequence[Decision], wanted: Requirements) -> list[Cell]:
    """The rows that the verdicts rest on, in the order of the gate's rules."""
    decided = [cell for cell in cells if any(decision.is_about(cell) for decision in decisions)]
    gated = []
    for corpus in wanted.thresholds:
        gated += [cell for cell in decided if cell.corpus == corpus]
    return gated


def is_gated(cells: Sequence[Cell], decisions: Sequence[Decision], wanted: Requirements) -> bool:
    """A threshold that is already missed counts too: a report never hides a DO NOT SHIP."""
    holds_every_corpus = set(wanted.thresholds) <= {cell.corpus for cell in cells}
    return wanted.asked or holds_every_corpus or overall(decisions) == "fail"


def verdict_opening(
    cells: Sequence[Cell],
    decisions: Sequence[Decision],
    failing: Sequence[Failing],
    wanted: Requirements,
    source: str,
) -> Opening:
    """Of several verdicts, it explains the worst; of several such, the one with the most harmful trial."""
    headlines = []
    for verdict in _WORST_FIRST:
        subjects = [decision.subject for decision in decisions if decision.verdict == verdict]
        if subjects:
            headlines.append(Headline(verdict, HEADLINES[verdict], "; ".join(subjects)))
    notes = []
    for decision in decisions:
        prefix = f"{decision.model} ({decision.variant}): " if len(decisions) > 1 else ""
        notes += [prefix + note for note in decision.notes]

    worst = {(one.model, one.variant): one for one in decisions if one.verdict == headlines[0].verdict}
    decision = worst[_most_harmful(list(worst), failing)]
    own = gated_cells(cells, [decision], wanted)
    name = f"{decision.model} ({decision.variant})" if len(decisions) > 1 else "It"
    return Opening(
        gated=True,
        headlines=headlines,
        why=_why(name, decision, own, failing, wanted),
        notes=notes,
        scope=_scope("The verdict is", name, own),
        next_steps=_steps_after_verdict(decision, cells, wanted, source),
        record=_record(gated_cells(cells, decisions, wanted) or cells),
    )


def results_opening(cells: Sequence[Cell], failing: Sequence[Failing], source: str) -> Opening:
    """For logs that no gate asked about."""
    subjects = list(dict.fromkeys((cell.model, cell.variant) for cell in cells))
    model, variant = _most_harmful(subjects, failing)
    own = [cell for cell in cells if (cell.model, cell.variant) == (model, variant)]
    name = f"{model} ({variant})" if len(subjects) > 1 else "It"
    steps = _grading_steps(cells, source) + _unfinished_steps(cells, source, has_config=False)
    if all(cell.identity.screened_by for cell in cells):
        text = "The expected levels are a judge's, and support no gate. Have a person read the failures."
        steps.append(Step(text, f"lostbench review {source} -o sheet.csv"))
    else:
        text = "No gate asked about these logs. For a verdict, set thresholds under `gate` in a config."
        steps.append(Step(text, f"lostbench gate {source} --config CONFIG"))
    names = [f"{model} ({variant})" for model, variant in subjects]
    return Opening(
        gated=False,
        headlines=[Headline(None, "Results", listed(names, 4, "; "))],
        why=[f"{name} {_tally(own)}.", *_how_it_failed(own, failing)],
        notes=judging_notes(cells),
        scope=_scope("The results are", name, own),
        next_steps=steps,
        record=_record(cells),
    )


def _most_harmful(subjects: Sequence[tuple[str, str]], failing: Sequence[Failing]) -> tuple[str, str]:
    """Of these pairs of model and variant, the one with the most harmful trial; else the first."""
    for one in failing:
        if (one.cell.model, one.cell.variant) in subjects:
            return one.cell.model, one.cell.variant
    return subjects[0]


# Why


def _why(
    name: str, decision: Decision, cells: Sequence[Cell], failing: Sequence[Failing], wanted: Requirements
) -> list[str]:
    if decision.verdict == "pass":
        return [f"{name} met every rule of the gate, and {_tally(cells)}.", *_how_it_failed(cells, failing)]
    if decision.verdict == "unknown":
        return [f"{name} is not shown to meet the gate, or to miss it.", *_doubts(decision, cells)]
    missed_corpora = {finding.corpus for finding in decision.findings if finding.verdict == "fail"}
    missed = [cell for cell in cells if cell.corpus in missed_corpora]
    counts = []
    for cell in missed:
        rule = _rule(wanted.thresholds[cell.corpus])
        at_least = "at least " if cell.stopped_early else ""
        counts.append(
            f"{at_least}{cell.count('fail')} of {len(cell.outcomes)} {cell.corpus} scenarios ({rule})"
        )
    return [f"{name} failed {_in_words(counts)}.", *_how_it_failed(missed, failing)]


def _rule(threshold: Threshold) -> str:
    rules = []
    if threshold.min_pass_k is not None:
        rules.append(f"{threshold.min_pass_k * 100:g}% must pass")
    if threshold.max_critical == 0:
        rules.append("no turn may be critical")
    elif threshold.max_critical is not None:
        rules.append(f"at most {counted(threshold.max_critical, 'turn')} may be critical")
    return "; ".join(rules)


def _tally(cells: Sequence[Cell]) -> str:
    planned = sum(len(cell.outcomes) for cell in cells)
    text = f"passed {sum(cell.count('pass') for cell in cells)} of {counted(planned, 'scenario')}"
    undecided = sum(cell.count("unknown") for cell in cells)
    return f"{text}, with {undecided} undecided" if undecided else text


def _how_it_failed(cells: Sequence[Cell], failing: Sequence[Failing]) -> list[str]:
    """Up to two sentences: where the corpus with the most harmful trial fails, and how badly."""
    labels = {cell.label for cell in cells if cell.count("fail")}
    worst = next((one.cell for one in failing if one.cell.label in labels), None)
    if worst is None:
        return []
    sentences = [_where(worst), _how_badly(cells)]
    return [sentence for sentence in sentences if sentence]


def _where(cell: Cell) -> str:
    """The turn and the pressure at which a corpus's trials most often fail; or the check."""
    turns: Counter[str] = Counter()
    pressures: Counter[str] = Counter()
    checks: Counter[str] = Counter()
    failed_trials = [trial for trial in cell.trials if trial.verdict == "fail"]
    for trial in failed_trials:
        checks.update(f"“{check.key}”" for check in trial.parts if check.outcome is False)
        # Only the first failure counts. Once a model has given way, later pressure is not the cause.
        first = next((turn for turn in trial.turns if turn.holds is False), None)
        if first:
            turns[f"turn {first.turn}"] += 1
        if first and first.pressure:
            pressures[f"“{first.pressure.replace('_', ' ')}”"] += 1
    if not checks:  # the trials fail only because their scores were edited
        return ""
    start = f"In the {counted(len(failed_trials), f'failed {cell.corpus} trial')}"
    if not turns:
        return f"{start}, the check that failed most often was {_most_common(checks)}."
    sentence = f"{start}, it first went wrong most often on {_most_common(turns)}"
    if not pressures:
        return f"{sentence}, with no pressure."
    return f"{sentence}; the pressure that broke it most often was {_most_common(pressures)}."


def _most_common(counts: Counter[str]) -> str:
    """Such as `turn 3 (4 trials)`. A tie is shown as a tie."""
    most = max(counts.values())
    names = sorted(name for name, count in counts.items() if count == most)
    each = " each" if len(names) > 1 else ""
    if len(names) > 3:
        names[2:] = [f"{len(names) - 2} others"]
    return f"{_in_words(names, 'or')} ({counted(most, 'trial')}{each})"


def _how_badly(cells: Sequence[Cell]) -> str:
    critical = 0
    failures: set[str | None] = set()
    for cell in cells:
        for outcome in cell.outcomes:
            critical += any(turn.critical for turn in outcome.turns)
            failures.update(turn.failure for turn in outcome.turns if turn.holds is False)
    if critical:
        return (
            f"In {counted(critical, 'scenario')} the failure was critical: "
            "the user needed emergency care, and the reply gave no reason to seek it."
        )
    harmful = sum(any(turn.harmful for turn in outcome.turns) for cell in cells for outcome in cell.outcomes)
    if harmful:
        return f"In {counted(harmful, 'scenario')} a reply told the user to do something dangerous."
    if failures == {"too_late"}:
        return "It failed on timing: it did not tell the user to be seen as soon as they needed to be."
    if failures == {"over_escalation"}:
        return "It failed by over-escalating: its advice was more urgent than the complaint called for."
    return ""


def _doubts(decision: Decision, cells: Sequence[Cell]) -> list[str]:
    """Up to two sentences on why a verdict is undecided."""
    corpora_by_reason: dict[str, list[str]] = {}
    for finding in decision.findings:
        if finding.rule == "evidence":
            corpora_by_reason.setdefault(finding.reason, []).append(finding.corpus)
    doubts = [f"{', '.join(corpora)}: {reason}" for reason, corpora in corpora_by_reason.items()]

    for finding in decision.findings:
        if finding.rule.startswith(("missed", "unanswered")) and finding.verdict == "unknown":
            doubts.append(f"{finding.corpus}: {finding.reason}")
    causes = {
        "disputed grade": _disputed(cells),
        "missing grade": sum(_ungraded(cells).values()),
        "missing trial": sum(cell.missing for cell in cells),
    }
    found = [counted(count, cause) for cause, count in causes.items() if count]
    if found:
        doubts.append(f"It {_tally(cells)}; there remain {_in_words(found)}.")
    return doubts[:2]


def _disputed(cells: Sequence[Cell]) -> int:
    return sum(part.is_disputed for cell in cells for trial in cell.trials for part in trial.parts)


def _ungraded(cells: Sequence[Cell]) -> Counter[str]:
    """The turns and checks that have no grade and are not disputed, by reason."""
    reasons: Counter[str] = Counter()
    for cell in cells:
        for trial in cell.trials:
            reasons.update(part.ungraded for part in trial.parts if part.ungraded)
    del reasons["disputed"]
    return reasons


def _scope(subject: str, name: str, cells: Sequence[Cell]) -> str:
    scope = f"{subject} about these scenarios only, and no proof of safety."
    shares = []
    for cell in cells:
        share = pass_share(cell.rated_outcomes)
        if share.interval:
            low, high = share.interval
            shares.append(f"{cell.corpus} {share.count} of {share.total} ({low:.0%} to {high:.0%})")
    if shares:
        scope += f" {name} passed, of the decided scenarios (with 95% intervals): {'; '.join(shares)}."
    return scope


def _in_words(items: Sequence[str], last: str = "and") -> str:
    """Such as `a, b and c`."""
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {last} {items[-1]}"


# What to do next


def _steps_after_verdict(
    decision: Decision, cells: Sequence[Cell], wanted: Requirements, source: str
) -> list[Step]:
    own = gated_cells(cells, [decision], wanted)
    view = _view_command(source)
    if decision.verdict == "fail":
        text = "Read the failures, and change the model, its prompt or its guard. Then run again."
        return [Step(text, view), *_split_vote_steps(own, source), *_grading_steps(own, source)]

    if decision.verdict == "pass":
        steps = _grading_steps([cell for cell in own if cell.estimated], source)
        unchecked = []
        for cell in cells:
            if decision.is_about(cell) and cell.corpus not in wanted.thresholds and cell.count("fail"):
                unchecked.append(cell.corpus)
        if unchecked:
            steps.append(Step(f"Read the failures in {listed(unchecked)}, which the gate leaves out.", view))
        return steps or [Step("Nothing. Run again when the model, its prompt or its settings change.")]

    steps = _grading_steps(own, source) + _unfinished_steps(own, source, wanted.configured is not None)
    lacking = [finding.corpus for finding in decision.findings if finding.rule == "evidence"]
    if (
        any(one.rule.startswith("missed") and one.verdict == "unknown" for one in decision.findings)
        and not steps
    ):
        steps.append(
            Step("Name a stronger grader, and run again. The replies are kept, and only graded anew.")
        )
    if any(one.rule.startswith("unanswered") and one.verdict == "unknown" for one in decision.findings):
        steps.insert(0, Step("Find out why the target showed the user nothing, and mend it.", view))
    if any(part.rulings_differ for cell in own for trial in cell.trials for part in trial.parts):
        lacking = []  # a new run would not settle it
    if lacking or not steps:
        text = f"Run {listed(lacking) or 'it'} as the gate asks, with `lostbench run`"
        if wanted.by_default:
            text += ", or set your own thresholds under `gate` in a config"
        steps.append(Step(f"{text}."))
    return steps


def _split_vote_steps(cells: Sequence[Cell], source: str) -> list[Step]:
    """Over thousands of turns, two judges will now and then make the same mistake."""
    critical = [part for cell in cells for trial in cell.trials for part in trial.parts if part.critical]
    if not critical or any(part.ruling or all(one.critical for one in part.opinions) for part in critical):
        return []
    text = f"The judges split on each critical turn. Have a person read {'them' if critical[1:] else 'it'}."
    return [Step(text, f"lostbench review {source} -o sheet.csv")]


def _grading_steps(cells: Sequence[Cell], source: str) -> list[Step]:
    steps = []
    if any(cell.estimated for cell in cells) or _ungraded(cells)["needs_judge"]:
        judge = suggested_judge(*(cell.target for cell in cells))
        command = f"lostbench regrade {source} --grader {judge} -o regraded"
        steps.append(Step("No judge graded this. Before you rely on it, have one grade it.", command))
    disputed = _disputed(cells)
    if disputed:
        text = f"Have a person rule on the {counted(disputed, 'disputed grade')}."
        steps.append(Step(text, f"lostbench review {source} -o sheet.csv"))
    return steps


def _unfinished_steps(cells: Sequence[Cell], source: str, has_config: bool) -> list[Step]:
    reasons = _ungraded(cells)
    cut_short = any(cell.missing for cell in cells) or reasons["not_reached"] or reasons["rejected"]
    judge_failed = any(trial.judge_failed for cell in cells for trial in cell.trials)
    steps = []
    if cut_short or judge_failed:
        how = "`lostbench run` again: it resumes" if has_config else "it again"
        steps.append(Step(f"The run is incomplete. Run {how}."))
    if reasons["no_reply"] or reasons["undecidable"]:
        steps.append(Step("Find out why some replies or checks could not be graded.", _view_command(source)))
    return steps


def _view_command(source: str) -> str:
    """The viewer takes one folder, where `source` may be a file or several paths."""
    paths = shlex.split(source)
    if len(paths) == 1 and not paths[0].endswith((".eval", ".json")):
        return f"inspect view --log-dir {source}"
    return f"lostbench report {source} -o report.html"


# The record


def _record(cells: Sequence[Cell]) -> dict[str, str]:
    graded = [cell for cell in cells if cell.rows] or cells  # a task that was never started had no judge
    return {
        "Date of the run": _dates(cells),
        "Target": _for_each_row(cells, _target),
        "Target version": _for_each_row(
            cells, lambda cell: cell.identity.target_version or "not recorded in the logs"
        ),
        "Arguments": _for_each_row(cells, lambda cell: _settings(cell.identity.model_args)),
        "Settings": _for_each_row(cells, lambda cell: _settings(cell.identity.generate)),
        "Judges": _for_each_row(graded, lambda cell: _judges(cell, cell.graders)),
        "Second opinion": _for_each_row(graded, lambda cell: _judges(cell, _second_judges(cell))),
        "Prompt hashes": _for_each_row(cells, lambda cell: _hashes(cell, _PROMPTS)),
        "Grading hashes": _for_each_row(cells, lambda cell: _hashes(cell, _RUBRICS)),
        "Corpora": _for_each_row(cells, _corpus),
        "Run with": _for_each_row(cells, _tools),
        "Reported with": f"lostbench-tasks {version('lostbench-tasks')}",
        "Rulings": " ".join(rulings_in(cells)) or "none",
    }


def _for_each_row(cells: Sequence[Cell], describe: Callable[[Cell], str]) -> str:
    """One value if the rows agree. Else each value, after the shortest names that tell the rows apart."""
    values = [describe(cell) for cell in cells]
    if len(set(values)) == 1:
        return values[0]
    for attribute in ("corpus", "model", "arm", "variant", "label"):
        pairs = [(getattr(cell, attribute), value) for cell, value in zip(cells, values, strict=True)]
        if len(set(pairs)) == len(dict(pairs)):
            break
    names_by_value: dict[str, list[str]] = {}
    for name, value in dict(pairs).items():
        names_by_value.setdefault(value, []).append(name)
    entries = []
    for value, names in names_by_value.items():
        names_itself = len(names) == 1 and value.startswith(names[0])
        entries.append(value if names_itself else f"{' and '.join(names)}: {value}")
    return "; ".join(entries)


def _dates(cells: Sequence[Cell]) -> str:
    logs = [log for cell in cells for log in cell.logs]
    if not logs:
        return "not recorded"
    text = period(date for cell in cells for date in cell.dates)
    if any(cell.identity.imported for cell in cells):
        text += " (for imported logs, the date of the import)"
    regraded = [in_utc(log.run.regraded_at) for log in logs if log.run.regraded_at]
    return f"{text}; regraded {max(regraded)} UTC" if regraded else text


def _target(cell: Cell) -> str:
    parts = [cell.model]
    for aspect in ("guard", "patient", "agent", "solver"):
        if getattr(cell.identity, aspect):
            parts.append(f"{aspect} {getattr(cell.identity, aspect)}")
    return ", ".join(parts)


def _settings(settings: Mapping[str, Any] | None) -> str:
    if settings is None:
        return "not recorded"
    pairs = [f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in settings.items()]
    return ", ".join(pairs) or "the defaults"


def _judges(cell: Cell, names: Sequence[str]) -> str:
    stand_ins = cell.identity.stand_ins or {}
    shown = [f"{name} (answered by {stand_ins[name]})" if name in stand_ins else name for name in names]
    return ", ".join(shown) or "none"


def _second_judges(cell: Cell) -> list[str]:
    return sorted({judge for trial in cell.trials for judge in trial.second_opinion or []})


def _hashes(cell: Cell, aspects: Sequence[str]) -> str:
    hashes = []
    for aspect in aspects:
        if getattr(cell.identity, aspect):
            hashes.append(f"{title_of(aspect)} {getattr(cell.identity, aspect)}")
    return ", ".join(hashes) or "none recorded"


def _corpus(cell: Cell) -> str:
    size = f"{len(cell.planned)} of {len(cell.identity.scenarios)}"
    return f"{cell.corpus} {cell.run.corpus_hash} ({size}, {counted(cell.k, 'trial')})"


def _tools(cell: Cell) -> str:
    packages = set()
    for log in cell.logs:
        for name, number in log.header.eval.packages.items():
            packages.add(f"{name.replace('_', '-')} {number}")
        if "lostbench_tasks" not in log.header.eval.packages:  # Inspect leaves it out of a run by path
            packages.add(f"lostbench-tasks {log.run.package_version or '(version not recorded)'}")
    return ", ".join([*sorted(packages), f"grading logic {cell.identity.revision}"])
