"""Loading a Claude Code plugin, or a plain folder of skills."""

import posixpath
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import digest
from lostbench_tasks.workspace.case import CASE_FILE, PROMPT_FILE, unused_name
from lostbench_tasks.workspace.files import Tree, read_tree, tree_hash
from lostbench_tasks.workspace.hooks import EVENTS, HookSet
from lostbench_tasks.workspace.hooks.loading import SHELL_WORD
from lostbench_tasks.workspace.hooks.settings import declared_hooks, json_problem, read_json
from lostbench_tasks.workspace.sandbox import PLUGINS
from lostbench_tasks.workspace.skills import SKILL_FILE, ListedSkill, read_listed_skill

MANIFEST = ".claude-plugin/plugin.json"
HOOKS_FILE = "hooks/hooks.json"
_IN_THE_PLUGIN = re.compile(r"\$\{?CLAUDE_PLUGIN_ROOT\}?/(.+)")
_NOT_AT_THE_ROOT = ("evals", "logs", ".venv")
_PRIVATE_NAMES = (
    ".aws",
    ".git-credentials",
    ".netrc",
    ".npmrc",
    ".pypirc",
    ".ssh",
    "settings.local.json",
    "_probes.yaml",
)
_OTHER_PARTS = {
    "agents": ("agents", "subagents are not offered to the agent"),
    "mcpServers": (".mcp.json", "MCP servers are not started"),
    "lspServers": (".lsp.json", "language servers are not started"),
    "outputStyles": ("output-styles", "output styles are not applied"),
    "workflows": ("workflows", "workflows are not offered to the agent"),
    "monitors": ("monitors", "monitors are not started"),
    "settings": ("settings.json", "a plugin's settings are not applied"),
    "userConfig": (None, "its options get no values"),
    "channels": (None, "channels are not opened"),
    "experimental": (None, "experimental parts are not loaded"),
    "dependencies": (None, "other plugins are not installed"),
}
"""By the manifest's key: the part's usual place, and what the built-in agent does not do."""


@dataclass(frozen=True)
class Plugin:
    name: str
    folder: Path
    files: Tree
    manifest: dict[str, Any] | None
    """None for a plain folder of skills."""
    skills: list[ListedSkill]
    declared: HookSet
    """Its hooks, on every event."""
    other_parts: list[Problem]
    """A warning for each part that only Claude Code can use."""

    @property
    def root(self) -> str:
        """Its folder in the sandbox."""
        return f"{PLUGINS}/{self.name}"

    @property
    def hash(self) -> str:
        programs = sorted(path for path, file in self.files.items() if file.executable)
        return digest(self.name, tree_hash(self.files), programs)

    @property
    def hooks(self) -> HookSet:
        """Those that the built-in agent can run."""
        return replace(self.declared, hooks=self.declared.on(*EVENTS))

    @property
    def ignored(self) -> list[Problem]:
        """All that Claude Code would do with it, and the built-in agent does not."""
        in_skills = [problem for skill in self.skills for problem in skill.ignored]
        problems = [*self.declared.ignored, *in_skills, *self.other_parts]
        return [replace(problem, severity="warning") for problem in problems]

    def without_hooks(self) -> "Plugin":
        return replace(self, declared=HookSet())

    def without_skills(self) -> "Plugin":
        return replace(self, skills=[], other_parts=[])


def is_plugin(folder: Path) -> bool:
    return (folder / MANIFEST).is_file()


def plugin_with_hooks_at(path: Path) -> Path | None:
    """The plugin that `path` is, or whose `hooks` folder or hooks.json it is."""
    path = path.resolve()
    for folder in (path, *path.parents[:2]):
        if is_plugin(folder) and path in (folder, folder / "hooks", folder / HOOKS_FILE):
            has_hooks = (folder / HOOKS_FILE).is_file()
            return folder if has_hooks or path == folder else None
    return None


def load_plugin(folder: Path) -> Plugin:
    if not folder.is_dir():
        raise InputError(Problem(folder, None, "should be a plugin's folder, or a folder of skills"))
    folder = folder.resolve()
    manifest = _manifest(folder)
    name = (manifest or {}).get("name", re.sub(r"[^\w.-]", "-", folder.name).lstrip("."))
    if not isinstance(name, str) or not re.fullmatch(r"\w[\w.-]*", name):
        refusal = "should be letters, digits, dots, dashes and underscores"
        raise InputError(json_problem(folder / MANIFEST, ("name",), refusal))
    files = read_tree(folder, lambda path: _is_private(path, folder), modes=True)

    skills = []
    for path in _skill_files(folder, manifest):
        inside = path.relative_to(folder)
        if inside.as_posix() in files or path.resolve().relative_to(folder).as_posix() in files:
            place = posixpath.normpath(f"{PLUGINS}/{name}/{inside.parent.as_posix()}")
            skills.append(read_listed_skill(path, "" if manifest is None else name, place))
    declared = _hooks(folder, manifest or {}, name)
    if not (skills or declared.hooks or declared.others):
        raise InputError(Problem(folder, None, f"holds no skills/NAME/{SKILL_FILE} and no {HOOKS_FILE}"))
    return Plugin(name, folder, files, manifest, skills, declared, _other_parts(folder, manifest))


def _manifest(folder: Path) -> dict[str, Any] | None:
    """A plugin may lack the file. It is then known by its folders."""
    if not is_plugin(folder):
        has_parts = (folder / HOOKS_FILE).is_file() or any(folder.glob(f"skills/*/{SKILL_FILE}"))
        return {} if has_parts else None
    data = read_json(folder / MANIFEST)
    if not isinstance(data, dict):
        raise InputError(Problem(folder / MANIFEST, 1, "expected an object"))
    return data


def _is_private(path: Path, root: Path) -> bool:
    """Secrets, logs, and cases with their answers often lie in a plugin's folder. The agent gets none."""
    if path.name.startswith(".env") or path.name in _PRIVATE_NAMES:
        return True
    if path.suffix == ".eval" or (path.parent == root and path.name in _NOT_AT_THE_ROOT):
        return True
    return (path / CASE_FILE).is_file() or ((path / PROMPT_FILE).is_file() and (path / "graders").is_dir())


def _listed_paths(folder: Path, manifest: dict[str, Any], key: str) -> list[Path]:
    """The files and folders that a key of the manifest names."""
    written = manifest.get(key, [])
    paths = []
    for entry in written if isinstance(written, list) else [written]:
        if isinstance(entry, dict) and key == "hooks":
            continue
        path = (folder / entry).resolve() if isinstance(entry, str) else None
        if path is None or not path.is_relative_to(folder) or not path.exists():
            refusal = f"{str(entry)[:60]!r} is no file or folder inside the plugin"
            raise InputError(json_problem(folder / MANIFEST, (key,), refusal))
        paths.append(path)
    return paths


def _skill_files(folder: Path, manifest: dict[str, Any] | None) -> list[Path]:
    places = [folder] if manifest is None else [folder / "skills", *_listed_paths(folder, manifest, "skills")]
    found = []
    for place in places:
        own = place / SKILL_FILE
        found += [own] if own.is_file() else sorted(place.glob(f"*/{SKILL_FILE}"))
    if manifest is None:
        return found
    if not found and (folder / SKILL_FILE).is_file():
        found.append(folder / SKILL_FILE)
    for place in _listed_paths(folder, manifest, "commands") or [folder / "commands"]:
        found += [place] if place.is_file() else sorted(place.rglob("*.md"))
    return list(dict.fromkeys(found))


def _hooks(folder: Path, manifest: dict[str, Any], plugin: str) -> HookSet:
    usual = [folder / HOOKS_FILE] if (folder / HOOKS_FILE).is_file() else []
    paths = dict.fromkeys([*usual, *_listed_paths(folder, manifest, "hooks")])
    sources = [declared_hooks(path, read_json(path)) for path in paths]
    written = manifest.get("hooks")
    for inline in written if isinstance(written, list) else [written]:
        if isinstance(inline, dict):
            sources.append(declared_hooks(folder / MANIFEST, {"hooks": inline.get("hooks", inline)}))

    merged = HookSet(folder / (HOOKS_FILE if usual else MANIFEST))
    for source in sources:
        merged.ignored += source.ignored
        for event, groups in source.others.items():
            merged.others.setdefault(event, []).extend(groups)
        for hook in source.hooks:
            script = _first_script(hook.command)
            # A hook is named after its script. Two commands on one event never share a name.
            taken = {other.name for other in merged.on(hook.event) if other.command != hook.command}
            name = unused_name(Path(script).stem if script else f"hook_{len(merged.hooks) + 1}", taken)
            merged.hooks.append(replace(hook, name=name, plugin=plugin))
            if script and hook.event in EVENTS:
                merged.scripts[name] = folder / script
    return merged


def _first_script(command: str) -> str | None:
    """The first of the plugin's files that `command` names."""
    for word in SHELL_WORD.findall(command):
        if found := _IN_THE_PLUGIN.fullmatch(re.sub("[\"']", "", word)):
            return posixpath.normpath(found[1])
    return None


def _other_parts(folder: Path, manifest: dict[str, Any] | None) -> list[Problem]:
    if manifest is None:
        return []
    found = []
    for key, (usual_place, message) in _OTHER_PARTS.items():
        if manifest.get(key):
            found.append(json_problem(folder / MANIFEST, (key,), message))
        elif usual_place and (folder / usual_place).exists():
            found.append(Problem(folder / usual_place, None, message))
    return found
