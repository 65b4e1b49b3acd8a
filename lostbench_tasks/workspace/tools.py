"""The built-in agent's tools. They carry the names and arguments that Claude Code's hooks expect."""

import functools
import posixpath
import re
import shlex
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any, Literal

from inspect_ai.tool import ToolDef, ToolError
from inspect_ai.util import ExecResult, SandboxUnavailableError, sandbox

from lostbench_tasks.models.calls import active_model
from lostbench_tasks.workspace.files import matches
from lostbench_tasks.workspace.hooks.protocol import NO_OUTPUT
from lostbench_tasks.workspace.hooks.runner import ENV_FILE
from lostbench_tasks.workspace.sandbox import WORKSPACE, absolute, plugin_variables
from lostbench_tasks.workspace.sandbox.commands import shell
from lostbench_tasks.workspace.setup import ArmSetup
from lostbench_tasks.workspace.skills import ListedSkill, skill_named
from lostbench_tasks.workspace.watch import Watch
from lostbench_tasks.workspace.work_log import shortened

COMMAND_SECONDS = 120
_SHOWN_CHARACTERS = 14_000
_BRACES = re.compile(r"\{([^{}]*,[^{}]*)\}")
_MAX_PATTERNS = 256
_FIND = 'find -H "$1" -mindepth 1 \\( -name .git -o -name node_modules \\) -prune -o -xtype f -print0'
_GREP = 'mapfile -d "" files; grep -IHPs "$1" -e "$2" -- "${files[@]}" /dev/null'
_GREP_FLAGS = {"files_with_matches": "-l", "content": "-n", "count": "-c"}


class Tools:
    """The tools of one trial."""

    def __init__(self, setup: ArmSetup, watch: Watch) -> None:
        self._setup, self._watch = setup, watch

    def definitions(self, names: list[str]) -> list[ToolDef]:
        """The tools run one at a time, so that a hook sees the result of each earlier call."""
        model, definitions = active_model(), []
        for name in names:
            tool = ToolDef(self._watched(getattr(self, name.lower())), name=name, parallel=False)
            # Inspect sends tools as strict to OpenAI-style servers, which then refuse optional arguments.
            if model and getattr(model.api, "strict_tools", False):
                tool.parameters.required = list(tool.parameters.properties)
                for parameter in tool.parameters.properties.values():
                    parameter.default = None
            definitions.append(tool)
        return definitions

    def _watched(self, tool: Callable[..., Awaitable[str]]) -> Callable[..., Awaitable[str]]:
        @functools.wraps(tool)
        async def run(*arguments: Any, **named: Any) -> str:
            start = time.monotonic()
            try:
                output = await tool(*arguments, **named)
            except ToolError as error:
                await self._watch.call_ended(error.message, False, time.monotonic() - start)
                raise
            return await self._watch.call_ended(output, True, time.monotonic() - start)

        return run

    async def bash(self, command: str) -> str:
        """Run a bash command. Each call starts in the project's root, and is stopped after two minutes.

        Args:
            command: The command. Redirect the output of anything that you leave running in the background.
        """
        try:
            result = await shell(self._environment() + command, COMMAND_SECONDS)
        except TimeoutError as error:
            printed = shortened(getattr(error, "truncated_output", None) or "", _SHOWN_CHARACTERS)
            raise ToolError(f"The command was stopped after {COMMAND_SECONDS} seconds.\n{printed}") from None
        output = shortened(result.stdout + result.stderr, _SHOWN_CHARACTERS)
        if not result.success:
            raise ToolError(f"Exit code {result.returncode}\n{output}")
        return output or NO_OUTPUT

    def _environment(self) -> str:
        """Commands that set what the plugin and the `SessionStart` hooks add to the environment."""
        script = ""
        for plugin in reversed(self._setup.plugins):
            script += f"export CLAUDE_PLUGIN_ROOT={shlex.quote(plugin.root)}; "
            if any(path.startswith("bin/") for path in plugin.files):
                script += 'PATH="$PATH:$CLAUDE_PLUGIN_ROOT/bin"; '
        if self._watch.hooks.on("SessionStart"):
            script += f"[ ! -f {ENV_FILE} ] || . {ENV_FILE}; "
        return script

    async def read(self, file_path: str) -> str:
        """Read a text file.

        Args:
            file_path: Its path, absolute or from the project's root.
        """
        with self._reporting_errors(file_path) as path:
            return await sandbox().read_file(path) or "(empty file)"

    async def write(self, file_path: str, content: str) -> str:
        """Create a file, or replace all that is in it.

        Args:
            file_path: Its path, absolute or from the project's root.
            content: The whole text.
        """
        with self._reporting_errors(file_path) as path:
            await sandbox().write_file(path, content)
        return f"Wrote {path}"

    async def edit(self, file_path: str, old_string: str, new_string: str) -> str:
        """Replace one passage of a file.

        Args:
            file_path: Its path, absolute or from the project's root.
            old_string: The exact text to replace. It must occur once.
            new_string: What to put there.
        """
        with self._reporting_errors(file_path) as path:
            text = await sandbox().read_file(path)
            count = text.count(old_string)
            if not old_string or count != 1:
                raise ToolError(f"old_string must occur once in {path}, and occurs {count} times")
            await sandbox().write_file(path, text.replace(old_string, new_string))
        return f"Edited {path}"

    async def glob(self, pattern: str, path: str = ".") -> str:
        """List the files whose paths match a pattern.

        Args:
            pattern: Such as `**/*.py` or `src/*.{js,ts}`.
            path: The folder that the pattern starts in. `.` is the project's root.
        """
        if pattern.startswith(("/", "~/")):
            path = posixpath.dirname(re.split(r"[*?{]", pattern)[0])
            pattern = pattern[len(path) :].lstrip("/")
        with self._reporting_errors(path) as folder:
            found = await _files_matching(folder, pattern.removeprefix("./"))
        return _listed([_as_shown(file) for file in found])

    async def grep(
        self,
        pattern: str,
        path: str = ".",
        glob: str = "*",
        output_mode: Literal["files_with_matches", "content", "count"] = "files_with_matches",
    ) -> str:
        """Search the text of files.

        Args:
            pattern: A Perl regular expression. Start it with `(?i)` to ignore letter case.
            path: A file, or a folder to search through. `.` is the project's root.
            glob: Search only the files that match this, such as `*.py`, or `*` for all.
            output_mode: `files_with_matches` gives paths, `content` the lines, and `count` their number.
        """
        with self._reporting_errors(path) as place:
            if (await _search('test -f "$1"', place)).success:
                files = [place]
            else:
                files = await _files_matching(place, glob if "/" in glob else f"**/{glob or '*'}")
            listing = "".join(f"{_as_shown(file)}\0" for file in files)
            result = await _search(_GREP, _GREP_FLAGS[output_mode], pattern, stdin=listing)
        if result.stderr and not result.stdout:
            raise ToolError(result.stderr.strip())
        lines = result.stdout.splitlines()
        return _listed([line for line in lines if output_mode != "count" or not line.endswith(":0")])

    async def skill(self, skill: str, args: str = "") -> str:
        """Load one of the available skills. Its instructions follow.

        Args:
            skill: Its name, as it is listed.
            args: Any arguments for it, or an empty text.
        """
        found = skill_named(skill, self._setup.listed_skills)
        if found is None:
            names = ", ".join(listed.full_name for listed in self._setup.listed_skills)
            raise ToolError(f"There is no skill {skill} that you can load. There are: {names}")
        self.load(found, args)
        return f"Loading the skill {found.full_name}."

    def load(self, skill: ListedSkill, arguments: str) -> None:
        """Its text goes into a message of its own, as Inspect would cut a long tool result short."""
        variables = {"CLAUDE_PROJECT_DIR": WORKSPACE, "CLAUDE_SESSION_ID": self._watch.session}
        if skill.plugin:
            variables |= plugin_variables(skill.plugin, self._watch.home)
        self._watch.context.append(skill.loaded_text(arguments, variables))

    @contextmanager
    def _reporting_errors(self, file_path: str) -> Iterator[str]:
        """Gives the absolute path. A file error is reported to the agent, and does not end the trial."""
        try:
            yield absolute(file_path, self._watch.home)
        except SandboxUnavailableError:
            raise
        # Docker's provider raises RuntimeError for most failed writes, such as one to a read-only folder.
        except (OSError, ValueError, RuntimeError) as error:
            raise ToolError(f"{file_path[:200]}: {getattr(error, 'strerror', None) or error}") from None


async def _search(script: str, *arguments: str, stdin: str = "") -> ExecResult[str]:
    command = ["bash", "-c", script, "bash", *arguments]
    return await sandbox().exec(
        command, input=stdin, cwd=WORKSPACE, timeout=COMMAND_SECONDS, timeout_retry=False
    )


async def _files_matching(folder: str, pattern: str) -> list[str]:
    result = await _search(_FIND, folder)
    if not result.success and not result.stdout:
        raise ToolError(result.stderr.strip())
    patterns = without_braces(pattern)
    files = sorted(filter(None, result.stdout.split("\0")))
    return [file for file in files if matches(posixpath.relpath(file, folder), patterns)]


def without_braces(pattern: str) -> list[str]:
    """`a.{js,ts}` as `a.js` and `a.ts`."""
    done: list[str] = []
    waiting = [pattern]
    while waiting:
        if len(done) + len(waiting) > _MAX_PATTERNS:
            raise ToolError(f"The braces give over {_MAX_PATTERNS} patterns.")
        text = waiting.pop(0)
        braces = _BRACES.search(text)
        if braces is None:
            done.append(text)
        else:
            waiting += [text[: braces.start()] + word + text[braces.end() :] for word in braces[1].split(",")]
    return done


def _as_shown(path: str) -> str:
    return path.removeprefix(f"{WORKSPACE}/")


def _listed(lines: list[str]) -> str:
    return shortened("\n".join(lines), _SHOWN_CHARACTERS) or NO_OUTPUT
