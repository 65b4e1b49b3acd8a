"""The files of a case, a skill or a workspace: reading them into memory, and matching their paths."""

import hashlib
import os
import re
import stat
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import MEGABYTE, digest, read_bytes, read_text
from lostbench_tasks.files.yaml_file import YamlFile, parse_yaml

CACHES = (
    "__pycache__",
    ".mypy_cache",
    ".pytest_cache",
    ".ruff_cache",
    ".hypothesis",
    ".coverage",
    ".DS_Store",
    "node_modules",
    ".venv",
    ".claude",
    ".git",
)
"""Names that are left out of a diff, at any depth, so that running a tool does not count as an edit."""
MAX_FOLDER_BYTES = 50 * MEGABYTE
_NEVER_READ = ("__pycache__", ".mypy_cache", ".pytest_cache", ".ruff_cache", ".DS_Store", ".git")
_NOT_SHARED = ("evals", "logs", "node_modules", "settings.json", "settings.local.json", "_probes.yaml")
_TEST = re.compile(
    r"(^|/)(tests?|specs?|__tests__)/|(^|/)(test_[^/]*|tests?\.\w+|conftest\.py)$|[._-](test|spec)\.\w+$"
)
_PROSE = re.compile(r"\.(md|rst|txt|log)$|(^|/)\.(gitignore|env[^/]*)$", re.IGNORECASE)
_WILDCARDS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}
_FRONTMATTER_START = re.compile(r"\s*---[ \t]*\n")
_FRONTMATTER_END = re.compile(r"^---[ \t]*$", re.MULTILINE)


@dataclass(frozen=True)
class File:
    content: bytes
    executable: bool = False
    link: bool = False
    """For a symbolic link, `content` is its target."""

    @classmethod
    def of(cls, content: bytes) -> "File":
        """A wheel or a Windows checkout loses the executable bit, so a `#!` line sets it."""
        return cls(content, executable=content.startswith(b"#!"))

    @property
    def text(self) -> str:
        return self.content.decode(errors="replace").replace("\r\n", "\n")


Tree = dict[str, File]
"""Files by their relative path."""


def read_tree(folder: Path, skip: Callable[[Path], bool] = lambda path: False, modes: bool = False) -> Tree:
    """All that is under `folder`, if it exists. A link that leaves it is refused.

    With `modes`, a file that is executable on the disk stays so, even without a `#!` line.
    """
    tree: Tree = {}
    size = 0
    for parent, folders, files in os.walk(folder):
        for names in (folders, files):
            names[:] = [name for name in names if name not in _NEVER_READ and not skip(Path(parent, name))]
        for name in sorted([*files, *folders]):
            path = Path(parent, name)
            relative = path.relative_to(folder).as_posix()
            if path.is_symlink():
                if os.path.isabs(os.readlink(path)) or not path.resolve().is_relative_to(folder.resolve()):
                    raise InputError(Problem(path, None, f"is a link that leaves {folder}; put a copy here"))
                tree[relative] = File(os.fsencode(os.readlink(path)), link=True)
            elif name in files:
                tree[relative] = File.of(read_bytes(path, MAX_FOLDER_BYTES))
                if modes and path.stat().st_mode & stat.S_IXUSR:
                    tree[relative] = File(tree[relative].content, executable=True)
                size += len(tree[relative].content)
                if size > MAX_FOLDER_BYTES:
                    raise InputError(Problem(folder, None, f"holds over {MAX_FOLDER_BYTES // MEGABYTE} MB"))
    return tree


def read_shareable(folder: Path) -> Tree:
    """A skill's or a hook's folder, without the cases, logs, settings and `.env` that often lie there too."""

    def is_private(path: Path) -> bool:
        return path.name.startswith(".") or path.name in _NOT_SHARED or (path / "case.yaml").is_file()

    return read_tree(folder, is_private)


def under(prefix: str, tree: Tree) -> Tree:
    """`tree`, moved into the folder `prefix`."""
    return {f"{prefix}/{path}": file for path, file in tree.items()}


def tree_hash(tree: Tree) -> str:
    return digest({path: hashlib.sha256(file.content).hexdigest() for path, file in tree.items()})


def matches(path: str, patterns: Iterable[str]) -> bool:
    """`*` and `?` stay within one folder, `**` crosses folders, and `name/` is all that is under it."""
    return any(_glob_to_regex(pattern).fullmatch(path) for pattern in patterns)


def is_test(path: str) -> bool:
    return bool(_TEST.search(path))


def is_prose(path: str) -> bool:
    """Whether it is documentation or a local setting. The tests need not run again after it changes."""
    return bool(_PROSE.search(path))


@cache
def _glob_to_regex(pattern: str) -> re.Pattern[str]:
    parts = re.split(r"(\*\*/|\*\*|\*|\?)", f"{pattern}**" if pattern.endswith("/") else pattern)
    return re.compile("".join(_WILDCARDS.get(part) or re.escape(part) for part in parts), re.DOTALL)


@dataclass(frozen=True)
class Markdown:
    path: Path
    header: str
    """The frontmatter. Blank lines are put before it, so that its line numbers are those of the file."""
    body: str
    body_line: int

    def settings(self) -> YamlFile:
        return parse_yaml(self.header, self.path)

    def line_of(self, position: int) -> int:
        """The file's line for a position in the body."""
        return self.body_line + self.body.count("\n", 0, position)


def read_markdown(path: Path) -> Markdown:
    text, header, start = read_text(path), "", 0
    opening = _FRONTMATTER_START.match(text)
    if opening:
        closing = _FRONTMATTER_END.search(text, opening.end())
        if closing is None:
            raise InputError(Problem(path, 1, "the frontmatter is never closed by a line of ---"))
        header = "\n" * opening.group().count("\n") + text[opening.end() : closing.start()]
        start = closing.end()
    start = len(text) - len(text[start:].lstrip())
    return Markdown(path, header, text[start:].rstrip(), text.count("\n", 0, start) + 1)
