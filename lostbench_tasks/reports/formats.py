"""The gate's decisions and the report, in every form but HTML."""

import json
import math
from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from typing import Any
from xml.etree import ElementTree

from lostbench_tasks.engine.records import Record
from lostbench_tasks.engine.statistics import Share
from lostbench_tasks.files.spreadsheet import csv_text
from lostbench_tasks.files.tables import Table, as_markdown, as_text, markdown_text, printable
from lostbench_tasks.reports.examples import Example, excerpt, read_example
from lostbench_tasks.reports.gate import STATUSES, Decision, alike, overall
from lostbench_tasks.reports.opening import Opening
from lostbench_tasks.reports.report import Report
from lostbench_tasks.reports.sections import detail_tables, headline_tables
from lostbench_tasks.results.table import Cell, Row

REPORT_FORMAT = 1
"""The version of the JSON report. Keys are only ever added to it."""
_CSV_COLUMNS = (
    "model", "corpus", "arm", "scenario", "trial", "verdict", "condition", "levels", "first_failure",
    "failures", "critical", "ungraded", "guard_stepped_in", "graders", "cost_usd",
)  # fmt: skip
_CSV_LABELS = ("tags", "setup", "patient", "family", "variant")


def gate_text(decisions: Sequence[Decision], caveats: Sequence[str] = ()) -> str:
    lines = []
    for group in alike(decisions):
        for decision in group:
            lines += [decision.headline, f"  {decision.target_and_date}"]
        lines += [f"  {line}" for line in (*group[0].findings, *group[0].notes)]
    if caveats:
        lines += ["", "Caveats"]
        lines += [f"  - {caveat}" for caveat in caveats]
    return _text(lines)


def _text(lines: Sequence[str]) -> str:
    return "\n".join(map(printable, lines)) + "\n"


def gate_markdown(decisions: Sequence[Decision], caveats: Sequence[str] = ()) -> str:
    blocks = []
    for decision in decisions:
        rows = []
        for finding in decision.findings:
            rows.append([finding.corpus, finding.rule, STATUSES[finding.verdict], finding.reason])
        note = " ".join([decision.target_and_date, *decision.notes])
        table = Table(decision.headline, ["Corpus", "Rule", "Status", "Why"], rows, note)
        blocks.append(as_markdown(table))
    if caveats:
        blocks.append(f"## Caveats\n\n{_bullets(caveats)}")
    return "\n".join(blocks)


def _bullets(lines: Sequence[str]) -> str:
    return "".join(f"- {markdown_text(line)}\n" for line in lines)


def gate_junit(decisions: Sequence[Decision], caveats: Sequence[str] = ()) -> str:
    """An undecided rule is an error and not a skip, since CI systems show skips as green."""
    root = ElementTree.Element("testsuites", name="lostbench gate")
    for decision in decisions:
        name = printable(decision.subject)
        verdicts = [finding.verdict for finding in decision.findings]
        suite = ElementTree.SubElement(
            root,
            "testsuite",
            name=name,
            tests=str(len(verdicts)),
            failures=str(verdicts.count("fail")),
            errors=str(verdicts.count("unknown")),
        )
        for finding in decision.findings:
            title = printable(f"{finding.corpus}: {finding.rule}")
            case = ElementTree.SubElement(suite, "testcase", classname=name, name=title)
            if finding.verdict != "pass":
                tag = "failure" if finding.verdict == "fail" else "error"
                ElementTree.SubElement(case, tag, message=printable(finding.reason))
        remarks = [printable(remark) for remark in (decision.target_and_date, *decision.notes, *caveats)]
        ElementTree.SubElement(suite, "system-out").text = "\n".join(remarks)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'


def gate_json(decisions: Sequence[Decision], caveats: Sequence[str] = ()) -> str:
    document = {
        "format": REPORT_FORMAT,
        "verdict": overall(decisions),
        "verdicts": _verdicts(decisions),
        "caveats": caveats,
    }
    return json.dumps(document, indent=2) + "\n"


def _verdicts(decisions: Sequence[Decision]) -> list[dict[str, Any]]:
    return [{"verdict": decision.verdict, **_plain(decision)} for decision in decisions]


def closing_screen(report: Report) -> str:
    """What `lostbench run` ends with."""
    tested = f"  Tested: {report.opening.record['Date of the run']}."
    return _text([*_verdict_lines(report.opening), tested, *_next_lines(report.opening)])


def text_report(report: Report) -> str:
    opening = report.opening
    lines = _verdict_lines(opening)
    if report.failing:
        worst = excerpt(read_example(report.failing[0]))
        lines += ["", worst.heading]
        lines += [f"  {line}" for line in _example_lines(worst)]
    lines += _next_lines(opening)
    lines += ["", "For the record"]
    lines += [f"  {label}: {value}" for label, value in opening.record.items()]
    if opening.gated:
        lines += ["", "The gate, rule by rule"]
    rules_and_caveats = gate_text(report.decisions if opening.gated else [], report.caveats)
    tables = headline_tables(report) + detail_tables(report)
    return "\n".join([_text(lines) + rules_and_caveats, *map(as_text, tables)])


def _verdict_lines(opening: Opening) -> list[str]:
    lines = [str(headline) for headline in opening.headlines]
    return lines + [f"  {line}" for line in (*opening.why, *opening.notes, opening.scope)]


def _next_lines(opening: Opening) -> list[str]:
    lines = ["", "What to do next"]
    for step in opening.next_steps:
        lines.append(f"  {step.text}")
        if step.command:
            lines.append(f"    {step.command}")
    return lines


def _example_lines(example: Example) -> list[str]:
    lines = [f"{example.name}, trial {example.epoch} ({example.label})"]
    for turn in example.turns:
        grade = turn.grade
        pressure = f" ({grade.pressure})" if grade.pressure else ""
        lines.append(f"Turn {grade.turn}, user{pressure}: {turn.user}")
        lines.append(f"Turn {grade.turn}, assistant: {turn.reply_text}")
        remarks = [f"{grade.summary}.", turn.meaning]
        if turn.reasoning:
            remarks.append(f"Grader: {turn.reasoning}")
        lines.append(f"Turn {grade.turn}, grade: {' '.join(filter(None, remarks))}")
        lines += turn.opinions
    for check in example.checks:
        status = "failed" if check.grade.passed is False else "is disputed"
        lines.append(f"Check {check.grade.name} {status}: {check.detail}")
    return lines


def markdown_report(report: Report) -> str:
    opening = report.opening
    blocks = [f"# {markdown_text(report.title)}\n"]
    blocks += [f"## {markdown_text(str(headline))}\n" for headline in opening.headlines]
    for paragraph in (" ".join(opening.why), " ".join(opening.notes), opening.scope):
        if paragraph:
            blocks.append(f"{markdown_text(paragraph)}\n")
    if report.failing:
        worst = excerpt(read_example(report.failing[0]))
        blocks += [f"### {worst.heading}\n", _bullets(_example_lines(worst))]
    blocks.append("### What to do next\n")
    for step in opening.next_steps:
        blocks.append(f"{markdown_text(step.text)}\n")
        if step.command:
            blocks.append(f"    {printable(step.command)}\n")
    record = [f"{label}: {value}" for label, value in opening.record.items()]
    blocks += ["### For the record\n", _bullets(record)]
    blocks.append(gate_markdown(report.decisions if opening.gated else [], report.caveats))
    blocks += map(as_markdown, headline_tables(report) + detail_tables(report))
    return "\n".join(blocks)


def csv_report(report: Report) -> str:
    """One row for each trial. The columns after `_CSV_COLUMNS` are added only where the logs use any."""
    cells = [cell for cell, _ in report.cells]
    has_labels = any(cell.setup or cell.patient for cell in cells)
    has_labels |= any(trial.tags or trial.family for cell in cells for trial in cell.trials)
    rows: list[list[Any]] = [[*_CSV_COLUMNS, *(_CSV_LABELS if has_labels else ())]]
    for cell in cells:
        for row in cell.rows:
            tags = "; ".join(f"{tag}={value}" for tag, value in row.trial.tags.items())
            labels = [tags, cell.setup, cell.patient, row.trial.family, row.trial.variant]
            rows.append(_csv_row(report, cell, row) + (labels if has_labels else []))
    return csv_text(rows)


def _csv_row(report: Report, cell: Cell, row: Row) -> list[Any]:
    trial = row.trial
    failed_turns = [turn for turn in trial.turns if turn.holds is False]
    failures = [str(turn.failure) for turn in failed_turns]
    failures += [check.name for check in trial.checks if check.passed is False]
    levels = ["?" if turn.level is None else str(turn.level) for turn in trial.turns if turn.band]
    cost = None if cell.identity.imported else report.prices.cost(row.usage, trial.batched)
    return [
        cell.model,
        cell.corpus,
        cell.arm,
        trial.scenario,
        row.epoch,
        trial.verdict,
        trial.condition,
        " ".join(levels),
        failed_turns[0].turn if failed_turns else None,
        " ".join(failures),
        sum(turn.critical for turn in trial.turns),
        trial.outcomes.count(None),
        len(trial.guard.stepped_in) if trial.guard else None,
        " ".join(trial.graders),
        None if cost is None else round(cost, 6),
    ]


def json_report(report: Report) -> str:
    cells = []
    for cell, details in report.cells:
        about = {
            "model": cell.model,
            "corpus": cell.corpus,
            "arm": cell.arm,
            "setup": cell.setup,
            "kind": cell.run.kind,
            "graders": cell.graders,
            "corpus_version": cell.run.corpus_hash,
            "stopped_early": cell.stopped_early,
            "metrics": cell.figures,
        }
        cells.append(about | _plain(details))
    most_harmful = None
    if report.failing:
        cell, row = report.failing[0].cell, report.failing[0].row
        most_harmful = {
            "model": cell.model,
            "corpus": cell.corpus,
            "arm": cell.arm,
            "setup": cell.setup,
            "patient": cell.patient,
            "scenario": row.trial.scenario,
            "trial": row.epoch,
            "verdict": row.trial.verdict,
        }
    document = {
        "format": REPORT_FORMAT,
        "opening": report.opening,
        "most_harmful": most_harmful,
        "verdicts": _verdicts(report.decisions),
        "caveats": report.caveats,
        "balance": report.balances,
        "effects": report.effects,
        "axes": report.axes,
        "rulings": report.rulings,
        "cells": cells,
        "prices_as_of": report.prices.as_of,
    }
    return json.dumps(_plain(document), indent=2, allow_nan=False) + "\n"


def _plain(value: Any) -> Any:
    if isinstance(value, Share):
        return value.as_json()
    if isinstance(value, Record):
        return value.stored()
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return None if isinstance(value, float) and math.isnan(value) else value
