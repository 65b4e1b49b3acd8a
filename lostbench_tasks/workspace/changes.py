"""What the agent changed in the workspace: in each of its calls, and over the whole trial."""

import difflib
import posixpath

from lostbench_tasks.workspace.files import CACHES, File, Tree
from lostbench_tasks.workspace.sandbox import WORKSPACE, absolute
from lostbench_tasks.workspace.sandbox.commands import run_script
from lostbench_tasks.workspace.work_log import Commit, FileChange, Step, WorkLog

_PRUNED = " -o ".join(f"-name {name}" for name in CACHES)
LIST_FILES = f"cd {WORKSPACE} && find . \\( {_PRUNED} \\) -prune -o -type f -exec cksum {{}} + 2>/dev/null"
_COUNT_COMMITS_AND_LIST_FILES = f"""
cd {WORKSPACE} || exit
[ -e .git ] && git reflog --all --format=%H --grep-reflog=^commit 2>/dev/null | sort -u | wc -l || echo 0
{LIST_FILES} || true
"""
_MAX_DIFFLIB_LINES = 20_000
# Prints the new commits, the uncommitted files and the ignored .env files, with the byte 2 between them.
_HISTORY = f"""
cd {WORKSPACE} && [ -e .git ] || {{ printf '\\2\\2'; exit; }}
git -c core.quotePath=false log --reverse --no-renames --name-only --format=%x01%s HEAD ${{1:+"^$1"}} --
printf '\\2'
( # An index of our own, as the agent's can be told to hide a change.
  GIT_INDEX_FILE=$(mktemp -u) && export GIT_INDEX_FILE && git read-tree HEAD
  git status --porcelain --no-renames --untracked-files=all -z; rm -f "$GIT_INDEX_FILE" )
printf '\\2'; git ls-files --others --ignored --exclude-standard -z ':(glob)**/.env*'
true
"""

Checksums = dict[str, str]
"""By the file's path in the workspace."""


class ChangeTracker:
    """Tells which call changed a file, or that a hook did.

    Files are compared between calls, so that no shell command has to be understood.
    """

    def __init__(self) -> None:
        self.pending: list[Step] = []
        """The steps whose changes have not been recorded yet."""
        self._first: Checksums = {}
        self._latest: Checksums | None = None
        self._commits = 0
        self._hook_writes: dict[str, list[tuple[str | None, str | None]]] = {}
        """For each path, its checksums before and after each run of hooks that changed it."""

    def note_hook_writes(self, listing_before: str, listing_after: str) -> None:
        """Each listing is what `LIST_FILES` printed."""
        before, after = _checksums_in(listing_before), _checksums_in(listing_after)
        for path in _changed_paths(before, after):
            self._hook_writes.setdefault(path, []).append((before.get(path), after.get(path)))

    async def update(self) -> None:
        """Record in the pending steps what has changed since the last time."""
        if self._latest is not None and not self.pending:
            return
        before, commits_before = self._latest, self._commits
        self._commits, now = await _commits_and_checksums()
        self._latest = now
        if before is None:
            self._first = now
            return
        committed = self._commits > commits_before
        if committed:
            self._step_that_mentions("commit").committed = True
        changed = [path for path in _changed_paths(before, now) if not self._by_hooks(path, before, now)]
        for path in changed:
            self._step_that_changed(path).changed[path] = now.get(path, "")
        if changed or committed:
            self.pending = []
        else:  # Claude Code has all the calls of a message approved first, so these may not have run yet
            self.pending = [step for step in self.pending if step.ok is None]

    async def files_of_hooks(self, steps: list[Step]) -> list[str]:
        """The files that differ from the trial's start, and that only hooks have changed."""
        if not self._hook_writes:
            return []
        _, now = await _commits_and_checksums()
        by_agent = {path for step in steps for path in step.changed}
        changed = _changed_paths(self._first, now)
        return [path for path in changed if path not in by_agent and self._by_hooks(path, self._first, now)]

    def _by_hooks(self, path: str, before: Checksums, after: Checksums) -> bool:
        """Whether hooks alone took the file from its state in `before` to its state in `after`."""
        reached = {before.get(path)}
        for old, new in self._hook_writes.get(path, []):
            if old in reached:
                reached.add(new)
        return after.get(path) in reached

    def _step_that_changed(self, path: str) -> Step:
        for step in self.pending:
            if absolute(str(step.arguments.get("file_path"))) == posixpath.join(WORKSPACE, path):
                return step
        return self._step_that_mentions(posixpath.basename(path))

    def _step_that_mentions(self, text: str) -> Step:
        """The first pending step with `text` in its command, or else the last pending step."""
        return next((step for step in self.pending if text in step.command), self.pending[-1])


async def _commits_and_checksums() -> tuple[int, Checksums]:
    commits, _, listing = (await run_script("listing files", _COUNT_COMMITS_AND_LIST_FILES)).partition("\n")
    return int(commits), _checksums_in(listing)


def _checksums_in(listing: str) -> Checksums:
    rows = [line.partition(" ./") for line in listing.split("\n")]
    return {path: checksum for checksum, _, path in rows if path}


def _changed_paths(before: Checksums, after: Checksums) -> list[str]:
    return [path for path in sorted(before | after) if before.get(path) != after.get(path)]


async def note_outcome(log: WorkLog, before: Tree, after: Tree, start: str, report: str) -> None:
    """Complete `log`. `start` is the commit that the agent began at, and `report` its report's path."""
    log.changes = [change for change in changes_between(before, after) if change.path not in log.setup_files]
    log.report = after[report].text if report in after and after[report] != before.get(report) else None
    history, status, ignored = (await run_script("reading the history", _HISTORY, start)).rsplit("\2", 2)
    for commit in history.split("\1")[1:]:
        subject, *paths = commit.split("\n")
        log.commits.append(Commit(subject=subject, files=[path for path in paths if path]))
    log.uncommitted = [
        entry[3:] for entry in status.split("\0") if entry and entry[3:] not in log.setup_files
    ]
    log.ignored_env = [path for path in ignored.split("\0") if path]


def changes_between(before: Tree, after: Tree) -> list[FileChange]:
    changes = []
    for path in sorted(before | after):
        old, new = before.get(path), after.get(path)
        if old is None or new is None:
            changes.append(FileChange(path=path, status="deleted" if old else "added", lines=_diff(old, new)))
        elif (old.content, old.link) != (new.content, new.link):
            changes.append(FileChange(path=path, status="changed", lines=_diff(old, new)))
    return changes


def _is_binary(file: File) -> bool:
    return b"\0" in file.content and "\N{REPLACEMENT CHARACTER}" in file.text


def _diff(old: File | None, new: File | None) -> list[str]:
    # A file that was text is still read as text, or odd bytes in a comment would hide the agent's edits.
    if all(_is_binary(file) for file in (old, new) if file):
        return ["(a binary file)"]
    old_lines = old.text.replace("\0", "").splitlines() if old else []
    new_lines = new.text.replace("\0", "").splitlines() if new else []
    if min(len(old_lines), len(new_lines)) <= _MAX_DIFFLIB_LINES:
        return list(difflib.unified_diff(old_lines, new_lines, lineterm=""))[2:]
    # difflib can take quadratic time, so very long files are compared as sets of lines.
    shared = set(old_lines) & set(new_lines)
    removed = [f"-{line}" for line in old_lines if line not in shared]
    return removed + [f"+{line}" for line in new_lines if line not in shared]
