"""Paths in task arguments, as Inspect hands them over."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import bundled, read_prompt

_TASK_FOLDER = Path(__file__).resolve().parent.parent
_FIRST_FOLDER = Path.cwd()
"""Inspect's entry point imports this file before Inspect loads any task."""
_given_folder: ContextVar[Path | None] = ContextVar("given_folder", default=None)


def user_path(name: str, value: object) -> Path:
    """The existing file or folder that the argument `name` gives, relative to where the user typed it."""
    if isinstance(value, list | tuple):  # -T splits its values on commas
        value = ",".join(map(str, value))
    if isinstance(value, bool) or not str(value).strip():  # and reads `no` as False
        raise InputError(f"{name}: should be a path, not {value!r}; write ./NAME for a file of that name")
    path = Path(str(value)).expanduser()
    path = Path(os.path.normpath(path if path.is_absolute() else users_folder() / path))
    if not path.exists():
        raise InputError(Problem(path, None, f"no such file or folder (given as {name})"))
    return path


def prompt_text(name: str, value: object) -> str:
    """The text of the file that the argument `name` gives, or of the bundled prompt of that name."""
    return read_prompt(bundled("solvers", f"{name}.md") if value is None else user_path(name, value))


@contextmanager
def paths_start_at(folder: Path) -> Iterator[None]:
    """For tasks that are built within this block, `folder` stands for the user's own."""
    token = _given_folder.set(folder)
    try:
        yield
    finally:
        _given_folder.reset(token)


def users_folder() -> Path:
    """The folder in which the user typed the command.

    For a task that is run by its path, Inspect changes to the task file's folder before it builds the task,
    and does not say which folder it left. The `inspect` command left the one that it started in. Any other
    program may have changed its folder since it started.
    """
    given = _given_folder.get()
    if given:
        return given
    here = Path.cwd()
    if here.resolve() != _TASK_FOLDER:
        return here
    program = Path(sys.argv[0])
    if program.stem == "inspect" or "inspect_ai" in program.parts:
        return _FIRST_FOLDER
    raise InputError(
        "a program that runs a task by its file's path hides the folder where relative paths start; "
        "name the task, as in lostbench_tasks/emergency, or use the `inspect` command"
    )
