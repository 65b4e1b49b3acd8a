"""Reading the hooks that a settings.json, a hooks.json or a plugin's manifest declares."""

import json
import re
import shlex
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import read_text
from lostbench_tasks.files.schema import Location, validate
from lostbench_tasks.files.yaml_file import YamlFile, parse_yaml
from lostbench_tasks.workspace.hooks import EVENTS, RULE, Hook, HookSet

_PLACEHOLDER = re.compile(r"(\$\{CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA)\})")
_WITHOUT_EFFECT = ("statusMessage", "once", "description")


class _HookEntry(BaseModel):
    model_config = ConfigDict(defer_build=True, extra="allow")

    type: Any = "command"
    command: str = ""
    timeout: float | None = None
    condition: str = Field(default="", alias="if")
    args: list[str] | None = None
    shell: Literal["bash", "powershell"] = "bash"
    in_background: bool = Field(default=False, alias="async")
    rewakes: bool = Field(default=False, alias="asyncRewake")
    on_failure: str = Field(default="", alias="onFailure")

    @field_validator("timeout", mode="plain")
    @classmethod
    def _number_as_written(cls, value: Any) -> Any:
        """pydantic would turn 5 into 5.0, and that would change the hash of the hooks."""
        if isinstance(value, bool) or not isinstance(value, int | float) or not 0 < value < 1e9:
            raise ValueError("should be a number of seconds above 0")
        return value

    @field_validator("condition")
    @classmethod
    def _is_a_rule(cls, value: str) -> str:
        if value and not RULE.fullmatch(value):
            raise ValueError("should be one permission rule, such as Bash(git *)")
        return value

    @model_validator(mode="after")
    def _has_a_command(self) -> "_HookEntry":
        if self.type == "command" and not self.command.strip():
            raise ValueError("command: is required")
        return self

    @property
    def shell_command(self) -> str:
        """With `args`, each word is quoted, so that a shell expands the path placeholders and no more."""
        if self.args is None:
            return self.command
        words = []
        for word in (self.command, *self.args):
            parts = [part for part in _PLACEHOLDER.split(word) if part] or [""]
            words.append("".join(f'"{p}"' if _PLACEHOLDER.fullmatch(p) else shlex.quote(p) for p in parts))
        return " ".join(words)

    def as_hook(self, event: str, matcher: str) -> Hook:
        return Hook(
            name="",
            command=self.shell_command,
            matcher=matcher,
            timeout=self.timeout,
            event=event,
            condition=self.condition,
            blocks_on_failure=self.on_failure == "block",
            in_background=self.in_background or self.rewakes,
            rewakes=self.rewakes,
        )


class _HookGroup(BaseModel):
    model_config = ConfigDict(defer_build=True)

    matcher: str = ""
    hooks: list[_HookEntry] = []

    @field_validator("matcher")
    @classmethod
    def _compiles(cls, matcher: str) -> str:
        try:
            if matcher.strip("*"):  # `*` alone is no regular expression, and means every tool
                re.compile(matcher)
        except re.error as error:
            raise ValueError(f"{matcher!r} is no regular expression: {error}") from None
        return matcher


class _Settings(BaseModel):
    """Unknown keys are ignored, because a settings.json holds much more than hooks."""

    model_config = ConfigDict(defer_build=True)

    hooks: dict[str, list[_HookGroup]] = {}
    env: dict[str, Any] = {}
    permissions: Any = None
    disabled: bool = Field(default=False, alias="disableAllHooks")


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(Problem(path, error.lineno, f"not valid JSON: {error.msg}")) from None


def declared_hooks(path: Path, data: Any) -> HookSet:
    """The hooks in `data`, which was read from the file `path`.

    They are on any event and have no names yet. Their commands and variables are as written.
    """
    settings = validate(_Settings, data, partial(json_problem, path))
    if settings.disabled:
        raise InputError(json_problem(path, ("disableAllHooks",), "turns every hook off"))
    declared = HookSet(path, variables={key: str(value) for key, value in settings.env.items()})

    def ignore(location: Location, message: str) -> None:
        declared.ignored.append(replace(json_problem(path, location, message), severity="warning"))

    if settings.permissions:
        ignore(("permissions",), "these rules are not applied")
    for event, groups in settings.hooks.items():
        if groups and event not in EVENTS:
            ignore(("hooks", event), f"these hooks are not run; the events are {', '.join(EVENTS)}")
        for group_index, group in enumerate(groups):
            for index, entry in enumerate(group.hooks):
                location = ("hooks", event, group_index, "hooks", index)
                if entry.type != "command" or entry.shell != "bash":
                    ignore(location, "is not run: only hooks of type command, for a POSIX shell, are")
                    written = data["hooks"][event][group_index]["hooks"][index]
                    declared.others.setdefault(event, []).append(
                        {"matcher": group.matcher, "hooks": [written]}
                    )
                    continue
                if entry.in_background or entry.rewakes:
                    ignore(location, "is not run in the background: the agent waits for it")
                if "${user_config." in entry.shell_command:
                    ignore(location, "gets no value for user_config")
                for key in entry.model_extra or {}:
                    if key not in _WITHOUT_EFFECT:
                        ignore((*location, key), "is not a key that we know, and has no effect")
                declared.hooks.append(entry.as_hook(event, group.matcher))
    return declared


def json_problem(path: Path, location: Location, message: str) -> Problem:
    """A problem in a JSON file, in JSON's terms. The YAML parser finds its line, as most JSON is YAML too."""
    message = message.replace("should be a mapping of keys to values", "expected an object")
    message = message.replace("should be a valid ", "should be a ")
    try:
        return parse_yaml(read_text(path), path).problem(location, message)
    except InputError:
        return replace(YamlFile(path, None, None).problem(location, message), line=None)
