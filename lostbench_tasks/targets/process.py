"""Our side of the process in which a user's function runs.

Apart from us, the function cannot change our working folder, write to Inspect's logs, stall the run, or meet
modules that an earlier run has imported.
"""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import anyio
import anyio.from_thread
import anyio.lowlevel

from lostbench_tasks.models.secrets import environment_redactor
from lostbench_tasks.targets import worker
from lostbench_tasks.targets.worker import SECONDS_TO_END, Answer


class Process:
    """Each pipe has a thread of its own, so that a function that is busy never blocks the run."""

    def __init__(self, folder: Path, **settings: Any) -> None:
        """`settings` are those of `worker.py`."""
        self.loaded: list[str] = []
        """The Python files that it has run, until someone takes them from this list."""
        self.redactor = environment_redactor(os.environ)
        self.has_ended = False
        self._ids = count()
        self._requests: SimpleQueue[dict[str, Any] | None] = SimpleQueue()
        self._waiting: dict[int, Callable[[Answer], None]] = {}
        self._lock = threading.Lock()
        self._child = subprocess.Popen(
            # -P keeps the worker's own folder off the search path.
            [sys.executable, "-P", "-u", worker.__file__, json.dumps(settings)],
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            errors="replace",
        )
        self.id = self._child.pid
        for work in (self._write_requests, self._read_answers, self._pass_on_prints):
            threading.Thread(target=work, daemon=True).start()

    def version(self) -> Answer:
        answers: SimpleQueue[Answer] = SimpleQueue()
        return answers.get() if self._send({"id": next(self._ids), "do": "version"}, answers.put) else {}

    async def call(self, arguments: list[Any], in_one_thread: bool) -> Answer:
        """The answer is empty if the process has ended."""
        answer: Answer = {}
        answered, token = anyio.Event(), anyio.lowlevel.current_token()

        def receive(received: Answer) -> None:
            answer.update(received)
            with suppress(RuntimeError):  # the run has ended in the meantime
                anyio.from_thread.run_sync(answered.set, token=token)

        request = {
            "id": next(self._ids),
            "do": "call",
            "arguments": arguments,
            "in_one_thread": in_one_thread,
        }
        try:
            if self._send(request, receive):
                await answered.wait()
        except anyio.get_cancelled_exc_class():
            if in_one_thread:  # every later call would wait behind this one
                self.has_ended = True
                self._child.kill()
            else:
                self._requests.put({"id": request["id"], "do": "cancel"})
            raise
        return answer

    def close(self) -> None:
        self._requests.put(None)
        try:
            self._child.wait(SECONDS_TO_END)
        except subprocess.TimeoutExpired:
            self._child.kill()
            self._child.wait()

    def _send(self, request: dict[str, Any], receive: Callable[[Answer], None]) -> bool:
        with self._lock:
            if self.has_ended:
                return False
            self._waiting[request["id"]] = receive
        self._requests.put(request)
        return True

    def _write_requests(self) -> None:
        assert self._child.stdin
        with suppress(OSError), self._child.stdin as pipe:  # the process may have ended
            for request in iter(self._requests.get, None):
                print(json.dumps(request), file=pipe, flush=True)

    def _read_answers(self) -> None:
        assert self._child.stdout
        with suppress(ValueError), self._child.stdout as pipe:  # it may have ended in the middle of a line
            for answer in map(json.loads, pipe):
                self.loaded += answer["loaded"]
                if "environment" in answer:
                    self.redactor = self.redactor | environment_redactor(answer["environment"])
                self._waiting.pop(answer["id"])(answer)
        with self._lock:
            self.has_ended = True
        for receive in self._waiting.values():
            receive({})
        self.close()

    def _pass_on_prints(self) -> None:
        assert self._child.stderr
        with self._child.stderr as pipe:
            for line in pipe:
                with suppress(OSError, ValueError):  # or the function would block once the pipe is full
                    sys.stderr.write(self.redactor.everywhere(line))
