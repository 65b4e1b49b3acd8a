"""Telling which files have changed, and whether a hook changed them or the agent did."""

from lostbench_tasks.workspace.files import CACHES
from lostbench_tasks.workspace.sandbox import WORKSPACE

_PRUNED = " -o ".join(f"-name {name}" for name in CACHES)
LIST_FILES = f"cd {WORKSPACE} && find . \\( {_PRUNED} \\) -prune -o -type f -exec cksum {{}} + 2>/dev/null"

Checksums = dict[str, str]
"""By the file's path in the workspace."""


def read_checksums(listing: str) -> Checksums:
    """`listing` is what `LIST_FILES` printed."""
    rows = [line.partition(" ./") for line in listing.split("\n")]
    return {path: checksum for checksum, _, path in rows if path}


def changed_paths(before: Checksums, after: Checksums) -> list[str]:
    return [path for path in sorted(before | after) if before.get(path) != after.get(path)]


class HookWrites:
    """The changes that were made while hooks ran, in order."""

    def __init__(self) -> None:
        self.changes: dict[str, list[tuple[str | None, str | None]]] = {}

    def add(self, listing_before: str, listing_after: str) -> None:
        before, after = read_checksums(listing_before), read_checksums(listing_after)
        for path in changed_paths(before, after):
            self.changes.setdefault(path, []).append((before.get(path), after.get(path)))

    def explain(self, path: str, before: Checksums, after: Checksums) -> bool:
        """Whether hooks alone took the file from its state in `before` to its state in `after`."""
        reached = {before.get(path)}
        for old, new in self.changes.get(path, []):
            if old in reached:
                reached.add(new)
        return after.get(path) in reached
