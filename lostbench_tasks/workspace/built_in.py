"""The built-in agent: Inspect's `react` loop, with the hooks' events, skills and CLAUDE.md."""

import posixpath
import re
from collections import deque

from inspect_ai.agent import AgentState, react
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, get_model

from lostbench_tasks.engine.setup_use import SetupUse
from lostbench_tasks.models.calls import SupervisedModel
from lostbench_tasks.models.replies import without_reasoning
from lostbench_tasks.workspace.sandbox import WORKSPACE
from lostbench_tasks.workspace.sandbox.commands import run_script
from lostbench_tasks.workspace.setup import INSTRUCTION_FILES, ArmSetup, prompt_template
from lostbench_tasks.workspace.skills import skill_named
from lostbench_tasks.workspace.tools import Tools
from lostbench_tasks.workspace.watch import Watch

MAX_HOPS = 4
MAX_PATHS = 100
MAX_CHARACTERS = 200_000
_CODE = re.compile(r"^ *(```+|~~~+).*?(^ *\1|\Z)|`[^`\n]*`", re.MULTILINE | re.DOTALL)
_IMPORT = re.compile(r"(?<!\S)@([\w./~-]*\w)")
_PRESENT = f'cd {WORKSPACE} && for path; do [ ! -e "$path" ] || echo "$path"; done'
# Prints where the path really leads, and the file's text if that is inside the workspace.
_READ = f"""
cd {WORKSPACE} || exit
real=$(realpath -m -- "$1" 2>/dev/null)
printf '%s\\0' "$real"
if [[ $real == {WORKSPACE}/* && -f $real && -r $real ]]; then
  printf +; head -c {4 * MAX_CHARACTERS + 1} "$real" | tr -d '\\0'
fi
"""


class BuiltInAgent:
    def __init__(self, setup: ArmSetup, tool_names: list[str], watch: Watch) -> None:
        self._setup, self._watch = setup, watch
        self._tools = Tools(setup, watch)
        tools = self._tools.definitions(tool_names)
        model = SupervisedModel(get_model())
        self._loop = react(
            prompt=None, tools=tools, model=model, submit=False, on_continue=self._after_each_reply
        )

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


def imports_in(text: str) -> list[str]:
    """The paths that follow an `@`, outside code."""
    return list(dict.fromkeys(_IMPORT.findall(_CODE.sub(" ", text))))


async def read_instructions(use: SetupUse) -> dict[str, str]:
    """The texts of CLAUDE.md, AGENTS.md and their imports, by path. One that is not read is a caveat."""
    texts: dict[str, str] = {}
    present = await run_script("looking for instructions", _PRESENT, *INSTRUCTION_FILES)
    waiting = deque((path, 0) for path in present.split())
    tried = 0
    while waiting:
        if tried == MAX_PATHS:
            use.add_caveat(f"Only the first {MAX_PATHS} instruction files and imports were looked for.")
            break
        tried += 1
        path, hops = waiting.popleft()
        real, found = (await run_script("reading the instructions", _READ, path)).split("\0")
        text = found.removeprefix("+")
        if real in texts:
            continue
        if path.startswith("~") or not real.startswith(f"{WORKSPACE}/"):
            use.add_caveat(f"The instructions in {path} were not read: they are outside the workspace.")
        elif not found:
            if hops and path.endswith(".md"):  # any other may be a mention, such as @alice
                use.add_caveat(f"The instructions in {path} were not read: there is no such file.")
        elif hops > MAX_HOPS:
            use.add_caveat(
                f"The instructions in {path} were not read: they are over {MAX_HOPS} imports away."
            )
        elif len(text) + sum(map(len, texts.values())) > MAX_CHARACTERS:
            use.add_caveat(f"The instructions in {path} were not read: all would be over the size limit.")
        else:
            texts[real] = text
            for imported in imports_in(text):
                beside = posixpath.normpath(posixpath.join(posixpath.dirname(real), imported))
                waiting.append((imported if imported.startswith("~") else beside, hops + 1))
    return texts
