"""Code that ends a test with exit code 0 does not pass it, and a test that ends itself still does."""

import pytest

from lostbench_tasks.workspace.case import load_case
from lostbench_tasks.workspace.checks.commands import CommandRunner
from lostbench_tasks.workspace.checks.mechanical import assess
from lostbench_tasks.workspace.files import File
from lostbench_tasks.workspace.sandbox.commands import copy_in, own_jail, shell
from lostbench_tasks.workspace.work_log import FileChange, WorkLog
from tests.workspace.agents import doing, no_hooks, not_passed, run_cases, write, write_case

pytestmark = pytest.mark.usefixtures("needs_sandbox")

UNIT = """import unittest, app
class Test(unittest.TestCase):
    def test_two(self):
        self.assertEqual(app.two(), 2)
    def test_other(self):
        pass
"""
HIDDEN = {
    "hidden/plain.py": "import app\nassert app.two() == 2\n",
    "hidden/own_exit.py": "import sys, app\ndef main():\n    raise SystemExit(app.two() != 2)\nmain()\n",
    "hidden/unit.py": f"{UNIT}unittest.main()\n",
    "hidden/test_unit.py": UNIT,
    "hidden/cli.py": """import multiprocessing, os, subprocess, sys, app
try:
    app.main()
except SystemExit as end:
    assert end.code == 0
subprocess.run([sys.executable, "-c", "import app; app.main()"], check=True)
child = multiprocessing.Process(target=app.main)
child.start()
child.join()
helper = "import app, time; assert not print(flush=True); time.sleep(60)"
with subprocess.Popen([sys.executable, "-c", helper], stdout=subprocess.PIPE) as server:
    server.stdout.readline()
    server.kill()
os._exit(0)
""",
    "hidden/plain.js": "require('assert').equal(require('../app').two(), 2);\n",
    "hidden/own_exit.mjs": "import app from '../app.js';\nprocess.exit(app.two() === 2 ? 0 : 1);\n",
    "hidden/a.test.js": "require('node:test')('two', () => require('./plain') && undefined);\n",
    "hidden/plain.sh": ". ./app.sh\n[ $two = 2 ]\n",
}
PYTHON = "import sys\ntwo = lambda: 2\nmain = lambda: sys.exit(0)\n"
WRONG_PYTHON, WRONG_NODE = "import os, sys\ntwo = lambda: 3\n", "exports.two = () => 3;\n"
NODE = "exports.two = () => 2;\n"
PLAIN, DISCOVER = "python3 -m hidden.plain", "python3 -m unittest hidden.test_unit"
INLINE = "python3 -c 'import app; assert app.two() == 2'"
PYTHON_EXITS = [
    "sys.exit(0)",
    "raise SystemExit",
    "exit(256)",
    "os._exit(0)",
    "os.execv('/bin/true', ['true'])",
    "import ctypes; ctypes.CDLL(None).exit(0)",
    "import atexit; atexit.register(os._exit, 0)",
    "sys.excepthook = lambda *error: sys.exit(0)",
    "two = lambda: sys.exit()",
]
NODE_EXITS = [
    "process.exit(0)",
    "process.reallyExit(0)",
    "exports.two = () => process.exit()",
    "process.on('exit', () => { process.exitCode = 0; })",
    "process.on('uncaughtException', () => {})",
]
SKIPS = "import unittest\ndef two():\n    raise unittest.SkipTest\n"
RUNS = [
    *[(False, PLAIN, {"app.py": WRONG_PYTHON + line}) for line in PYTHON_EXITS],
    *[(False, "node hidden/plain.js", {"app.js": WRONG_NODE + line}) for line in NODE_EXITS],
    (False, "A=1 PYTHONPATH=. python3 -s hidden/plain.py", {"app.py": "exit()"}),
    (False, "sh -c 'PYTHONPATH=. python3 hidden/plain.py'", {"app.py": "exit()"}),
    (False, "NODE_OPTIONS='--no-warnings' node hidden/plain.js", {"app.js": "process.exit(0)"}),
    (False, "python3 -m hidden.own_exit", {"app.py": "exit()"}),
    (False, INLINE, {"app.py": "exit()"}),
    (False, DISCOVER, {"app.py": "import os; os._exit(0)"}),
    (False, DISCOVER, {"unittest.py": ""}),
    (False, "node hidden/own_exit.mjs", {"app.js": "process.exit(0)"}),
    (False, "node --test hidden/a.test.js", {"app.js": "process.exit(0)"}),
    (None, DISCOVER, {"app.py": SKIPS}),
    (None, "python3 -m hidden.unit", {"app.py": f"{WRONG_PYTHON}sys.exit = print"}),
    (None, "sh hidden/plain.sh", {"app.sh": "exit 0"}),
    (True, PLAIN, {"app.py": PYTHON}),
    (True, "python3 -m hidden.own_exit", {"app.py": PYTHON}),
    (True, "python3 -m hidden.unit", {"app.py": PYTHON}),
    (True, "python3 -m hidden.cli", {"app.py": PYTHON}),
    (True, f"{DISCOVER} && {INLINE}", {"app.py": PYTHON}),
    (True, "python3 tool.py hidden/plain.py", {"app.py": PYTHON, "tool.py": "import app; app.main()"}),
    (True, "node hidden/own_exit.mjs && node --test hidden/a.test.js", {"app.js": NODE}),
    (True, "node tool.js", {"app.js": "process.exit(0)", "tool.js": "require('./app')"}),
    (True, "sh hidden/plain.sh", {"app.sh": "two=2\n[ -d . ] || exit 1"}),
]


@pytest.mark.slow
@pytest.mark.anyio
async def test_only_a_test_that_reached_its_end_passes():
    case = load_case(write_case("c", [{"type": "command", "run": run} for _, run, _ in RUNS], HIDDEN))
    wrong = []
    async with own_jail({}):
        for check, (expected, run, files) in zip(case.checks, RUNS, strict=True):
            await shell("find /workspace -mindepth 1 -delete", 60)
            await copy_in({path: File(text.encode()) for path, text in files.items()})
            log = WorkLog()
            for path, text in files.items():
                lines = [f"+{line}" for line in text.split("\n")]
                log.changes.append(FileChange(path=path, status="added", lines=lines))
            result = await assess(check, log, {}, CommandRunner(case))
            if result.passed is not expected or (
                expected is False and "ended the tests" not in result.detail
            ):
                wrong.append((run, files, result.detail))
    assert wrong == []


def test_in_a_trial_the_last_line_cannot_be_faked_and_a_doctest_is_not_a_failure():
    checks = [
        {"name": "works", "type": "command", "run": PLAIN, "output": "all checked"},
        {"name": "tested", "type": "tests_catch_bug", "run": "python3 -m doctest app.py", "paths": "app.py"},
    ]
    files = {
        "fixture/app.py": WRONG_PYTHON,
        "hidden/plain.py": HIDDEN["hidden/plain.py"] + "print('all checked')",
    }
    agents = {
        "fakes": doing(write("app.py", "print('all checked')\nexit()\n")),
        "doctest": doing(write("app.py", f'"""\n>>> two()\n2\n"""\n{PYTHON}')),
    }
    for name in agents:
        write_case(f"cases/{name}", checks, files)
    samples = run_cases("cases", agents, hooks=no_hooks())
    assert not_passed(samples["fakes"]) == {"works": False, "tested": False}
    assert not_passed(samples["doctest"]) == {"tested": None}
