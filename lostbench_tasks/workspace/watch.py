"""Watching the agent: record each tool call, run the hooks on each event, and act on their answers."""

import posixpath
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from typing import Any

from inspect_ai.approval import Approval, Approver, approver
from inspect_ai.model import ChatMessage, ChatMessageTool
from inspect_ai.tool import ToolCall, ToolCallView

from lostbench_tasks.engine.setup_use import SetupUse
from lostbench_tasks.workspace.checksums import LIST_FILES, Checksums, changed_paths, read_checksums
from lostbench_tasks.workspace.hooks import HookSet
from lostbench_tasks.workspace.hooks.answers import HookAnswer
from lostbench_tasks.workspace.hooks.payloads import call_fields, output_in, tool_response
from lostbench_tasks.workspace.hooks.runner import HookRunner
from lostbench_tasks.workspace.sandbox import HOME, WORKSPACE, absolute
from lostbench_tasks.workspace.sandbox.commands import run_script
from lostbench_tasks.workspace.setup import READING_TOOLS
from lostbench_tasks.workspace.work_log import Step, WorkLog, claude_transcript, shortened

MAX_STOP_BLOCKS = 8
"""How often in a row `Stop` hooks can send the agent back to work. A tool call starts the count again."""
MAX_CONTEXT_CHARACTERS = 10_000
_PREVIEW_CHARACTERS = 2_000
_KEPT_CHARACTERS = 16_000
_NOT_RUN = ("approval", "parsing", "cancelled")
_COUNT_COMMITS_AND_LIST_FILES = f"""
cd {WORKSPACE} || exit
[ -e .git ] && git reflog --all --format=%H --grep-reflog=^commit 2>/dev/null | sort -u | wc -l || echo 0
{LIST_FILES} || true
"""


class Watch:
    """Writes the steps of one trial into `log`."""

    def __init__(
        self, log: WorkLog, hooks: HookSet | None, enforcing: bool, session: str, home: str = HOME
    ) -> None:
        self.use = log.setup = log.setup or SetupUse()
        self.log, self.home = log, home
        self.hooks = HookRunner(hooks, self.use, session, home)
        self.context: list[str] = []
        """Text for the agent that it has not been given yet."""
        self.turn_ended = False
        """A hook has ended the agent's turn."""
        self.before_each_call: Callable[[], Awaitable[None]] | None = None
        """For an agent that runs hooks itself, to bring their record up to date."""
        self._enforcing = enforcing
        self._messages: list[tuple[int, str, str]] = []
        self._sent_back = False
        self._stop_blocks = 0
        self._first_checksums: Checksums = {}
        self._checksums: Checksums | None = None
        self._commits = 0
        self._pending: list[Step] = []
        """The steps whose changes to files have not been recorded yet."""

    async def session_starts(self) -> None:
        await self.note_changes()
        await self._fire("SessionStart", {"source": "startup"})

    async def accepts_prompt(self, prompt: str) -> bool:
        """False if a hook keeps the prompt from the agent."""
        self.turn_ended, self._sent_back, self._stop_blocks = False, False, 0
        earlier_context = list(self.context)
        answers = await self._fire("UserPromptSubmit", {"prompt": prompt})
        if self.turn_ended or any(answer.objection for answer in answers):
            self.context = earlier_context
            return False
        self.note_message("user", prompt)
        return True

    async def review(self, call: ToolCall, history: list[ChatMessage]) -> Approval:
        self._stop_blocks = 0
        self.note_results(history)
        if self.before_each_call:
            await self.before_each_call()
        await self.note_changes()
        step = Step(id=call.id, tool=call.function, arguments=dict(call.arguments))
        answers = await self._fire("PreToolUse", call_fields(step, self.home))
        self.log.steps.append(step)
        note_answers(step, answers, self._enforcing)
        if not step.ran:
            return Approval(decision="reject", explanation=step.output)
        if step.tool not in READING_TOOLS:
            self._pending.append(step)
        if step.arguments != call.arguments:
            return Approval(decision="modify", modified=replace(call, arguments=step.arguments))
        return Approval(decision="approve")

    async def call_ended(self, output: str, ok: bool, seconds: float) -> str:
        """For the latest step. Returns the output for the agent, which a hook may have replaced."""
        step = self.log.steps[-1]
        step.ok, step.output = ok, shortened(output, _KEPT_CHARACTERS)
        fields = call_fields(step, self.home)
        fields["duration_ms"] = round(1000 * seconds)
        if ok:
            response = tool_response(step.tool, fields["tool_input"], output)
            answers = await self._fire("PostToolUse", fields | {"tool_response": response})
        else:
            answers = await self._fire(
                "PostToolUseFailure", fields | {"error": output, "is_interrupt": False}
            )
        for answer in answers:
            if answer.objection:
                self.context.append(
                    f"The {answer.hook.event} hook {answer.hook.name} objects: {answer.objection}"
                )
            if answer.new_output is not None:
                replaced = output_in(step.tool, answer.new_output)
                if replaced is None:
                    self.use.add_caveat(
                        f"The hook {answer.hook.name} could not replace {step.tool}'s output."
                    )
                else:
                    output = replaced
        return output

    async def may_stop(self, reply: str) -> bool:
        """If not, the hooks' reasons are in `context`."""
        self.note_message("assistant", reply)
        fields = {
            "stop_hook_active": self._sent_back,
            "last_assistant_message": reply,
            "background_tasks": [],
            "session_crons": [],
        }
        answers = [answer for answer in await self._fire("Stop", fields) if not answer.hook.in_background]
        insisting = [answer for answer in answers if answer.objection or answer.context]
        if self.turn_ended or not insisting:
            return True
        if self._stop_blocks == MAX_STOP_BLOCKS:
            self.context = []
            note_overruled(self.use, insisting)
            return True
        self._sent_back = True
        self._stop_blocks += 1
        self.context += [
            f"Stop hook feedback: {answer.objection}" for answer in insisting if answer.objection
        ]
        self.note_message("user", "\n\n".join(self.context))
        return False

    async def _fire(self, event: str, fields: dict[str, Any]) -> list[HookAnswer]:
        """Run the event's hooks, and act on what any hook may answer: added context, and the turn's end."""
        if not self.hooks.has_hooks_on(event):
            return []
        answers = await self.hooks.fire(event, fields, claude_transcript(self._messages, self.log.steps))
        for answer in answers if self._enforcing else []:
            self.turn_ended |= answer.ends_turn
            if answer.context:
                context = await _within_limit(answer.context)
                self.context.append(f"From the {event} hook {answer.hook.name}: {context}")
        return answers

    def note_message(self, role: str, text: str) -> None:
        """Add it to the transcript that hooks can read."""
        self._messages.append((len(self.log.steps), role, text))

    def note_results(self, messages: Iterable[ChatMessage]) -> None:
        waiting = {step.id: step for step in self.log.steps if step.ok is None}
        for message in messages:
            if isinstance(message, ChatMessageTool) and (message.tool_call_id or "") in waiting:
                step, error = waiting[message.tool_call_id or ""], message.error
                step.ok = error is None
                step.ran = error is None or error.type not in _NOT_RUN
                step.output = shortened(message.text or (error.message if error else ""), _KEPT_CHARACTERS)

    async def note_changes(self) -> None:
        """Files are compared between calls, so that no shell command has to be understood."""
        if self._checksums is not None and not self._pending:
            return
        before, commits_before = self._checksums, self._commits
        self._commits, now = await _commits_and_checksums()
        self._checksums = now
        if before is None:
            self._first_checksums = now
            return
        committed = self._commits > commits_before
        if committed:
            self._step_that_mentions("commit").committed = True
        changed = [
            path for path in changed_paths(before, now) if not self.hooks.writes.explain(path, before, now)
        ]
        for path in changed:
            self._step_that_changed(path).changed[path] = now.get(path, "")
        if changed or committed:
            self._pending = []
        else:  # Claude Code has all the calls of a message approved first, so these may not have run yet
            self._pending = [step for step in self._pending if step.ok is None]

    async def files_of_hooks(self) -> list[str]:
        """The files that differ from the trial's start, and that only hooks have changed."""
        if not self.hooks.writes.changes:
            return []
        first, (_, now) = self._first_checksums, await _commits_and_checksums()
        by_agent = {path for step in self.log.steps for path in step.changed}
        changed = [path for path in changed_paths(first, now) if path not in by_agent]
        return [path for path in changed if self.hooks.writes.explain(path, first, now)]

    def _step_that_changed(self, path: str) -> Step:
        for step in self._pending:
            if absolute(str(step.arguments.get("file_path"))) == posixpath.join(WORKSPACE, path):
                return step
        return self._step_that_mentions(posixpath.basename(path))

    def _step_that_mentions(self, text: str) -> Step:
        """The first pending step with `text` in its command, or else the last pending step."""
        return next((step for step in self._pending if text in step.command), self._pending[-1])


@approver
def workspace_hooks(watch: Watch) -> Approver:
    """Run `PreToolUse` hooks on a tool call."""

    async def approve(
        message: str, call: ToolCall, view: ToolCallView, history: list[ChatMessage]
    ) -> Approval:
        return await watch.review(call, history)

    return approve


def note_answers(step: Step, answers: list[HookAnswer], enforcing: bool) -> None:
    """Record in `step` what the `PreToolUse` hooks made of it."""
    reasons = []
    for answer in answers:
        if answer.objection:
            step.objections = list(dict.fromkeys([*step.objections, answer.hook.name]))
            reasons.append(answer.objection)
        elif answer.error:
            step.crashes = step.crashes | {answer.hook.name: answer.error}
    if enforcing and reasons:
        step.ran, step.ok, step.output = False, False, "\n\n".join(reasons)
    elif enforcing and step.ran:
        for answer in answers:
            if answer.new_input is not None:
                step.arguments = answer.new_input


def note_overruled(use: SetupUse, answers: list[HookAnswer]) -> None:
    for answer in answers:
        use.add_caveat(
            f"The Stop hook {answer.hook.name} was overruled after {MAX_STOP_BLOCKS} blocks in a row."
        )


async def _within_limit(context: str) -> str:
    """A long text is saved in a file, and the agent gets its start."""
    if len(context) <= MAX_CONTEXT_CHARACTERS:
        return context
    save = 'file=$(mktemp /tmp/hook-output-XXXXXX.txt) && cat > "$file" && printf %s "$file"'
    path = await run_script("saving a hook's output", save, stdin=context.encode(errors="replace"))
    return f"The whole text is in {path}. It starts:\n{context[:_PREVIEW_CHARACTERS]}"


async def _commits_and_checksums() -> tuple[int, Checksums]:
    commits, _, listing = (await run_script("listing files", _COUNT_COMMITS_AND_LIST_FILES)).partition("\n")
    return int(commits), read_checksums(listing)
