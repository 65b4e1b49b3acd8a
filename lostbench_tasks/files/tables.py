"""Tables for a terminal and for Markdown. Whatever a user or a model wrote stays text."""

import html
import io
import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_MARKUP = re.compile(r"([\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_]))")


@dataclass(frozen=True)
class Table:
    title: str
    columns: list[str]
    rows: list[list[str]]
    note: str = ""
    labels: int = 0
    """How many leading columns name the row, and so can be left blank while they repeat."""

    @property
    def rows_without_repeats(self) -> list[list[str]]:
        """The rows, with a blank in place of each label that repeats the row above."""
        rows = [list(row) for row in self.rows]
        for number in range(1, len(rows)):
            for column in range(self.labels):
                if self.rows[number][column] != self.rows[number - 1][column]:
                    break
                rows[number][column] = ""
        return rows


def printable(text: str) -> str:
    """One line, with no escape sequence for a terminal to obey."""
    return _CONTROL.sub(" ", text)


def listed(names: Iterable[str], most: int = 8, separator: str = ", ") -> str:
    every = list(names)
    return separator.join(every[:most]) + (f" and {len(every) - most} more" if len(every) > most else "")


def counted(count: int, one: str, several: str | None = None) -> str:
    """Such as `1 grade is` or `2 grades are`. By default the plural ends in s."""
    return f"{count} {one if count == 1 else several or one + 's'}"


def markdown_text(text: str) -> str:
    return html.escape(_MARKUP.sub(r"\\\1", printable(text)), quote=False)


def as_markdown(table: Table) -> str:
    lines = [f"## {markdown_text(table.title)}", ""]
    if table.note:
        lines += [markdown_text(table.note), ""]
    lines += [_markdown_row(table.columns), "|" + "---|" * len(table.columns)]
    lines += [_markdown_row(row) for row in table.rows]
    return "\n".join(lines) + "\n"


def _markdown_row(cells: list[str]) -> str:
    return "| " + " | ".join(map(markdown_text, cells)) + " |"


def as_text(table: Table) -> str:
    from rich import box
    from rich.console import Console
    from rich.table import Table as RichTable
    from rich.text import Text

    drawn = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for column in table.columns:
        drawn.add_column(Text(printable(column)), overflow="fold")
    for row in table.rows_without_repeats:
        drawn.add_row(*(Text(printable(cell)) for cell in row))
    page = io.StringIO()
    width = max(100, shutil.get_terminal_size((180, 0)).columns)
    Console(file=page, width=width, color_system=None).print(drawn)
    heading = [table.title, table.note] if table.note else [table.title]
    lines = [*map(printable, heading), "", *page.getvalue().splitlines()]
    return "\n".join(line.rstrip() for line in lines) + "\n"


def in_utc(timestamp: str) -> str:
    return datetime.fromisoformat(timestamp).astimezone(UTC).strftime("%Y-%m-%d %H:%M")


def period(timestamps: Iterable[str]) -> str:
    """Such as `2026-01-05 09:30 to 2026-01-06 10:00 UTC`."""
    times = sorted(set(map(in_utc, timestamps)))
    if not times:
        return "not recorded"
    return f"{times[0]} UTC" if len(times) == 1 else f"{times[0]} to {times[-1]} UTC"
