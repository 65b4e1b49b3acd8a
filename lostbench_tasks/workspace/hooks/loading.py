"""Loading the hooks that `hooks=` names: a script, a folder of scripts, or a settings file."""

import os
import re
import shlex
from dataclasses import replace
from pathlib import Path

from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import read_bytes, read_text
from lostbench_tasks.workspace.credentials import may_be_secret
from lostbench_tasks.workspace.files import File, read_shareable, tree_hash, under
from lostbench_tasks.workspace.hooks import EVENTS, FOLDER_VARIABLE, Hook, HookSet
from lostbench_tasks.workspace.hooks.settings import declared_hooks, json_problem, read_json

SETTINGS_FILES = ("settings.json", "hooks.json")
_SWITCH = re.compile(r"LOSTBENCH_HOOKS|LOSTBENCH_HOOK_(?!FILES$)\w+")
_SWITCH_VALUES = ("off", "0", "false", "no", "on", "1", "true", "yes")
"""Only a switch with one of these values is passed from our own environment to a hook."""
_INTERPRETERS = {
    ".py": "python3",
    ".sh": "bash",
    ".bash": "bash",
    ".js": "node",
    ".mjs": "node",
    ".cjs": "node",
}
SHELL_WORD = re.compile(r"""(?:"[^"]*"|'[^']*'|[^\s"';|&<>()])+""")
_SYSTEM_FOLDERS = ("/usr/", "/bin/", "/sbin/", "/dev/", "/etc/", "/proc/")


def load_hooks(path: Path) -> HookSet:
    """The hooks in the folder, script or settings file `path`."""
    settings = next((path / name for name in SETTINGS_FILES if (path / name).is_file()), path)
    switches = {key: text for key, text in os.environ.items() if _is_switch(key, text)}
    hooks = HookSet(settings, variables=switches)
    if settings.suffix == ".json" and settings.is_file():
        _add_settings(hooks, settings)
    else:
        scripts = sorted(path.iterdir()) if path.is_dir() else [path]
        for script in scripts:
            if is_script(script) and not script.name.startswith(("_", ".")):
                command = _add_script(hooks, script)
                if not read_bytes(script).startswith(b"#!"):
                    command = f"{_INTERPRETERS[script.suffix]} {command}"
                hooks.hooks.append(Hook(script.stem, command))
                hooks.scripts[script.stem] = script
    if not hooks.hooks:
        message = "has no PreToolUse hook, nor any other that can run, so its arm would equal the baseline"
        raise InputError(Problem(settings, None, message), *hooks.ignored)
    return hooks


def _is_switch(key: str, value: str) -> bool:
    return bool(_SWITCH.fullmatch(key)) and value.lower() in _SWITCH_VALUES


def is_script(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return path.suffix in _INTERPRETERS or file.read(2) == b"#!"


def _add_settings(hooks: HookSet, path: Path) -> None:
    declared = declared_hooks(path, read_json(path))
    hooks.ignored += declared.ignored
    for hook in declared.on(*EVENTS):
        script_name, command = _for_sandbox(hooks, hook.command)
        name = script_name or f"hook_{len(hooks.hooks) + 1}"
        hooks.hooks.append(replace(hook, name=name, command=command))

    # `env` often holds API keys, and a log shows what a hook is given. So it gets only what it needs.
    code = "\n".join([*(hook.command for hook in hooks.hooks), *(file.text for file in hooks.files.values())])
    withheld = []
    for key, value in declared.variables.items():
        needed = key.isidentifier() and re.search(rf"\b{key}\b", code)
        if (needed and not may_be_secret(key, value)) or _is_switch(key, value):
            hooks.variables.setdefault(key, value)  # a switch in our own environment wins
        else:
            withheld.append(key)
    if withheld:
        message = f"not set, as no hook names it or it may be a secret: {', '.join(withheld)}"
        hooks.ignored.append(replace(json_problem(path, ("env",), message), severity="warning"))
    if "CLAUDE_PLUGIN_ROOT" in code:
        message = (
            "a hook reads CLAUDE_PLUGIN_ROOT, which is set only for a plugin; give its folder as plugin="
        )
        hooks.ignored.append(Problem(path, None, message, "warning"))


def _for_sandbox(hooks: HookSet, command: str) -> tuple[str | None, str]:
    """The name of the first script that `command` runs, and the command as it reads in the sandbox."""
    here = hooks.source.resolve().parent
    project = here.parent if here.name in (".claude", "hooks") else here
    roots = {r"\$\{?CLAUDE_(PROJECT_DIR|PLUGIN_ROOT)\}?": project, r"\$\{?HOME\}?|~": Path.home()}
    names: list[str] = []

    def replace_script(found: re.Match[str]) -> str:
        word = re.sub("[\"']", "", found.group())
        if word.startswith(_SYSTEM_FOLDERS) or len(word) > 250:
            return found.group()
        for variable, root in roots.items():
            start = re.match(f"(?:{variable})(?=/)", word)
            if start:
                word = f"{root}{word[start.end() :]}"
        for script in (project / word, here / word):
            if is_script(script):
                if not names:
                    hooks.scripts[script.stem] = script
                names.append(script.stem)
                return _add_script(hooks, script)
        if re.fullmatch(r"[\w./-]*/[\w.-]+", word) and Path(word).suffix in _INTERPRETERS:
            raise InputError(Problem(hooks.source, None, f"command: no such script: {word}"))
        return found.group()

    command = SHELL_WORD.sub(replace_script, command)
    return (names[0] if names else None), command


def _add_script(hooks: HookSet, script: Path) -> str:
    """Add a script and its neighbours to the set's files, and return its path in the sandbox.

    A folder that is meant for hooks is copied whole. From any other, such as ~/.claude, only scripts are.
    """
    folder = script.resolve().parent
    if folder.name in ("hooks", "scripts") or folder == hooks.source.resolve():
        files = read_shareable(folder)
    else:
        files = {path.name: File.of(read_bytes(path)) for path in sorted(folder.iterdir()) if is_script(path)}
    name = script.resolve().name
    files[name] = File(read_text(script).encode(), executable=True)
    place = tree_hash(files)
    hooks.files.update(under(place, files))
    return f'"${FOLDER_VARIABLE}"/{place}/{shlex.quote(name)}'
