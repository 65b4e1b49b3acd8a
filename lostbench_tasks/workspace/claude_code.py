"""Claude Code as the agent. It loads a plugin itself, and a wrapper records what each hook answers."""

import json
import shlex
from collections import Counter
from typing import Any

from inspect_ai.agent import Agent, AgentState
from inspect_ai.model import (
    ChatMessage,
    ChatMessageSystem,
    ChatMessageUser,
    GenerateConfig,
    Model,
    ModelOutput,
    get_model,
)
from inspect_ai.tool import ToolChoice, ToolInfo

from lostbench_tasks.models.calls import SupervisedModel
from lostbench_tasks.workspace.case import Case
from lostbench_tasks.workspace.changes import LIST_FILES
from lostbench_tasks.workspace.files import File, Tree, under
from lostbench_tasks.workspace.hooks import Hook
from lostbench_tasks.workspace.hooks.protocol import HookAnswer, read_answer
from lostbench_tasks.workspace.hooks.runner import count_answer
from lostbench_tasks.workspace.plugin import HOOKS_FILE, MANIFEST, Plugin
from lostbench_tasks.workspace.sandbox import PLUGINS, WORKSPACE
from lostbench_tasks.workspace.sandbox.commands import run_script
from lostbench_tasks.workspace.setup import ArmSetup
from lostbench_tasks.workspace.skills import SKILLS_FOLDER
from lostbench_tasks.workspace.watch import MAX_STOP_BLOCKS, Watch, note_answers, note_overruled

_WRITING_TOOLS = ("Bash", "Write", "Edit", "NotebookEdit")
_NETWORK_TOOLS = ["WebSearch", "WebFetch"]
_RUNS = "/var/tmp/.hook-runs"
_WRAPPER = ".run-hook"
_HOOKS_ONLY = ".hooks-only"
# Its arguments are the hook's number, its plugin's folder and its command.
_WRAPPER_SCRIPT = f"""
mkdir -p {_RUNS} && run=$(mktemp -d "{_RUNS}/$(date +%s%N).XXXX") || exit
cat >"$run/event"; ({LIST_FILES}) >"$run/before"; echo "$1" >"$run/hook"
CLAUDE_PLUGIN_ROOT=$2 sh -c "$3" <"$run/event" >"$run/out" 2>"$run/err"
code=$?
({LIST_FILES}) >"$run/after"; echo $code >"$run/code"
cat "$run/out"; cat "$run/err" >&2
exit $code
"""
_RUN_PARTS = ("hook", "event", "code", "out", "err", "before", "after")
# Prints and removes the runs that have ended. With an argument, also those that were stopped on the way.
_TAKE_RUNS = f"""
for run in {_RUNS}/*; do
  [ -s "$run/hook" ] && {{ [ -s "$run/code" ] || [ "$1" ]; }} || continue
  for part in {" ".join(_RUN_PARTS)}; do cat "$run/$part" 2>/dev/null | tr -d '\\0'; printf '\\0'; done
  rm -rf "$run"
done
"""


class ClaudeCode:
    def __init__(self, setup: ArmSetup, case: Case, watch: Watch) -> None:
        from inspect_swe import claude_code

        self._setup, self._watch, self._hooks = setup, watch, setup.plugin_hooks
        self._prompt_blocked = False
        self._stop_blocks: Counter[str] = Counter()
        """By each hook, since the last prompt or tool call."""
        self._steps_seen = 0
        disallowed = list(_NETWORK_TOOLS)
        if case.allowed_tools is not None:
            disallowed += [name for name in _WRITING_TOOLS if name not in case.allowed_tools]
        variables = {"CLAUDE_PLUGIN_ROOT": setup.plugins[0].root} if setup.plugins else None
        model = SupervisedModel(get_model())
        self._cli: Agent = claude_code(
            cwd=WORKSPACE,
            disallowed_tools=disallowed,
            env=variables,
            model_aliases={model.name: model},
            filter=_under_another_name,
        )
        if self._hooks:
            watch.before_each_call = self._note_hook_runs

    async def start(self) -> AgentState:
        """Claude Code loads a plugin, like a skill, from the user's folder of skills."""
        links: dict[str, str] = {}
        for plugin in self._setup.plugins:
            if plugin.manifest is None:
                links |= {skill.name: skill.folder for skill in plugin.skills}
            else:
                links[plugin.name] = f"{PLUGINS}/{_loaded_from(plugin, self._setup)}"
        for name, target in links.items():
            link = f'mkdir -p ~/{SKILLS_FOLDER} && ln -sT "$1" ~/{SKILLS_FOLDER}/"$2"'
            await run_script("installing the plugin", link, target, name)
        await self._watch.changes.update()
        prompt = self._setup.system_prompt
        return AgentState(messages=[ChatMessageSystem(content=prompt)] if prompt else [])

    async def answer(self, prompt: str, conversation: AgentState) -> bool:
        """Work on `prompt`, and add to `conversation`. False if a hook kept the prompt from the model."""
        self._prompt_blocked = False
        self._stop_blocks.clear()
        self._watch.note_message("user", prompt)
        earlier = list(conversation.messages)
        conversation.messages.append(ChatMessageUser(content=prompt))
        result = await self._cli(conversation)
        conversation.messages, conversation.output = result.messages, result.output
        await self._note_hook_runs(unfinished_too=True)
        if self._prompt_blocked:
            conversation.messages = earlier
            return False
        self._watch.note_message("assistant", result.output.completion)
        return True

    async def finish(self) -> None:
        await self._note_hook_runs(unfinished_too=True)
        if self._watch.context or self._watch.turn_ended:
            self._watch.use.add_caveat(
                "A hook's context or `continue: false` was lost: Claude Code gets them only with plugin=."
            )

    async def _note_hook_runs(self, unfinished_too: bool = False) -> None:
        if not self._hooks:
            return
        printed = await run_script("reading the hooks' answers", _TAKE_RUNS, "all" if unfinished_too else "")
        if len(self._watch.log.steps) > self._steps_seen:
            self._steps_seen = len(self._watch.log.steps)
            self._stop_blocks.clear()
        parts = printed.split("\0")[:-1]
        for start in range(0, len(parts), len(_RUN_PARTS)):
            number, event, code, out, err, before, after = parts[start : start + len(_RUN_PARTS)]
            answer = read_answer(self._hooks[int(number)], int(code) if code else None, out, err)
            count_answer(self._watch.use, answer)
            if code and not answer.hook.in_background:  # or the agent was at work meanwhile
                self._watch.changes.note_hook_writes(before, after)
            self._note_answer(answer, json.loads(event))

    def _note_answer(self, answer: HookAnswer, event: dict[str, Any]) -> None:
        if answer.hook.event == "PreToolUse":
            for step in self._watch.log.steps:
                if step.id == event.get("tool_use_id"):
                    note_answers(step, [answer], enforcing=True)
        elif answer.hook.event == "UserPromptSubmit":
            self._prompt_blocked |= bool(answer.objection) or answer.ends_turn
        elif answer.hook.event == "Stop" and (answer.objection or answer.context):
            self._stop_blocks[answer.hook.name] += 1
            if self._stop_blocks[answer.hook.name] > MAX_STOP_BLOCKS:
                note_overruled(self._watch.use, [answer])


async def _under_another_name(
    model: Model,
    messages: list[ChatMessage],
    tools: list[ToolInfo],
    tool_choice: ToolChoice | None,
    config: GenerateConfig,
) -> ModelOutput | None:
    """A subagent may ask for a model by any name. It then gets the target, but not through our alias."""
    if isinstance(model, SupervisedModel):
        return None
    return await SupervisedModel(model).generate(messages, tools, tool_choice, config)


def files_for_claude_code(setup: ArmSetup) -> Tree:
    """To lay over the plugins' own files, so that Claude Code loads just what the arm uses."""
    files = {_WRAPPER: File(_WRAPPER_SCRIPT.encode())}
    numbers = setup.plugin_hooks
    for plugin in setup.plugins:
        if plugin.manifest is None:
            continue
        folder = _loaded_from(plugin, setup)
        manifest = {"name": plugin.name}
        if folder == plugin.name:
            left_out = ["hooks"] if setup.enforcing else ["hooks", "mcpServers"]
            manifest |= {key: value for key, value in plugin.manifest.items() if key not in left_out}
        events = {event: list(groups) for event, groups in plugin.declared.others.items()}
        for hook in plugin.declared.hooks:
            # Equal commands stay equal, so that Claude Code still runs them once.
            first = next(
                h for h in plugin.declared.hooks if (h.event, h.command) == (hook.event, hook.command)
            )
            entry = _wrapped(hook, numbers.index(first), plugin)
            events.setdefault(hook.event, []).append({"matcher": hook.matcher, "hooks": [entry]})
        written = {MANIFEST: manifest, HOOKS_FILE: {"hooks": events}}
        if not setup.enforcing and ".mcp.json" in plugin.files:
            written[".mcp.json"] = {"mcpServers": {}}
        files |= under(folder, {path: File(json.dumps(data).encode()) for path, data in written.items()})
    return files


def _loaded_from(plugin: Plugin, setup: ArmSetup) -> str:
    """Where the arm leaves its skills out, Claude Code gets a plugin of the same name with only the hooks."""
    as_shipped = setup.arm == "both" and plugin.other_parts
    return plugin.name if plugin.skills or as_shipped else f"{_HOOKS_ONLY}/{plugin.name}"


def _wrapped(hook: Hook, number: int, plugin: Plugin) -> dict[str, Any]:
    command = hook.command.replace("${CLAUDE_PLUGIN_ROOT}", plugin.root)
    optional = {
        "timeout": hook.timeout,
        "if": hook.condition,
        "async": hook.in_background,
        "asyncRewake": hook.rewakes,
        "onFailure": "block" if hook.blocks_on_failure else None,
    }
    wrapped = shlex.join(["bash", f"{PLUGINS}/{_WRAPPER}", str(number), plugin.root, command])
    return {"type": "command", "command": wrapped} | {key: value for key, value in optional.items() if value}
