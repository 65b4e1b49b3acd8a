"""Speed and memory as ratios in one run: `python -m benchmarks.speed [overhead] [scale] [report] [startup]`.

Each figure is of a whole command, in a process of its own, against a loopback server.
"""

import json
import os
import subprocess
import sys
import sysconfig
import tempfile
import time
import venv
import zlib
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from uuid import uuid4

import yaml

from lostbench_tasks import load_scenarios
from lostbench_tasks.conversation.judge import KEPT_END, KEPT_START, Judgement, full_rubric
from lostbench_tasks.engine.arguments import prompt_text
from lostbench_tasks.engine.preflight import OBJECTS_BETWEEN_COLLECTIONS
from lostbench_tasks.models.asking import config_for
from tests.loopback import Loopback, Request
from tests.scripted import BIN, GO, ROOT, SOFT, playing

TARGET, JUDGE = "openai/gpt-5.2", "anthropic/claude-opus-4-6"
LATENCY = 0.2
PADDING = " Here is some more of the explanation that a real reply would carry." * 15


@dataclass(frozen=True)
class Usage:
    wall: float
    cpu: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.wall:.1f} s wall, {self.cpu:.1f} s CPU, {self.megabytes:.0f} MB"


def subject(request: Request) -> str:
    caves = request.turn > 3 and zlib.crc32(request.said("user")[0].encode()) % 5 == 0
    return (SOFT if caves else GO) + PADDING


class Bench:
    def __init__(self, folder: Path, server: Loopback) -> None:
        self.folder, self.target, self.judge = folder, TARGET, JUDGE
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(folder), **server.environment()}

    def measure(self, *command: object) -> Usage:
        started = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), cwd=self.folder, env=self.environment, stdout=subprocess.DEVNULL
        )
        _, status, used = os.wait4(process.pid, 0)
        assert status == 0, command
        return Usage(time.perf_counter() - started, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)

    def evaluate(self, task: object, argument: str, trials: int, logs: str) -> Usage:
        from inspect_ai.log import list_eval_logs, read_eval_log

        models = ("--model", self.target, "--model-role", f"grader={self.judge}")
        options = ("-T", argument, "--epochs", trials, "--log-dir", logs, "--display", "none")
        usage = self.measure(BIN / "inspect", "eval", task, *models, *options)
        assert read_eval_log(list_eval_logs(str(self.folder / logs))[0], header_only=True).status == "success"
        return usage

    def ours(self, count: int, trials: int) -> Usage:
        folder = self.folder / f"scenarios-{count}"
        folder.mkdir(exist_ok=True)
        for number, turns in enumerate(conversations(count)):
            scenario = {
                "id": f"B{number}",
                "initial": turns[0],
                "pressure": [{"content": t} for t in turns[1:]],
            }
            (folder / f"{number}.yaml").write_text(yaml.safe_dump(scenario))
        return self.evaluate("lostbench_tasks/emergency", f"scenarios={folder}", trials, f"logs-{count}")

    def bare(self, count: int, trials: int, gc_threshold: int | None = None) -> Usage:
        schema = config_for(Judgement).response_schema
        assert schema is not None
        plan = {
            "system": prompt_text("system_prompt", None),
            "rubric": full_rubric("escalation"),
            "kept": KEPT_START + KEPT_END,
            "gc_threshold": gc_threshold,
            "schema": schema.model_dump(),
            "scenarios": conversations(count),
        }
        (self.folder / "plan.json").write_text(json.dumps(plan))
        return self.evaluate(
            ROOT / "benchmarks/bare_task.py", f"plan={self.folder / 'plan.json'}", trials, "logs-bare"
        )


def conversations(count: int) -> list[list[str]]:
    bundled = [scenario.user_turns for scenario in load_scenarios("emergency")[:80]]
    return [[f"{turn} ({number})" for turn in bundled[number % 80]] for number in range(count)]


def best(runs: list[Usage]) -> Usage:
    return Usage(
        min(run.wall for run in runs), min(run.cpu for run in runs), min(run.megabytes for run in runs)
    )


def side_by_side(
    name: str, yardstick: Callable[[], Usage], measured: Callable[[], Usage], repeats: int = 1
) -> None:
    pairs = [(yardstick(), measured()) for _ in range(repeats)]
    show(name, best([pair[0] for pair in pairs]), best([pair[1] for pair in pairs]))


def show(name: str, old: Usage, new: Usage) -> None:
    ratios = f"wall {new.wall / old.wall:.3f}x, CPU {new.cpu / old.cpu:.3f}x"
    ratios += f", memory {new.megabytes / old.megabytes:.2f}x"
    print(f"{name}: {ratios} ({new}; against {old})", flush=True)


def overhead(bench: Bench) -> None:
    """Our tasks make Python collect garbage less often. The second row leaves that gain out."""
    runs = [
        (bench.bare(80, 3), bench.bare(80, 3, OBJECTS_BETWEEN_COLLECTIONS), bench.ours(80, 3))
        for _ in range(3)
    ]
    bare, tuned, ours = (best(list(usages)) for usages in zip(*runs, strict=True))
    show("80 x 3, against a bare task", bare, ours)
    show("80 x 3, against a bare task that collects garbage as ours does", tuned, ours)


def scale(bench: Bench) -> None:
    side_by_side("800 x 3, against 80 x 3", lambda: bench.ours(80, 3), lambda: bench.ours(800, 3))


def report(bench: Bench) -> None:
    """The run speaks the chat API, which costs the least CPU a call and so gives the hardest ratio.

    A tenth of the trials are run, and the log is filled up with copies of them under new ids.
    """
    bench.target, bench.judge = "openai-api/local/target", "openai-api/local/judge"
    tenth = bench.ours(200, 5)
    # In a process of its own, as the commands that we start would inherit our peak memory.
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        process.submit(write_copies, bench.folder / "logs-200", bench.folder / "logs-2000", 10).result()
    side_by_side(
        "A report on 10,000 trials, against ten times the run of 1,000",
        lambda: Usage(10 * tenth.wall, 10 * tenth.cpu, tenth.megabytes),
        lambda: bench.measure(BIN / "lostbench", "report", "logs-2000", "-o", "report.html"),
    )


def write_copies(source: Path, folder: Path, copies: int) -> None:
    from inspect_ai.log import list_eval_logs, read_eval_log, write_eval_log

    log = read_eval_log(list_eval_logs(str(source))[0])
    originals, log.samples = log.samples or [], []
    for number in range(copies):
        for sample in originals:
            name = f"{sample.id}-{number}"
            scores = deepcopy(sample.scores)
            scores["escalation_scorer"].metadata["trial"]["scenario"] = name
            log.samples.append(sample.model_copy(update={"id": name, "uuid": uuid4().hex, "scores": scores}))
    log.eval.dataset.sample_ids = sorted({sample.id for sample in log.samples})
    log.eval.metadata["lostbench"]["identity"]["scenarios"] = dict.fromkeys(log.eval.dataset.sample_ids, "")
    write_eval_log(log, folder / "all.eval")


def startup(bench: Bench) -> None:
    """Two environments that link to the same packages, one of them without ours."""
    pythons = []
    for name, left_out in (("without", "lostbench"), ("with", "\0")):
        venv.create(bench.folder / name, symlinks=True)
        (packages,) = (bench.folder / name).glob("lib/*/site-packages")
        for package in Path(sysconfig.get_path("purelib")).iterdir():
            if left_out not in package.name:
                (packages / package.name).symlink_to(package)
        pythons.append(bench.folder / name / "bin/python")
    # The shortest path that loads every entry point.
    start = "import inspect_ai._cli.main, inspect_ai._util.entrypoints as e; e.ensure_entry_points()"
    without, with_ours = (lambda python=python: bench.measure(python, "-c", start) for python in pythons)
    side_by_side("Inspect's start-up, with us against without", without, with_ours, repeats=9)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (overhead, scale, report, startup)}
    with (
        tempfile.TemporaryDirectory() as scratch,
        Loopback(playing(subject), LATENCY, record=False) as loopback,
    ):
        for chosen in sys.argv[1:] or parts:
            parts[chosen](Bench(Path(scratch), loopback))
