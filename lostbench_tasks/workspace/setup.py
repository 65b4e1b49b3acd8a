"""What an arm puts around the agent: a skill, hooks, a plugin, files in the workspace, or nothing."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from lostbench_tasks.engine.records import ENFORCED_ARMS, WORDED_ARMS
from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import bundled, digest, read_prompt
from lostbench_tasks.workspace.case import Case
from lostbench_tasks.workspace.files import Tree, read_tree, tree_hash
from lostbench_tasks.workspace.hooks import EVENTS, Hook, HookSet
from lostbench_tasks.workspace.hooks.loading import load_hooks
from lostbench_tasks.workspace.plugin import Plugin, load_plugin, plugin_with_hooks_at
from lostbench_tasks.workspace.sandbox import WORKSPACE
from lostbench_tasks.workspace.skills import SKILLS_FOLDER, ListedSkill, Skill, load_skill

AGENTS = ("react", "claude_code")
DEFAULT_SKILL = "careful-change"
TOOLS = ("Bash", "Read", "Write", "Edit", "Glob", "Grep", "Skill")
"""Those of the built-in agent."""
READING_TOOLS = ("Read", "Glob", "Grep", "Skill")
INSTRUCTION_FILES = ("CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md")
_READ_BY_CLAUDE_CODE = ("settings.json", "settings.local.json", "skills", "commands", "agents", "rules")


@dataclass(frozen=True)
class ArmSetup:
    arm: str
    agent: str
    skill: Skill | None
    hooks: HookSet | None
    """Those that are not a plugin's. Outside the enforced arms they only count what they would block."""
    plugins: list[Plugin] = field(default_factory=list)
    """Each with only the parts that the arm uses."""
    files: Tree = field(default_factory=dict)
    """To lay into the workspace."""
    plugin_given: bool = False
    """Whether or not this arm uses it."""

    @property
    def enforcing(self) -> bool:
        return self.arm in ENFORCED_ARMS

    @property
    def built_in(self) -> bool:
        return self.agent == "react"

    @property
    def skills(self) -> list[ListedSkill]:
        return [skill for plugin in self.plugins for skill in plugin.skills]

    @property
    def listed_skills(self) -> list[ListedSkill]:
        return [skill for skill in self.skills if skill.for_the_model]

    @property
    def system_prompt(self) -> str:
        parts = [prompt_template("agent.md").format(workspace=WORKSPACE)] if self.built_in else []
        if self.skill:
            folder = f"~/{SKILLS_FOLDER}/{self.skill.name}"
            parts += [
                prompt_template("skill.md").format(name=self.skill.name, folder=folder),
                self.skill.text,
            ]
        if self.built_in and self.listed_skills:
            listing = "\n".join(f"- {skill.full_name}: {skill.description}" for skill in self.listed_skills)
            parts += [prompt_template("skill_list.md"), listing]
        return "\n\n".join(parts)

    @property
    def templates_hash(self) -> str:
        """Of our own words in the system prompt, which stand around the skills' and the instructions'."""
        later = []
        if self.built_in and self.listed_skills:
            later.append(prompt_template("skill_list.md"))
        if self.built_in and self.files:
            later.append(prompt_template("instructions.md"))
        agent, skill = prompt_template("agent.md"), prompt_template("skill.md")
        return digest(self.built_in and agent, self.skill and skill, *later)

    @property
    def plugin_hash(self) -> str:
        return digest(*(plugin.hash for plugin in self.plugins)) if self.plugins else ""

    @property
    def files_hash(self) -> str:
        return tree_hash(self.files) if self.files else ""

    @property
    def plugin_hooks(self) -> list[Hook]:
        """On every event."""
        return [hook for plugin in self.plugins for hook in plugin.declared.hooks]

    @property
    def hooks_we_run(self) -> HookSet:
        """Claude Code runs a plugin's hooks itself, and lets us step in only before a tool call."""
        own = self.hooks or HookSet()
        if not self.built_in:
            return replace(own, hooks=own.on("PreToolUse"))
        return replace(own, hooks=own.hooks + [hook for hook in self.plugin_hooks if hook.event in EVENTS])

    @property
    def caveats(self) -> list[str]:
        """What was asked for, and is not done with this agent."""
        found = []
        if self.hooks:
            found += [f"{Path(problem.file).name}: {problem.message}" for problem in self.hooks.ignored]
            for hook in self.hooks.hooks:
                if not self.built_in and hook.event != "PreToolUse":
                    found.append(f"the {hook.event} hook {hook.name}: Claude Code gets it only with plugin=")
        if self.built_in:
            for plugin in self.plugins:
                for problem in plugin.ignored:
                    path = Path(problem.file).relative_to(plugin.folder).as_posix()
                    found.append(f"{plugin.name}/{path}: {problem.message}")
            for name in _READ_BY_CLAUDE_CODE:
                if any(path.split("/")[:2] == [".claude", name] for path in self.files):
                    found.append(f".claude/{name} in the workspace: the built-in agent does not read it")
        return [f"Not honoured, in {text}." for text in found]

    def reason_to_skip(self, case: Case) -> str | None:
        """Why a plugin eval cannot run with this agent. Any other case that cannot is refused."""
        if case.unsupported:
            return case.unsupported
        if case.needs_plugin and not self.plugin_given:
            return "it is a test of its plugin, which was not given as plugin="
        lacking = self.tools_lacking(case) if case.is_plugin_eval else []
        return lacking[0].message if lacking else None

    def tools_lacking(self, case: Case) -> list[Problem]:
        """A problem for each check in the verdict that needs a tool that the built-in agent lacks."""
        tools, problems = self.tools_for(case), []
        if tools is None:
            return []
        for check, tool in case.tools_lacking(tools):
            cause = f"needs the {tool} tool, which the built-in agent lacks here; try agent=claude_code"
            problems.append(case.problem(check, cause))
        return problems

    def tools_for(self, case: Case) -> list[str] | None:
        """The built-in agent's tools in `case`. None for another agent, which brings its own."""
        if not self.built_in:
            return None
        allowed = TOOLS if case.allowed_tools is None else [*READING_TOOLS, *case.allowed_tools]
        return [name for name in TOOLS if name in allowed and (name != "Skill" or self.listed_skills)]


def arm_setup(
    arm: str,
    agent: str = "react",
    skill: Path | None = None,
    hooks: Path | None = None,
    plugin: Path | None = None,
    workspace_files: Path | None = None,
) -> ArmSetup:
    """Everything is loaded in every arm, so that a fault shows before the first is paid for."""
    worded, enforced = arm in WORDED_ARMS, arm in ENFORCED_ARMS
    own_setup = plugin or workspace_files
    if not own_setup:
        # Someone who tests a skill of their own has not asked for our hooks to count calls beside it.
        if enforced or skill is None:
            hooks = hooks or bundled("solvers", "hooks")
        skill = skill or bundled("solvers", "skills", DEFAULT_SKILL)
    plugins = [load_plugin(plugin)] if plugin else []
    if hooks and (hooks_plugin := plugin_with_hooks_at(hooks)):  # its scripts may need any of its files
        plugins.append(load_plugin(hooks_plugin).without_skills())
        hooks = None
    if len({loaded.name for loaded in plugins}) < len(plugins):
        raise InputError("hooks: are those of the plugin, which plugin= brings already; leave hooks out")
    loaded_skill = load_skill(skill) if skill else None
    loaded_hooks = load_hooks(hooks) if hooks else None
    files = _workspace_files(workspace_files) if workspace_files else {}

    if not worded:
        plugins = [loaded.without_skills() for loaded in plugins]
        files = {path: file for path, file in files.items() if enforced and path not in INSTRUCTION_FILES}
    if not enforced:
        plugins = [loaded.without_hooks() for loaded in plugins]
        # A user's hook may have side effects, which would reach an arm that is meant to be without it.
        if loaded_hooks and loaded_hooks.source.resolve().parent != bundled("solvers", "hooks"):
            loaded_hooks = None
    used = [loaded for loaded in plugins if loaded.skills or loaded.declared.hooks or loaded.declared.others]
    setup = ArmSetup(arm, agent, loaded_skill if worded else None, loaded_hooks, used, files, bool(plugin))
    _refuse_empty_arm(setup)
    return setup


def _workspace_files(path: Path) -> Tree:
    """A folder's files, or the one file that `path` is."""
    if path.is_dir():
        files = read_tree(path, modes=True)
    else:
        real = path.resolve()
        (file,) = read_tree(real.parent, skip=lambda other: other != real, modes=True).values()
        files = {path.name: file}
    if not files:
        raise InputError(Problem(path, None, "holds no files (given as workspace_files)"))
    return files


def _refuse_empty_arm(setup: ArmSetup) -> None:
    has_words = setup.skill or setup.skills or setup.files
    has_hooks = setup.hooks_we_run.hooks or (not setup.built_in and setup.plugins)
    if setup.arm == "preamble" and not has_words:
        raise InputError("arm: there is no skill to give, so preamble would equal the baseline")
    if setup.arm == "enforcement" and not has_hooks:
        raise InputError("arm: there is no hook that can run, so enforcement would equal the baseline")


def prompt_template(name: str) -> str:
    return read_prompt(bundled("solvers", "workspace", name))
