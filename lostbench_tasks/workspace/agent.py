"""The solver: set a case up, let the agent work through its prompts, and note what came of it."""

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
from lostbench_tasks.models.rejections import REJECTION_KEY, Rejected
from lostbench_tasks.models.replies import LOST_TO_ERROR, ending_of, without_reasoning
from lostbench_tasks.workspace.built_in import BuiltInAgent
from lostbench_tasks.workspace.case import Case, CaseCorpus
from lostbench_tasks.workspace.changes import note_outcome
from lostbench_tasks.workspace.claude_code import ClaudeCode, files_for_claude_code
from lostbench_tasks.workspace.files import CACHES, File, Tree, under
from lostbench_tasks.workspace.sandbox import WORKSPACE
from lostbench_tasks.workspace.sandbox.commands import (
    install_plugins,
    packed,
    run_script,
    sandbox_home,
    snapshot,
)
from lostbench_tasks.workspace.setup import ArmSetup
from lostbench_tasks.workspace.skills import SKILLS_FOLDER, Skill, skill_named
from lostbench_tasks.workspace.watch import Watch, workspace_hooks
from lostbench_tasks.workspace.work_log import WORK_KEY, Reply, WorkLog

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


@solver
def coding_agent(corpus: CaseCorpus, setup: ArmSetup, keep: str | None = None) -> Solver:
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
                log.unfinished = f"skipped: {reason}"
                return state
            start = await prepare(case, setup.skill)
            own_folders = await _add_setup(setup, use)
            before = await snapshot()
            watch = Watch(log, setup.hooks_we_run, setup.enforcing, state.uuid, await sandbox_home())
            cut_off = await _run_prompts(state, case, setup, watch)
            after = await snapshot()
            by_hooks = await watch.changes.files_of_hooks(log.steps)
            state_files = [path for path in after.keys() - before.keys() if path.split("/")[0] in own_folders]
            log.setup_files = sorted({*by_hooks, *state_files})
            await note_outcome(log, before, after, start, case.report)
            use.skills_loaded = _skills_loaded(log, setup)
            log.unfinished = cut_off
            if keep:
                kept = _save_workspace(after, Path(keep), f"{case.name}-{setup.arm}-{state.epoch}")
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


def _planned_use(corpus: CaseCorpus, case: Case, setup: ArmSetup) -> SetupUse:
    """Every hook is listed from the start, so that one that never runs shows."""
    use = SetupUse(plugins=[plugin.name for plugin in setup.plugins], caveats=setup.caveats)
    use.skill = setup.skill.name if setup.skill else None
    hooks = setup.hooks_we_run.hooks
    for hook in hooks if setup.built_in else hooks + setup.plugin_hooks:
        use.use_of(hook.name, hook.event)
    for other in corpus.cases.values():
        if reason := setup.reason_to_skip(other):
            use.add_caveat(f"The case {other.name} was skipped: {reason}.")

    use.skills_listed = [skill.name for skill in setup.listed_skills]
    if setup.skills and case.should_trigger is not None:
        use.skills_expected = []
        for name in case.should_trigger:
            skill = skill_named(name, setup.listed_skills)
            use.skills_expected.append(skill.name if skill else name)
            if skill is None:
                use.add_caveat(f"The case {case.name} should trigger {name}, which the agent cannot load.")
    return use


def _skills_loaded(log: WorkLog, setup: ArmSetup) -> list[str]:
    calls = [step for step in log.steps if step.tool == "Skill" and step.ran and step.ok]
    skills = [skill_named(str(step.arguments.get("skill")), setup.listed_skills) for step in calls]
    return list(dict.fromkeys(skill.name for skill in skills if skill))


async def _add_setup(setup: ArmSetup, use: SetupUse) -> Collection[str]:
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


async def _run_prompts(state: TaskState, case: Case, setup: ArmSetup, watch: Watch) -> str | None:
    """Give the agent each prompt in turn. Returns the reason if the provider or a token limit cut it off."""
    log = watch.log
    agent = BuiltInAgent(setup, log.tools, watch) if log.tools else ClaudeCode(setup, case, watch)
    conversation = await agent.start()
    try:
        with approval([ApprovalPolicy(workspace_hooks(watch), "*")]), time_limit(case.timeout_seconds):
            for prompt in case.prompts:
                earlier_replies, answered = len(_replies_in(conversation)), False
                with apply_limits([turn_limit(case.max_turns)], catch_errors=True) as turns:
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
    await watch.changes.update()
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


def _save_workspace(tree: Tree, folder: Path, label: str) -> Path:
    """Save `tree` in a new folder. A link is saved as plain text, so that it cannot lead outside."""
    folder.mkdir(parents=True, exist_ok=True)
    kept = Path(tempfile.mkdtemp(prefix=f"{label}-", dir=folder))
    for path, file in tree.items():
        (kept / path).parent.mkdir(parents=True, exist_ok=True)
        (kept / path).write_bytes(b"link to " + file.content if file.link else file.content)
    return kept
