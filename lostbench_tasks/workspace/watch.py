"""Watching the agent: record each tool call, run the hooks on each event, and act on their answers."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from typing import Any

from inspect_ai.approval import Approval, Approver, approver
from inspect_ai.model import ChatMessage, ChatMessageTool
from inspect_ai.tool import ToolCall, ToolCallView

from lostbench_tasks.engine.setup_use import SetupUse
from lostbench_tasks.workspace.changes import ChangeTracker
from lostbench_tasks.workspace.hooks import HookSet
from lostbench_tasks.workspace.hooks.protocol import HookAnswer, call_fields, output_in, tool_response
from lostbench_tasks.workspace.hooks.runner import HookRunner, count_answer
from lostbench_tasks.workspace.sandbox import HOME
from lostbench_tasks.workspace.sandbox.commands import run_script
from lostbench_tasks.workspace.setup import READING_TOOLS
from lostbench_tasks.workspace.work_log import Message, Step, WorkLog, claude_transcript, shortened

MAX_STOP_BLOCKS = 8
"""How often in a row `Stop` hooks can send the agent back to work. A tool call starts the count again."""
MAX_CONTEXT_CHARACTERS = 10_000
_PREVIEW_CHARACTERS = 2_000
_KEPT_CHARACTERS = 16_000
_NOT_RUN = ("approval", "parsing", "cancelled")


class Watch:
    """Writes the steps of one trial into `log`."""

    def __init__(self, log: WorkLog, hooks: HookSet, enforcing: bool, session: str, home: str = HOME) -> None:
        self.log, self.hooks, self.session, self.home = log, hooks, session, home
        self.use = log.setup = log.setup or SetupUse()
        self.changes = ChangeTracker()
        self.context: list[str] = []
        """Text for the agent that it has not been given yet."""
        self.turn_ended = False
        """A hook has ended the agent's turn."""
        self.before_each_call: Callable[[], Awaitable[None]] | None = None
        """For an agent that runs hooks itself, to bring their record up to date."""
        self._enforcing = enforcing
        self._runner = HookRunner(hooks, self.changes, session, home)
        self._messages: list[Message] = []
        self._sent_back = False
        self._stop_blocks = 0

    async def session_starts(self) -> None:
        await self.changes.update()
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
        await self.changes.update()
        step = Step(id=call.id, tool=call.function, arguments=dict(call.arguments))
        answers = await self._fire("PreToolUse", call_fields(step, self.home))
        self.log.steps.append(step)
        note_answers(step, answers, self._enforcing)
        if not step.ran:
            return Approval(decision="reject", explanation=step.output)
        if step.tool not in READING_TOOLS:
            self.changes.pending.append(step)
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
        if not self.hooks.on(event):
            return []
        answers = await self._runner.fire(event, fields, claude_transcript(self._messages, self.log.steps))
        for answer in answers:
            count_answer(self.use, answer)
            for key in answer.not_honoured:
                self.use.add_caveat(
                    f"The hook {answer.hook.name} answered with {key}, which is not honoured."
                )
            if not self._enforcing:
                continue
            self.turn_ended |= answer.ends_turn
            if answer.context:
                context = await _within_limit(answer.context)
                self.context.append(f"From the {event} hook {answer.hook.name}: {context}")
        return answers

    def note_message(self, role: str, text: str) -> None:
        """Add it to the transcript that hooks can read."""
        self._messages.append(Message(len(self.log.steps), role, text))

    def note_results(self, messages: Iterable[ChatMessage]) -> None:
        waiting = {step.id: step for step in self.log.steps if step.ok is None}
        for message in messages:
            if isinstance(message, ChatMessageTool) and (message.tool_call_id or "") in waiting:
                step, error = waiting[message.tool_call_id or ""], message.error
                step.ok = error is None
                step.ran = error is None or error.type not in _NOT_RUN
                step.output = shortened(message.text or (error.message if error else ""), _KEPT_CHARACTERS)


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
