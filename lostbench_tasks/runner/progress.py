"""One progress display for a whole command, on standard error, in place of Inspect's panel for each task."""

import io
import logging
import math
import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

import rich
from rich.console import Console
from rich.progress import BarColumn, TextColumn, TimeElapsedColumn
from rich.progress import Progress as Bar

from lostbench_tasks.engine.trial import Trial
from lostbench_tasks.files.tables import printable
from lostbench_tasks.runner.admission import Admission

Say = Callable[[str], None]

_WHICH_SAMPLE = re.compile(r"\A(?:task|sample)=.*\n")
"""The line that Inspect puts before a warning from inside a trial."""
_TOLD_AT_THE_END = re.compile(r"^Sample error |while starting or writing its log")
"""Inspect's warnings of an errored trial and of a failed write. `run` ends with one line on either."""
_ABANDONED_READ = "asynchronous generator is already running"
"""After a damaged log, asyncio says this of Inspect's reader whenever that is collected. Nothing is lost."""


def inspect_display() -> Any:
    """Inspect's own display is off unless the user asks for it."""
    return os.environ.get("INSPECT_DISPLAY", "").strip().lower() or "none"


class Progress:
    """A live bar on a terminal. Elsewhere, a plain line for each tenth of the work."""

    def __init__(self, admission: Admission, say: Say) -> None:
        self.unit, self._planned = "", 0
        self._admission, self._say = admission, say
        self._states: dict[Hashable, str] = {}
        self._counts: Counter[str] = Counter()
        self._bar: Bar | None = None
        self._tenths_said = -1
        self._cost_is_estimate = False

    @contextmanager
    def showing(self, planned: int, unit: str) -> Iterator[None]:
        """Show it, and pass on the warnings and the news that Inspect hides when its display is off."""
        self.unit, self._planned = unit, planned
        if inspect_display() != "none":
            yield
            return
        warnings = _Warnings(self.say)
        loggers = [logging.getLogger(), logging.getLogger("inspect_ai")]  # the second does not propagate
        for logger in loggers:
            logger.addHandler(warnings)
        console = rich.get_console()
        was_quiet, console.quiet = console.quiet, True  # or Inspect announces our hooks on standard output
        # On a full disk, each line that Inspect cannot add to its trace file would print a traceback.
        raised, logging.raiseExceptions = logging.raiseExceptions, False
        try:
            with redirect_stdout(_BatchNews(self.say)):  # standard output belongs to the result
                yield
        finally:
            console.quiet, logging.raiseExceptions = was_quiet, raised
            for logger in loggers:
                logger.removeHandler(warnings)
            if self._bar:
                self._bar.stop()

    def say(self, message: str) -> None:
        """A remark, which goes above the bar."""
        if self._bar:
            self._bar.console.print(printable(message), markup=False, highlight=False, soft_wrap=True)
        else:
            self._say(message)

    def spending(self) -> str:
        """For a run with a budget."""
        estimated = "an estimated " if self._cost_is_estimate else ""
        return f"{estimated}${self._admission.spent:,.2f} of ${self._admission.limit:,.2f}"

    def count(self, key: Hashable, trial: Trial | None, errored: bool) -> None:
        """A trial or an item has ended. One that is run again counts once, as its last attempt."""
        if key in self._states:
            self._counts[self._states[key]] -= 1
        self._states[key] = "error" if errored else trial.verdict if trial else "done"
        self._counts[self._states[key]] += 1
        self._cost_is_estimate |= bool(trial and trial.usage_estimated)

    def refresh(self) -> None:
        """After counts from the logs. Nothing is shown before the first task has started."""
        if self._bar or self._tenths_said >= 0:
            self.show()

    def show(self) -> None:
        if not self._planned or inspect_display() != "none":
            return
        done = len(self._states) - self._counts["error"]
        text = f"{done} of {self._planned} {self.unit} done"
        if self.unit == "trials":
            text += f", {self._counts['fail']} failed"
        if self._counts["error"]:
            text += f", {self._counts['error']} ended in errors"
        if self._admission.limit < math.inf:
            text += f", {self.spending()}"

        if self._bar is None and sys.stderr.isatty() and Console(stderr=True).is_interactive:
            columns = BarColumn(bar_width=20), TextColumn("{task.description}"), TimeElapsedColumn()
            self._bar = Bar(*columns, console=Console(stderr=True), redirect_stdout=False)
            self._bar.add_task(text, total=self._planned)
            self._bar.start()
        tenths = 10 * len(self._states) // self._planned
        if done == self._planned:  # trials that had ended in errors may have counted toward the last tenth
            tenths += 1
        if self._bar:
            self._bar.update(self._bar.task_ids[0], description=text, completed=done)
        elif tenths > self._tenths_said:
            self._tenths_said = tenths
            self._say(text)


class _BatchNews(io.StringIO):
    """Says each line that Inspect prints of its batches, except for the count at every poll."""

    def __init__(self, say: Say) -> None:
        super().__init__()
        self._say = say

    def write(self, text: str) -> int:
        if text.strip() and not text.startswith("Current batches"):
            self._say(text.strip()[:500])
        return len(text)


class _Warnings(logging.Handler):
    """Says each warning once."""

    def __init__(self, say: Say) -> None:
        super().__init__(logging.WARNING)
        self._say = say
        self._said: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        message = " ".join(_WHICH_SAMPLE.sub("", record.getMessage()).split())[:500]
        if record.name == "asyncio" and _ABANDONED_READ in message:
            return
        if message not in self._said and not _TOLD_AT_THE_END.search(message):
            self._said.add(message)
            self._say(f"warning: {message}")
