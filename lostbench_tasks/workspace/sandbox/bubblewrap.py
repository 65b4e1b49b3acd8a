"""The `bubblewrap` sandbox provider for Inspect, and the choice between it and Docker."""

import errno
import logging
import os
import posixpath
import shutil
import signal
import subprocess
from contextlib import suppress
from functools import cache
from pathlib import Path
from subprocess import PIPE, CompletedProcess
from typing import IO, Literal, cast, overload

import anyio
from inspect_ai.util import (
    ExecResult,
    OutputLimitExceededError,
    SandboxEnvironment,
    SandboxEnvironmentConfigType,
    SandboxEnvironmentLimits,
    SandboxEnvironmentSpec,
    SandboxTimeoutError,
    SandboxUnavailableError,
    SandboxUserUnsupportedError,
    sandboxenv,
    warn_once,
)

from lostbench_tasks.files.errors import InputError
from lostbench_tasks.workspace.files import Tree
from lostbench_tasks.workspace.sandbox import WORKSPACE
from lostbench_tasks.workspace.sandbox.jail import UID, USER, Jail, jail_trouble

NAME = "bubblewrap"
PRIVATE_FOLDER_KEY = "private_folder"
"""In a sample's metadata, a folder to hide even if it lies among the system's programs."""
PLUGINS_KEY = "plugins"
"""In a sample's metadata, the names of its plugins. The jail then has a read-only folder for them."""

logger = logging.getLogger(__name__)

WHAT_TO_INSTALL = (
    "Install bubblewrap and util-linux on Linux (apt-get install bubblewrap), or Docker elsewhere; "
    "bubblewrap needs unprivileged user namespaces."
)
_APPARMOR_SETTING = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
APPARMOR_REMEDY = (
    "AppArmor keeps bubblewrap from using user namespaces, as it does by default on Ubuntu 24.04. "
    "To allow it, run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0"
)
_FILE_SECONDS = 120
_PIPE_CAPACITY = 1 << 20
_WRITE = 'case "$1" in */*) mkdir -p -- "${1%/*}/" || exit;; esac; exec cat > "$1"'
_FILE_ERRORS = {
    "No such file": errno.ENOENT,
    "Is a directory": errno.EISDIR,
    "Permission denied": errno.EACCES,
    "Read-only file system": errno.EACCES,
}
_COMPOSE = Path(__file__).resolve().parent / "docker" / "compose.yaml"


@sandboxenv(name=NAME)
class BubblewrapSandbox(SandboxEnvironment):
    """One jail for each sample. Files go through the jail too, so that links resolve inside it."""

    def __init__(self, jail: Jail) -> None:
        super().__init__()
        self._jail = jail

    @classmethod
    def default_concurrency(cls) -> int:
        return 32

    def default_polling_interval(self) -> float:
        return 0.2

    @classmethod
    async def task_init(cls, task_name: str, config: SandboxEnvironmentConfigType | None) -> None:
        trouble = jail_trouble()
        if trouble:
            raise InputError(f"there is no sandbox to run an agent in ({trouble}). {_remedy()}")

    @classmethod
    async def sample_init(
        cls, task_name: str, config: SandboxEnvironmentConfigType | None, metadata: dict[str, str]
    ) -> dict[str, SandboxEnvironment]:
        private = [Path(metadata[PRIVATE_FOLDER_KEY])] if PRIVATE_FOLDER_KEY in metadata else []
        return {"default": cls(await anyio.to_thread.run_sync(Jail, private, PLUGINS_KEY in metadata))}

    async def add_plugins(self, tree: Tree) -> None:
        await anyio.to_thread.run_sync(self._jail.add_plugins, tree)

    @classmethod
    async def sample_cleanup(
        cls,
        task_name: str,
        config: SandboxEnvironmentConfigType | None,
        environments: dict[str, SandboxEnvironment],
        interrupted: bool,
    ) -> None:
        with anyio.CancelScope(shield=True):
            for environment in environments.values():
                await anyio.to_thread.run_sync(environment.as_type(cls)._jail.close)

    async def exec(
        self,
        cmd: list[str],
        input: str | bytes | None = None,
        cwd: str | None = None,
        env: dict[str, str] | None = None,
        user: str | None = None,
        timeout: int | None = None,
        timeout_retry: bool = True,
        concurrency: bool = True,
    ) -> ExecResult[str]:
        keep = SandboxEnvironmentLimits.MAX_EXEC_OUTPUT_SIZE
        done = await self._run(cmd, input, user, timeout, keep, cwd, env)
        stdout, stderr = done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
        if (
            done.returncode == 126
            and "env: " in stderr
            and "Permission denied" in stderr
            and cmd[0] in stderr
        ):
            raise PermissionError(errno.EACCES, "Permission denied", cmd[0])
        return ExecResult(
            success=done.returncode == 0, returncode=done.returncode, stdout=stdout, stderr=stderr
        )

    async def write_file(self, file: str, contents: str | bytes, *, user: str | None = None) -> None:
        done = await self._run(["/bin/bash", "-c", _WRITE, "sh", file], contents, user, _FILE_SECONDS, 4096)
        _raise_if_failed(done, file)

    @overload
    async def read_file(self, file: str, text: Literal[True] = True, *, user: str | None = None) -> str: ...

    @overload
    async def read_file(self, file: str, text: Literal[False], *, user: str | None = None) -> bytes: ...

    async def read_file(self, file: str, text: bool = True, *, user: str | None = None) -> str | bytes:
        too_many = SandboxEnvironmentLimits.MAX_READ_FILE_SIZE + 1
        path = posixpath.join(WORKSPACE, file)
        done = await self._run(["head", "-c", str(too_many), path], None, user, _FILE_SECONDS, too_many)
        _raise_if_failed(done, file)
        if len(done.stdout) == too_many:
            raise OutputLimitExceededError(SandboxEnvironmentLimits.MAX_READ_FILE_SIZE_STR, None)
        return done.stdout.decode() if text else done.stdout

    async def _run(
        self,
        command: list[str],
        stdin: str | bytes | None,
        user: str | None,
        timeout: int | None,
        keep: int,
        cwd: str | None = None,
        variables: dict[str, str] | None = None,
    ) -> CompletedProcess[bytes]:
        if user not in (None, USER, UID):
            raise SandboxUserUnsupportedError(f"this sandbox has one user, {USER}, and no {user!r}")
        host_command = self._jail.command(command, posixpath.join(WORKSPACE, cwd or ""), variables or {})
        data = stdin.encode() if isinstance(stdin, str) else stdin
        done = await _run_process(host_command, data or b"", timeout, keep)
        if done.returncode == 1 and done.stderr.startswith(b"nsenter: "):
            raise SandboxUnavailableError(done.stderr.decode(errors="replace").strip())
        return done


async def _run_process(
    command: list[str], stdin: bytes, timeout: int | None, keep: int
) -> CompletedProcess[bytes]:
    """Run `command` with no environment until it ends, and keep the last `keep` bytes of each stream.

    Inspect's `subprocess()` would hand over the operator's variables, and wait for whatever the command left
    running in the background.
    """
    process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env={}, start_new_session=True)
    pipes = cast(list[IO[bytes]], [process.stdin, process.stdout, process.stderr])
    stdout, stderr = bytearray(), bytearray()
    outputs = {pipes[1].fileno(): stdout, pipes[2].fileno(): stderr}

    def read(descriptor: int) -> bool:
        """False at the end of the stream."""
        with suppress(BlockingIOError):
            chunk = os.read(descriptor, _PIPE_CAPACITY)
            outputs[descriptor] += chunk
            del outputs[descriptor][:-keep]
            return bool(chunk)
        return True

    async def read_all(descriptor: int) -> None:
        while read(descriptor):
            await anyio.wait_readable(descriptor)

    with process:
        try:
            for pipe in pipes:
                os.set_blocking(pipe.fileno(), False)
                os.fchmod(pipe.fileno(), 0o666)  # the jail's user may not be ours, and may open /dev/stderr
            async with anyio.create_task_group() as group:
                group.start_soon(_send, pipes[0], stdin)
                for descriptor in outputs:
                    group.start_soon(read_all, descriptor)
                limiter = anyio.CapacityLimiter(1)  # so that it never waits for a thread of the shared pool
                with anyio.move_on_after(timeout) as deadline:
                    await anyio.to_thread.run_sync(process.wait, abandon_on_cancel=True, limiter=limiter)
                group.cancel_scope.cancel()
        finally:
            if process.returncode is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
        for descriptor in outputs:
            read(descriptor)

    if deadline.cancelled_caught:
        output = (stdout + stderr).decode(errors="replace")
        raise SandboxTimeoutError(f"Command timed out after {timeout} seconds", output, reason="command")
    code = process.returncode
    if code < 0:  # killed by a signal, which a shell reports as 128 + its number
        code = 128 - code
    return CompletedProcess(command, code, bytes(stdout), bytes(stderr))


async def _send(pipe: IO[bytes], data: bytes) -> None:
    unsent = memoryview(data)
    with pipe, suppress(BrokenPipeError):
        while unsent:
            await anyio.wait_writable(pipe.fileno())
            with suppress(BlockingIOError):
                unsent = unsent[os.write(pipe.fileno(), unsent) :]


def _raise_if_failed(done: CompletedProcess[bytes], file: str) -> None:
    if done.returncode:
        message = done.stderr.decode(errors="replace").strip()
        for reason, code in _FILE_ERRORS.items():
            if reason in message:
                raise OSError(code, reason, file)
        raise OSError(errno.EIO, message, file)


def default_sandbox() -> SandboxEnvironmentSpec:
    """bubblewrap if it works, else Docker. If neither works, bubblewrap says why when the run starts."""
    provider = NAME
    if jail_trouble() and _docker_is_running():
        provider = "docker"
        if blocked_by_apparmor():
            warn_once(logger, f"Docker is used in place of bubblewrap. {APPARMOR_REMEDY}")
    # bubblewrap ignores the compose file, but Inspect passes it to the provider that `--sandbox` names.
    return SandboxEnvironmentSpec(provider, str(_COMPOSE))


def missing_sandbox() -> str | None:
    """Why there is no sandbox and what to install, or None if there is one."""
    trouble = jail_trouble()
    return f"{trouble}. {_remedy()}" if trouble and not _docker_is_running() else None


def _remedy() -> str:
    return APPARMOR_REMEDY if blocked_by_apparmor() else WHAT_TO_INSTALL


def blocked_by_apparmor() -> bool:
    trouble = jail_trouble()
    if trouble is None or "is not installed" in trouble:
        return False
    try:
        return _APPARMOR_SETTING.read_text().strip() == "1"
    except OSError:
        return False


@cache
def _docker_is_running() -> bool:
    docker = shutil.which("docker")
    if docker is None:
        return False
    try:
        return subprocess.run([docker, "info"], capture_output=True, timeout=20).returncode == 0
    except subprocess.TimeoutExpired:
        return False
