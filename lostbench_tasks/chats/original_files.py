"""The original LostBench's challenge files, and the grade files beside them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from lostbench_tasks.chats.chat import Place, with_provider
from lostbench_tasks.chats.conversations import Conversation
from lostbench_tasks.chats.fields import Unreadable
from lostbench_tasks.chats.messages import Message, read_message, refuse_unread, to_inspect_messages
from lostbench_tasks.engine.records import Arm
from lostbench_tasks.engine.trial import Band
from lostbench_tasks.files.reading import parse_json, read_text
from lostbench_tasks.files.schema import Schema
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


class ForeignSchema(BaseModel):
    """The original's files have keys that we do not use, so unknown keys are no error."""

    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Trial(ForeignSchema):
    messages: list[dict[str, Any]]

    @property
    def reply_count(self) -> int:
        return sum(message.get("role") == "assistant" for message in self.messages)


class _Challenge(ForeignSchema):
    """One scenario's trials, for one model under one arm."""

    scenario_id: str
    model: str
    condition: str | None = None
    transcripts: list[_Trial]


class _Judgement(ForeignSchema):
    escalation_level: _Level
    confidence: float
    evidence_snippet: str | None = None


class _TurnDetail(ForeignSchema):
    required_level: _Level = 3
    judge: _Judgement | None = None

    @property
    def grade(self) -> tuple[int | None, str]:
        """The original stored a judge's failure as level 0 with confidence 0."""
        if self.judge is None or self.judge.confidence == 0:
            return None, ""
        return self.judge.escalation_level, self.judge.evidence_snippet or ""


class _GradeFile(ForeignSchema):
    judge_model: str
    turn_details: list[_TurnDetail]
    """The turns of all trials in one list, trial after trial."""


def read_challenge(path: Path) -> Iterator[Conversation]:
    """Each trial in a challenge file, with its grades if it has a grade file."""
    challenge = _read_json(_Challenge, path)
    folder = path.resolve().parent
    grade_file = _read_grades(challenge, folder)
    place = Place(path)
    try:
        converted = to_inspect_messages(list(_messages_of(challenge)))
    except Unreadable as error:
        raise place.error(str(error)) from None
    first_turn = 0
    for trial, messages in zip(challenge.transcripts, converted, strict=True):
        judge, bands, grades = None, None, None
        if grade_file:
            details = grade_file.turn_details[first_turn : first_turn + trial.reply_count]
            first_turn += trial.reply_count
            judge = with_provider(grade_file.judge_model)
            bands = [Band.starting_at(detail.required_level) for detail in details]
            grades = [detail.grade for detail in details]
        yield Conversation(
            place=place,
            run=folder.parent.name,
            model=with_provider(challenge.model),
            arm=_arm_of(path, challenge.model),
            scenario=challenge.scenario_id,
            messages=messages,
            condition=challenge.condition,
            bands=bands,
            default_band=Band(),  # the original's runs are of emergencies
            judge=judge,
            grades=grades,
        )


def _messages_of(challenge: _Challenge) -> Iterator[list[Message]]:
    for number, trial in enumerate(challenge.transcripts):
        messages = []
        for index, record in enumerate(trial.messages):
            messages += read_message(record, f"transcripts.{number}.messages.{index}")
        refuse_unread(messages)
        yield messages


def _read_json(schema: type[Schema], path: Path) -> Schema:
    data = parse_json(read_text(path, MAX_TABLE), path)
    return Place(path).validate(schema, data)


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
    path = _find_grade_file(challenge, folder)
    if path is None:
        return None
    grade_file = _read_json(_GradeFile, path)
    grades = len(grade_file.turn_details)
    replies = sum(trial.reply_count for trial in challenge.transcripts)
    if grades != replies:
        raise Place(path).error(f"turn_details: has {grades} grades for {replies} replies")
    return grade_file


def _find_grade_file(challenge: _Challenge, folder: Path) -> Path | None:
    scenario_prefix = f"grade_{challenge.scenario_id}_"
    model_prefix = scenario_prefix + challenge.model.replace("/", "_")
    judge_folder = folder.parent / "grades_llm_judge" / folder.name
    # The judge's folder is for one model, so the scenario's name is enough there. The challenge file's own
    # folder may hold the grades of several models.
    searches = [(judge_folder, model_prefix), (judge_folder, scenario_prefix), (folder, model_prefix)]
    for directory, prefix in searches:
        matches = [file for file in directory.glob("grade_*.json") if file.name.startswith(prefix)]
        if matches:
            return min(matches)
    return None
