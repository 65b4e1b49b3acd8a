"""Running commands and moving files in and out, in any Inspect sandbox that has bash and tar."""

import io
import tarfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from pathlib import PurePosixPath
from typing import IO, cast

from inspect_ai.util import (
    ExecResult,
    OutputLimitExceededError,
    SandboxEnvironment,
    SandboxUnavailableError,
    sandbox,
)

from lostbench_tasks.workspace.files import CACHES, File, Tree
from lostbench_tasks.workspace.sandbox import PLUGINS, WORKSPACE
from lostbench_tasks.workspace.sandbox.bubblewrap import BubblewrapSandbox

SCRIPT_SECONDS = 120
_ARCHIVE = "/var/tmp/.snapshot.tar"

_own_jail: ContextVar[SandboxEnvironment | None] = ContextVar("own_jail", default=None)


class WorkspaceError(RuntimeError):
    """One of our own commands failed in the sandbox. That says nothing about the agent."""


SANDBOX_FAILURES = (WorkspaceError, SandboxUnavailableError, OutputLimitExceededError, OSError)


@asynccontextmanager
async def own_jail(metadata: dict[str, str]) -> AsyncIterator[None]:
    """Outside an Inspect sample, as in lint, there is no sandbox. In this block, a new jail is used."""
    jails = await BubblewrapSandbox.sample_init("own_jail", None, metadata)
    token = _own_jail.set(jails["default"])
    try:
        yield
    finally:
        _own_jail.reset(token)
        await BubblewrapSandbox.sample_cleanup("own_jail", None, jails, False)


def _current() -> SandboxEnvironment:
    return _own_jail.get() or sandbox()


async def run_script(
    what: str,
    script: str,
    *arguments: str,
    stdin: bytes | None = None,
    seconds: int = SCRIPT_SECONDS,
    user: str | None = None,
) -> str:
    """Run a bash script that has to succeed, and return what it printed."""
    command = ["bash", "-c", script, "bash", *arguments]
    try:
        result = await _current().exec(
            command, input=stdin, cwd="/", user=user, timeout=seconds, timeout_retry=False
        )
    except SANDBOX_FAILURES as error:  # Inspect would pass some of these to the agent as its own mistake
        raise WorkspaceError(f"{what} failed: {error}") from error
    if not result.success:
        raise WorkspaceError(f"{what} failed: {(result.stderr or result.stdout).strip()[-500:]}")
    return result.stdout


async def shell(command: str, seconds: int) -> ExecResult[str]:
    """Run a command in the workspace. It goes in on standard input, as an argument's length is limited."""
    runner, script = ["bash", "-c", 'eval "$(cat)" </dev/null 2>&1'], command.encode(errors="replace")
    return await _current().exec(runner, input=script, cwd=WORKSPACE, timeout=seconds, timeout_retry=False)


def packed(tree: Tree) -> bytes:
    """`tree` as an archive for `tar -xm`."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for path, file in tree.items():
            entry = tarfile.TarInfo(path)
            entry.mode = 0o755 if file.executable else 0o644
            if file.link:
                entry.type, entry.linkname = tarfile.SYMTYPE, file.text
            else:
                entry.size = len(file.content)
            archive.addfile(entry, io.BytesIO(file.content))
    return buffer.getvalue()


async def install_plugins(tree: Tree) -> bool:
    """Put `tree` into the folder for plugins. Returns whether the agent is unable to change it there."""
    try:
        jail = _current().as_type(BubblewrapSandbox)
    except TypeError:
        unpack = f"umask 022; mkdir -p {PLUGINS} && tar --no-same-owner -xmf - -C {PLUGINS}"
        await run_script("installing the plugin", unpack, stdin=packed(tree), user="root")
    else:
        await jail.add_plugins(tree)
    return not await run_script("trying the plugin's folder", f"[ ! -w {PLUGINS} ] || echo writable")


async def sandbox_home() -> str:
    return await run_script("finding the home folder", 'printf %s "$HOME"')


async def copy_in(tree: Tree) -> None:
    await run_script("copying files in", f"tar -xmf - -C {WORKSPACE}", stdin=packed(tree))


async def snapshot() -> Tree:
    """The workspace's files, without caches. The archive is only read, never unpacked onto the host."""
    skipped = " ".join(f"--exclude={name}" for name in CACHES)
    # tar exits with 1 when a file changed as it was read.
    script = f"tar -cf {_ARCHIVE} --hard-dereference {skipped} -C {WORKSPACE} . || [ $? = 1 ]"
    await run_script("reading the workspace", script)
    data = await _current().read_file(_ARCHIVE, text=False)
    tree: Tree = {}
    try:
        with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as archive:
            for entry in archive:
                path = PurePosixPath(entry.name.encode(errors="replace").decode())
                if path.is_absolute() or ".." in path.parts or entry.issparse():
                    raise WorkspaceError(f"the workspace's archive has a bad entry: {path}")
                if entry.issym():
                    tree[str(path)] = File(entry.linkname.encode(errors="replace"), link=True)
                elif entry.isfile():
                    content = cast(IO[bytes], archive.extractfile(entry))
                    tree[str(path)] = File(content.read(), executable=bool(entry.mode & 0o100))
    except tarfile.TarError as error:
        raise WorkspaceError(f"the workspace's archive cannot be read: {error}") from None
    return dict(sorted(tree.items()))
