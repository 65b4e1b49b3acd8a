"""Skills: one whose text is pasted into the prompt, and those that are listed for the agent to load."""

import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import digest
from lostbench_tasks.workspace.files import Markdown, Tree, read_markdown, read_shareable, tree_hash

SKILL_FILE = "SKILL.md"
SKILLS_FOLDER = ".claude/skills"
_LISTED_CHARACTERS = 1536
_FIELD = re.compile(r"^([\w-]+):[ \t]*(.*)$", re.MULTILINE)
_ARGUMENT = re.compile(r"\$ARGUMENTS\[(\d+)\]|\$(\d+)\b|\$ARGUMENTS")
_INLINE_COMMAND = re.compile(r"(^|\s)!`[^`\n]+`|^```!", re.MULTILINE)
_IGNORED_FIELDS = ("hooks", "context", "agent", "model", "effort", "paths", "disallowed-tools", "arguments")


@dataclass(frozen=True)
class Skill:
    name: str
    text: str
    files: Tree

    @property
    def hash(self) -> str:
        return digest(self.name, self.text, tree_hash(self.files))


def skill_file(path: Path) -> Path:
    return path / SKILL_FILE if path.is_dir() else path


def load_skill(path: Path) -> Skill:
    """The skill in the file or folder `path`."""
    page = read_markdown(skill_file(path))
    if not page.body:
        raise InputError(Problem(page.path, None, "has no instructions, so its arm would equal the baseline"))
    if page.path.name != SKILL_FILE:
        return Skill(page.path.stem, page.body, {})
    folder = page.path.resolve().parent
    return Skill(folder.name, page.body, read_shareable(folder))


def skill_fields(page: Markdown) -> dict[str, object]:
    """The frontmatter. Many skills have `description: Use when: …`, which agents accept and YAML does not."""
    try:
        data = page.settings().data
    except InputError:
        return {key: value.strip("\"' ") for key, value in _FIELD.findall(page.header)}
    return data if isinstance(data, dict) else {}


def field_problem(page: Markdown, key: str, message: str) -> Problem:
    """A problem on the line of the frontmatter that has `key`."""
    for number, line in enumerate(page.header.split("\n"), 1):
        if line.startswith(f"{key}:"):
            return Problem(page.path, number, f"{key}: {message}")
    return Problem(page.path, 1, f"{key}: {message}")


@dataclass(frozen=True)
class ListedSkill:
    """A plugin's skill or command."""

    name: str
    plugin: str
    """Its plugin's name. Empty in a plain folder of skills."""
    page: Markdown
    folder: str
    """In the sandbox."""
    description: str
    for_the_model: bool
    """If not, only the user can start it, with a prompt that begins with its name."""
    ignored: list[Problem]
    """What Claude Code would do with it, and the built-in agent does not."""

    @property
    def full_name(self) -> str:
        return f"{self.plugin}:{self.name}" if self.plugin else self.name

    def loaded_text(self, arguments: str, variables: Mapping[str, str]) -> str:
        """What the agent reads when the skill is loaded."""
        text = self.page.body
        for name, value in {**variables, "CLAUDE_SKILL_DIR": self.folder}.items():
            text = text.replace(f"${{{name}}}", value)
        return f"The files of the skill {self.full_name} are in {self.folder}.\n\n{_filled(text, arguments)}"


def read_listed_skill(path: Path, plugin: str, folder: str) -> ListedSkill:
    page = read_markdown(path)
    fields = skill_fields(page)
    name = path.stem
    if path.name == SKILL_FILE:
        own_name = fields.get("name") if plugin else None  # only a plugin's skill can differ from its folder
        name = re.sub(r"[^\w-]", "-", str(own_name or path.parent.name))

    first_paragraph = page.body.split("\n\n")[0].lstrip("# ")
    words = f"{fields.get('description') or first_paragraph} {fields.get('when_to_use') or ''}".split()
    description = " ".join(words)[:_LISTED_CHARACTERS]
    for_the_model = str(fields.get("disable-model-invocation")).lower() not in ("true", "yes", "on", "1")

    ignored = [field_problem(page, key, "is not honoured") for key in _IGNORED_FIELDS if key in fields]
    if command := _INLINE_COMMAND.search(page.body):
        line = page.line_of(command.end())
        ignored.append(Problem(path, line, "a command marked with ! is not run, and stays as text"))
    return ListedSkill(name, plugin, page, folder, description, for_the_model, ignored)


def _filled(text: str, arguments: str) -> str:
    try:
        words = shlex.split(arguments)
    except ValueError:
        words = arguments.split()

    def value(found: re.Match[str]) -> str:
        position = found[1] or found[2]
        if position is None:
            return arguments
        return words[int(position)] if int(position) < len(words) else found[0]

    filled = _ARGUMENT.sub(value, text)
    return f"{text}\n\nARGUMENTS: {arguments}" if arguments and filled == text else filled


def skill_named(name: str, skills: Sequence[ListedSkill]) -> ListedSkill | None:
    """With or without its plugin's name."""
    name = name.strip().removeprefix("/")
    return next((skill for skill in skills if name in (skill.full_name, skill.name)), None)
