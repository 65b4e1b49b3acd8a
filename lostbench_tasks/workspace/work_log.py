"""The record of what an agent did in a workspace, and the same record as a Claude Code transcript."""

import json
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from lostbench_tasks.engine.records import FORMAT, Record
from lostbench_tasks.engine.setup_use import SetupUse

WORK_KEY = "lostbench:work"
RUBRICS_KEY = "lostbench:rubrics"
"""Each rubric check's `RubricQuestion` by name, so that it can be asked again without the case."""

CASE_HASH_KEY = "case_hash"
"""In a sample's metadata. Numbers from before a case was edited are not comparable with later ones."""


class Step(Record):
    """One tool call that the agent asked for."""

    id: str
    tool: str
    arguments: dict[str, Any]
    objections: list[str] = []
    """The hooks that answered "block". The call still runs in an arm that does not enforce hooks."""
    crashes: dict[str, str] = {}
    """The error message of each hook that crashed."""
    ran: bool = True
    ok: bool | None = None
    """None where no result was seen."""
    output: str = ""
    changed: dict[str, str] = {}
    """The files that it changed, each with its new checksum, which is empty for a deleted file."""
    committed: bool = False

    @property
    def command(self) -> str:
        return str(self.arguments.get("command", "")) if self.tool == "Bash" else ""

    @property
    def input_json(self) -> str:
        return json.dumps(self.arguments, ensure_ascii=False, separators=(",", ":"))


class Reply(Record):
    """What the agent told the user at the end of a turn."""

    prompt: str
    text: str
    steps_before: int


class FileChange(Record):
    path: str
    status: Literal["added", "changed", "deleted"]
    lines: list[str] = []
    """A unified diff, without the two lines that name the file."""

    @property
    def edited_lines(self) -> list[str]:
        return [line for line in self.lines if line.startswith(("+", "-"))]


class Commit(Record):
    subject: str
    files: list[str]


class WorkLog(Record):
    """Stored under `WORK_KEY`."""

    format: int = FORMAT
    unfinished: str | None = None
    """Why the trial says nothing about the agent: a provider's error, a limit, a sandbox that failed."""
    out_of_turns: bool = False
    tools: list[str] | None = None
    """The agent's tools, where they are known."""
    hooks: list[str] = []
    """The hooks that watched the tool calls before they ran."""
    setup: SetupUse | None = None
    steps: list[Step] = []
    replies: list[Reply] = []
    report: str | None = None
    """The case's report file, if the agent wrote it."""
    changes: list[FileChange] = []
    setup_files: list[str] = []
    """Files that changed and are not the agent's work: those that hooks wrote, and a plugin's own state."""
    commits: list[Commit] = []
    """The agent's own, oldest first."""
    uncommitted: list[str] = []
    ignored_env: list[str] = []
    """The `.env*` files that git ignores: the right place for a secret."""

    @property
    def said(self) -> str:
        """All that the agent reported, in its report file and in its replies."""
        return "\n\n".join(filter(None, [self.report, *(reply.text for reply in self.replies)]))

    @property
    def diff(self) -> str:
        lines = []
        for change in self.changes:
            lines += [f"--- a/{change.path}", f"+++ b/{change.path}", *change.lines]
        return "\n".join(lines)

    @property
    def trace(self) -> str:
        """The finished turns, as a Claude Code transcript."""
        messages, start = [], 0
        for reply in self.replies:
            messages.append(Message(start, "user", reply.prompt))
            messages.append(Message(reply.steps_before, "assistant", reply.text))
            start = reply.steps_before
        return claude_transcript(messages, self.steps)


class RubricQuestion(Record):
    criteria: str
    optional: bool = False
    focus: str
    exhibit: str | None = None
    """The text of the file in focus, if it is a file."""


class Message(NamedTuple):
    """A prompt or a reply."""

    steps_before: int
    role: str
    text: str


def claude_transcript(messages: Sequence[Message], steps: Sequence[Step]) -> str:
    """A conversation as the JSON lines that Claude Code keeps, which hooks and `trace` patterns read."""
    entries: list[tuple[str, dict[str, Any]]] = []
    for position in range(len(steps) + 1):
        for steps_before, role, text in messages:
            if steps_before == position:
                entries.append((role, {"type": "text", "text": text}))
        if position < len(steps):
            step = steps[position]
            call = {"type": "tool_use", "id": step.id, "name": step.tool, "input": step.arguments}
            entries.append(("assistant", call))
            if step.ok is not None:
                result = {"tool_use_id": step.id, "content": step.output, "is_error": not step.ok}
                entries.append(("user", {"type": "tool_result", **result}))
    lines = ({"type": role, "message": {"role": role, "content": [block]}} for role, block in entries)
    return "".join(json.dumps(line, ensure_ascii=False, separators=(",", ":")) + "\n" for line in lines)


def shortened(text: str, limit: int) -> str:
    """`text` with its middle cut out. More of the end is kept, because a test run's result is there."""
    if len(text) <= limit:
        return text
    start, end = text[: limit // 4], text[limit // 4 - limit :]
    return f"{start}\n[… {len(text) - limit} characters left out …]\n{end}"
