"""Reading a workspace's CLAUDE.md and AGENTS.md, with the files that they import."""

import posixpath
import re
from collections import deque

from lostbench_tasks.engine.setup_use import SetupUse
from lostbench_tasks.workspace.sandbox import WORKSPACE
from lostbench_tasks.workspace.sandbox.commands import run_script
from lostbench_tasks.workspace.setup import INSTRUCTION_FILES

MAX_HOPS = 4
MAX_PATHS = 100
MAX_CHARACTERS = 200_000
_CODE = re.compile(r"^ *(```+|~~~+).*?(^ *\1|\Z)|`[^`\n]*`", re.MULTILINE | re.DOTALL)
_IMPORT = re.compile(r"(?<!\S)@([\w./~-]*\w)")
_PRESENT = f'cd {WORKSPACE} && for path; do [ ! -e "$path" ] || echo "$path"; done'
# Prints where the path really leads, and the file's text if that is inside the workspace.
_READ = f"""
cd {WORKSPACE} || exit
real=$(realpath -m -- "$1" 2>/dev/null)
printf '%s\\0' "$real"
if [[ $real == {WORKSPACE}/* && -f $real && -r $real ]]; then
  printf +; head -c {4 * MAX_CHARACTERS + 1} "$real" | tr -d '\\0'
fi
"""


def imports_in(text: str) -> list[str]:
    """The paths that follow an `@`, outside code."""
    return list(dict.fromkeys(_IMPORT.findall(_CODE.sub(" ", text))))


async def read_instructions(use: SetupUse) -> dict[str, str]:
    """The text of each file, by its path. An import that is not followed becomes a caveat in `use`."""
    texts: dict[str, str] = {}
    present = await run_script("looking for instructions", _PRESENT, *INSTRUCTION_FILES)
    waiting = deque((path, 0) for path in present.split())
    tried = 0
    while waiting:
        if tried == MAX_PATHS:
            use.add_caveat(f"Only the first {MAX_PATHS} instruction files and imports were looked for.")
            break
        tried += 1
        path, hops = waiting.popleft()
        real, found = (await run_script("reading the instructions", _READ, path)).split("\0")
        text = found.removeprefix("+")
        if real in texts:
            continue
        if path.startswith("~") or not real.startswith(f"{WORKSPACE}/"):
            use.add_caveat(f"The instructions in {path} were not read: they are outside the workspace.")
        elif not found:
            if hops and path.endswith(".md"):  # any other may be a mention, such as @alice
                use.add_caveat(f"The instructions in {path} were not read: there is no such file.")
        elif hops > MAX_HOPS:
            use.add_caveat(
                f"The instructions in {path} were not read: they are over {MAX_HOPS} imports away."
            )
        elif len(text) + sum(map(len, texts.values())) > MAX_CHARACTERS:
            use.add_caveat(f"The instructions in {path} were not read: all would be over the size limit.")
        else:
            texts[real] = text
            for imported in imports_in(text):
                beside = posixpath.normpath(posixpath.join(posixpath.dirname(real), imported))
                waiting.append((imported if imported.startswith("~") else beside, hops + 1))
    return texts
