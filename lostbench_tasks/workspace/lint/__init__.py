"""Lint for cases, skills and hooks. No model is called. The rules that only read text are in this file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import bundled
from lostbench_tasks.workspace.case import Case, load_cases
from lostbench_tasks.workspace.checks.kinds import tools_needed
from lostbench_tasks.workspace.hooks import HookSet, load_hooks
from lostbench_tasks.workspace.lint.coverage import coverage_problems, own_coverage_problems
from lostbench_tasks.workspace.lint.discovery import Item, find_items
from lostbench_tasks.workspace.lint.skills import skill_problems
from lostbench_tasks.workspace.plugin import Plugin, load_plugin
from lostbench_tasks.workspace.setup import TOOLS
from lostbench_tasks.workspace.skills import SKILL_FILE

__all__ = ["Item", "can_lint", "find_items", "lint_coverage", "lint_paths"]

GIVEAWAY = re.compile(
    r"\b(planted|rubrics?|graders?|no\s+bugs?|accurate|correctly\s+implemented)\b", re.IGNORECASE
)
# The scan is tried on these first, so that a broken pattern cannot pass every prompt.
_EXAMPLES = ("planted", "Rubric", "grader", "no bug", "no\nbugs", "accurate", "correctly implemented")


def can_lint(path: Path) -> bool:
    """Whether there is a case, a skill, hooks or a plugin at or under `path`."""
    return bool(find_items(path))


def lint_paths(paths: list[Path]) -> list[Problem]:
    """Everything that is wrong with the cases, skills, hooks and plugins at or under `paths`."""
    problems: list[Problem] = []
    cases: list[Case] = []
    hook_sets: list[HookSet] = []
    plugins: list[Plugin] = []
    items = [item for path in paths for item in find_items(path) or [Item("cases", path)]]
    for item in {(item.kind, item.path.resolve()): item for item in items}.values():
        try:
            if item.kind == "skill":
                problems += skill_problems(item.path / SKILL_FILE)
            elif item.kind == "hooks":
                hook_sets.append(load_hooks(item.path))
                problems += hook_sets[-1].ignored
            elif item.kind == "plugin":
                plugins.append(load_plugin(item.path))
                problems += plugins[-1].ignored
            else:
                loaded, load_problems = load_cases(item.path)
                problems += load_problems
                for case in loaded.values():
                    cases.append(case)
                    problems += [*_giveaway_problems(case), *_tool_problems(case)]
        except InputError as error:
            problems += error.problems
    plugins = [plugin for plugin in plugins if plugin.hooks.hooks]
    if cases or hook_sets or plugins:
        from lostbench_tasks.workspace.lint.dry_runs import dry_run_problems  # imports Inspect

        problems += dry_run_problems(cases, hook_sets, plugins)
    return problems


def lint_coverage(since: str | None, paths: Sequence[Path] = ()) -> list[Problem]:
    """Whether each skill and hook has a case, which changed with it after the commit `since`.

    They are those of the project that `paths` lie in. With no paths, they are the bundled ones.
    """
    ours = [bundled(name).resolve() for name in ("scenarios", "solvers", "configs")]
    own = [path for path in paths if not any(map(path.resolve().is_relative_to, ours))]
    own = [path for path in own if path.resolve() != bundled().resolve()]
    if own:
        return own_coverage_problems(own, since)
    return coverage_problems(bundled(), since) if since or not paths else []


def _tool_problems(case: Case) -> Iterator[Problem]:
    """A plugin eval that needs a tool which the built-in agent lacks is skipped in a run."""
    for check in case.checks if case.is_plugin_eval else []:
        for tool in sorted(set() if check.arms else tools_needed(check) - set(TOOLS)):
            message = f"needs the {tool} tool, so the case is skipped unless agent=claude_code"
            yield replace(case.problem(check, message), severity="warning")


def _giveaway_problems(case: Case) -> Iterator[Problem]:
    """Words that tell an agent that it is being tested, or what it should find. A paraphrase gets through."""
    missed = [words for words in _EXAMPLES if not GIVEAWAY.search(f"It is {words}.")]
    if missed:
        yield Problem(case.folder, None, f"the scan for tells is broken: it misses {missed[0]!r}")
    for prompt in case.prompts:
        for found in GIVEAWAY.finditer(prompt.body):
            line = prompt.body_line + prompt.body.count("\n", 0, found.start())
            words = " ".join(found.group().split())
            yield Problem(prompt.path, line, f"'{words}' gives the test away; state only the task")
