"""The one error that bad input raises, and warnings about input."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Literal, TypeVar

from click import ClickException

from lostbench_tasks.files.tables import printable

Choice = TypeVar("Choice", bound=str)


@dataclass(frozen=True)
class Problem:
    """Something wrong with a user's file, and where it is."""

    file: str | Path
    line: int | None
    message: str
    severity: Literal["error", "warning"] = "error"

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else str(self.file)

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class InputError(ClickException, ValueError):
    """Bad input. As a click error, it is printed without a traceback by `inspect` as well as by us."""

    exit_code = 2

    def __init__(self, *problems: Problem | str) -> None:
        super().__init__("\n".join(str(problem) for problem in problems))
        self.lines = list(map(str, problems))
        self.problems = [problem for problem in problems if isinstance(problem, Problem)]


@cache
def log_once(problem: Problem) -> None:
    """A run loads its corpus several times. Both Inspect and our own commands show what is logged."""
    logging.getLogger(__name__).warning(printable(str(problem)))


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The nearest valid word, if one is near, and then all of them."""
    valid = list(choices)
    nearest = get_close_matches(word.lower(), valid, n=1)
    hint = f"did you mean '{nearest[0]}'? " if nearest else ""
    return f"{hint}Valid choices: {', '.join(valid)}"


def one_of(field: str, value: object, choices: Iterable[Choice]) -> Choice:
    """The choice that `value` names, in any letter case."""
    valid = list(choices)
    word = str(value).strip().lower()
    for choice in valid:
        if choice == word:
            return choice
    raise InputError(f"{field}: '{value}' is not known; {suggestion(word, valid)}")
