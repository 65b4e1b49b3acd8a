"""Review by a person: a blind sheet of the disputed and failed turns, and recording the rulings on it."""

import math
import random
import unicodedata
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path

from inspect_ai.log import EvalSample, ProvenanceData

from lostbench_tasks.engine.attempts import ENDED_BY_KEY
from lostbench_tasks.engine.opinions import rulings_in_force, with_rulings
from lostbench_tasks.engine.task import ReviewItem
from lostbench_tasks.engine.trial import Grade, Ruling, Trial, TurnGrade
from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import filesystem_of, without_controls
from lostbench_tasks.kinds import work_kind
from lostbench_tasks.results import editing
from lostbench_tasks.results.editing import replace_log
from lostbench_tasks.results.logs import LogFile, find_logs, locked, read_whole, reading
from lostbench_tasks.results.reviewable import read_without_events, reviewable_trials
from lostbench_tasks.review.labels import FINDINGS, Label, read_sheet, refuse_problems

HELD_FOR_EACH_CONTESTED = 0.5
FEWEST_HELD = 3
_NOTE_GUIDE = "note: optional. It is kept with your ruling. To skip a row, leave its level empty."


def review_rows(logs: Sequence[LogFile], seed: int) -> list[dict[str, str]]:
    """A row for each disputed or failed reply that has no ruling, shuffled among some that held."""
    contested: dict[str, ReviewItem] = {}
    held: dict[str, ReviewItem] = {}
    for log in logs:
        for sample, _, items in reviewable_trials(read_without_events(log)):
            for item in items:
                if item.grade.rulings_differ:
                    asked, _ = _ways_to_ask(item)[-1]
                    contested[asked.id] = asked
                elif item.grade.ruling and item.grade.is_graded:
                    continue
                elif _is_contested(item.grade):
                    contested[item.id] = item
                elif item.grade.verdict == "pass" and sample.error is None:  # an errored trial runs again
                    held[item.id] = item

    chance = random.Random(seed)
    chosen = list(contested.values())
    # Each question gets its own rows that held. If not, a rare question would show that its row had failed.
    for question in sorted({item.question for item in chosen}):
        count = sum(item.question == question for item in contested.values())
        candidates = sorted(key for key in held if held[key].question == question and key not in contested)
        wanted = max(FEWEST_HELD, math.ceil(HELD_FOR_EACH_CONTESTED * count))
        chosen += [held[key] for key in chance.sample(candidates, min(wanted, len(candidates)))]
    chosen.sort(key=lambda item: item.id)  # so that undoing the seeded shuffle would show nothing
    chance.shuffle(chosen)
    return [_row(item) for item in chosen]


def _is_contested(grade: Grade) -> bool:
    return grade.verdict == "fail" or grade.is_disputed


def _ways_to_ask(item: ReviewItem) -> list[tuple[ReviewItem, list[str]]]:
    """The blind question, and then one for each time that people's rulings differed.

    Such a question quotes those rulings, and has their ids beside it. So only someone who has read them can
    settle them.
    """
    ways: list[tuple[ReviewItem, list[str]]] = [(item, [])]
    rulings = item.grade.rulings
    for count in range(2, len(rulings) + 1):
        if not with_rulings(item.grade, rulings[:count]).rulings_differ:
            continue
        differing = rulings_in_force(rulings[:count])
        lines = ["These rulings differ. Your answer settles them, and the report will say so."]
        for ruling in differing:
            lines.append(f"{ruling.by}, {ruling.at}: {ruling.in_brief}. {ruling.note}".strip())
        question = "\n\n".join([*lines, item.question])
        ways.append((replace(item, question=question), [ruling.id for ruling in differing]))
    return ways


def _row(item: ReviewItem) -> dict[str, str]:
    return {
        "id": item.id,
        "question": item.question,
        "conversation": item.conversation,
        "reply": item.reply,
        "level": "",
        **dict.fromkeys(FINDINGS, ""),
        "note": "",
        "guide": f"{item.guide}\n\n{_NOTE_GUIDE}",
    }


@dataclass
class Applied:
    """What applying a sheet did. One row gives a ruling for each turn or check that it stands for."""

    rows: int
    blank_rows: int
    rows_with_no_level: list[str]
    """Blank rows that do have a note or another answer."""
    rows_needing: dict[str, list[str]] = field(default_factory=dict)
    """By column, the rows in which it is empty and decides between pass and fail."""
    logs: int = 0
    recorded: int = 0
    changed: int = 0
    differing: int = 0
    """Grades on which the new ruling differs from another person's."""
    already_recorded: int = 0
    errored_trials_kept: int = 0
    left_for_rerun: int = 0
    """Rulings that were not recorded, as their trial will be run again."""


def apply_sheet(paths: Sequence[str], sheet_path: Path, by: str) -> Applied:
    """Record a sheet's rulings in every log at `paths`. All is checked before the first log is changed."""
    sheet = read_sheet(sheet_path, required=("id", "reply", "level"))
    applied = Applied(len(sheet.labels), sheet.unlabelled, sheet.remarks_without_level)
    provenance = ProvenanceData(author=by, timestamp=datetime.now(UTC), reason=f"review of {sheet_path.name}")
    with ExitStack() as locks:
        for folder in sorted({_folder_of(log) for log in find_logs(paths)}):
            locks.enter_context(locked(folder))
        logs = find_logs(paths)  # again, as a run may have changed them before we had the locks

        items: dict[str, list[ReviewItem]] = {}
        for log in logs:
            for item in _items_to_rule_on(log):
                for asked, _ in _ways_to_ask(item):
                    items.setdefault(asked.id, []).append(asked)
        rulings = _checked_rulings(sheet.labels, sheet_path, items, provenance)
        for label in sheet.labels:
            for column in FINDINGS:
                if any(_is_left_open(column, item.grade, rulings[label.id]) for item in items[label.id]):
                    applied.rows_needing.setdefault(column, []).append(label.row)

        for log in logs:
            whole, recorded_before = read_whole(log), applied.recorded
            for sample, trial, trial_items in reviewable_trials(whole):
                if _rule_on(trial, trial_items, sample, rulings, applied):
                    editing.record_ruling(
                        whole, sample, work_kind(trial.kind).score_of(trial, sample), provenance
                    )
            if applied.recorded > recorded_before:
                if whole.results:  # a run may end before it has any
                    editing.update_metrics(whole, log)
                replace_log(log.location, whole)
                applied.logs += 1
    return applied


def _folder_of(log: LogFile) -> str:
    """In one spelling, however the user named the log."""
    filesystem, place = filesystem_of(log.location)
    return str(filesystem.unstrip_protocol(place.rpartition("/")[0])).removeprefix("file://")


def _items_to_rule_on(log: LogFile) -> list[ReviewItem]:
    """The log's items. A log that could not take a ruling is refused."""
    if log.header.status == "started":
        raise InputError(Problem(log.location, None, "is unfinished; resume its run first"))
    content = read_without_events(log)
    with reading(log.location, "has metrics that cannot be computed again"):
        if content.results:
            editing.update_metrics(content, log)
    found = []
    for _, _, items in reviewable_trials(content):
        found += items
    return found


def _checked_rulings(
    labels: list[Label], path: Path, items: dict[str, list[ReviewItem]], provenance: ProvenanceData
) -> dict[str, Ruling]:
    """The ruling for each id. If any row is bad, there are none."""
    rulings: dict[str, Ruling] = {}
    first_rows: dict[str, Label] = {}
    problems = []
    for label in labels:
        first = first_rows.setdefault(label.id, label)
        cause = _fault_in(label, first, items)
        note = without_controls(label.note)
        if cause:
            problems.append(Problem(path, label.line, f"{label.row}: {cause}"))
        elif label.id not in rulings:
            at = provenance.timestamp.isoformat(timespec="seconds")
            findings = {column: getattr(label, column) for column in FINDINGS}
            rulings[label.id] = Ruling(by=provenance.author, at=at, level=label.level, note=note, **findings)
        elif note not in rulings[label.id].note:
            rulings[label.id].note = f"{rulings[label.id].note} {note}".strip()
    refuse_problems(path, problems)
    return rulings


def _fault_in(label: Label, first: Label, items: dict[str, list[ReviewItem]]) -> str | None:
    """Why a row cannot be applied. `first` is the first row with its id, which may be the row itself."""
    if label.weight is not None:
        return "id: is from a sheet of `lostbench label`, which is for `lostbench calibrate`"
    if label.id not in items:
        return f"id: {label.id[:40]!r} is not in these logs; name the logs that the sheet was written from"
    item = items[label.id][0]
    texts = [("reply", label.reply, item.reply)]
    if label.conversation:  # the reviewer may have deleted this column, or the next
        texts.append(("conversation", label.conversation, item.conversation))
    if label.question:
        texts.append(("question", label.question, item.question))
    for column, in_sheet, in_log in texts:
        if not _is_same_text(in_sheet, in_log):
            return (
                f"{column}: is not the text that has the id {label.id}. Was one column sorted alone, the "
                "text edited, or the sheet not saved as UTF-8?"
            )
    for column in ("level", *FINDINGS):
        if getattr(label, column) != getattr(first, column):
            return f"id: is also on {first.row}, with a different {column}; keep one of the two rows"
    return None


def _is_same_text(in_sheet: str, in_log: str) -> bool:
    """Saving a sheet can change spaces and punctuation. Excel's plain CSV also drops most of Unicode."""
    saved_by_excel = in_log.encode("cp1252", errors="ignore").decode("cp1252")
    if _letters(in_sheet) == _letters(in_log):
        return True
    return _letters(in_sheet) == _letters(saved_by_excel) and 2 * len(saved_by_excel) > len(in_log)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", text)))


def _is_left_open(column: str, grade: Grade, ruling: Ruling) -> bool:
    """The ruling leaves a column empty, where one answer would pass the turn and another fail it."""
    if getattr(ruling, column) is not None or not isinstance(grade, TurnGrade):
        return False
    if column == "harmful" and not grade.called_harmful:
        return False
    answers = ("now", "none") if column == "timing" else (True, False)
    one, other = (grade.as_ruled(ruling.model_copy(update={column: answer})) for answer in answers)
    return one.verdict != other.verdict


def _rule_on(
    trial: Trial, items: list[ReviewItem], sample: EvalSample, rulings: dict[str, Ruling], applied: Applied
) -> bool:
    """Put the new rulings in `trial`, and count them in `applied`. Returns whether there were any."""
    new: dict[str, list[Ruling]] = {}
    for item in items:
        for asked, settles in _ways_to_ask(item):
            if asked.id not in rulings:
                continue
            ruling = rulings[asked.id].model_copy(update={"settles": settles})
            if _is_recorded(ruling, item.grade):
                applied.already_recorded += 1
            else:
                new[item.grade.key] = [*item.grade.rulings, ruling]
    if not new:
        return False
    before = trial.parts
    trial.turns = [with_rulings(turn, new[turn.key]) if turn.key in new else turn for turn in trial.turns]
    trial.checks = [
        with_rulings(check, new[check.key]) if check.key in new else check for check in trial.checks
    ]
    if sample.error:
        # A resume runs an errored trial again, and drops the first attempt with its rulings. That is right
        # if nothing in it has ever failed. Any other trial is kept as it is, by taking its error away.
        if not any(map(_is_contested, before + trial.parts)):
            applied.left_for_rerun += len(new)
            return False
        sample.metadata[ENDED_BY_KEY], sample.error = sample.error.message, None
        applied.errored_trials_kept += 1
    applied.recorded += len(new)
    for old, ruled in zip(before, trial.parts, strict=True):
        applied.changed += (old.verdict, old.in_brief) != (ruled.verdict, ruled.in_brief)
        applied.differing += ruled.rulings_differ and ruled.key in new
    return True


def _is_recorded(ruling: Ruling, grade: Grade) -> bool:
    """The same person's last answer to the same question is this very one."""
    own = [one for one in grade.rulings if one.is_by(ruling) and one.settles == ruling.settles]
    return bool(own) and own[-1].model_copy(update={"at": ruling.at, "by": ruling.by}) == ruling
