"""Each skill and hook needs a case that covers it. When it changes, one of those cases must change too."""

import re
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from lostbench_tasks.files.errors import InputError, Problem, suggestion
from lostbench_tasks.files.reading import bundled
from lostbench_tasks.files.yaml_file import YamlFile, read_yaml
from lostbench_tasks.workspace.case import CASE_FILE, Case, load_cases
from lostbench_tasks.workspace.hooks.loading import is_script, load_hooks
from lostbench_tasks.workspace.lint.discovery import Item, find_items
from lostbench_tasks.workspace.plugin import is_plugin, load_plugin
from lostbench_tasks.workspace.skills import SKILL_FILE

NEUTRAL_TAG = "#eval-neutral"
_UNCOVERED = "_uncovered.yaml"

Parts = dict[str, list[Path]]
"""The paths of each skill and hook, by its name. Its own path is first, and shared files follow."""


def lint_coverage(since: str | None, paths: Sequence[Path] = ()) -> list[Problem]:
    """Whether each skill and hook has a case, which changed with it after the commit `since`.

    They are those of the project that `paths` lie in. With no paths, they are the bundled ones.
    """
    ours = [bundled(name).resolve() for name in ("scenarios", "solvers", "configs")]
    own = [path.resolve() for path in paths if path.resolve() != bundled().resolve()]
    own = [path for path in own if not any(map(path.is_relative_to, ours))]
    if paths and not own and not since:
        return []
    projects = list(dict.fromkeys(map(_project_around, own))) or ours
    parts, cases = _parts_and_cases(projects)
    covering = {name: [case for case in cases if name in case.covers] for name in parts}

    problems: list[Problem] = []
    if parts and cases:
        bundled_parts, _ = _parts_and_cases([bundled("solvers")])
        found = [*_unknown_name_problems(cases, list(parts | bundled_parts))]
        found += _unknown_trigger_problems(cases, parts)
        excuses = _excuses_file(cases) if own else bundled("solvers", "workspace", "uncovered.yaml")
        for problem in _uncovered_problems(excuses, parts, covering):
            # Until some case names one of them, the author has not taken up `covers`.
            found.append(problem if any(covering.values()) else replace(problem, severity="warning"))
        for problem in found:
            if not own or any(map(Path(problem.file).is_relative_to, own)):
                problems.append(problem)
    if since is not None:
        root = projects[0] if own else bundled().resolve()
        root = root if root.is_dir() else root.parent
        problems += _outdated_case_problems(root, since, parts, covering)
        if not any(covering.values()):
            reason = "no case has a skill or hook of this project in its covers"
            problems.append(Problem(root, None, f"--since has nothing to compare: {reason}", "warning"))
    return problems


def _project_around(path: Path) -> Path:
    """The repository that `path` lies in, or else its plugin, or else `path` itself."""
    folders = [folder for folder in (path, *path.parents) if folder != Path.home()]
    repositories = [folder for folder in folders if (folder / ".git").exists()]
    return next(iter([*repositories, *filter(is_plugin, folders)]), path)


def _parts_and_cases(folders: list[Path]) -> tuple[Parts, list[Case]]:
    parts: Parts = {}
    cases: dict[Path, Case] = {}
    for folder in folders:
        for item in find_items(folder):
            if item.kind == "cases":
                cases |= {case.folder: case for case in load_cases(item.path).cases.values()}
            else:
                parts |= _parts_of(item)
    return parts, list(cases.values())


def _parts_of(item: Item) -> Parts:
    if item.kind == "skill":
        return {f"skills/{item.path.name}": [item.path]}
    try:
        plugin = load_plugin(item.path) if item.kind == "plugin" else None
        hooks = plugin.hooks if plugin else load_hooks(item.path)
    except InputError:  # another rule reports it
        return {}
    parts: Parts = {}
    for skill in plugin.skills if plugin else []:
        if skill.page.path.name != SKILL_FILE:
            parts[f"skills/{skill.name}"] = [skill.page.path]
    own_scripts = {script.resolve() for script in hooks.scripts.values()}
    settings = [hooks.source] if hooks.source.is_file() else []
    for name in hooks.names:
        script = hooks.scripts.get(name, hooks.source).resolve()
        beside = sorted(script.parent.glob("*")) if script.parent.name in ("hooks", "scripts") else []
        helpers = [other for other in beside if is_script(other) and other not in own_scripts]
        parts[f"hooks/{name}"] = [script, *helpers, *settings]
    return parts


def _unknown_name_problems(cases: list[Case], known: list[str]) -> Iterator[Problem]:
    for case in cases:
        for name in case.covers:
            if name not in known:
                message = f"'{name}' is not known; {suggestion(name, known)}"
                yield read_yaml(case.folder / CASE_FILE).problem(["covers"], message)


def _unknown_trigger_problems(cases: list[Case], parts: Parts) -> Iterator[Problem]:
    skills = [name.removeprefix("skills/") for name in parts if name.startswith("skills/")]
    for case in cases:
        for name in case.should_trigger or []:
            if name.rpartition(":")[2] not in skills:
                message = f"should_trigger: '{name}' is no skill here; {suggestion(name, skills)}"
                yield Problem(case.folder, None, message, "warning")


def _excuses_file(cases: list[Case]) -> Path:
    """The one beside the cases, or else the place for one."""
    places = [case.folder.parent / _UNCOVERED for case in cases]
    return next((place for place in places if place.is_file()), places[0])


def _uncovered_problems(path: Path, parts: Parts, covering: dict[str, list[Case]]) -> Iterator[Problem]:
    file = read_yaml(path) if path.is_file() else YamlFile(path, None, None)
    excused = file.data or {}
    if not isinstance(excused, dict):
        yield Problem(path, 1, "should map each name to a reason")
        excused = {}
    for name, reason in excused.items():
        if name not in parts or covering[name]:
            yield file.problem([name], "is covered or gone; remove this line")
        elif not str(reason or "").strip():
            yield file.problem([name], "needs a reason")
    for name, paths in parts.items():
        if not covering[name] and name not in excused:
            message = f"no case has {name} in its covers; add one, or a reason to {path}"
            yield Problem(paths[0], None, message)


def _outdated_case_problems(
    root: Path, since: str, parts: Parts, covering: dict[str, list[Case]]
) -> Iterator[Problem]:
    start = _git(root, "rev-parse", "--verify", "--end-of-options", f"{since}^{{commit}}").strip()
    listed = _git(root, "diff", "--name-only", "--no-renames", "--relative", "-z", start, "--")
    listed += _git(root, "ls-files", "--others", "--exclude-standard", "-z")
    changed = [root / name for name in listed.split("\0") if name]

    all_cases = [case.folder for cases in covering.values() for case in cases]  # some lie inside a skill

    def touched(paths: list[Path], but_not: Sequence[Path] = ()) -> bool:
        files = [file for file in changed if not any(map(file.is_relative_to, but_not))]
        return any(file.is_relative_to(path) for file in files for path in paths)

    commits = _git(root, "log", "-z", "--format=%h %s%n%B", f"{start}..HEAD").split("\0")
    neutral = [commit.split("\n")[0] for commit in commits if re.search(rf"\n{NEUTRAL_TAG}(?![\w-])", commit)]
    for commit in neutral:
        yield Problem(root, None, f"{NEUTRAL_TAG} is used by commit {commit}", "warning")
    if neutral:
        return
    for name, paths in parts.items():
        case_folders = [case.folder for case in covering[name]]
        if case_folders and touched(paths, but_not=all_cases) and not touched(case_folders):
            message = f"{name} changed since {since}, and no case that covers it did"
            advice = f"change one, or start a line of the commit message with {NEUTRAL_TAG}"
            yield Problem(paths[0], None, f"{message}; {advice}")


def _git(root: Path, *arguments: str) -> str:
    command = ["git", "-C", str(root), *arguments]
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except FileNotFoundError:
        raise InputError("since: needs git, which is not installed") from None
    if done.returncode:
        raise InputError(f"since: should be a commit of the checkout at {root} ({done.stderr.strip()})")
    return done.stdout
