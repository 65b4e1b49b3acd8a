"""The Agent Skills specification's rules for a SKILL.md."""

import re
from collections.abc import Iterator
from pathlib import Path

from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.workspace.files import read_markdown
from lostbench_tasks.workspace.skills import field_problem, load_skill, skill_fields

MAX_CHARACTERS = {"name": 64, "description": 1024, "compatibility": 500}
_NAME = re.compile(r"[^\W_]+(-[^\W_]+)*")


def skill_problems(path: Path) -> Iterator[Problem]:
    try:
        skill = load_skill(path)
    except InputError as error:
        yield from error.problems
        return
    page = read_markdown(path)
    fields = skill_fields(page)

    name = str(fields.get("name"))
    if name != skill.name:
        yield field_problem(page, "name", f"should be {skill.name}, as its folder is named")
    elif name != name.lower() or not _NAME.fullmatch(name):
        yield field_problem(page, "name", "should be lower-case letters and digits, joined by single hyphens")
    description = fields.get("description")
    if not (isinstance(description, str) and description.strip()):
        yield field_problem(page, "description", "should say what the skill is for")
    for key, most in MAX_CHARACTERS.items():
        length = len(str(fields.get(key, "")).strip())
        if length > most:
            yield field_problem(page, key, f"has {length:,} characters, and the limit is {most:,}")
