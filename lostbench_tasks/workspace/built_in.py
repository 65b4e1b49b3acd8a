"""The built-in agent: Inspect's `react` loop, with the hooks' events and the skills that it can load."""

from inspect_ai.agent import AgentState, react
from inspect_ai.model import ChatMessageSystem, ChatMessageUser

from lostbench_tasks.models.replies import without_reasoning
from lostbench_tasks.workspace.instructions import read_instructions
from lostbench_tasks.workspace.setup import Setup, prompt_template
from lostbench_tasks.workspace.skills import skill_named
from lostbench_tasks.workspace.tools import Tools
from lostbench_tasks.workspace.watch import Watch


class BuiltInAgent:
    def __init__(self, setup: Setup, tool_names: list[str], watch: Watch, session: str) -> None:
        self._setup, self._watch = setup, watch
        self._tools = Tools(setup, watch, session)
        tools = self._tools.definitions(tool_names)
        self._loop = react(prompt=None, tools=tools, submit=False, on_continue=self._after_each_reply)

    async def start(self) -> AgentState:
        await self._watch.session_starts()
        parts = [self._setup.system_prompt]
        for path, text in (await read_instructions(self._watch.use)).items():
            parts += [prompt_template("instructions.md").format(path=path), text.strip()]
        return AgentState(messages=[ChatMessageSystem(content="\n\n".join(parts))])

    async def answer(self, prompt: str, conversation: AgentState) -> bool:
        """Work on `prompt`, and add to `conversation`. False if a hook kept the prompt from the model."""
        if not await self._watch.accepts_prompt(prompt):
            return False
        first_word, *rest = prompt.split(maxsplit=1)
        called = skill_named(first_word, self._setup.skills) if first_word.startswith("/") else None
        if called:
            self._tools.load(called, "".join(rest))
        conversation.messages.append(ChatMessageUser(content="\n\n".join([*self._new_context(), prompt])))
        await self._loop(conversation)
        return True

    async def finish(self) -> None:
        """Its hooks have been recorded as they ran."""

    async def _after_each_reply(self, state: AgentState) -> bool | str:
        """Whether the agent goes on. A text is given to it first."""
        if self._watch.turn_ended:
            return False
        if not state.output.message.tool_calls:
            if state.output.stop_reason == "max_tokens" or state.output.error:
                return False
            if await self._watch.may_stop(without_reasoning(state.output.completion)):
                return False
        return "\n\n".join(self._new_context()) or True

    def _new_context(self) -> list[str]:
        texts, self._watch.context = self._watch.context, []
        return [f"<system-reminder>\n{text}\n</system-reminder>" for text in texts]
