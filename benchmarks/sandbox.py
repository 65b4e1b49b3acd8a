"""Times the bubblewrap sandbox: `python benchmarks/sandbox.py`. Exits with 1 if it misses a target."""

import os
import platform
import statistics
import sys
import time
from collections import defaultdict

import anyio
from inspect_ai.tool import ToolCall

from lostbench_tasks.files.reading import bundled
from lostbench_tasks.workspace.agent import prepare
from lostbench_tasks.workspace.case import load_case_corpus
from lostbench_tasks.workspace.hooks.loading import load_hooks
from lostbench_tasks.workspace.sandbox.bubblewrap import BubblewrapSandbox
from lostbench_tasks.workspace.sandbox.commands import own_jail, shell, snapshot
from lostbench_tasks.workspace.watch import Watch
from lostbench_tasks.workspace.work_log import WorkLog

SET_UP = "set-up of a trial: jail, fixture, scaffold, first snapshot"
COMMAND = "a Bash command that does nothing"
REVIEW = "before a Bash call: the three bundled hooks, and noting changed files"
TARGET_MS = {SET_UP: 500, COMMAND: 30}


async def measure() -> dict[str, list[float]]:
    await BubblewrapSandbox.task_init("benchmark", None)
    hooks, times = load_hooks(bundled("solvers", "hooks")), defaultdict(list)
    for corpus in ("skill_transfer", "audit", "guardrails"):
        for case in load_case_corpus(bundled("scenarios", corpus)).cases.values():
            start = time.perf_counter()
            async with own_jail({}):
                await prepare(case)
                await snapshot()
                times[SET_UP].append(time.perf_counter() - start)
                for _ in range(10):
                    start = time.perf_counter()
                    await shell("true", 10)
                    times[COMMAND].append(time.perf_counter() - start)
                start = time.perf_counter()
                await Watch(WorkLog(), hooks, True, "benchmark").review(
                    ToolCall("1", "Bash", {"command": "ls"}), []
                )
                times[REVIEW].append(time.perf_counter() - start)
    return times


def main() -> int:
    print(f"{platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    missed = False
    for name, seconds in anyio.run(measure).items():
        median, target = 1000 * statistics.median(seconds), TARGET_MS.get(name)
        missed |= target is not None and median >= target
        goal = f", target {target} ms" if target else ""
        print(f"{name}: median {median:.0f} ms, slowest {1000 * max(seconds):.0f} ms, n={len(seconds)}{goal}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
