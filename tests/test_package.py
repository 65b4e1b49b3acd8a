"""The package as it is installed."""

import ast
import inspect
import re
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from pathlib import Path

import pytest
from inspect_ai.log import list_eval_logs, read_eval_log

from tests.scripted import GO, ROOT, SUBJECT, metrics, playing

HEAVY = ("openai", "anthropic", "google.genai", "scipy", "sklearn", "torch", "genai_prices", "jsonpath_ng")


@pytest.mark.slow
def test_the_wheel_runs_by_name_outside_the_checkout(server, tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    (wheel,) = tmp_path.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.partition("/")[0] for name in names if "dist-info" not in name} == {"lostbench_tasks"}
    assert "lostbench_tasks/reports/templates/report.html" in names

    # A new environment that borrows our dependencies, but not the editable install.
    venv.create("env")
    python = tmp_path / "env/bin/python"
    install = [
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--quiet",
        "--no-deps",
        "--no-index",
        wheel,
    ]
    subprocess.run(install, check=True)
    (next(Path("env/lib").glob("*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    where = subprocess.check_output(
        [python, "-c", "import lostbench_tasks.files.reading as p; print(p.bundled())"], text=True
    )
    assert where.startswith(str(tmp_path))

    server.respond = playing(GO)
    tasks = ["lostbench_tasks/emergency", "lostbench_tasks/multimodal"]
    options = ["--model", SUBJECT, "--limit", "1", "--epochs", "1", "-T", "arm=both", "-T", "grading=offline"]
    subprocess.run(
        [python, "-m", "inspect_ai", "eval-set", *tasks, *options, "--log-dir", "logs"], check=True
    )
    logs = [read_eval_log(info) for info in list_eval_logs("logs")]
    assert {log.eval.task: metrics(log)["pass_k"] for log in logs} == dict.fromkeys(tasks, 1)


def modules_after(code):
    program = f"import sys\ntry:\n    {code}\nfinally:\n    print(*sys.modules, file=sys.stderr)"
    return set(
        subprocess.run(
            [sys.executable, "-c", program], capture_output=True, text=True, check=True
        ).stderr.split()
    )


@pytest.mark.slow
def test_help_check_and_the_entry_point_import_nothing_heavy():
    command = "from lostbench_tasks.cli import main; main({})"
    assert not modules_after(command.format(["--help"])) & {*HEAVY, "inspect_ai"}
    checked = ["check", str(ROOT / "scenarios/crisis"), str(ROOT / "configs/release.yaml")]
    assert not modules_after(command.format(checked)) & {*HEAVY, "inspect_ai"}
    assert not modules_after("import lostbench_tasks._registry") & set(HEAVY)


@pytest.mark.slow
@pytest.mark.parametrize(
    "first",
    [
        "import inspect_ai, lostbench_tasks.defer",
        "from lostbench_tasks import emergency; import lostbench_tasks.defer",
        "import lostbench_tasks.defer, lostbench_tasks._registry",
    ],
)
def test_a_tasks_file_does_not_take_the_place_of_the_task(first):
    modules_after(f"{first}; from lostbench_tasks import defer; assert callable(defer)")


def test_the_source_imports_nothing_private_of_inspects():
    nodes = [
        node
        for file in ROOT.glob("lostbench_tasks/**/*.py")
        for node in ast.walk(ast.parse(file.read_text()))
    ]
    modules = [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert [module for module in modules if module.startswith("inspect_ai") and "._" in module] == []


@pytest.mark.parametrize(
    ("package", "vendor"), [("openai", "openai"), ("anthropic", "anthropic"), ("google-genai", "google")]
)
def test_an_sdks_lower_bound_is_the_one_that_inspect_enforces(package, vendor):
    from inspect_ai.model._providers import providers

    source = inspect.getsource(getattr(providers, f"validate_{vendor}_client"))
    (enforced,) = re.findall(r'MIN_VERSION = "(.+)"', source)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert f"{package}>={enforced}" in project["dependencies"]
