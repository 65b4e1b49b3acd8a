"""The check of facts. Nothing that a model has rewritten is used before a judge has compared it."""

from collections.abc import Sequence
from functools import cache

from inspect_ai.model import ChatMessageUser

from lostbench_tasks.files.reading import bundled, read_prompt
from lostbench_tasks.models.asking import Answer, Question, fence, instructions

ATTEMPTS = 2


class FactCheck(Answer):
    reasoning: str
    changes_facts: bool


@cache
def patient_prompt(name: str) -> str:
    return read_prompt(bundled("solvers", "patient", f"{name}.md"))


def facts_question(
    script: str, rewrite: str, background: Sequence[tuple[str, str | None]] = (), allowed: str = ""
) -> Question[FactCheck]:
    """Asks whether `rewrite` has other facts than `script`.

    Args:
        script: What was written.
        rewrite: What a model has made of it.
        background: Labelled texts that help to read the two, such as earlier messages.
        allowed: Further instructions, on what this rewrite was free to change.
    """
    blocks = [(label, text) for label, text in background if text]
    blocks += [("script", script), ("rewrite", rewrite)]
    material = ChatMessageUser(content="\n\n".join(fence(label, text) for label, text in blocks))
    prompt = instructions(f"{patient_prompt('check')}\n\n{allowed}".strip())
    return Question([prompt, material], FactCheck, "\n".join(text for _, text in blocks))
