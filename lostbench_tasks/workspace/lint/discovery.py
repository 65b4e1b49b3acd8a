"""Finding the plugins, skills, hooks and cases at or under a path."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from lostbench_tasks.files.errors import InputError
from lostbench_tasks.workspace.case import case_folders, is_case
from lostbench_tasks.workspace.hooks.loading import SETTINGS_FILES, is_script
from lostbench_tasks.workspace.hooks.settings import read_json
from lostbench_tasks.workspace.plugin import HOOKS_FILE, is_plugin, plugin_with_hooks_at
from lostbench_tasks.workspace.skills import SKILL_FILE, skill_file

PROBES_FILE = "_probes.yaml"


@dataclass(frozen=True)
class Item:
    kind: Literal["plugin", "skill", "hooks", "cases"]
    path: Path


def find_items(path: Path) -> list[Item]:
    """A script counts as a hook only if settings or probes declare it, or if `path` itself names it."""
    plugin = plugin_with_hooks_at(path)
    if plugin is None and path.name == "hooks" and (path / "hooks.json").is_file():
        plugin = path.parent if _is_plugin_folder(path.parent) else None
    if plugin and plugin != path.resolve():
        return [Item("plugin", plugin)]
    if path.is_dir():
        found = list(_walk(path))
        return found or ([Item("hooks", path)] if _is_named_as_hooks(path) else [])
    if path.name in (*SETTINGS_FILES, "settings.local.json") or is_script(path):
        return [Item("hooks", path)]
    if path.name == SKILL_FILE and path.is_file():
        return [Item("skill", path.parent)]
    return [Item("cases", path)] if case_folders(path) else []


def _walk(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Item]:
    if folder.resolve() in above:  # a link that leads back
        return
    is_skill = skill_file(folder).is_file()
    if is_case(folder) and not is_skill:
        yield Item("cases", folder)
        return
    if is_skill:
        yield Item("skill", folder)
    if _is_plugin_folder(folder):
        yield Item("plugin", folder)
    elif _declares_hooks(folder):
        yield Item("hooks", folder)
    try:
        children = [child for child in sorted(folder.iterdir()) if child.is_dir() and _is_searched(child)]
    except OSError:
        return
    cases = [child for child in children if is_case(child) and not skill_file(child).is_file()]
    if cases:
        yield Item("cases", folder)
    for child in children:
        if child not in cases:
            yield from _walk(child, (*above, folder.resolve()))


def _is_plugin_folder(folder: Path) -> bool:
    return is_plugin(folder) or ((folder / HOOKS_FILE).is_file() and (folder / "skills").is_dir())


def _is_searched(folder: Path) -> bool:
    return folder.name == ".claude" or not (
        folder.name.startswith((".", "_")) or folder.name == "node_modules"
    )


def _declares_hooks(folder: Path) -> bool:
    if folder.name == "hooks" and (folder / "hooks.json").is_file() and _is_plugin_folder(folder.parent):
        return False  # they are the plugin's
    for name in SETTINGS_FILES:
        if (folder / name).is_file():
            try:
                data = read_json(folder / name)
            except InputError:  # worth an error only where it is sure to be Claude Code's
                return name == "hooks.json" or folder.name in (".claude", "hooks")
            return isinstance(data, dict) and bool(data.get("hooks"))
    return (folder / PROBES_FILE).is_file()


def _is_named_as_hooks(folder: Path) -> bool:
    """It has settings, or it is a folder of scripts and not a project that has some."""
    entries = list(folder.iterdir())
    if any(entry.name in SETTINGS_FILES for entry in entries):
        return True
    others = [entry for entry in entries if entry.is_dir() and entry.name != "__pycache__"]
    others += [entry for entry in entries if entry.name == ".git" or entry.suffix in (".yaml", ".yml")]
    return any(map(is_script, entries)) and (folder.resolve().name == "hooks" or not others)
