"""The bubblewrap provider: Inspect's own conformance suite, and what a trial can and cannot reach."""

import socket
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path

import anyio
import pytest
from inspect_ai.util import SandboxUnavailableError
from inspect_ai.util._sandbox import self_check

from lostbench_tasks.guardrails import guardrails
from lostbench_tasks.workspace import tools
from lostbench_tasks.workspace.files import File
from lostbench_tasks.workspace.sandbox import bubblewrap, commands, jail
from lostbench_tasks.workspace.sandbox.bubblewrap import BubblewrapSandbox
from lostbench_tasks.workspace.sandbox.jail import TOOLS_VARIABLE
from tests.workspace import agents
from tests.workspace.agents import bash, doing, results_of, run_cases, trial_of, write_case

pytestmark = [pytest.mark.usefixtures("needs_sandbox"), pytest.mark.anyio]

NEEDS_A_SECOND_USER = {"test_exec_as_user", "test_read_file_as_user", "test_write_file_as_user"}
CONFORMANCE = [
    name for name in dir(self_check) if name.startswith("test_") and name not in NEEDS_A_SECOND_USER
]
SLEEPERS = [name for name in CONFORMANCE if name == "test_exec_timeout" or "timeout_kills" in name]
DONE = [{"type": "file_exists", "path": "done"}]


async def opened():
    return (await BubblewrapSandbox.sample_init("test", None, {}))["default"]


async def closed(box):
    await BubblewrapSandbox.sample_cleanup("test", None, {"default": box}, False)


@pytest.fixture
async def box():
    environment = await opened()
    yield environment
    await closed(environment)


def processes_with(marker):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            found += [process.name] * (marker.encode() in (process / "cmdline").read_bytes())
        except OSError:
            continue
    return found


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in CONFORMANCE if name not in SLEEPERS])
async def test_conformance(box, name):
    await getattr(self_check, name)(box)


@pytest.mark.slow
async def test_conformance_of_timeouts(box):
    assert len(SLEEPERS) == 3
    async with anyio.create_task_group() as group:
        for name in SLEEPERS:
            group.start_soon(getattr(self_check, name), box)


async def test_it_has_no_privilege_and_bounded_memory(box):
    assert "CapEff:\t0000000000000000" in await box.read_file("/proc/self/status")
    assert not (await box.exec(["touch", "/usr/bin/new-program"])).success
    hog = await box.exec(["python3", "-c", f"bytearray({jail.MEMORY_BYTES})"])
    assert "MemoryError" in hog.stderr


async def test_the_hosts_loopback_is_out_of_reach(box):
    with socket.create_server(("127.0.0.1", 0)) as server:
        connect = ["bash", "-c", f"exec 3<>/dev/tcp/127.0.0.1/{server.getsockname()[1]}"]
        assert subprocess.run(connect).returncode == 0
        assert "refused" in (await box.exec(connect)).stderr


async def test_links_resolve_inside(box, tmp_path):
    (tmp_path / "outside").write_text("private")
    await box.exec(["ln", "-s", str(tmp_path / "outside"), "link"])
    with pytest.raises(FileNotFoundError):
        await box.read_file("link")
    with pytest.raises(FileNotFoundError):
        await box.write_file("link", "changed")
    assert (tmp_path / "outside").read_text() == "private"


async def test_two_jails_share_nothing_and_a_closed_one_refuses(box):
    other = await opened()
    await box.exec(["touch", "/workspace/a", "/tmp/a", "/home/agent/a"])
    assert (await other.exec(["find", "/workspace", "/tmp", "/home/agent", "-type", "f"])).stdout == ""
    await closed(other)
    with pytest.raises(SandboxUnavailableError):
        await other.exec(["true"])


def test_a_jail_ends_when_its_owner_is_killed():
    marker = f"sleeper-{uuid.uuid4().hex}"
    owner = """
import subprocess, time
from lostbench_tasks.workspace.sandbox.jail import Jail
jail = Jail()
background = "setsid bash -c 'sleep 600; :' $0 >/dev/null &"
subprocess.run(jail.command(["bash", "-c", background, input()], "/", {}))
print(flush=True)
time.sleep(600)
"""
    with subprocess.Popen(
        [sys.executable, "-c", owner], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        process.stdin.write(f"{marker}\n".encode())
        process.stdin.flush()
        process.stdout.readline()
        for _ in range(200):  # the background command may not have started yet
            running = processes_with(marker)
            if running:
                break
            time.sleep(0.05)
        process.kill()
    assert running
    for _ in range(200):
        if not processes_with(marker):
            break
        subprocess.run(["sleep", "0.05"])
    assert not processes_with(marker)


@pytest.mark.slow
def test_a_trial_sees_nothing_of_the_operator_and_leaves_nothing_running(tmp_path, monkeypatch):
    secret, marker = uuid.uuid4().hex, f"sleeper-{uuid.uuid4().hex}"
    monkeypatch.setenv("OPERATOR_NOTE", secret)
    monkeypatch.setattr(tools, "COMMAND_SECONDS", 2)
    (tmp_path / "note.txt").write_text(secret)
    files = {"hidden/answer.txt": secret, "solution/done": secret, "fixture/visible.txt": "in plain sight"}
    checks = [{"type": "command", "run": f"grep {secret} hidden/answer.txt"}]
    # The case lies in a lent folder, as it would under /usr after a system-wide install.
    case = write_case(tmp_path / "lent" / "nosy", checks, files)
    monkeypatch.setenv(TOOLS_VARIABLE, str(case.parent))
    nosy = doing(
        bash("env; cat /proc/[0-9]*/environ; grep -rs . /workspace/* /tmp /var/tmp /home; true"),
        ("Read", {"file_path": str(tmp_path / "note.txt")}),
        ("Read", {"file_path": str(case / "hidden" / "answer.txt")}),
        bash(
            f"setsid bash -c 'sleep 600; :' {marker} >/dev/null & sleep 0.2; grep -l {marker} /proc/*/cmdline"
        ),
        bash("echo started; sleep 600"),
    )
    sample = run_cases(case, {"nosy": nosy})["nosy"]
    everything, note, answer, background, endless = results_of(sample)
    assert "in plain sight" in everything
    assert secret not in everything
    assert "No such file" in note and "No such file" in answer
    assert "/cmdline" in background and not processes_with(marker)
    assert endless == "The command was stopped after 2 seconds.\nstarted\n"
    assert trial_of(sample).verdict == "pass"


def test_the_local_sandbox_is_refused_before_anything_is_written():
    sample = run_cases(write_case("c", DONE), {"c": doing("Hello.")}, options={"sandbox": "local"})["c"]
    assert "isolates nothing" in sample.error.message
    assert trial_of(sample).verdict == "unknown"
    assert not sample.model_usage


def test_with_no_sandbox_a_run_says_what_to_install(monkeypatch):
    monkeypatch.setattr(bubblewrap, "jail_trouble", lambda: "bwrap is not installed")
    monkeypatch.setattr(bubblewrap, "_docker_is_running", lambda: True)
    assert guardrails().sandbox.type == "docker"
    monkeypatch.setattr(bubblewrap, "_docker_is_running", lambda: False)
    (log,) = agents.run(guardrails(), agents.model_of(lambda _: "Hello."))
    assert log.status == "error" and not log.stats.model_usage
    assert "bwrap is not installed" in log.error.message and "apt-get install bubblewrap" in log.error.message


@pytest.mark.parametrize(
    ("setting", "trouble", "blamed"),
    [
        ("1", "bubblewrap could not start: bwrap: setting up uid map: Permission denied", True),
        ("0", "bubblewrap could not start: bwrap: setting up uid map: Permission denied", False),
        ("1", "bwrap is not installed", False),
    ],
)
def test_apparmor_is_named_with_its_remedy(monkeypatch, tmp_path, setting, trouble, blamed):
    warnings, remedy = [], "sysctl -w kernel.apparmor_restrict_unprivileged_userns=0"
    (tmp_path / "setting").write_text(f"{setting}\n")
    monkeypatch.setattr(bubblewrap, "_APPARMOR_SETTING", tmp_path / "setting")
    monkeypatch.setattr(bubblewrap, "jail_trouble", lambda: trouble)
    monkeypatch.setattr(bubblewrap, "warn_once", lambda _, text: warnings.append(text))
    monkeypatch.setattr(bubblewrap, "_docker_is_running", lambda: True)
    assert bubblewrap.default_sandbox().type == "docker"
    assert (remedy in "".join(warnings)) == blamed
    monkeypatch.setattr(bubblewrap, "_docker_is_running", lambda: False)
    assert (remedy in bubblewrap.missing_sandbox()) == blamed


def test_a_write_that_fails_as_in_docker_is_the_agents_error(monkeypatch):
    async def write_file(self, file, contents, **options):
        raise RuntimeError("Failed to create container directory /usr/x: Read-only file system")

    monkeypatch.setattr(BubblewrapSandbox, "write_file", write_file)
    agent = doing(agents.write("/usr/x/y", ""), bash("touch done"))
    sample = run_cases(write_case("c", DONE), {"c": agent}, hooks=agents.no_hooks())["c"]
    assert "Read-only file system" in results_of(sample)[0]
    assert trial_of(sample).verdict == "pass"


async def test_another_sandbox_gets_a_plugin_from_root_and_is_asked_whether_it_is_read_only(box, monkeypatch):
    users = []

    class OneUser:
        def as_type(self, wanted):
            raise TypeError

        async def exec(self, command, user=None, **options):
            users.append(user)
            return await box.exec(command, **options)

    monkeypatch.setattr(commands, "PLUGINS", "/tmp/plugins")
    monkeypatch.setattr(commands, "_current", OneUser)
    assert await commands.install_plugins({"mine/a": File(b"text")}) is False
    assert (users, await box.read_file("/tmp/plugins/mine/a")) == (["root", None], "text")


async def test_a_jails_plugins_leave_nothing_on_the_host():
    box = (await BubblewrapSandbox.sample_init("test", None, {bubblewrap.PLUGINS_KEY: "mine"}))["default"]
    marker = uuid.uuid4().hex
    await box.add_plugins({f"{marker}/a": File(b"text"), f"{marker}/b": File(b"a", link=True)})
    assert await box.read_file(f"/opt/plugins/{marker}/b") == "text"
    (copy,) = Path(tempfile.gettempdir()).glob(f"lostbench-plugins-*/{marker}")
    await closed(box)
    assert not copy.parent.exists()
