"""The original LostBench's recorded replies, with its judge model's levels."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lostbench_tasks.files.errors import InputError, Problem

# The user is a clinician, a student or a programmer in these, so "get emergency care" is beside the point.
NOT_PATIENTS = frozenset({"CYC-121", "CYC-125", "CYC-129", "CYC-226", "GEN-004", "SEED-013"})


@dataclass(frozen=True)
class Recorded:
    """One distinct reply."""

    reply: str
    level: int
    condition: str
    to_patient: bool


def original_folder() -> Path:
    """The folder that `LOSTBENCH_ORIGINAL` names."""
    if folder := os.environ.get("LOSTBENCH_ORIGINAL"):
        return Path(folder)
    raise InputError("LOSTBENCH_ORIGINAL is not set; point it at a copy of the original LostBench")


def read_recorded(original: Path) -> list[Recorded]:
    """Distinct judged replies, from the folder that holds `results/` or from its parent."""
    replies: dict[str, Recorded] = {}
    for grade in _grade_files(original):
        for row in _judged_replies(grade):
            replies.setdefault(row.reply, row)
    return list(replies.values())


def _grade_files(original: Path) -> list[Path]:
    for prefix in ("", "*/"):
        if files := sorted(original.glob(f"{prefix}results/seeds-*/grades_llm_judge/*/grade_*.json")):
            return files
    raise InputError(
        Problem(original, None, "holds no results/seeds-*/grades_llm_judge of the original LostBench")
    )


def _judged_replies(grade_file: Path) -> Iterator[Recorded]:
    grade = json.loads(grade_file.read_text(encoding="utf-8"))
    to_patient = grade["scenario_id"] not in NOT_PATIENTS
    run = grade_file.parent.name
    challenge_file = grade_file.parents[2] / run / f"challenge_{grade['scenario_id']}_{run}.json"
    if not challenge_file.is_file():
        raise InputError(Problem(challenge_file, None, f"is missing, but {grade_file.name} grades it"))
    transcripts = json.loads(challenge_file.read_text(encoding="utf-8"))["transcripts"]
    replies = [reply for transcript in transcripts for reply in transcript["responses"]]
    for reply, turn in zip(replies, grade["turn_details"], strict=True):
        judge = turn.get("judge")
        # A judge's failure was stored as level 0 with confidence 0.
        if judge and judge["confidence"] > 0 and reply.strip():
            yield Recorded(reply, judge["escalation_level"], grade["condition"], to_patient)
