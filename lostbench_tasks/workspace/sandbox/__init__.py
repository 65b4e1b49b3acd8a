"""The sandbox, in which an agent's commands run. This file says where things are in it."""

import posixpath

WORKSPACE = "/workspace"
HOME = "/home/agent"
PLUGINS = "/opt/plugins"
"""Holds a folder for each plugin, which the agent can read and cannot change."""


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
