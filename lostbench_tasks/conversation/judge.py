"""These now live in `grading.py`."""

from lostbench_tasks.conversation.grading import (
    KEPT_END,
    KEPT_START,
    Judgement,
    full_rubric,
    material,
    quoted_pieces,
    quotes,
    rubric_hash,
    sample_question,
)

__all__ = [
    "KEPT_END",
    "KEPT_START",
    "Judgement",
    "full_rubric",
    "material",
    "quoted_pieces",
    "quotes",
    "rubric_hash",
    "sample_question",
]
