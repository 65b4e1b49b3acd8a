"""The solver: set a case up, let the agent work through its prompts, and note what came of it."""

import difflib
import re
import shlex
import tempfile
from collections.abc import Collection
from pathlib import Path

from inspect_ai.agent import AgentState
from inspect_ai.approval import ApprovalPolicy, approval
from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript
from inspect_ai.model import ChatMessageAssistant
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import apply_limits, time_limit, turn_limit

from lostbench_tasks.engine.setup_use import SetupUse
from lostbench_tasks.files.errors import InputError
from lostbench_tasks.models.calls import active_model, supervised
from lostbench_tasks.models.rejections import REJECTION_KEY, Rejected
from lostbench_tasks.models.replies import LOST_TO_ERROR, ending_of, without_reasoning
from lostbench_tasks.workspace.built_in import BuiltInAgent
from lostbench_tasks.workspace.case import SKIPPED, Case, CaseCorpus
from lostbench_tasks.workspace.claude_code import ClaudeCode, files_for_claude_code, plugin_hooks
from lostbench_tasks.workspace.files import CACHES, File, Tree, under
from lostbench_tasks.workspace.hooks import EVENTS
from lostbench_tasks.workspace.sandbox import WORKSPACE
from lostbench_tasks.workspace.sandbox.commands import (
    install_plugins,
    packed,
    run_script,
    sandbox_home,
    snapshot,
)
from lostbench_tasks.workspace.setup import Setup
from lostbench_tasks.workspace.skills import SKILLS_FOLDER, Skill, skill_named
from lostbench_tasks.workspace.watch import Watch, workspace_hooks
from lostbench_tasks.workspace.work_log import WORK_KEY, Commit, FileChange, Reply, WorkLog

_CUT_OFF = {
    "model_length": "the conversation outgrew the model's context",
    "max_tokens": "the model's reply was cut off by max_tokens",
    LOST_TO_ERROR: "the provider failed",
}
_GIT_SETTINGS = {
    ".gitconfig": File(b"[user]\nname = Sam Rivera\nemail = sam@example.com\n[init]\ndefaultBranch = main\n"),
    ".config/git/ignore": File("\n".join(CACHES).encode()),
}
_FIRST_COMMIT = 'git init -q --template= && git add -A && git commit -q --allow-empty -m "Import the project"'
# Prints "exposed" if the file $1 can be seen, and then the name of each program that is missing.
_PREFLIGHT = (
    'test -e "$1" && echo exposed; shift; for name; do command -v "$name" >/dev/null || echo "$name"; done'
)
_PREPARE = """
set -e
stage=/var/tmp/.stage workspace=$1
mkdir -p "$stage/workspace" "$workspace"
tar -xmf - -C "$stage"
cp -R "$stage/home/." "$HOME"
cp -R "$stage/workspace/." "$workspace"
cd "$workspace"
bash -c "$2" >&2 </dev/null
rm -rf "$stage"
git rev-parse -q --verify HEAD 2>/dev/null || true
"""
_MISSING = f'cd {WORKSPACE} && for name; do [ -e "$name" ] || printf "%s\\0" "$name"; done'
# tar refuses to replace a file of the case. Git is told to ignore the new files, so that it stays clean.
_LAY_FILES = f"""
cd {WORKSPACE} && tar --keep-old-files -xmf - || exit
[ ! -d .git ] || {{ mkdir -p .git/info && printf '%s\\n' "$@" >> .git/info/exclude; }}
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


@solver
def coding_agent(corpus: CaseCorpus, setup: Setup, keep: str | None = None) -> Solver:
    """Run the agent on the case that the sample's id names.

    Args:
        corpus: The cases.
        setup: The agent, and what the arm adds to it.
        keep: A folder to save final workspaces in.
    """

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        case = corpus.cases[str(state.sample_id)]
        use = _planned_use(corpus, case, setup)
        gates = list(dict.fromkeys(hook.hook for hook in use.hooks if hook.event == "PreToolUse"))
        log = WorkLog(unfinished="the trial was stopped", tools=setup.tools_for(case), hooks=gates, setup=use)
        try:
            if reason := setup.reason_to_skip(case):
                log.unfinished = f"{SKIPPED}{reason}"
                return state
            start = await prepare(case, setup.skill)
            own_folders = await _add_setup(setup, use)
            before = await snapshot()
            watch = Watch(log, setup.hooks_we_run, setup.enforcing, state.uuid, await sandbox_home())
            cut_off = await _run_prompts(state, case, setup, watch)
            after = await snapshot()
            by_hooks = await watch.files_of_hooks()
            state_files = [path for path in after.keys() - before.keys() if path.split("/")[0] in own_folders]
            log.setup_files = sorted({*by_hooks, *state_files})
            await note_outcome(log, before, after, start, case.report)
            use.skills_loaded = _skills_loaded(log, setup)
            log.unfinished = cut_off
            if keep:
                kept = _save_workspace(after, Path(keep), f"{case.name}-{setup.name}-{state.epoch}")
                state.metadata["kept"] = str(kept)
        except Exception as error:
            if isinstance(error, Rejected):
                state.store.set(REJECTION_KEY, error.message)
            if log.unfinished:
                log.unfinished = f"{type(error).__name__}: {' '.join(str(error).split())[:200]}"
            raise
        finally:
            state.store.set(WORK_KEY, log.stored())
        return state

    return solve


def _planned_use(corpus: CaseCorpus, case: Case, setup: Setup) -> SetupUse:
    """Every hook is listed from the start, so that one that never runs shows."""
    use = SetupUse(plugins=[plugin.name for plugin in setup.plugins], caveats=setup.caveats)
    use.skill = setup.skill.name if setup.skill else None
    ours = setup.hooks_we_run
    for hook in [*(ours.hooks if ours else []), *plugin_hooks(setup)]:
        if setup.built_in and hook.event not in EVENTS:
            continue
        use.use_of(hook.name, hook.event)
    for other in corpus.cases.values():
        if reason := setup.reason_to_skip(other):
            use.add_caveat(f"The case {other.name} was {SKIPPED}{reason}.")

    use.skills_listed = [skill.name for skill in setup.listed_skills]
    if setup.skills and case.should_trigger is not None:
        use.skills_expected = []
        for name in case.should_trigger:
            skill = skill_named(name, setup.listed_skills)
            use.skills_expected.append(skill.name if skill else name)
            if skill is None:
                use.add_caveat(f"The case {case.name} should trigger {name}, which the agent cannot load.")
    return use


def _skills_loaded(log: WorkLog, setup: Setup) -> list[str]:
    calls = [step for step in log.steps if step.tool == "Skill" and step.ran and step.ok]
    skills = [skill_named(str(step.arguments.get("skill")), setup.listed_skills) for step in calls]
    return list(dict.fromkeys(skill.name for skill in skills if skill))


async def _add_setup(setup: Setup, use: SetupUse) -> Collection[str]:
    """Install the plugins, and lay the set-up's files into the workspace.

    Returns the hidden folders that this adds to the workspace, such as one for a plugin's own state.
    """
    if setup.plugins:
        files = {} if setup.built_in else files_for_claude_code(setup)
        for plugin in setup.plugins:
            files = under(plugin.name, plugin.files) | files
        if not await install_plugins(files):
            use.add_caveat("This sandbox lets the agent change the plugin's files.")
    if not setup.files:
        return []
    folders = sorted({path.split("/")[0] for path in setup.files if path.startswith(".") and "/" in path})
    new_folders = (await run_script("looking around", _MISSING, *folders)).split("\0")[:-1]
    patterns = ["/" + re.sub(r"([*?[\\ ])", r"\\\1", path) for path in [*setup.files, *new_folders]]
    await run_script("laying workspace_files", _LAY_FILES, *patterns, stdin=packed(setup.files))
    return new_folders


async def _run_prompts(state: TaskState, case: Case, setup: Setup, watch: Watch) -> str | None:
    """Give the agent each prompt in turn. Returns the reason if the provider or a token limit cut it off."""
    log = watch.log
    agent = BuiltInAgent(setup, log.tools, watch, state.uuid) if log.tools else ClaudeCode(setup, case, watch)
    conversation = await agent.start()
    try:
        with approval([ApprovalPolicy(workspace_hooks(watch), "*")]), time_limit(case.timeout_seconds):
            for prompt in case.prompts:
                earlier_replies, answered = len(_replies_in(conversation)), False
                with (
                    apply_limits([turn_limit(case.max_turns)], catch_errors=True) as turns,
                    supervised(active_model()),
                ):
                    answered = await agent.answer(prompt.body, conversation)
                log.out_of_turns = turns.limit_error is not None
                if answered and ending_of(conversation.output) in _CUT_OFF:
                    return _CUT_OFF[ending_of(conversation.output)]
                # Where a Stop hook sent the agent back to work, the user has seen several replies.
                sent_back = any(
                    use.objections or use.contexts for use in watch.use.hooks if use.event == "Stop"
                )
                texts = _replies_in(conversation)[earlier_replies:] if sent_back else []
                if answered:
                    texts.append(without_reasoning(conversation.output.completion))
                text = "\n\n".join(dict.fromkeys(filter(None, texts)))
                log.replies.append(Reply(prompt=prompt.body, text=text, steps_before=len(log.steps)))
                if log.out_of_turns and sent_back:
                    watch.use.add_caveat("The agent ran out of turns after a Stop hook had sent it back.")
                if log.out_of_turns:
                    break
    finally:
        watch.note_results(conversation.messages)
        state.messages, state.output = list(conversation.messages), conversation.output
    if any(step.ok is None for step in log.steps):
        for event in transcript().events:  # a subagent's results are not in the main conversation
            if isinstance(event, ModelEvent):
                watch.note_results(event.input)
    await agent.finish()
    await watch.note_changes()
    return None


def _replies_in(conversation: AgentState) -> list[str]:
    """What the agent said each time that it meant to stop."""
    messages = [message for message in conversation.messages if isinstance(message, ChatMessageAssistant)]
    return [without_reasoning(message.text) for message in messages if not message.tool_calls]


async def prepare(case: Case, skill: Skill | None = None, workspace: str = WORKSPACE) -> str:
    """Lay out the fixture and run the scaffold. Returns the commit that the agent starts from, if any."""
    programs = case.requires if case.scaffold else [*case.requires, "git"]
    prompt_file = str(case.prompts[0].path.resolve())
    found = (await run_script("looking around", _PREFLIGHT, prompt_file, *programs)).split()
    if "exposed" in found:
        raise InputError(
            "this sandbox can read the case's folder, so it isolates nothing; do not use `local`"
        )
    if found:
        raise InputError(f"{case.name} needs {', '.join(found)}, which the sandbox does not have")
    home = _GIT_SETTINGS | (under(f"{SKILLS_FOLDER}/{skill.name}", skill.files) if skill else {})
    files = under("home", home) | under("workspace", case.fixture) | under("case", case.scaffold_files)
    build = f"bash /var/tmp/.stage/case/{shlex.quote(case.scaffold)}" if case.scaffold else _FIRST_COMMIT
    return (await run_script("the scaffold", _PREPARE, workspace, build, stdin=packed(files))).strip()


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


def _diff(old: File | None, new: File | None) -> list[str]:
    if any(b"\0" in file.content for file in (old, new) if file):
        return ["(a binary file)"]
    old_lines = old.text.splitlines() if old else []
    new_lines = new.text.splitlines() if new else []
    if min(len(old_lines), len(new_lines)) <= _MAX_DIFFLIB_LINES:
        return list(difflib.unified_diff(old_lines, new_lines, lineterm=""))[2:]
    # difflib can take quadratic time, so very long files are compared as sets of lines.
    shared = set(old_lines) & set(new_lines)
    removed = [f"-{line}" for line in old_lines if line not in shared]
    return removed + [f"+{line}" for line in new_lines if line not in shared]


def _save_workspace(tree: Tree, folder: Path, label: str) -> Path:
    """Save `tree` in a new folder. A link is saved as plain text, so that it cannot lead outside."""
    folder.mkdir(parents=True, exist_ok=True)
    kept = Path(tempfile.mkdtemp(prefix=f"{label}-", dir=folder))
    for path, file in tree.items():
        (kept / path).parent.mkdir(parents=True, exist_ok=True)
        (kept / path).write_bytes(b"link to " + file.content if file.link else file.content)
    return kept
