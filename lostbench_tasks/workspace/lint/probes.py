"""Probes are example calls that a hook must block or allow. They take the same path as an agent's calls."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from inspect_ai.tool import ToolCall
from pydantic import Field

from lostbench_tasks.files.errors import InputError, Problem, suggestion
from lostbench_tasks.files.schema import OneOrMany, Text, UserSchema
from lostbench_tasks.files.yaml_file import YamlFile, read_yaml
from lostbench_tasks.workspace.files import under
from lostbench_tasks.workspace.hooks import TOOL_EVENTS, Hook, HookSet
from lostbench_tasks.workspace.lint.discovery import PROBES_FILE
from lostbench_tasks.workspace.plugin import Plugin
from lostbench_tasks.workspace.sandbox import WORKSPACE
from lostbench_tasks.workspace.sandbox.commands import install_plugins, run_script
from lostbench_tasks.workspace.setup import TOOLS
from lostbench_tasks.workspace.watch import Watch
from lostbench_tasks.workspace.work_log import Step, WorkLog

_ORDINARY_CALLS = {
    "Bash": {"command": "ls"},
    "Read": {"file_path": "README.md"},
    "Write": {"file_path": "README.md", "content": "Hello"},
    "Edit": {"file_path": "README.md", "old_string": "Hello", "new_string": "Hi"},
    "Glob": {"pattern": "*.md"},
    "Grep": {"pattern": "Hello"},
    "Skill": {"skill": "hello"},
}


class Call(UserSchema):
    tool: Text
    input: dict[str, Any]
    output: str = ""
    failed: bool = False


class Probe(Call):
    after: Annotated[list[Call], OneOrMany] = []
    """Earlier calls. They are in the hook's transcript, and are not run."""


class Probes(UserSchema):
    blocks: Annotated[list[Probe], OneOrMany, Field(min_length=1)]
    allows: Annotated[list[Probe], OneOrMany, Field(min_length=1)]


async def try_plugin(plugin: Plugin) -> list[Problem]:
    await install_plugins(under(plugin.name, plugin.files))
    return await try_hooks(plugin.hooks)


async def try_hooks(hooks: HookSet) -> list[Problem]:
    path = (hooks.source if hooks.source.is_dir() else hooks.source.parent) / PROBES_FILE
    file = read_yaml(path) if path.is_file() else YamlFile(path, None, None)
    probes = _probes_in(file, hooks)
    await run_script("making a repository", f"git init -q {WORKSPACE}")
    problems = []
    for name, expected in probes.items():
        for key, must_block, calls in (("blocks", True, expected.blocks), ("allows", False, expected.allows)):
            for index, probe in enumerate(calls):
                step = await _run_probe(hooks, probe)
                blocked = name in step.objections and not step.ran
                if name in step.crashes:
                    message = f"the hook crashed: {_last_line(step.crashes[name])}"
                    problems.append(file.problem([name, key, index], message))
                elif blocked != must_block:
                    did = "blocked" if blocked else "allowed"
                    problems.append(file.problem([name, key, index], f"the hook {did} this call"))
    return problems + await _unprobed_problems(hooks, probes, path)


def _probes_in(file: YamlFile, hooks: HookSet) -> dict[str, Probes]:
    if not isinstance(file.data, dict | None):
        raise InputError(file.problem([], "should map each hook's name to its blocks and allows"))
    probes = {}
    for name, listed in (file.data or {}).items():
        if name in hooks.gates:
            probes[name] = file.validated_part(Probes, (name,), listed)
        elif hooks.source.is_dir() or hooks.source.suffix == ".json":
            raise InputError(
                file.problem([name], f"is no hook on PreToolUse; {suggestion(str(name), hooks.gates)}")
            )
    return probes


async def _unprobed_problems(hooks: HookSet, probed: Collection[str], path: Path) -> list[Problem]:
    """Takes the hooks through an ordinary session. No call is really made."""
    left = [hook for hook in hooks.hooks if hook.event != "PreToolUse" or hook.name not in probed]
    if not left:
        return []
    watch = Watch(WorkLog(), replace(hooks, hooks=left), enforcing=True, session="probe")
    await watch.session_starts()
    await watch.accepts_prompt("Hello")
    for tool, arguments in _ORDINARY_CALLS.items():
        await watch.review(ToolCall(id=tool, function=tool, arguments=arguments), [])
        for ok in (True, False):
            await watch.call_ended("Hello" if ok else "Exit code 1", ok, seconds=0)
    await watch.may_stop("Done.")

    problems = [Problem(hooks.source, None, caveat, "warning") for caveat in watch.use.caveats]
    for hook in left:
        use = watch.use.use_of(hook.name, hook.event)
        occasion = "call" if hook.event == "PreToolUse" else f"{hook.event} event"
        if use.last_error:
            message = f"{hook.name} crashed on an ordinary {occasion}: {use.last_error}"
            problems.append(Problem(hooks.source, None, message))
            continue
        if not _can_run(hook):
            message = (
                f"{hook.name} never runs: nothing that the built-in agent does matches it on {hook.event}"
            )
        elif use.last_message:
            message = (
                f"{hook.name} tells the user on an ordinary {occasion}: {' '.join(use.last_message.split())}"
            )
        elif hook.event == "PreToolUse":
            message = f"{hook.name} has no probes in {path}, so it may block nothing"
        else:
            continue
        problems.append(Problem(hooks.source, None, message, "warning"))
    return problems


def _can_run(hook: Hook) -> bool:
    if hook.event not in TOOL_EVENTS:
        return not hook.condition and hook.watches("startup")
    return any(hook.watches(tool) and hook.condition.partition("(")[0] in ("", tool) for tool in TOOLS)


async def _run_probe(hooks: HookSet, probe: Probe) -> Step:
    earlier = [
        Step(id=str(n), tool=call.tool, arguments=call.input, ok=not call.failed, output=_tool_output(call))
        for n, call in enumerate(probe.after)
    ]
    watch = Watch(WorkLog(steps=earlier), hooks, enforcing=True, session="probe")
    await watch.review(ToolCall(id="probe", function=probe.tool, arguments=probe.input), [])
    return watch.log.steps[-1]


def _tool_output(call: Call) -> str:
    return f"Exit code 1\n{call.output}" if call.failed and call.tool == "Bash" else call.output


def _last_line(text: str) -> str:
    return text.strip().split("\n")[-1]
