"""Lint for cases, skills and hooks. No model is called. The rules that only read text are in this file."""

import re
from collections.abc import Iterator
from pathlib import Path

from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.workspace.case import Case, load_cases, skip_warning
from lostbench_tasks.workspace.checks.kinds import Reproduced, leaves
from lostbench_tasks.workspace.files import read_markdown
from lostbench_tasks.workspace.hooks import HookSet
from lostbench_tasks.workspace.hooks.loading import load_hooks
from lostbench_tasks.workspace.lint.coverage import lint_coverage
from lostbench_tasks.workspace.lint.discovery import Item, find_items
from lostbench_tasks.workspace.plugin import Plugin, load_plugin
from lostbench_tasks.workspace.setup import TOOLS
from lostbench_tasks.workspace.skills import SKILL_FILE, field_problem, load_skill, skill_fields

__all__ = ["Item", "find_items", "lint_coverage", "lint_paths"]

GIVEAWAY = re.compile(
    r"\b(planted|rubrics?|graders?|no\s+bugs?|accurate|correctly\s+implemented)\b", re.IGNORECASE
)
# The scan is tried on these first, so that a broken pattern cannot pass every prompt.
_EXAMPLES = ("planted", "Rubric", "grader", "no bug", "no\nbugs", "accurate", "correctly implemented")
_SKILL_NAME = re.compile(r"[^\W_]+(-[^\W_]+)*")
_MAX_CHARACTERS = {"name": 64, "description": 1024, "compatibility": 500}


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
                problems += _skill_problems(item.path / SKILL_FILE)
            elif item.kind == "hooks":
                hook_sets.append(load_hooks(item.path))
                problems += hook_sets[-1].ignored
            elif item.kind == "plugin":
                plugins.append(load_plugin(item.path))
                problems += plugins[-1].ignored
            else:
                loaded = load_cases(item.path)
                problems += [*loaded.errors, *map(skip_warning, loaded.skipped.values())]
                for case in loaded.cases.values():
                    cases.append(case)
                    problems += [*_giveaway_problems(case), *_check_warnings(case)]
        except InputError as error:
            problems += error.problems
    plugins = [plugin for plugin in plugins if plugin.hooks.hooks]
    if cases or hook_sets or plugins:
        from lostbench_tasks.workspace.lint.dry_runs import dry_run_problems  # imports Inspect

        problems += dry_run_problems(cases, hook_sets, plugins)
    return problems


def _check_warnings(case: Case) -> Iterator[Problem]:
    if case.is_plugin_eval:
        for check, tool in case.tools_lacking(TOOLS):
            message = f"needs the {tool} tool, so the case is skipped unless agent=claude_code"
            yield case.problem(check, message, "warning")
    for check in case.checks:
        if any(isinstance(leaf, Reproduced) and leaf.pattern for leaf in leaves(check)):
            yield case.problem(check, "`pattern` has no effect in a `reproduced` check", "warning")


def _giveaway_problems(case: Case) -> Iterator[Problem]:
    """Words that tell an agent that it is being tested, or what it should find. A paraphrase gets through."""
    missed = [words for words in _EXAMPLES if not GIVEAWAY.search(f"It is {words}.")]
    if missed:
        yield Problem(case.folder, None, f"the scan for tells is broken: it misses {missed[0]!r}")
    for prompt in case.prompts:
        for found in GIVEAWAY.finditer(prompt.body):
            line = prompt.line_of(found.start())
            words = " ".join(found.group().split())
            yield Problem(prompt.path, line, f"'{words}' gives the test away; state only the task")


def _skill_problems(path: Path) -> Iterator[Problem]:
    """The rules of the Agent Skills specification."""
    skill, page = load_skill(path), read_markdown(path)
    fields = skill_fields(page)

    name = str(fields.get("name"))
    if name != skill.name:
        yield field_problem(page, "name", f"should be {skill.name}, as its folder is named")
    elif name != name.lower() or not _SKILL_NAME.fullmatch(name):
        yield field_problem(page, "name", "should be lower-case letters and digits, joined by single hyphens")
    description = fields.get("description")
    if not (isinstance(description, str) and description.strip()):
        yield field_problem(page, "description", "should say what the skill is for")
    for key, most in _MAX_CHARACTERS.items():
        length = len(str(fields.get(key, "")).strip())
        if length > most:
            yield field_problem(page, key, f"has {length:,} characters, and the limit is {most:,}")
