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
    prefix: str
    """Its plugin's name and a colon. Empty in a plain folder of skills."""
    page: Markdown
    folder: str
    """In the sandbox."""

    @classmethod
    def read(cls, path: Path, prefix: str, folder: str) -> "ListedSkill":
        page = read_markdown(path)
        if path.name != SKILL_FILE:
            return cls(path.stem, prefix, page, folder)
        # Only a plugin's skill can take another name than its folder's.
        own_name = skill_fields(page).get("name") if prefix else None
        return cls(re.sub(r"[^\w-]", "-", str(own_name or path.parent.name)), prefix, page, folder)

    @property
    def full_name(self) -> str:
        return self.prefix + self.name

    @property
    def for_the_model(self) -> bool:
        """If not, only the user can start it, with a prompt that begins with its name."""
        written = skill_fields(self.page).get("disable-model-invocation")
        return str(written).lower() not in ("true", "yes", "on", "1")

    @property
    def description(self) -> str:
        fields = skill_fields(self.page)
        first_paragraph = self.page.body.split("\n\n")[0].lstrip("# ")
        text = f"{fields.get('description') or first_paragraph} {fields.get('when_to_use') or ''}"
        return " ".join(text.split())[:_LISTED_CHARACTERS]

    @property
    def ignored(self) -> list[Problem]:
        """What Claude Code would do with it, and the built-in agent does not."""
        fields = skill_fields(self.page)
        found = [field_problem(self.page, key, "is not honoured") for key in _IGNORED_FIELDS if key in fields]
        command = _INLINE_COMMAND.search(self.page.body)
        if command:
            line = self.page.body_line + self.page.body.count("\n", 0, command.end())
            found.append(
                Problem(self.page.path, line, "a command marked with ! is not run, and stays as text")
            )
        return found

    def loaded_text(self, arguments: str, variables: Mapping[str, str]) -> str:
        """What the agent reads when the skill is loaded."""
        text = self.page.body
        for name, value in {**variables, "CLAUDE_SKILL_DIR": self.folder}.items():
            text = text.replace(f"${{{name}}}", value)
        return f"The files of the skill {self.full_name} are in {self.folder}.\n\n{_filled(text, arguments)}"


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
