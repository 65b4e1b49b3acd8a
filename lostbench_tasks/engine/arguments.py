"""Paths in task arguments, as Inspect hands them over."""

import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import bundled, read_prompt

_TASK_FOLDER = Path(__file__).resolve().parent.parent
_given_folder: ContextVar[Path | None] = ContextVar("given_folder", default=None)


def user_path(name: str, value: object) -> Path:
    """The existing file or folder that the argument `name` gives, relative to where the user typed it."""
    if isinstance(value, list | tuple):  # -T splits its values on commas
        value = ",".join(map(str, value))
    if isinstance(value, bool) or not str(value).strip():  # and reads `no` as False
        raise InputError(f"{name}: should be a path, not {value!r}; write ./NAME for a file of that name")
    path = Path(os.path.normpath(users_folder() / Path(str(value)).expanduser()))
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

    THIS IS THE ONE PLACE THAT READS INSPECT'S STACK. For a task that is run by its path, Inspect changes to
    the task file's folder before it builds the task, and has no public way to tell which folder it left.
    Its loader still holds that folder in the variable `root_dir`. $PWD is only the fallback, as a calling
    program may have left it stale. tests/test_main_job.py fails if Inspect renames either.
    """
    given = _given_folder.get()
    if given:
        return given
    here = Path.cwd()
    if here.resolve() != _TASK_FOLDER:
        return here
    for frame, _ in traceback.walk_stack(None):
        if frame.f_code.co_name == "create_tasks" and isinstance(frame.f_locals.get("root_dir"), Path):
            return Path(frame.f_locals["root_dir"])
    return Path(os.environ.get("PWD") or here)
