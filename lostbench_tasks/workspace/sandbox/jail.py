"""A jail is a set of Linux namespaces made by bubblewrap.

It holds the system's programs, read-only, and empty folders that vanish with it.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from inspect_ai.util import SandboxUnavailableError

from lostbench_tasks.files.errors import InputError
from lostbench_tasks.files.reading import bundled
from lostbench_tasks.workspace.files import Tree
from lostbench_tasks.workspace.sandbox import HOME, PLUGINS, WORKSPACE

USER = "agent"
UID = "1000"
TOOLS_VARIABLE = "LOSTBENCH_SANDBOX_TOOLS"
FOLDER_BYTES = 1024**3
MEMORY_BYTES = 4 * 1024**3
MAX_PROCESSES = 1024

_SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin"
_SYSTEM_FOLDERS = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64")
_SYSTEM_SETTINGS = ("/etc/alternatives", "/etc/ld.so.cache", "/etc/os-release", "/etc/ssl/openssl.cnf")
_OPERATORS_FOLDERS = ("/usr/local/etc", "/usr/etc", "/usr/src", "/usr/local/src")
_WRITABLE = (WORKSPACE, HOME, "/tmp", "/var/tmp", "/dev/shm")
_DEVICES = ("null", "zero", "full", "random", "urandom")
_STREAMS = {"fd": "", "stdin": "/0", "stdout": "/1", "stderr": "/2"}
_WRITTEN_FILES = {
    "/etc/passwd": f"{USER}:x:{UID}:{UID}::{HOME}:/bin/bash\n",
    "/etc/group": f"{USER}:x:{UID}:\n",
    "/etc/hosts": "127.0.0.1 localhost sandbox\n::1 localhost\n",
}
_NOBODY = 65534
_NAMESPACES = ("user", "pid", "net", "ipc", "uts")
# The jail's process 1. It cannot be killed from inside, and it reaps orphans. It ends when its input closes,
# which also happens if we are killed. The kernel then ends every other process in the jail.
_INIT_COMMAND = ["/bin/bash", "-c", "trap '' HUP INT TERM; echo ready; read -r _"]


class Jail:
    """Starts at once. `close()` ends every process in it and discards its files."""

    def __init__(self, private: Iterable[Path] = (), with_plugins: bool = False) -> None:
        self._environment = environment()
        mount_arguments = _mount_arguments(private)
        self._plugins = Path(tempfile.mkdtemp(prefix="lostbench-plugins-")) if with_plugins else None
        if self._plugins:
            self._plugins.chmod(0o755)  # the jail's user may not be ours
            mount_arguments += ["--ro-bind", str(self._plugins), PLUGINS]
        # Root is exempt from the process limit, so root's jails belong to nobody where the system allows it.
        for self._as_nobody in (True, False) if os.geteuid() == 0 else (False,):
            failure = self._start(mount_arguments)
            if failure is None:
                return
        self._remove_plugins()
        raise SandboxUnavailableError(f"bubblewrap could not start: {failure}")

    def add_plugins(self, tree: Tree) -> None:
        """Write `tree` into the host's side of the folder that the jail has read-only."""
        if self._plugins is None:
            raise SandboxUnavailableError("this sandbox was started without a folder for plugins")
        for name, file in tree.items():
            path = self._plugins / name
            path.parent.mkdir(parents=True, exist_ok=True)
            for folder in Path(name).parents:
                (self._plugins / folder).chmod(0o755)
            if not file.link:
                path.write_bytes(file.content)
                path.chmod(0o755 if file.executable else 0o644)
        for name, file in tree.items():  # last, so that nothing is written through a link
            if file.link:
                (self._plugins / name).symlink_to(os.fsdecode(file.content))

    def command(self, command: list[str], cwd: str, variables: dict[str, str]) -> list[str]:
        """The host command that runs `command` inside."""
        if self._init_process.poll() is not None:
            raise SandboxUnavailableError("the sandbox has stopped")
        identity = ["-S", UID, "-G", UID] if self._as_nobody else ["--preserve-credentials"]
        settings = [f"{name}={value}" for name, value in (self._environment | variables).items()]
        return [
            *(_program("nsenter"), "--target", str(self._pid), *identity, "--mount", "--root", "--wd"),
            *(f"--{namespace}" for namespace in _NAMESPACES),
            *(_program("prlimit"), f"--data={MEMORY_BYTES}", f"--nproc={MAX_PROCESSES}", "--core=0"),
            *(_program("env"), "-C", cwd, "--", *settings, *command),
        ]

    def close(self) -> None:
        try:
            self._init_process.communicate(timeout=10)
        except subprocess.TimeoutExpired:
            self._init_process.kill()
            self._init_process.communicate()
        self._remove_plugins()

    def _remove_plugins(self) -> None:
        if self._plugins:
            shutil.rmtree(self._plugins, ignore_errors=True)

    def _start(self, mount_arguments: list[str]) -> str | None:
        """None if the jail is up, else what bubblewrap said."""
        written = {path: _pipe_holding(text) for path, text in _WRITTEN_FILES.items()}
        info, info_end = os.pipe()
        passed = [info_end, *written.values()]
        command = [
            *(_program("bwrap"), *(f"--unshare-{namespace}" for namespace in _NAMESPACES)),
            *("--uid", UID, "--gid", UID, "--hostname", "sandbox", "--cap-drop", "ALL"),
            *("--as-pid-1", "--new-session", "--info-fd", str(info_end), *mount_arguments),
        ]
        for path, source in written.items():
            command += ["--file", str(source), path]
        command += ["--remount-ro", "/", "--chdir", WORKSPACE, *_INIT_COMMAND]
        if self._as_nobody:
            drop = [f"--reuid={_NOBODY}", f"--regid={_NOBODY}", "--clear-groups"]
            command = [_program("setpriv"), *drop, *command]
        pipe = subprocess.PIPE
        with open(info, "rb") as details:
            try:
                self._init_process = subprocess.Popen(
                    command,
                    stdin=pipe,
                    stdout=pipe,
                    stderr=pipe,
                    env={},
                    pass_fds=passed,
                    start_new_session=True,
                )
            finally:
                for descriptor in passed:
                    os.close(descriptor)
            if self._init_process.stdout and self._init_process.stdout.readline():
                self._pid = int(json.load(details)["child-pid"])
                return None
        return self._init_process.communicate()[1].decode(errors="replace").strip()


@cache
def jail_trouble() -> str | None:
    """Why no jail can run here, or None if one has just run a command."""
    if sys.platform != "linux":
        return "bubblewrap needs Linux"
    try:
        jail = Jail()
        try:
            probe = subprocess.run(jail.command(["true"], "/", {}), env={}, capture_output=True, text=True)
        finally:
            jail.close()
    except SandboxUnavailableError as error:
        return str(error)
    return f"a jail cannot be entered: {probe.stderr.strip()}" if probe.returncode else None


def _tool_folders() -> list[Path]:
    """Programs from outside /usr that the user has chosen to share, such as an nvm install of Node."""
    folders = [Path(part).resolve() for part in os.environ.get(TOOLS_VARIABLE, "").split(os.pathsep) if part]
    for folder in folders:
        if not folder.is_dir():
            raise InputError(f"{TOOLS_VARIABLE}: no such folder: {folder}")
    return folders


def environment() -> dict[str, str]:
    """All the variables that a command starts with."""
    tools = [str(folder / "bin" if (folder / "bin").is_dir() else folder) for folder in _tool_folders()]
    basics = {"PATH": ":".join([*tools, _SYSTEM_PATH]), "HOME": HOME, "USER": USER, "LANG": "C.UTF-8"}
    # Python would run stale bytecode after a quick edit that leaves a file's size as it was.
    return basics | {"PYTHONDONTWRITEBYTECODE": "1"}


def _mount_arguments(private: Iterable[Path]) -> list[str]:
    """bubblewrap's arguments for the file system.

    The `private` folders stay hidden even if they lie under a shared one, as in a system-wide install.
    """
    arguments = ["--proc", "/proc"]
    size = ["--size", str(FOLDER_BYTES)] if _can_limit_folder_size() else []
    for writable in _WRITABLE:
        arguments += [*size, "--tmpfs", writable]
    shared = []
    for folder in [*map(Path, _SYSTEM_FOLDERS), *_tool_folders()]:
        if folder.is_symlink():
            arguments += ["--symlink", os.readlink(folder), str(folder)]
        elif folder.is_dir():
            arguments += ["--ro-bind", str(folder), str(folder)]
            shared.append(folder)
    for setting in _SYSTEM_SETTINGS:
        arguments += ["--ro-bind-try", setting, setting]
    for hidden in _folders_to_hide([*private, bundled("scenarios"), Path.cwd(), Path.home()], shared):
        arguments += ["--tmpfs", str(hidden), "--remount-ro", str(hidden)]
    # `--dev` would nest a second user namespace, which an ordinary user's nsenter cannot enter.
    for device in _DEVICES:
        arguments += ["--dev-bind", f"/dev/{device}", f"/dev/{device}"]
    for name, descriptor in _STREAMS.items():
        arguments += ["--symlink", f"/proc/self/fd{descriptor}", f"/dev/{name}"]
    return arguments


def _folders_to_hide(private: list[Path], shared: list[Path]) -> list[Path]:
    """The private folders that lie under a shared one. One that lies under another of them is left out."""
    exposed = set()
    for folder in [*private, *map(Path, _OPERATORS_FOLDERS)]:
        if os.path.isdir(folder) and any(parent in shared for parent in folder.resolve().parents):
            exposed.add(folder.resolve())
    return sorted(folder for folder in exposed if not exposed.intersection(folder.parents))


@cache
def _program(name: str) -> str:
    found = shutil.which(name, path=_SYSTEM_PATH) or shutil.which(name)
    if found is None:
        raise SandboxUnavailableError(f"{name} is not installed")
    return found


@cache
def _can_limit_folder_size() -> bool:
    return b"--size" in subprocess.run([_program("bwrap"), "--help"], capture_output=True).stdout


def _pipe_holding(text: str) -> int:
    source, sink = os.pipe()
    os.write(sink, text.encode())
    os.close(sink)
    return source
