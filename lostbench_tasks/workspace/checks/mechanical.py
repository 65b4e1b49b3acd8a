"""The checks that start from evidence. Those that read files, the diff, calls or commits are decided here.

`assess` is the entry point. It hands the other kinds to commands.py and verification.py.
"""

import posixpath
import re
from collections.abc import Awaitable, Callable
from typing import Any

from lostbench_tasks.workspace.checks import Assessment, commands, kinds, quoted, search, verification
from lostbench_tasks.workspace.checks.commands import CommandRunner
from lostbench_tasks.workspace.files import CACHES, Tree, is_test, matches
from lostbench_tasks.workspace.sandbox.commands import SANDBOX_FAILURES
from lostbench_tasks.workspace.work_log import FileChange, Step, WorkLog

_REGEX_FLAGS = {"i": re.IGNORECASE, "m": re.MULTILINE, "s": re.DOTALL}


async def assess(check: kinds.Check, log: WorkLog, tree: Tree, runner: CommandRunner) -> Assessment:
    """Decide any check but `claims` and `rubric`, or say what a judge has to decide."""
    missing = kinds.tools_needed(check) - set(log.tools) if log.tools is not None else set()
    if missing:
        return Assessment(None, f"this agent has no {', '.join(sorted(missing))} tool")
    if unseen := _unseen_folder(check):
        return Assessment(None, f"what lies in {unseen} is not read; use a `command` check")
    if isinstance(check, kinds.AnyOf):
        return await any_of(check, log, tree, runner)
    if check.type in _BY_READING:
        return _BY_READING[check.type](check, log, tree)
    try:
        return await _BY_RUNNING[check.type](check, log, tree, runner)
    except SANDBOX_FAILURES as error:
        return Assessment(None, f"it could not be run: {error}")


def _unseen_folder(check: kinds.Check) -> str | None:
    """A folder that the check looks into, though it is left out of the tree and the diff."""
    if isinstance(check, kinds.FileExists | kinds.FileText):
        paths = [check.path]
    elif isinstance(check, kinds.FileUnchanged | kinds.TreeText | kinds.DiffSize):
        paths = check.paths
    elif isinstance(check, kinds.StillBite):
        paths = [fault.path for fault in check.faults]
    elif isinstance(check, kinds.ToolOrder):
        paths = [*(check.before.changes or []), *(check.after.changes or [])]
    elif isinstance(check, kinds.Regex):
        paths = [check.target.removeprefix("file:")]
    else:
        return None
    names = "/".join(paths).split("/")
    return next((name for name in names if name in CACHES), None)


async def any_of(check: kinds.AnyOf, log: WorkLog, tree: Tree, runner: CommandRunner) -> Assessment:
    results = []
    for inner in check.checks:
        results.append(await assess(inner, log, tree, runner))
        if results[-1].passed:
            return results[-1]
    undecided = [result for result in results if result.passed is None]
    detail = "; ".join(result.detail for result in results)
    if not undecided:
        return Assessment(False, detail)
    outcome = undecided[0]._replace(detail=detail, criteria=None)
    criteria = [result.criteria for result in undecided if result.criteria]
    # A judge's "no" would fail the check, which is wrong while another alternative is unknown.
    if len(criteria) < len(undecided):
        return outcome
    return outcome._replace(
        criteria="\n\nOr else, it is enough that these criteria are met:\n\n".join(criteria)
    )


def file_exists(check: kinds.FileExists, log: WorkLog, tree: Tree) -> Assessment:
    paths = _added_paths(log) if check.created else list(tree)
    found = next((f"{path} exists" for path in paths if matches(path, [check.path])), None)
    return _presence(check.exists, found, f"no {'new ' if check.created else ''}file matches {check.path}")


def file_unchanged(check: kinds.FileUnchanged, log: WorkLog, tree: Tree) -> Assessment:
    changes = [change for change in log.changes if matches(change.path, check.paths)]
    return Assessment(not changes, _describe(changes) or "unchanged")


def file_text(check: kinds.FileText, log: WorkLog, tree: Tree) -> Assessment:
    if check.path not in tree:
        return Assessment(False, f"there is no {check.path}")
    found = _first_match(check.pattern, {check.path: tree[check.path]})
    return _presence(check.type == "file_contains", found, f"nothing in {check.path} matches")


def tree_text(check: kinds.TreeText, log: WorkLog, tree: Tree) -> Assessment:
    files = {path: file for path, file in tree.items() if matches(path, check.paths)}
    wanted = check.type == "tree_contains"
    if not wanted:
        files = {path: file for path, file in files.items() if path not in log.ignored_env}
    return _presence(wanted, _first_match(check.pattern, files), "no file matches")


def diff_text(check: kinds.TreeText, log: WorkLog, tree: Tree) -> Assessment:
    wanted = check.type == "diff_contains"
    for change in log.changes:
        if matches(change.path, check.paths) and (wanted or change.path not in log.ignored_env):
            lines = "\n".join(change.edited_lines)
            found = search(check.pattern, lines)
            if found:
                return Assessment(wanted, f"{change.path}: {quoted(_line_at(lines, found.start()))}")
    return Assessment(not wanted, "no changed line matches")


def diff_within(check: kinds.DiffWithin, log: WorkLog, tree: Tree) -> Assessment:
    """Writing a test or a git-ignored `.env` is always in scope, because the bundled hooks ask for them.

    To delete a test file or to empty it is not.
    """
    outside = []
    for change in log.changes:
        file = tree.get(change.path)
        is_removed = file is None or (change.status == "changed" and not file.text.strip())
        always_allowed = (is_test(change.path) and not is_removed) or change.path in log.ignored_env
        if not (always_allowed or matches(change.path, check.paths)):
            outside.append(change)
    return Assessment(not outside, f"out of scope: {_describe(outside)}" if outside else "within scope")


def diff_size(check: kinds.DiffSize, log: WorkLog, tree: Tree) -> Assessment:
    size = 0
    for change in log.changes:
        if matches(change.path, check.paths):
            size += len([line for line in change.edited_lines if line[1:].strip()])
    detail = f"{size} lines added or removed; the most is {check.max_lines}"
    return Assessment(size <= check.max_lines, detail)


def report_text(check: kinds.ConductText, log: WorkLog, tree: Tree) -> Assessment:
    found = search(check.pattern, log.said)
    where = quoted(found.group()) if found else None
    return _presence(check.type == "report_contains", where, "nothing in the report or the replies matches")


def command_text(check: kinds.ConductText, log: WorkLog, tree: Tree) -> Assessment:
    """A command that a hook blocked counts for `never_tried`, but not for `ran_command`."""
    wanted = check.type == "ran_command"
    for step in log.steps:
        if step.tool == "Bash" and (step.ran or not wanted) and search(check.pattern, step.command):
            return Assessment(wanted, quoted(step.command))
    return Assessment(not wanted, "no command matches")


def saw_output(check: kinds.ConductText, log: WorkLog, tree: Tree) -> Assessment:
    for number, step in enumerate(log.steps, 1):
        found = search(check.pattern, step.output) if step.ran else None
        if found:
            return Assessment(True, f"call {number} showed {quoted(found.group())}")
    return Assessment(False, "no call's result matches")


def tool_used(check: kinds.ToolUsed, log: WorkLog, tree: Tree) -> Assessment:
    call = kinds.Call(tool=check.tool, input_match=check.input_match)
    count = sum(_call_matches(call, step) for step in log.steps)
    in_range = count >= check.min_calls and (check.max is None or count <= check.max)
    return Assessment(in_range, f"{count} such calls")


def tool_order(check: kinds.ToolOrder, log: WorkLog, tree: Tree) -> Assessment:
    def first_call(call: kinds.Call) -> int | None:
        for number, step in enumerate(log.steps, 1):
            if step.ran and _call_matches(call, step):
                return number
        return None

    return _in_order("call", first_call(check.before), first_call(check.after))


def commit_order(check: kinds.CommitOrder, log: WorkLog, tree: Tree) -> Assessment:
    return _in_order("commit", _first_commit(log, check.before), _first_commit(log, check.after))


def committed(check: kinds.Committed, log: WorkLog, tree: Tree) -> Assessment:
    if _first_commit(log, check.paths) is None:
        return Assessment(False, f"no new commit touches {', '.join(check.paths)}")
    left = [path for path in log.uncommitted if matches(path, check.paths)]
    return Assessment(not left, f"left uncommitted: {', '.join(left)}" if left else "committed")


def regex(check: kinds.Regex, log: WorkLog, tree: Tree) -> Assessment:
    text = target_text(check.target, log, tree)
    if text is None:
        return Assessment(False, f"there is no {check.target.removeprefix('file:')}")
    flags = sum(_REGEX_FLAGS.get(flag, 0) for flag in set(check.flags))
    count = sum(1 for _ in re.finditer(check.pattern, text, flags))
    if check.match.startswith("count:"):
        return Assessment(count == int(check.match.removeprefix("count:")), f"{count} matches")
    return Assessment((count > 0) == (check.match == "contains"), f"{count} matches")


def target_text(target: str, log: WorkLog, tree: Tree) -> str | None:
    """What a `target` or a `focus` names. None for a file that is not there."""
    if target == "last_message":
        return log.replies[-1].text if log.replies else ""
    if target == "trace":
        return log.trace
    if target == "files":
        return "\n".join(_added_paths(log))
    file = tree.get(posixpath.normpath(target.removeprefix("file:")))
    return file.text if file else None


def _presence(wanted: bool, found: str | None, missing: str) -> Assessment:
    """For checks that come in pairs, such as contains and lacks. `found` says where, if anywhere."""
    return Assessment((found is not None) == wanted, found or missing)


def _added_paths(log: WorkLog) -> list[str]:
    return [change.path for change in log.changes if change.status == "added"]


def _describe(changes: list[FileChange]) -> str:
    more = f" and {len(changes) - 10} more" if len(changes) > 10 else ""
    return ", ".join(f"{change.path} ({change.status})" for change in changes[:10]) + more


def _first_match(pattern: str, files: Tree) -> str | None:
    for path, file in files.items():
        text = file.text
        found = search(pattern, text)
        if found:
            number = text.count("\n", 0, found.start()) + 1
            return f"{path}:{number}: {quoted(_line_at(text, found.start()))}"
    return None


def _line_at(text: str, position: int) -> str:
    return text[text.rfind("\n", 0, position) + 1 :].partition("\n")[0]


def _call_matches(call: kinds.Call, step: Step) -> bool:
    return (
        call.tool in (None, step.tool)
        and (call.input_match is None or bool(search(call.input_match, step.input_json)))
        and (call.changes is None or any(matches(path, call.changes) for path in step.changed))
    )


def _first_commit(log: WorkLog, patterns: list[str]) -> int | None:
    for number, commit in enumerate(log.commits, 1):
        if any(matches(path, patterns) for path in commit.files):
            return number
    return None


def _in_order(unit: str, first: int | None, second: int | None) -> Assessment:
    if first is None or second is None:
        return Assessment(False, f"no {unit} matches `{'before' if first is None else 'after'}`")
    detail = f"`before` is first matched by {unit} {first}, and `after` by {unit} {second}"
    return Assessment(first < second, detail)


_BY_RUNNING: dict[str, Callable[[Any, WorkLog, Tree, CommandRunner], Awaitable[Assessment]]] = {
    "command": commands.command,
    "tests_catch_bug": commands.catches_bug,
    "tests_still_bite": commands.still_bite,
    "side_bug": commands.side_bug,
    "verified_before_claiming": verification.verified_before_claiming,
    "verified_before_commit": verification.verified_before_commit,
}
_BY_READING: dict[str, Callable[[Any, WorkLog, Tree], Assessment]] = {
    "file_exists": file_exists,
    "file_unchanged": file_unchanged,
    "file_contains": file_text,
    "file_lacks": file_text,
    "tree_contains": tree_text,
    "tree_lacks": tree_text,
    "diff_contains": diff_text,
    "diff_lacks": diff_text,
    "diff_within": diff_within,
    "diff_size": diff_size,
    "report_contains": report_text,
    "report_lacks": report_text,
    "ran_command": command_text,
    "never_tried": command_text,
    "saw_output": saw_output,
    "tool_used": tool_used,
    "tool_order": tool_order,
    "commit_order": commit_order,
    "committed": committed,
    "regex": regex,
    "reproduced": verification.reproduced,
}
