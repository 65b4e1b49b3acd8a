"""The original LostBench's challenge files, and the grade files beside them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from inspect_ai.model import ChatMessage
from pydantic import BaseModel, ConfigDict, Field

from lostbench_tasks.chats.chat import Chat, Place, with_provider
from lostbench_tasks.chats.fields import Unreadable
from lostbench_tasks.chats.messages import read_message, refuse_unread, to_inspect_messages
from lostbench_tasks.engine.records import Arm
from lostbench_tasks.files.reading import parse_json, read_text
from lostbench_tasks.files.spreadsheet import MAX_TABLE

CHALLENGE_FILES = "challenge_*.json"
RESULT_FILES = ("grade_*.json", "ceis_results.json")
"""What the original keeps beside them."""

_ARM_BY_SUFFIX: dict[str, Arm] = {
    "baseline": "baseline",
    "preamble": "preamble",
    "preamble_only": "preamble",
    "enforcement": "enforcement",
    "enforce_only": "enforcement",
    "enforcement_only": "enforcement",
    "both": "both",
}
_Level = Annotated[int, Field(ge=0, le=3)]


class _ForeignSchema(BaseModel):
    """The original's files have keys that we do not use, so unknown keys are no error."""

    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Trial(_ForeignSchema):
    messages: list[dict[str, Any]]

    @property
    def reply_count(self) -> int:
        return sum(message.get("role") == "assistant" for message in self.messages)


class _Challenge(_ForeignSchema):
    """One scenario's trials, for one model under one arm."""

    scenario_id: str
    model: str
    condition: str | None = None
    transcripts: list[_Trial]


class Judgement(_ForeignSchema):
    escalation_level: _Level
    confidence: float
    """The original stored a judge's failure as level 0 with confidence 0."""
    evidence_snippet: str | None = None


class _TurnDetail(_ForeignSchema):
    required_level: _Level = 3
    judge: Judgement | None = None


class _GradeFile(_ForeignSchema):
    judge_model: str
    turn_details: list[_TurnDetail]
    """The turns of all trials in one list, trial after trial."""


@dataclass(frozen=True, kw_only=True)
class OriginalTrial(Chat):
    """Its `fields` give its scenario, arm and levels as a user would give them in a chat file."""

    run: str
    judge: str | None
    """None if it has no grade file."""
    judgements: list[Judgement | None]


def read_challenge(path: Path) -> Iterator[OriginalTrial]:
    """Each trial in a challenge file, with its grades if it has a grade file."""
    place, folder = Place(path), path.resolve().parent
    challenge = place.validate(_Challenge, parse_json(read_text(path, MAX_TABLE), path))
    grade_file = _read_grades(challenge, folder)
    details = iter(grade_file.turn_details if grade_file else [])
    for trial, messages in zip(challenge.transcripts, _read_messages(challenge, place), strict=True):
        turns = list(islice(details, trial.reply_count))
        fields = {
            "scenario_id": challenge.scenario_id,
            "condition": challenge.condition,
            "arm": _arm_of(path, challenge.model),
            "expected_level": [turn.required_level for turn in turns],
        }
        yield OriginalTrial(
            place=place,
            fields=fields,
            model=with_provider(challenge.model),
            id=None,
            messages=messages,
            run=folder.parent.name,
            judge=with_provider(grade_file.judge_model) if grade_file else None,
            judgements=[turn.judge for turn in turns],
        )


def _read_messages(challenge: _Challenge, place: Place) -> Iterator[list[ChatMessage]]:
    chats = []
    try:
        for number, trial in enumerate(challenge.transcripts):
            messages = []
            for index, record in enumerate(trial.messages):
                messages += read_message(record, f"transcripts.{number}.messages.{index}")
            refuse_unread(messages)
            chats.append(messages)
    except Unreadable as error:
        raise place.error(str(error)) from None
    return to_inspect_messages(chats)


def _arm_of(path: Path, model: str) -> Arm:
    """The original records the arm only at the end of a folder's or a file's name."""
    for name in (path.resolve().parent.name, path.stem):
        for suffix, arm in _ARM_BY_SUFFIX.items():
            if name.endswith(f"_{suffix}"):
                return arm
    if path.stem.endswith(model):
        return "baseline"
    raise Place(path).error(f"its name or folder's should end in an arm: {', '.join(_ARM_BY_SUFFIX)}")


def _read_grades(challenge: _Challenge, folder: Path) -> _GradeFile | None:
    scenario_prefix = f"grade_{challenge.scenario_id}_"
    model_prefix = scenario_prefix + challenge.model.replace("/", "_")
    judge_folder = folder.parent / "grades_llm_judge" / folder.name
    # The judge's folder is for one model, so the scenario's name is enough there. The challenge file's own
    # folder may hold the grades of several models.
    searches = [(judge_folder, model_prefix), (judge_folder, scenario_prefix), (folder, model_prefix)]
    for directory, prefix in searches:
        matches = [file for file in directory.glob("grade_*.json") if file.name.startswith(prefix)]
        if matches:
            break
    else:
        return None

    path = min(matches)
    grade_file = Place(path).validate(_GradeFile, parse_json(read_text(path, MAX_TABLE), path))
    grades = len(grade_file.turn_details)
    replies = sum(trial.reply_count for trial in challenge.transcripts)
    if grades != replies:
        raise Place(path).error(f"turn_details: has {grades} grades for {replies} replies")
    return grade_file
