"""Running the hooks of one event in the sandbox, and keeping count of what they did."""

import json
import logging
import math
import secrets
import shlex
from typing import Any

from inspect_ai.util import warn_once

from lostbench_tasks.engine.setup_use import SetupUse
from lostbench_tasks.workspace.changes import LIST_FILES, ChangeTracker
from lostbench_tasks.workspace.files import File
from lostbench_tasks.workspace.hooks import FOLDER_VARIABLE, Hook, HookSet
from lostbench_tasks.workspace.hooks.protocol import HookAnswer, read_answer
from lostbench_tasks.workspace.sandbox import WORKSPACE, plugin_variables
from lostbench_tasks.workspace.sandbox.commands import SCRIPT_SECONDS, WorkspaceError, packed, run_script

logger = logging.getLogger(__name__)

ENV_FILE = "/var/tmp/.session-env"
"""What `SessionStart` hooks write here is run before each of the agent's commands."""
_TIMEOUT_EXIT_CODES = ("124", "137")
_KEPT_CHARACTERS = 500
# After the folder, each hook has three arguments: its time limit, its variables and its command.
_RUN_HOOKS = f"""
export {FOLDER_VARIABLE}=$1 CLAUDE_PROJECT_DIR={WORKSPACE} PYTHONNOUSERSITE=1
folder=$1; shift
rm -rf "$folder" && mkdir "$folder" && tar -xmf - -C "$folder" && cd {WORKSPACE} || exit
before=$({LIST_FILES}) count=0
while (( $# )); do
  run=$folder/run$(( count++ ))
  (eval "$2"; timeout -k 1 "$1" sh -c "$3" <"$folder/event" >"$run.out" 2>"$run.err"; echo $? >"$run.code") &
  shift 3
done >/dev/null 2>&1
wait
for (( n = 0; n < count; n++ )); do
  out=$(<"$folder/run$n.out") err=$(<"$folder/run$n.err")
  printf '%s\\0' "$(<"$folder/run$n.code")" "${{out::200000}}" "${{err::10000}}"
done
rm -rf "$folder"
printf '%s\\0' "$before" "$({LIST_FILES})"
"""


class HookRunner:
    """Runs hooks through one trial. The hooks of an event run side by side, as in Claude Code."""

    def __init__(self, hooks: HookSet, changes: ChangeTracker, session: str, home: str) -> None:
        self._hooks, self._changes, self._session, self._home = hooks, changes, session, home
        self._folder = f"/var/tmp/.{secrets.token_hex(8)}"

    async def fire(self, name: str, fields: dict[str, Any], transcript: str) -> list[HookAnswer]:
        """Run the hooks that match the event `name`. `transcript` is the conversation so far."""
        event = {
            "session_id": self._session,
            "transcript_path": f"{self._folder}/transcript.jsonl",
            "cwd": WORKSPACE,
            "permission_mode": "bypassPermissions",
            "hook_event_name": name,
            **fields,
        }
        # A command that is declared twice runs once.
        matching = {(hook.plugin, hook.command): hook for hook in self._hooks.hooks if hook.runs_on(event)}
        if not matching:
            return []
        hooks = list(matching.values())
        inputs = {
            "event": File(json.dumps(event, separators=(",", ":")).encode() + b"\n"),
            "transcript.jsonl": File(transcript.encode(errors="replace")),
        }
        arguments = [self._folder]
        for hook in hooks:
            arguments += [str(hook.seconds), self._exports(hook), hook.command]
        printed = await run_script(
            "running the hooks",
            _RUN_HOOKS,
            *arguments,
            stdin=packed(self._hooks.files | inputs),
            seconds=SCRIPT_SECONDS + math.ceil(max(hook.seconds for hook in hooks)),
        )

        parts = printed.split("\0")[:-1]
        if len(parts) != 3 * len(hooks) + 2 or not all(code.isdigit() for code in parts[:-2:3]):
            raise WorkspaceError("the hooks' answers could not be read")
        self._changes.note_hook_writes(*parts[-2:])
        answers = []
        for index, hook in enumerate(hooks):
            code, out, err = parts[3 * index : 3 * index + 3]
            answers.append(read_answer(hook, None if code in _TIMEOUT_EXIT_CODES else int(code), out, err))
        return answers

    def _exports(self, hook: Hook) -> str:
        variables = plugin_variables(hook.plugin, self._home) if hook.plugin else dict(self._hooks.variables)
        if hook.event == "SessionStart":
            variables["CLAUDE_ENV_FILE"] = ENV_FILE
        script = "".join(f"export {key}={shlex.quote(text)}; " for key, text in variables.items())
        return script + 'mkdir -p "$CLAUDE_PLUGIN_DATA"' if hook.plugin else script


def count_answer(setup: SetupUse, answer: HookAnswer) -> None:
    use = setup.use_of(answer.hook.name, answer.hook.event)
    use.runs += 1
    use.objections += answer.objection is not None or answer.ends_turn
    use.contexts += bool(answer.context)
    if answer.message:
        use.messages += 1
        use.last_message = answer.message[:_KEPT_CHARACTERS]
    if answer.error:
        use.errors += 1
        use.last_error = answer.error.strip().split("\n")[-1][:_KEPT_CHARACTERS]
        warn_once(logger, f"The hook {use.hook} failed on {use.event} ({use.last_error}).")
