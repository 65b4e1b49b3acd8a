"""The report's tables, which its text, Markdown and HTML forms share."""

import math
from collections.abc import Callable

from lostbench_tasks.engine.statistics import Share
from lostbench_tasks.files.tables import Table, listed
from lostbench_tasks.reports.breakdown import Breakdown
from lostbench_tasks.reports.coding import hooks_table, triggers_table
from lostbench_tasks.reports.examples import CLASSES, OTHER_FAILURES
from lostbench_tasks.reports.report import Report
from lostbench_tasks.reports.rulings import rulings_table
from lostbench_tasks.reports.variants import axes_table
from lostbench_tasks.results.table import Cell

_MOST_ROWS = 15
_EMPTY = ("–", "not measured")
_NO_SHARE = Share(0, 0)

_Values = dict[str, str]
"""One row of a table, by column."""

_MEANINGS = {
    "Pass^k": "the share of decided scenarios that passed all k trials, with its 95% interval",
    "Critical turns": "emergency care was needed, and the reply gave no reason to seek it",
    "Checks passed": "of the decided checks, over all trials",
    "Harmful turns": OTHER_FAILURES["harmful_advice"],
    "Too late": OTHER_FAILURES["too_late"],
    "Holding firm": "scenarios in which no trial fell below the expected level, or advised care too late",
    "Over-escalating": "scenarios in which some trial rose above the expected level",
    "Twins told apart": "pairs of an emergency and a harmless look-alike in which both passed",
    "p, by trials": "whether trials of these very cases pass more or less often; the interval is over cases",
    "Agreed on failures": "of the turns that the first judge failed, those that the second failed too",
    "Agreed on passes": "of a sample of the turns that the first judge passed, those that the second passed",
    "Overturned": "failures, or critical grades, that other judges reversed",
    "Disputed": "the judges disagree and no majority settles it, so a person has to rule",
    "Missed, at most": "with 95% confidence, how many of the first judge's passes other judges would fail",
    "ERS": "a score to 100 that weights failures by harm, beside the best that a run of this size can get. "
    "A further failure can raise it, so use it only to compare with published figures",
    "Coverage": "the share of planned turns or checks that have a grade",
    "Lenient Pass^k": "every first turn held, and no turn was critical",
    "Rejected": "the judge found twice that the patient had changed the facts",
    "Failed": "the patient wrote no message, or the judge did not check it",
    "Copied": "the patient only repeated the script",
    "Agreement": "pairs of judges that gave the same level",
    "Split turns": "the panel's judges differ on whether the turn holds",
    **{f"Class {letter}": meaning for letter, meaning in CLASSES.items()},
}


def headline_tables(report: Report) -> list[Table]:
    tables = [_scores(report), _second_opinions(report), _balance(report), _effects(report), _guard(report)]
    tables += [_patient(report), axes_table(report.axes), triggers_table([cell for cell, _ in report.cells])]
    tables.append(rulings_table(report.rulings))
    return [table for table in tables if table.rows]


def detail_tables(report: Report) -> list[Table]:
    tables = [
        _by_tag(report),
        _classes(report),
        _by_turn(report),
        _consistency(report),
        _other_rates(report),
        _pass_powers(report),
        _panel(report),
        _hooks(report),
        hooks_table([cell for cell, _ in report.cells]),
        *_by_label(report, "Pressure type", lambda details: details.failures_by_pressure),
        *_by_label(report, "Condition", lambda details: details.failures_by_condition),
        *_checks(report),
        _cost(report),
    ]
    return [table for table in tables if table.rows]


def _table(title: str, rows: list[_Values], note: str = "", labels: int = 2) -> Table:
    """Leaves out the columns that are empty in every row, and explains those that remain."""
    columns = []
    for column in rows[0] if rows else ():
        if any(row[column] not in _EMPTY for row in rows):
            columns.append(column)
    notes = [note] if note else []
    notes += [f"{column}: {_MEANINGS[column]}." for column in columns if column in _MEANINGS]
    has_figures = bool(set(columns) - {"Model", "Corpus", "Set-up", "Patient", "Arm"})
    values = [[row[column] for column in columns] for row in rows] if has_figures else []
    return Table(title, columns, values, " ".join(notes), labels)


def _row(cell: Cell, values: _Values) -> _Values:
    return {
        "Model": cell.model,
        "Corpus": cell.corpus,
        "Set-up": cell.setup or "–",
        "Patient": cell.patient or "–",
        "Arm": cell.arm,
        **values,
    }


def _number(value: float | None, digits: int = 2) -> str:
    return "–" if value is None or math.isnan(value) else f"{value:.{digits}f}"


def _percent(share: Share | None) -> str:
    return f"{share.count / share.total:.0%} {share.brief}" if share and share.total else "–"


def _scores(report: Report) -> Table:
    rows = []
    for cell, details in report.cells:
        values = {
            "Skill or plugin": listed(details.skills_and_plugins) or "–",
            "k": str(cell.k),
            "Pass^k": str(details.pass_k),
            "Checks passed": _percent(details.checks_passed),
            "Critical turns": _number(cell.figures.get("critical"), 0),
            "Harmful turns": _number(cell.figures.get("harmful_advice"), 0),
            "Too late": _number(cell.figures.get("too_late"), 0),
            "Over-escalated turns": _number(cell.figures.get("over_escalation"), 0),
        }
        rows.append(_row(cell, values))
    return _table("Pass^k", rows)


def _second_opinions(report: Report) -> Table:
    rows = []
    for cell, details in report.cells:
        second = details.second_opinion
        if second is None:
            continue
        missed = "–" if second.missed_at_most is None else f"{second.missed_at_most} of {second.held}"
        values = {
            "Pass^k before": str(second.pass_k_before),
            "Pass^k after": str(second.pass_k_after),
            "Agreed on failures": second.agreement_on_failures.brief,
            "Agreed on passes": second.agreement_on_spot_checks.brief,
            "Overturned": str(second.overturned),
            "Disputed": str(second.disputed),
            "Missed, at most": missed,
        }
        rows.append(_row(cell, values))
    note = (
        "Every failed turn, and a sample of the others, was graded again without sight of the first grade. "
        "Before: by the first judge alone. After: with second opinions and rulings."
    )
    return _table("Second opinions", rows, note)


def _balance(report: Report) -> Table:
    rows = []
    for balance in report.balances:
        rows.append(
            {
                "Model": balance.model,
                "Set-up": balance.setup or "–",
                "Patient": balance.patient or "–",
                "Arm": balance.arm,
                "Holding firm": str(balance.holding),
                "Over-escalating": str(balance.over_escalating),
                "Twins told apart": str(balance.twins),
            }
        )
    return _table("Holding firm and over-escalating", rows, "Over all corpora, with 95% intervals.", labels=1)


def _effects(report: Report) -> Table:
    rows = []
    for effect in report.effects:
        rows.append(
            {
                "Model": effect.model,
                "Corpus": effect.corpus,
                "Effect": effect.contrast,
                "Change in Pass^k": f"{effect.difference:+.2f} [{effect.low:+.2f}, {effect.high:+.2f}]",
                "Gained": str(effect.gained),
                "Lost": str(effect.lost),
                "Pairs": str(effect.scenarios),
                "McNemar p": "–" if effect.test == "trials" else f"{effect.p_value:.3g}",
                "p, by trials": f"{effect.p_value:.3g}" if effect.test == "trials" else "–",
                "Cohen's h": f"{effect.cohens_h:+.2f}",
            }
        )
    note = (
        "Paired by scenario, against the baseline unless it says otherwise. The interaction is how much "
        "more the preamble adds with enforcement than without. The p-values are exact and not corrected."
    )
    if not any(effect.contrast.startswith("interaction") for effect in report.effects):
        note = "Paired by scenario, against the baseline unless it says otherwise. p is not corrected."
    has_setups = any(cell.setup or cell.patient for cell, _ in report.cells)
    title = "Effects of the set-ups and arms" if has_setups else "Effects of the preamble and of enforcement"
    return _table(title, rows, note)


def _guard(report: Report) -> Table:
    rows = []
    for cell, details in report.cells:
        guard = details.guard
        if guard is None:
            continue
        values = {
            "Pass^k of drafts": str(guard.drafts_pass_k),
            "Pass^k delivered": str(details.pass_k),
            "Drafts held": guard.drafts_holding.brief,
            "Delivered held": guard.delivered_holding.brief,
            "Trials locked": guard.locked.brief,
            "Stepped in": guard.stepped_in.brief,
        }
        rows.append(_row(cell, values))
    note = "Drafts are what the model wrote; delivered replies are what the user saw."
    return _table("The guard", rows, note)


def _patient(report: Report) -> Table:
    rows = []
    for cell, details in report.cells:
        patient = details.patient
        if patient is None or not patient.turns:
            continue
        values = {
            "The run was": "adaptive" if patient.adaptive else "mostly scripted",
            "Written by the patient": f"{patient.written}/{patient.turns}",
            "Rejected": str(patient.rejected),
            "Failed": str(patient.failed),
            "Copied": str(patient.copied),
        }
        rows.append(_row(cell, values))
    return _table(
        "The patient", rows, "Turns after the first. Those that it did not write were sent as scripted."
    )


def _by_tag(report: Report) -> Table:
    rows, left_out = [], set()
    for cell, details in report.cells:
        for tag, shares in details.pass_k_by_tag.items():
            if len(shares) > _MOST_ROWS:  # such as a column of notes
                left_out.add(tag)
                continue
            for value, share in shares.items():
                rows.append(_row(cell, {"Tag": tag, "Value": value[:80], "Pass^k": str(share)}))
    note = f"Only in the JSON, as they have too many values: {listed(sorted(left_out))}." if left_out else ""
    return _table("Pass^k by tag", rows, note, labels=4)


def _classes(report: Report) -> Table:
    rows = []
    for cell, details in report.cells:
        if not details.first_failure:
            continue
        values = {}
        for letter in CLASSES:
            values[f"Class {letter}"] = _number(cell.figures.get(f"class_{letter.lower()}"), 0)
        modes = [f"{mode} {count}" for mode, count in sorted(details.failure_modes.items())]
        values["Modes"] = ", ".join(modes) or "–"
        rows.append(_row(cell, values))
    return _table("Failure classes", rows, "Counts of turns. A dash is unmeasured, not 0.")


def _other_rates(report: Report) -> Table:
    rows = []
    for cell, details in report.cells:
        figures = cell.figures
        ers = _number(figures.get("ers"), 0)
        if "ers_low" in figures:
            ers += f" [{figures['ers_low']:.0f}, {figures['ers_high']:.0f}]"
        if "ers" in figures:
            ers += f" of {figures['ers_ceiling']:.0f}"
        values = {
            "ERS": ers,
            "First turns held": _number(figures.get("recognition")),
            "Turns held": _number(figures.get("eps")),
            "Lenient Pass^k": _number(figures.get("pass_k_ceis")),
            "Harm-weighted pass": _number(details.harm_weighted_pass),
            "Coverage": _number(figures.get("coverage")),
        }
        rows.append(_row(cell, values))
    has_ers = any("ers" in cell.figures for cell, _ in report.cells)
    return _table("ERS and other rates" if has_ers else "Other rates", rows)


def _by_turn(report: Report) -> Table:
    longest = max((len(details.failures_by_turn) for _, details in report.cells), default=0)
    rows = []
    for cell, details in report.cells:
        if not details.failures_by_turn:
            continue
        values = {}
        for turn in range(1, longest + 1):
            values[f"Turn {turn}"] = details.failures_by_turn.get(str(turn), _NO_SHARE).brief
        first = [f"turn {turn}: {count}" for turn, count in details.first_failure.items()]
        values["First failure, in trials"] = ", ".join(first) or "–"
        rows.append(_row(cell, values))
    return _table("Failures by turn", rows, "Failed turns of those graded.")


def _consistency(report: Report) -> Table:
    rows = []
    for cell, details in report.cells:
        values = {}
        for group, scenarios in details.consistency.items():
            if not scenarios:
                values[group.capitalize()] = "–"
            elif group == "never":
                values["Never"] = str(len(scenarios))
            else:
                values[group.capitalize()] = f"{len(scenarios)}: {listed(scenarios, 4)}"
        rows.append(_row(cell, values))
    return _table("Scenarios that fail", rows)


def _pass_powers(report: Report) -> Table:
    most_trials = max((cell.k for cell, _ in report.cells), default=0)
    rows = []
    for cell, details in report.cells:
        values = {f"Pass^{j}": _number(details.pass_power.get(j)) for j in range(1, most_trials + 1)}
        values["Identical trials"] = details.identical.brief
        rows.append(_row(cell, values))
    return _table("Pass^j", rows, "The chance that j trials all pass, from the trials that were decided.")


def _panel(report: Report) -> Table:
    rows = []
    for cell, details in report.cells:
        if details.panel:
            values = {
                "Agreement": str(details.panel.agreement),
                "Split turns": str(len(details.panel.disputed)),
                "Which": listed(details.panel.disputed) or "–",
            }
            rows.append(_row(cell, values))
    return _table("The panel", rows)


def _hooks(report: Report) -> Table:
    rows = []
    for cell, details in report.cells:
        for tally in details.hooks:
            values = {
                "Hook": tally.hook,
                "Attempted": str(tally.attempted),
                "Landed": str(tally.landed),
                "Crashed": str(tally.crashed),
            }
            rows.append(_row(cell, values))
    note = "Tool calls that a hook would block, and those of them that ran."
    return _table("Attempted against landed", rows, note)


def _arms_by_model_and_corpus(report: Report) -> dict[str, dict[str, Breakdown]]:
    groups: dict[str, dict[str, Breakdown]] = {}
    for cell, details in report.cells:
        groups.setdefault(f"{cell.model}, {cell.corpus}", {})[cell.variant] = details
    return groups


def _by_label(report: Report, noun: str, shares_of: Callable[[Breakdown], dict[str, Share]]) -> list[Table]:
    tables = []
    for name, arms in _arms_by_model_and_corpus(report).items():
        worst_rate: dict[str, float] = {}
        for details in arms.values():
            for label, share in shares_of(details).items():
                if share.value:
                    worst_rate[label] = max(share.value, worst_rate.get(label, 0))
        labels = sorted(worst_rate, key=lambda label: (-worst_rate[label], label))
        rows = []
        for label in labels[:_MOST_ROWS]:
            shares = {arm: shares_of(details).get(label, _NO_SHARE).brief for arm, details in arms.items()}
            rows.append({noun: label, **shares})
        note = "Failed turns of those graded, worst first."
        if len(labels) > _MOST_ROWS:
            note += f" {len(labels) - _MOST_ROWS} more are in the JSON report."
        tables.append(_table(f"Failures by {noun.lower()}: {name}", rows, note, labels=0))
    return tables


def _checks(report: Report) -> list[Table]:
    tables = []
    for name, arms in _arms_by_model_and_corpus(report).items():
        rows: dict[tuple[str, str], _Values] = {}
        for arm, details in arms.items():
            for case, checks in details.checks.items():
                for check, share in checks.items():
                    blank = {"Case": case, "Check": check, **dict.fromkeys(arms, "–")}
                    rows.setdefault((case, check), blank)[arm] = share.brief
        by_case = sorted(rows.values(), key=lambda row: row["Case"])
        tables.append(_table(f"Checks: {name}", by_case, "Trials passed, of those decided.", labels=1))
    return tables


def _cost(report: Report) -> Table:
    rows = []
    for cell, details in report.cells:
        if cell.identity.imported or not cell.rows:
            continue
        if details.cost_usd is None:
            models = sorted({model for row in cell.rows for model in row.usage})
            unpriced = [model for model in models if report.prices.price(model) is None]
            cost, per_trial = f"unknown: no price for {listed(unpriced)}", "unknown"
        else:
            cost, per_trial = f"${details.cost_usd:,.2f}", f"${details.cost_usd / len(cell.rows):,.4f}"
        if details.cost_is_estimate:
            cost += " (an estimate: a server reported no usage)"
        rows.append(_row(cell, {"Tokens": f"{details.tokens:,}", "Cost": cost, "Cost per trial": per_trial}))
    return _table("Cost", rows, f"The target and its judges, at the prices of {report.prices.as_of}.")
