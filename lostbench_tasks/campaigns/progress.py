"""One progress display for a whole campaign, on standard error, in place of Inspect's panel for each task."""

import io
import logging
import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from typing import Any

import rich
from inspect_ai.hooks import SampleEnd, TaskStart
from rich.console import Console
from rich.progress import BarColumn, TextColumn, TimeElapsedColumn
from rich.progress import Progress as Bar

from lostbench_tasks.campaigns.budget import Budget
from lostbench_tasks.campaigns.events import Listener, listening
from lostbench_tasks.engine.identity import RunInfo
from lostbench_tasks.files.tables import printable
from lostbench_tasks.results.logs import trial_in
from lostbench_tasks.results.table import Cell

Say = Callable[[str], None]

_WHICH_SAMPLE = re.compile(r"\A(?:task|sample)=.*\n")
"""The line that Inspect puts before a warning from inside a trial."""
_TOLD_AT_THE_END = re.compile(r"^Sample error |while starting or writing its log")
"""Inspect's warnings of an errored trial and of a failed write. `run` ends with one line on either."""


def inspect_display() -> Any:
    """Inspect's own display is off unless the user asks for it."""
    return os.environ.get("INSPECT_DISPLAY", "").strip().lower() or "none"


class Progress(Listener):
    """A live bar on a terminal. Elsewhere, a plain line for each tenth of the trials."""

    def __init__(self, planned: int, limit: float | None, say: Say) -> None:
        self.budgets: list[Budget] = []
        self._planned, self._limit, self._say = planned, limit, say
        self._states: dict[tuple[object, str, int], str] = {}
        self._counts: Counter[str] = Counter()
        self._task_keys: dict[str, tuple[str, str, str]] = {}
        self._bar: Bar | None = None
        self._tenths_said = -1
        self._cost_is_estimate = False

    @contextmanager
    def showing(self) -> Iterator[None]:
        """Show it, and pass on the warnings that Inspect hides when its display is off."""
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
            with listening(self):
                yield
        finally:
            console.quiet, logging.raiseExceptions = was_quiet, raised
            for logger in loggers:
                logger.removeHandler(warnings)
            if self._bar:
                self._bar.stop()

    def passing_on_prints(self) -> AbstractContextManager[object]:
        """Inspect prints the news of its batches on standard output, which belongs to the verdict."""
        return redirect_stdout(_BatchNews(self.say)) if inspect_display() == "none" else nullcontext()

    def say(self, message: str) -> None:
        """A remark, which goes above the bar."""
        if self._bar:
            self._bar.console.print(printable(message), markup=False, highlight=False, soft_wrap=True)
        else:
            self._say(message)

    def spending(self) -> str:
        """For a run with a budget."""
        spent = sum(budget.spent for budget in self.budgets)
        limit = sum(budget.limit for budget in self.budgets) or self._limit
        return f"{'an estimated ' if self._cost_is_estimate else ''}${spent:,.2f} of ${limit:,.2f}"

    def count_logged(self, cells: Iterable[Cell]) -> None:
        """Count the trials that the logs hold. Inspect does not announce those that it keeps."""
        for cell in cells:
            for row in cell.rows:
                state = "error" if row.errored else row.trial.verdict
                self._cost_is_estimate |= row.trial.usage_estimated
                self._set((cell.logs[0].key, str(row.sample_id), row.epoch), state)
        if self._bar or self._tenths_said >= 0:
            self._show()

    def task_started(self, data: TaskStart) -> None:
        run = RunInfo.of(data.spec.metadata)
        assert run is not None
        self._task_keys[data.eval_id] = (str(run.target or data.spec.model), run.corpus, run.variant)
        self._show()

    def trial_ended(self, data: SampleEnd) -> None:
        sample, trial = data.sample, trial_in(data.sample)
        state = trial.verdict if trial and sample.error is None else "error"
        self._cost_is_estimate |= bool(trial and trial.usage_estimated)
        self._set((self._task_keys[data.eval_id], str(sample.id), sample.epoch), state)
        self._show()

    def _set(self, trial: tuple[object, str, int], state: str) -> None:
        """A trial that is run again counts once, as its last attempt."""
        if trial in self._states:
            self._counts[self._states[trial]] -= 1
        self._states[trial] = state
        self._counts[state] += 1

    def _show(self) -> None:
        done = len(self._states) - self._counts["error"]
        text = f"{done} of {self._planned} trials done, {self._counts['fail']} failed"
        if self._counts["error"]:
            text += f", {self._counts['error']} ended in errors"
        if self._limit:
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
    """Says each line, except for the count that Inspect repeats at every poll."""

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
        if message not in self._said and not _TOLD_AT_THE_END.search(message):
            self._said.add(message)
            self._say(f"warning: {message}")
