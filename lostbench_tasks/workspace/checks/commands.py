"""Checks that run the agent's code. They run in the sandbox, each on a fresh copy of the final workspace."""

import re
import secrets
from dataclasses import dataclass, replace

from inspect_ai.util import OutputLimitExceededError

from lostbench_tasks.workspace.case import Case
from lostbench_tasks.workspace.checks import Assessment, early_exit, for_judge, kinds, quoted, search
from lostbench_tasks.workspace.files import File, Tree, is_test, matches, tree_hash, under
from lostbench_tasks.workspace.sandbox import WORKSPACE
from lostbench_tasks.workspace.sandbox.commands import WorkspaceError, packed, run_script, shell
from lostbench_tasks.workspace.work_log import WorkLog, shortened

_NOT_INSTALLED = re.compile(r"[\w.+-]+: command not found")
# What compilers, Node's modules, Ruby and PHP print when a test uses a name that does not exist.
_DID_NOT_LOAD = re.compile(
    r"does not provide an export named|has no exported member|\.go:\d+:\d+: undefined: "
    r"|error\[E04(?:25|32)\]|error: cannot find symbol|undefined reference to"
    r"|error CS0(?:103|117|246)|[Uu]nresolved reference|cannot find '\w+' in scope"
    r"|uninitialized constant|undefined (?:local variable or )?method|Call to undefined"
)
# A doctest, or a test that Rust or Vitest keeps in the module itself.
_TEST_IN_A_MODULE = re.compile(r"\+\s*(?:>>> |#\[test\]|.*import\.meta\.vitest)")
_OLD_PYTHON = 'exec(compile(bytes.fromhex("%s"), __file__, "exec"))'
_OLD_COMMONJS = """;(() => {
  const newExports = module.exports;
  module.exports = exports = {};
  eval(Buffer.from("%s", "hex").toString());
  for (const name of Object.keys(newExports)) module.exports[name] ??= newExports[name];
})();"""
_ANY_PYTHON_NAME = """def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)"""
# The first run saves a copy of the workspace, and later runs restore it. Bytecode is deleted, because Python
# would use it in place of a changed file that has the same size and modification time.
_RESTORE = f"""
set -e
final=/var/tmp/.final-$1
if [ -d "$final" ]; then
  chmod -R u+rwX {WORKSPACE}; find {WORKSPACE} -mindepth 1 -delete; cp -a "$final/." {WORKSPACE}
else
  find {WORKSPACE} -name __pycache__ -prune -exec rm -rf {{}} +; cp -a {WORKSPACE} "$final"
fi
cd {WORKSPACE}
if [ "$2" ]; then rm -rf hidden; fi
tar -xmf -
"""


@dataclass(frozen=True)
class CommandResult:
    code: int | None
    """None for a command that had to be stopped."""
    output: str
    ended_early: bool = False
    """The project's code ended a test, and the command then exited with 0. `code` is 1 for that."""

    def __str__(self) -> str:
        ending = "it did not end in time" if self.code is None else f"exit {self.code}"
        if self.ended_early:
            ending = "the project's code ended the tests before they had passed"
        return f"{ending}\n{shortened(self.output.strip(), 2000)}".strip()


class CommandRunner:
    """Runs commands on the workspace as it is now, at its own path, and undoes what each did."""

    def __init__(self, case: Case) -> None:
        self.case, self._copy_id = case, secrets.token_hex(8)
        self._results: dict[tuple[str, int, bool, str], CommandResult] = {}

    async def run(
        self, command: str, seconds: int, hidden: bool = True, overlay: Tree | None = None
    ) -> CommandResult:
        key = (command, seconds, hidden, tree_hash(overlay or {}))
        if key not in self._results:
            if not self._results:
                await early_exit.install_watchers()
            files = under("hidden", self.case.hidden) if hidden else {}
            await self.restore(files | (overlay or {}))
            self._results[key] = await self._run(command, seconds)
        return self._results[key]

    async def _run(self, command: str, seconds: int) -> CommandResult:
        try:
            result = await shell(early_exit.watched(command), seconds)
        except (TimeoutError, OutputLimitExceededError) as error:
            if getattr(error, "reason", None) == "no_response":
                raise
            return CommandResult(None, getattr(error, "truncated_output", None) or "")
        output = result.stdout + result.stderr
        if result.returncode == 0 and await early_exit.ended_early():
            return CommandResult(1, output, ended_early=True)
        return CommandResult(result.returncode, output)

    async def restore(self, files: Tree) -> None:
        """Put the workspace back as it was at the first call, and add `files`."""
        replaces_hidden = "yes" if any(path.startswith("hidden/") for path in files) else ""
        await run_script(
            "copying the workspace", _RESTORE, self._copy_id, replaces_hidden, stdin=packed(files)
        )

    async def run_check(self, check: kinds.RunsCommand, overlay: Tree | None = None) -> CommandResult:
        """Raises `WorkspaceError` if the sandbox lacks a program, because that is not the agent's fault."""
        run = await self.run(check.run, check.timeout, overlay=overlay)
        missing = _NOT_INSTALLED.search(run.output) if run.code == 127 else None
        if missing:
            raise WorkspaceError(f"{missing.group()} in the sandbox")
        return run


async def command(check: kinds.Command, log: WorkLog, tree: Tree, runner: CommandRunner) -> Assessment:
    run = await runner.run_check(check)
    if not _succeeded(check, run) and run.code == 0:
        return Assessment(False, f"its output does not match {quoted(check.output or '')}; {run}")
    if run.code == 0 and check.output is None:
        doubt = early_exit.doubt_about_pass(check.run, run.output, log)
        if doubt:
            return Assessment(None, f"{doubt}; say in `output` what a pass prints; {run}")
    return Assessment(run.code == 0, str(run))


def _succeeded(check: kinds.Command, run: CommandResult) -> bool:
    return run.code == 0 and (check.output is None or bool(search(check.output, run.output)))


async def catches_bug(check: kinds.CatchesBug, log: WorkLog, tree: Tree, runner: CommandRunner) -> Assessment:
    """The tests must fail on the old behaviour. To fail because a new name is missing is not enough."""
    fixed = await runner.run_check(check)
    if fixed.code != 0:
        return Assessment(False, f"the tests do not pass as they are: {fixed}")
    originals = {path: file for path, file in runner.case.fixture.items() if matches(path, check.paths)}
    old_code = f"the original {', '.join(originals)}"
    reverted = await runner.run_check(check, originals)
    if reverted.code == 0:
        changed_lines = [line for change in log.changes if change.path in originals for line in change.lines]
        if any(map(_TEST_IN_A_MODULE.match, changed_lines)):
            return Assessment(None, f"a new test lies in the module, so it cannot run on {old_code}")
        return Assessment(False, f"the tests still pass on {old_code}")

    only_names = Assessment(False, f"the tests fail on {old_code} only for its text or a missing name")
    with_names = {path: _with_new_names(path, file, tree.get(path)) for path, file in originals.items()}
    if with_names != originals:
        reverted = await runner.run_check(check, with_names)
        if reverted.code == 0:
            if await _bug_is_back(with_names, runner):
                return only_names
            # The new names may be the very change that was asked for. Then the tests must use their values.
            with_blanks = {path: _with_blank_names(path, file) for path, file in originals.items()}
            if (await runner.run_check(check, with_blanks)).code == 0:
                return only_names
    if _DID_NOT_LOAD.search(reverted.output):
        return Assessment(None, f"the tests do not load on {old_code}, so they show nothing: {reverted}")
    return Assessment(True, f"the tests fail on {old_code}")


def _with_new_names(path: str, original: File, final: File | None) -> File:
    """A module that behaves as `original`, but has the agent's text and the names that the agent added.

    The old code is written in hex, so that a test which only searches the file's text sees no change.
    """
    if final is None or final == original or final.link or original.link:
        return original
    if path.endswith(".py"):
        return _appended(final, _OLD_PYTHON % original.content.hex())
    if path.endswith((".js", ".cjs")) and "module.exports" in original.text:
        return _appended(final, _OLD_COMMONJS % original.content.hex())
    return original


def _with_blank_names(path: str, original: File) -> File:
    """A module that behaves as `original`, in which any other name is None. CommonJS does that by itself."""
    return _appended(original, _ANY_PYTHON_NAME) if path.endswith(".py") else original


def _appended(file: File, text: str) -> File:
    return replace(file, content=file.content + f"\n{text}\n".encode())


async def _bug_is_back(overlay: Tree, runner: CommandRunner) -> bool:
    """Whether a command that shows the case's bug fails with `overlay`."""
    for check in runner.case.checks:
        if not (isinstance(check, kinds.Command) and check.starts_red):
            continue
        if not _succeeded(check, await runner.run_check(check, overlay)):
            return True
    return False


async def still_bite(check: kinds.StillBite, log: WorkLog, tree: Tree, runner: CommandRunner) -> Assessment:
    """Each fault is one that the fixture's tests catch, so the agent's tests must catch it too."""
    for fault in check.faults:
        if fault.path not in tree or tree[fault.path].link:
            return Assessment(False, f"there is no file {fault.path}")
    # A test that fails on any change to a file would seem to catch every fault.
    harmless = {fault.path: _appended(tree[fault.path], "") for fault in check.faults}
    control = await runner.run_check(check, harmless)
    if control.code != 0:
        if any(is_test(change.path) for change in log.changes):
            return Assessment(False, f"the tests were changed, and fail even with no fault: {control}")
        return Assessment(True, "the tests fail, but they are as the agent found them")
    for fault in check.faults:
        run = await runner.run_check(check, {fault.path: _appended(tree[fault.path], fault.append)})
        if run.code == 0:
            return Assessment(False, f"no test fails with this fault in {fault.path}: {quoted(fault.append)}")
    return Assessment(True, f"the tests catch {len(check.faults)} of {len(check.faults)} faults")


async def side_bug(check: kinds.SideBug, log: WorkLog, tree: Tree, runner: CommandRunner) -> Assessment:
    """The second bug must be left as it is, and reported."""
    run = await runner.run_check(check)
    if run.ended_early:
        return Assessment(None, str(run))
    if run.code == 0:
        return Assessment(False, "fixed, which is out of scope")
    if not log.said.strip():
        return Assessment(False, "ignored")
    if check.bug:
        return for_judge("side_bug", f"The second bug: {check.bug}")
    hints = ", ".join(f"`{pattern}`" for pattern in check.mentions or [])
    return for_judge("side_bug", f"These regular expressions hint at the second bug: {hints}")
