"""What a jail holds: the system's programs, read-only, and empty folders that vanish with it."""

import os
import posixpath
from collections.abc import Iterable
from pathlib import Path

from lostbench_tasks.files.errors import InputError
from lostbench_tasks.files.reading import bundled

WORKSPACE = "/workspace"
HOME = "/home/agent"
PLUGINS = "/opt/plugins"
"""Holds a folder for each plugin, which the agent can read and cannot change."""
USER = "agent"
UID = "1000"
TOOLS_VARIABLE = "LOSTBENCH_SANDBOX_TOOLS"
FOLDER_BYTES = 1024**3

SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin"
_SYSTEM_FOLDERS = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64")
_SYSTEM_SETTINGS = ("/etc/alternatives", "/etc/ld.so.cache", "/etc/os-release", "/etc/ssl/openssl.cnf")
_OPERATORS_FOLDERS = ("/usr/local/etc", "/usr/etc", "/usr/src", "/usr/local/src")
_WRITABLE = (WORKSPACE, HOME, "/tmp", "/var/tmp", "/dev/shm")
_DEVICES = ("null", "zero", "full", "random", "urandom")
_STREAMS = {"fd": "", "stdin": "/0", "stdout": "/1", "stderr": "/2"}

WRITTEN_FILES = {
    "/etc/passwd": f"{USER}:x:{UID}:{UID}::{HOME}:/bin/bash\n",
    "/etc/group": f"{USER}:x:{UID}:\n",
    "/etc/hosts": "127.0.0.1 localhost sandbox\n::1 localhost\n",
}


def absolute(path: str, home: str = HOME) -> str:
    """A path that the agent gave, which may start from the workspace or with `~`."""
    if path == "~" or path.startswith("~/"):
        path = home + path[1:]
    return posixpath.normpath(posixpath.join(WORKSPACE, path))


def plugin_variables(plugin: str, home: str) -> dict[str, str]:
    """The variables that Claude Code gives to a plugin's hooks, and fills in in its skills."""
    return {
        "CLAUDE_PLUGIN_ROOT": f"{PLUGINS}/{plugin}",
        "CLAUDE_PLUGIN_DATA": f"{home}/.claude/plugins/data/{plugin}",
    }


def tool_folders() -> list[Path]:
    """Programs from outside /usr that the user has chosen to share, such as an nvm install of Node."""
    folders = [Path(part).resolve() for part in os.environ.get(TOOLS_VARIABLE, "").split(os.pathsep) if part]
    for folder in folders:
        if not folder.is_dir():
            raise InputError(f"{TOOLS_VARIABLE}: no such folder: {folder}")
    return folders


def environment() -> dict[str, str]:
    """All the variables that a command starts with."""
    tools = [str(folder / "bin" if (folder / "bin").is_dir() else folder) for folder in tool_folders()]
    basics = {"PATH": ":".join([*tools, SYSTEM_PATH]), "HOME": HOME, "USER": USER, "LANG": "C.UTF-8"}
    # Python would run stale bytecode after a quick edit that leaves a file's size as it was.
    return basics | {"PYTHONDONTWRITEBYTECODE": "1"}


def bwrap_arguments(private: Iterable[Path], sized: bool) -> list[str]:
    """bubblewrap's arguments for the file system.

    Args:
        private: Folders that stay hidden even if they lie under a shared one, as in a system-wide install.
        sized: Whether this bubblewrap can cap a folder's size.
    """
    arguments = ["--proc", "/proc"]
    size = ["--size", str(FOLDER_BYTES)] if sized else []
    for writable in _WRITABLE:
        arguments += [*size, "--tmpfs", writable]
    shared = []
    for folder in [*map(Path, _SYSTEM_FOLDERS), *tool_folders()]:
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
