"""Claude Code's hooks. This file has a hook itself, and the rules for when it runs."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from lostbench_tasks.files.errors import Problem
from lostbench_tasks.files.reading import digest
from lostbench_tasks.workspace.files import Tree, matches, tree_hash
from lostbench_tasks.workspace.sandbox import WORKSPACE

TOOL_EVENTS = ("PreToolUse", "PostToolUse", "PostToolUseFailure")
EVENTS = ("SessionStart", "UserPromptSubmit", *TOOL_EVENTS, "Stop")
FOLDER_VARIABLE = "LOSTBENCH_HOOK_FILES"
RULE = re.compile(r"([\w-]+)(?:\((.*)\))?", re.DOTALL)
"""A permission rule, such as `Bash(git *)`."""
_ASSIGNMENTS = re.compile(r"""^(\w+=("[^"]*"|'[^']*'|\S*)\s+)+""")
_SUBCOMMAND = re.compile(r"""(?:"[^"`$]*"|'[^']*'|[^;&|\n()`])+""")


@dataclass(frozen=True)
class Hook:
    name: str
    command: str
    """For a shell, with the paths that the sandbox has."""
    matcher: str = ""
    timeout: float | None = None
    event: str = "PreToolUse"
    condition: str = ""
    """Its `if`: a permission rule that the call must match."""
    blocks_on_failure: bool = False
    in_background: bool = False
    rewakes: bool = False
    """It runs in the background, and exit code 2 still reaches the agent."""
    plugin: str = ""
    """The name of the plugin that it came with."""

    @property
    def seconds(self) -> float:
        if self.timeout is not None:
            return self.timeout
        return 30 if self.event == "UserPromptSubmit" else 600

    def watches(self, subject: str) -> bool:
        """Whether its matcher takes `subject`: a tool's name, or how the session started."""
        if self.matcher in ("", "*") or self.event in ("UserPromptSubmit", "Stop"):
            return True
        if re.fullmatch(r"[\w|, -]+", self.matcher):
            return subject in re.split(r"[|, ]+", self.matcher)
        return bool(re.search(self.matcher, subject))

    def runs_on(self, event: Mapping[str, Any]) -> bool:
        subject = event.get("tool_name") or event.get("source") or ""
        if event["hook_event_name"] != self.event or not self.watches(subject):
            return False
        if not self.condition:
            return True
        return self.event in TOOL_EVENTS and rule_matches(self.condition, subject, event["tool_input"])

    def hashed(self) -> dict[str, Any]:
        """The first four fields are hashed as they were when they were the only ones."""
        timeout = 60 if self.timeout is None else self.timeout
        values = {"name": self.name, "command": self.command, "matcher": self.matcher, "timeout": timeout}
        for later in fields(self)[len(values) :]:
            if getattr(self, later.name) != later.default:
                values[later.name] = getattr(self, later.name)
        return values


@dataclass
class HookSet:
    source: Path = Path()
    """The folder, script or settings file that they came from."""
    hooks: list[Hook] = field(default_factory=list)
    others: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    """The hooks that run no command, by event, as Claude Code takes them."""
    files: Tree = field(default_factory=dict)
    """The scripts, unless they are a plugin's. They are copied in for every event, so none can be changed."""
    variables: dict[str, str] = field(default_factory=dict)
    ignored: list[Problem] = field(default_factory=list)
    """What Claude Code would honour, and the built-in agent does not."""
    scripts: dict[str, Path] = field(default_factory=dict)
    """On the user's disk, by the hook's name."""

    def on(self, *events: str) -> list[Hook]:
        return [hook for hook in self.hooks if hook.event in events]

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(hook.name for hook in self.hooks))

    @property
    def gates(self) -> list[str]:
        """The names of the hooks that can block a tool call."""
        return list(dict.fromkeys(hook.name for hook in self.on("PreToolUse")))

    @property
    def hash(self) -> str:
        return digest([hook.hashed() for hook in self.hooks], tree_hash(self.files), self.variables)


def rule_matches(rule: str, tool: str, arguments: Mapping[str, Any]) -> bool:
    """Whether a call matches a permission rule. Where that cannot be told, it does, so that the hook runs."""
    parts = RULE.fullmatch(rule)
    if parts is None:
        return True
    name, pattern = parts.groups()
    if name != tool:
        return False
    if not pattern:
        return True
    if tool == "Bash":
        return _command_matches(pattern, str(arguments.get("command", "")))
    if "file_path" in arguments:
        return _path_matches(pattern, str(arguments["file_path"]))
    return tool != "Skill" or fnmatchcase(str(arguments.get("skill")), pattern)


def _command_matches(pattern: str, command: str) -> bool:
    pattern = re.sub(r":\*$", " *", pattern)
    words = pattern.removesuffix(" *")
    if " " in words and re.search(r"[$`]", command):  # a substitution could supply the missing words
        return True
    whole = re.compile(".*".join(map(re.escape, pattern.split("*"))), re.DOTALL)
    for subcommand in _SUBCOMMAND.findall(command):
        text = _ASSIGNMENTS.sub("", subcommand.strip())
        if text == words or whole.fullmatch(text):
            return True
    return False


def _path_matches(pattern: str, path: str) -> bool:
    if pattern.startswith("//"):
        return matches(path, [pattern[1:]])
    if "/" not in pattern:
        pattern = f"**/{pattern}"
    return matches(posixpath.relpath(path, WORKSPACE), [pattern.removeprefix("./").removeprefix("/")])
