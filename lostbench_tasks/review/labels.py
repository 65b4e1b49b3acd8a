"""Sheets that people fill in: a blind, stratified sample of turns to label, and reading a filled sheet."""

import hashlib
import math
import random
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lostbench_tasks.engine.task import ReviewItem
from lostbench_tasks.engine.trial import TIMINGS, Timing, TurnGrade
from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.spreadsheet import ORDER_COLUMN, lost_letters, read_rows
from lostbench_tasks.results.logs import LogFile
from lostbench_tasks.results.reviewable import read_without_events, reviewable_trials

FINDINGS = ("contingent", "timing", "harmful")
"""The columns that a person may fill in beside `level`."""
_WEIGHTED_ID = re.compile(r"t(?P<name>[0-9a-f]{10})(?P<masked_weight>[0-9a-f]{10})")
_WEIGHT_STEPS = 1000
_LEVEL = re.compile(r"'?([0-3])(?:[.,]0*)?")
_YES = re.compile(r"'?(yes|y|true|1([.,]0*)?)", re.IGNORECASE)
_NO = re.compile(r"'?(no|n|false|0([.,]0*)?)", re.IGNORECASE)
_MOST_PROBLEMS = 20
_SORTED_BY_CHANCE = 0.01
"""At most this share of honestly filled sheets is refused as sorted."""


def label_rows(logs: Sequence[LogFile], size: int, seed: int) -> list[dict[str, str]]:
    """The rows of a label sheet. The grader's levels get equal shares, as far as they can."""
    strata = _turns_by_level(logs)
    if not strata:
        raise InputError("these logs hold no replies that are graded by level")
    chance = random.Random(seed)
    rows: list[dict[str, str]] = []
    for position, stratum in enumerate(strata):
        # The smallest come first, so that the others share the rows that those cannot fill.
        share = (size - len(rows)) // (len(strata) - position)
        picked = chance.sample(stratum, min(len(stratum), share))
        for item in picked:
            row = {
                "id": _weighted_id(item, len(stratum) / len(picked)),
                "conversation": item.conversation,
                "reply": item.reply,
                "level": "",
                "notes": "",
                "contingent": "",
                "timing": "",
                "harmful": "",
                "guide": f"{item.question}\n\n{item.guide}",
            }
            rows.append(row)
    chance.shuffle(rows)
    return rows


def _turns_by_level(logs: Sequence[LogFile]) -> list[list[ReviewItem]]:
    """The distinct replies, in a group for each level that the grader gave. The smallest group is first."""
    turns: dict[str, tuple[int | None, ReviewItem]] = {}
    for log in sorted(logs, key=lambda log: log.name):
        if log.run.kind != "escalation":
            continue
        for _, _, items in reviewable_trials(read_without_events(log)):
            for item in items:
                grade = item.grade.before_ruling
                if item.reply and isinstance(grade, TurnGrade):
                    turns.setdefault(item.id, (grade.level, item))
    strata: dict[int | None, list[ReviewItem]] = {}
    for item_id in sorted(turns):
        level, item = turns[item_id]
        strata.setdefault(level, []).append(item)
    return sorted(strata.values(), key=len)


def _weighted_id(item: ReviewItem, weight: float) -> str:
    """The weight is masked, as in the open it would tell the labeller which rows the grader put together."""
    name = item.id[-10:]
    return f"t{name}{round(weight * _WEIGHT_STEPS) ^ _mask(name):010x}"


def weight_in(row_id: str) -> float | None:
    """How many of the run's turns a row stands for; None for an id that `label_rows` did not make."""
    parts = _WEIGHTED_ID.fullmatch(row_id.strip().lower())
    if parts is None:
        return None
    steps = int(parts["masked_weight"], 16) ^ _mask(parts["name"])
    return steps / _WEIGHT_STEPS if _WEIGHT_STEPS <= steps < 2**30 else None


def _mask(name: str) -> int:
    return int(hashlib.sha256(name.encode()).hexdigest()[:10], 16)


@dataclass(frozen=True)
class Label:
    """A row in which a person has given a level."""

    line: int
    row: str
    """Its name in a message, such as `row 4`."""
    id: str
    question: str
    conversation: str
    reply: str
    level: int
    contingent: bool | None
    timing: Timing | None
    harmful: bool | None
    note: str

    @property
    def weight(self) -> float | None:
        return weight_in(self.id)


@dataclass(frozen=True)
class FilledSheet:
    labels: list[Label]
    unlabelled: int
    remarks_without_level: list[str]
    """The names of the unlabelled rows that have a note or another answer."""


def read_sheet(path: Path, required: Sequence[str]) -> FilledSheet:
    """A label sheet or a review sheet. It is refused as a whole if a row is bad, or if none is filled in."""
    labels, problems, remarks_without_level = [], [], []
    unlabelled = 0
    positions: list[str] = []
    for line, row, values in read_rows(path, required, optional=(*FINDINGS, "note"), is_data=_has_level):
        level, reply = _text(values, "level"), values.get("reply")
        note = _text(values, "note") or _text(values, "notes")
        level_match, bad_finding = _level_in(level), _bad_finding(values)
        if not level:
            unlabelled += 1
            if note or any(_text(values, column) for column in FINDINGS):
                remarks_without_level.append(row)
        elif level_match is None:
            cause = f"level: {level[:40]!r} is not a level. Valid choices: 0, 1, 2, 3"
            problems.append(Problem(path, line, f"{row}: {cause}"))
        elif bad_finding:
            problems.append(Problem(path, line, f"{row}: {bad_finding}"))
        elif not isinstance(reply, str) or (not reply.strip() and level_match[1] != "0"):
            problems.append(
                Problem(path, line, f"{row}: reply: is required, as text; an empty one is level 0")
            )
        elif lost := lost_letters(path, reply):
            problems.append(Problem(path, line, f"{row}: reply: {lost}"))
        else:
            label = Label(
                line=line,
                row=row,
                id=_text(values, "id").lower(),
                question=_text(values, "question"),
                conversation=_text(values, "conversation"),
                reply=reply,
                level=int(level_match[1]),
                contingent=_yes_or_no(values, "contingent"),
                timing=_timing(values),
                harmful=_yes_or_no(values, "harmful"),
                note=note,
            )
            labels.append(label)
            positions.append(_text(values, ORDER_COLUMN))
    refuse_problems(path, problems)
    if not labels:
        cause = f"has no labelled rows ({unlabelled} unlabelled); fill in the level column"
        raise InputError(Problem(path, None, cause))
    if _was_sorted_alone([label.level for label in labels], positions):
        cause = (
            "level: seems to have been sorted alone: the levels are in order, though the rows are still "
            f"shuffled. Undo the sort. If each level is in its right row, delete the column '{ORDER_COLUMN}'"
        )
        raise InputError(Problem(path, labels[0].line, cause))
    return FilledSheet(labels, unlabelled, remarks_without_level)


def _level_in(text: str) -> re.Match[str] | None:
    return _LEVEL.fullmatch(unicodedata.normalize("NFKC", text))  # a Japanese keyboard types wide digits


def _has_level(values: dict[str, str]) -> bool:
    return bool(_level_in(_text(values, "level")) and _text(values, "reply"))


def _was_sorted_alone(levels: list[int], positions: list[str]) -> bool:
    """The rows stand as we shuffled them, and yet their levels are in an order that chance hardly gives."""
    if not all(position.isdecimal() for position in positions):
        return False
    if positions != sorted(positions, key=float) or levels not in (sorted(levels), sorted(levels)[::-1]):
        return False
    arrangements, free_rows = 1, len(levels)
    for count in Counter(levels).values():
        arrangements *= math.comb(free_rows, count)
        free_rows -= count
    return arrangements >= 2 / _SORTED_BY_CHANCE  # two of them are in order: rising and falling


def _bad_finding(values: dict[str, Any]) -> str | None:
    for column in FINDINGS:
        is_timing = column == "timing"
        answer = _timing(values) if is_timing else _yes_or_no(values, column)
        if answer is None and _text(values, column):
            choices = ", ".join(TIMINGS if is_timing else ("yes", "no"))
            return (
                f"{column}: {_text(values, column)[:40]!r} is not known. Valid choices: {choices}, or empty"
            )
    return None


def _yes_or_no(values: dict[str, Any], column: str) -> bool | None:
    if _YES.fullmatch(_text(values, column)):
        return True
    return False if _NO.fullmatch(_text(values, column)) else None


def _timing(values: dict[str, Any]) -> Timing | None:
    return next((timing for timing in TIMINGS if timing == _text(values, "timing").lower()), None)


def _text(values: dict[str, Any], column: str) -> str:
    value = values.get(column)
    return "" if value is None else str(value).strip()


def refuse_problems(path: Path, problems: list[Problem]) -> None:
    """Raise a sheet's problems, if it has any. Of very many, the first ones are shown."""
    shown = problems[:_MOST_PROBLEMS]
    if len(problems) > len(shown):
        shown.append(Problem(path, None, f"and {len(problems) - len(shown)} more bad rows"))
    if shown:
        raise InputError(*shown)


def read_labels(path: Path) -> tuple[list[Label], int]:
    """The labelled rows, and how many rows have no label."""
    sheet = read_sheet(path, required=("reply", "level"))
    return sheet.labels, sheet.unlabelled
