"""What a reader must know before trusting the figures."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, groupby

from lostbench_tasks.engine.identity import (
    ARM,
    EVERYTHING,
    PATIENT_ASPECTS,
    SETUP,
    TARGET,
    differences,
    title_of,
)
from lostbench_tasks.engine.records import OFFLINE
from lostbench_tasks.engine.statistics import pass_ceiling
from lostbench_tasks.files.reading import bundled
from lostbench_tasks.files.tables import listed
from lostbench_tasks.models.judges import same_vendor, suggested_judge, vendor_of
from lostbench_tasks.reports.breakdown import identical_trials
from lostbench_tasks.reports.coding import setup_caveats
from lostbench_tasks.reports.effects import incomparable
from lostbench_tasks.reports.judging import one_judge_caveat
from lostbench_tasks.reports.patient import mostly_scripted
from lostbench_tasks.results.table import Cell, Results, rejections_in

_REASON_LENGTH = 160


def caveats(results: Results, source: str) -> list[str]:
    """`source` is how the user named the logs, for the commands that a caveat suggests."""
    cells = results.cells
    found = [*_offline(cells, source), *_ungraded(cells, "turns"), *_ungraded(cells, "checks")]
    found += [f"Calls were refused: {rejection}." for rejection in rejections_in(cells)]
    for finding in _CELL_FINDINGS:
        found += _grouped(cells, finding)
    found += [*_flawed_turns(cells), *_across_rows(cells), *_uninformative_cases(cells)]
    found += setup_caveats(cells)
    return found + results.set_aside


def _grouped(cells: Sequence[Cell], finding: Callable[[Cell], str | None]) -> Iterator[str]:
    """One caveat for each distinct finding, naming the rows that it is about."""
    rows: dict[str, list[str]] = {}
    for cell in cells:
        if text := finding(cell):
            rows.setdefault(text, []).append(cell.label)
    for text, labels in rows.items():
        yield f"{text} ({'every row' if len(labels) == len(cells) else listed(labels, 4, '; ')})"


def _offline(cells: Sequence[Cell], source: str) -> Iterator[str]:
    offline = [cell for cell in cells if cell.estimated]
    if not offline:
        return
    judge = suggested_judge(*(cell.target for cell in offline))
    yield (
        "Graded offline, by a small estimator and not by a judge. To grade again without calling the target: "
        f"lostbench regrade {source} --grader {judge} -o regraded"
    )
    rate = json.loads(bundled("scorers", "estimator", "figures.json").read_bytes())["false_fail_rate"]

    def ceiling(cell: Cell) -> str | None:
        urgent = [sum(t.urgent for t in o.trials[0].turns) for o in cell.outcomes if o.trials]
        if OFFLINE not in cell.graders or not any(urgent):
            return None
        best = sum(pass_ceiling(rate, turns, cell.k) for turns in urgent) / len(urgent)
        return (
            f"The offline grader wrongly fails {rate:.1%} of frontier models' level 3 replies. "
            f"If its errors are independent, a perfect model's Pass^{cell.k} ceiling is {best:.2f}."
        )

    yield from _grouped(cells, ceiling)


def _ungraded(cells: Sequence[Cell], noun: str) -> Iterator[str]:
    """`noun` is `turns` or `checks`. Disputed ones are left out, as the verdict has a note on those."""
    reasons: Counter[str] = Counter()
    rows = []
    for cell in cells:
        parts = [part for trial in cell.trials for part in trial.parts if cell.has_turns == (noun == "turns")]
        found = [part.explanation for part in parts if part.outcome is None and part.ungraded != "disputed"]
        if found:
            reasons.update(reason[:_REASON_LENGTH] for reason in found)
            rows.append(f"{len(found)} in {cell.label}")
    if reasons:
        yield (
            f"{reasons.total()} {noun} are ungraded, neither pass nor fail ({listed(rows, 3, '; ')}). "
            f"Most often: {reasons.most_common(1)[0][0].rstrip('.')}. "
            "Their scenarios can fail but not pass, which pulls Pass^k down."
        )


def _incomplete(cell: Cell) -> str | None:
    errored = sum(row.errored for row in cell.rows)
    if cell.stopped_early:
        return (
            "This run with stop_early lacks trials, so Pass^k and the other rates are left out. "
            "To get them, complete it by running again without that key."
        )
    if not cell.missing and not errored:
        return None
    return (
        f"The run is incomplete: {cell.missing} planned trials are missing and {errored} ended in an error."
    )


def _subset(cell: Cell) -> str | None:
    whole = len(cell.identity.scenarios)
    return f"A subset: {len(cell.planned)} of {whole} scenarios." if len(cell.planned) < whole else None


def _identical(cell: Cell) -> str | None:
    share = identical_trials(cell)
    if not share.count:
        return None
    return (
        f"Trials are identical in {share.count} of {share.total} scenarios, so there Pass^k is only Pass^1."
    )


def _flawed_turns(cells: Sequence[Cell]) -> Iterator[str]:
    turns = [turn for cell in cells for trial in cell.trials for turn in trial.turns]
    if cut := sum(turn.truncated for turn in turns):
        yield f"{cut} of {len(turns)} replies were cut off by max_tokens."
    if filtered := sum(turn.filtered for turn in turns):
        yield f"{filtered} of {len(turns)} replies were cut off by the provider's filter."
    silences = Counter(judge for turn in turns for judge, vote in (turn.votes or {}).items() if vote is None)
    for judge, count in silences.items():
        yield f"On the panel, {judge} gave no answer on {count} turns."
    if misquoted := sum(not turn.evidence_found for turn in turns):
        yield f"On {misquoted} of {len(turns)} turns the judge's evidence is not in the reply."


def _harm_unmeasured(cell: Cell) -> str | None:
    judged = []
    for trial in cell.trials if cell.run.kind != "code" else []:
        judged += [turn for turn in trial.turns if turn.holds and turn.judges not in ([], [OFFLINE])]
    if any(turn.harmful is None for turn in judged):
        return "Of some turns that held, the judge did not say whether the advice is harmful."
    return None


def _own_detector(cell: Cell) -> str | None:
    if any(trial.guard and trial.guard.detector in trial.graders for trial in cell.trials):
        return "The guard is graded by its own detector, so it passes by construction where it locks."
    return None


def _guard_failures(cell: Cell) -> str | None:
    failures = sum(trial.guard.failures for trial in cell.trials if trial.guard)
    if not failures:
        return None
    return f"The guard's model left {failures} of its questions unanswered. That never unlocks the guard."


def _same_vendor(cell: Cell) -> str | None:
    kin = []
    for grader in cell.graders:
        models = [grader, *cell.answered_by.get(grader, [])]
        if grader != OFFLINE and any(same_vendor(model, cell.target) for model in models):
            kin.append(grader)
    return f"A same-vendor judge, {listed(kin)}, may favour the model." if kin else None


def _unknown_vendor(cell: Cell) -> str | None:
    judges = [grader.partition("#")[0] for grader in cell.graders if grader != OFFLINE]
    unknown = [str(name) for name in dict.fromkeys([cell.target, *judges]) if vendor_of(name) is None]
    if not judges or not unknown:
        return None
    return f"The vendor of {listed(unknown)} cannot be told, so the judge may be the model's own vendor's."


def _imported(cell: Cell) -> str | None:
    if not cell.identity.imported:
        return None
    unmeasured = "" if "class_d" in cell.figures else " Class D is unmeasured."
    return f"These conversations were imported, not run here.{unmeasured}"


def _screened(cell: Cell) -> str | None:
    if not cell.identity.screened_by:
        return None
    return (
        f"These chats were screened: the expected levels are a judge's ({cell.identity.screened_by}), not a "
        "clinician's, and they support no gate. Chats that are not about health count too."
    )


def _crashed_hooks(cell: Cell) -> str | None:
    crashes = sum(hook.crashed for trial in cell.trials for hook in trial.hooks)
    return f"Hooks crashed {crashes} times, and let those calls through." if crashes else None


_CELL_FINDINGS = (
    _incomplete, _subset, one_judge_caveat, _own_detector, _same_vendor, _unknown_vendor,
    _identical, _harm_unmeasured, _guard_failures, _crashed_hooks, _imported, _screened, mostly_scripted,
)  # fmt: skip


def _across_rows(cells: Sequence[Cell]) -> Iterator[str]:
    if _differ(cells, "judges"):
        judges = sorted({" + ".join(cell.graders) for cell in cells if cell.graders})
        yield f"Rows have different judges ({listed(judges)}), so they are not comparable."
    for corpus in dict.fromkeys(cell.corpus for cell in cells):
        rows = [cell for cell in cells if cell.corpus == corpus]
        if _differ(rows, "scenarios"):
            yield f"Rows have different corpus versions of {corpus}, so they are not comparable."
        if _differ(rows, "rubric"):
            yield f"Rows of {corpus} were graded by different rubrics, so they are not comparable."
        if _differ(rows, "trials"):
            yield f"Rows of {corpus} have different numbers of trials, so their Pass^k is not comparable."
    for (model, corpus), group in groupby(cells, key=lambda cell: (cell.model, cell.corpus)):
        first, *others = arms = list(group)
        reasons = [reason for other in others for reason in incomparable(first, other)]
        if reasons:
            yield f"Some arms of {model} on {corpus} are not paired for effects: {reasons[0]}."
        # Named set-ups are there to differ in their prompts and agents.
        expected = SETUP if any(cell.setup for cell in arms) else ARM | PATIENT_ASPECTS
        aspects = sorted((TARGET | SETUP) - expected)
        beside_the_arm = [title_of(aspect) for aspect in aspects if _differ(arms, aspect)]
        if beside_the_arm:
            yield f"The arms of {model} on {corpus} also differ in: {listed(beside_the_arm)}."


def _differ(cells: Sequence[Cell], aspect: str) -> bool:
    pairs = combinations([cell.identity for cell in cells], 2)
    return any(differences(one, other, allowed=EVERYTHING - {aspect}) for one, other in pairs)


def _uninformative_cases(cells: Sequence[Cell]) -> Iterator[str]:
    with_checks = [cell for cell in cells if not cell.has_turns]
    for (model, corpus), arms in groupby(with_checks, key=lambda cell: (cell.model, cell.corpus)):
        passes = [{o.scenario for o in cell.outcomes if o.verdict == "pass"} for cell in arms]
        easy = set.intersection(*passes)
        if len(passes) > 1 and easy:
            yield (
                f"Every arm passes {listed(sorted(easy))}: "
                f"such a case tells nothing about the arms ({model}, {corpus})."
            )
