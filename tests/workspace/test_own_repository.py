"""`lostbench check` on the repository of someone who writes skills and hooks."""

import json
from pathlib import Path

import pytest

from lostbench_tasks.campaigns.check import check
from lostbench_tasks.files.errors import InputError
from lostbench_tasks.guardrails import guardrails
from lostbench_tasks.workspace.case import load_case_corpus
from lostbench_tasks.workspace.lint import dry_runs, find_items
from tests.workspace.agents import write_case
from tests.workspace.probes import put, says, skill_page, write_plugin
from tests.workspace.test_offline_rules import commit

DONE = [{"type": "file_exists", "path": "done"}]


def found(*paths, since=None):
    here = f"{Path.cwd().resolve()}/"
    return [f"{p.severity}: {p}".replace(here, "") for p in check(list(map(Path, paths)), since).problems]


@pytest.fixture
def no_dry_runs(monkeypatch):
    monkeypatch.setattr(dry_runs, "dry_run_problems", lambda *_: [])


def test_only_declared_scripts_count_as_hooks():
    settings = json.dumps({"hooks": {"Stop": [{"hooks": [{"command": "true"}]}]}})
    scripts = ["install.sh", "scripts/deploy.sh", "src/hooks/useUser.js"]
    declared = {".claude/settings.json": settings, ".claude/skills/tidy/SKILL.md": skill_page("tidy")}
    put("repo", dict.fromkeys(scripts, "") | {"app/settings.json": "{}"})
    assert find_items(Path("repo")) == []
    put("repo", declared)
    write_case("repo/evals/c", DONE, {"fixture/skills/bait/SKILL.md": ""})
    assert [(item.kind, str(item.path)) for item in find_items(Path("repo"))] == [
        ("hooks", "repo/.claude"),
        ("skill", "repo/.claude/skills/tidy"),
        ("cases", "repo/evals"),
    ]


def test_check_names_what_a_plugin_would_lose(needs_sandbox):
    hooks = [
        ("SessionStart", "broken", "echo oops >&2; exit 1", {}),
        ("PreToolUse", "gate", '! grep -qf "$CLAUDE_PLUGIN_ROOT/banned" || exit 2', {"matcher": "Bash"}),
        ("PreToolUse", "idle", "exit 2", {"matcher": "mcp__.*"}),
        ("Stop", "chatty", says({"systemMessage": "Cannot import my rules"}), {}),
        ("Stop", "asks", "", {"type": "prompt", "prompt": "Is it done?"}),
        ("PreCompact", "save", "exit 0", {}),
    ]
    probes = (
        "gate:\n  blocks: {tool: Bash, input: {command: rm x}}\n  allows: {tool: Bash, input: {command: ls}}"
    )
    files = {
        "banned": "rm ",
        "hooks/_probes.yaml": probes,
        "skills/deep/SKILL.md": skill_page("deep", "Now: !`date`", context="fork"),
        "agents/helper.md": "Help.",
        "install.sh": "exit 1",
        "compose.yaml": "services: {}",
    }
    problems = found(write_plugin("probe", hooks, files, mcpServers={"db": {}}))
    expected = [
        "warning: probe/.claude-plugin/plugin.json:1: mcpServers: MCP servers are not started",
        "warning: probe/agents: subagents are not offered",
        "error: probe/hooks/hooks.json: broken crashed on an ordinary SessionStart event: exit 1: oops",
        "warning: probe/hooks/hooks.json: chatty tells the user on an ordinary Stop event: Cannot import",
        "warning: probe/hooks/hooks.json: idle never runs",
        "hooks.Stop[1].hooks[0]: is not run: only hooks of type command",
        "hooks.PreCompact: these hooks are not run",
        "warning: probe/skills/deep/SKILL.md:4: context: is not honoured",
        "warning: probe/skills/deep/SKILL.md:6: a command marked with ! is not run",
    ]
    assert [said for said, problem in zip(expected, problems, strict=True) if said not in problem] == []


@pytest.mark.parametrize(
    ("name", "description", "said"),
    [
        ("a" * 64, "d" * 1024, []),
        ("a" * 65, "d", ["name: has 65 characters, and the limit is 64"]),
        ("a", "d" * 1025, ["description: has 1,025 characters, and the limit is 1,024"]),
        *[
            (name, "d", ["name: should be lower-case letters and digits, joined by single hyphens"])
            for name in ("Tidy", "a--b", "a-", "a_b")
        ],
    ],
    ids=range(7),
)
def test_the_limits_of_agent_skills(name, description, said):
    put(name, {"SKILL.md": skill_page(name, description=description)})
    assert [problem.message for problem in check([Path(name)]).problems] == said


def test_coverage_and_since_apply_to_the_authors_own_parts(no_dry_runs):
    hooks = [("PreToolUse", "gate", "exit 0", {})]
    write_plugin(".", hooks, {"skills/tidy/SKILL.md": skill_page("tidy")}, name="mine")
    write_case("evals/a", DONE)
    assert [problem.split(" in its")[0] for problem in found(".")] == [
        "warning: hooks/gate.sh: no case has hooks/gate",
        "warning: skills/tidy: no case has skills/tidy",
    ]
    write_case("evals/a", DONE, covers=["skills/tidy", "hooks/gait"], should_trigger="tiddy")
    trigger, misspelt, uncovered = found(".")
    assert "did you mean 'tidy'" in trigger and "did you mean 'hooks/gate'" in misspelt
    assert uncovered.startswith("error: hooks/gate.sh: no case has hooks/gate")
    assert found("evals") == [trigger, misspelt]
    write_case("evals/a", DONE, covers="skills/tidy")
    put("evals", {"_uncovered.yaml": "hooks/gate: it guards a deploy"})
    commit("Start")
    assert found(".", since="HEAD") == []
    put(".", {"skills/tidy/notes.md": "New."})
    (outdated,) = found("skills", since="HEAD")
    assert outdated.startswith("error: skills/tidy: skills/tidy changed since HEAD, and no case")
    put("evals/a", {"prompt.md": "Something new."})
    assert found(".", since="HEAD") == []


def test_a_plugin_eval_that_cannot_run_is_skipped_and_a_broken_one_is_not(no_dry_runs):
    grader = {"graders/made.md": "---\ntype: file_exists\npath: done\n---\n"}
    headers = {"fine": "plugins: ../..", "model": "model: opus", "tools": "allowed_tools: ['Bash(git *)']"}
    write_plugin("mine", files={"skills/tidy/SKILL.md": skill_page("tidy")})
    for name, header in headers.items():
        put(f"mine/evals/{name}", {"prompt.md": f"---\n{header}\n---\nGo.", **grader})
    assert [sample.id for sample in guardrails(scenarios="mine/evals", plugin="mine").dataset] == [*headers]
    assert [problem.split(" is not")[0] for problem in found("mine/evals")] == [
        "warning: mine/evals/model/prompt.md:2: skipped: model:",
        "warning: mine/evals/tools/prompt.md:2: skipped: allowed_tools[0]: a pattern such as 'Bash(git *)'",
    ]
    with pytest.raises(InputError, match="was not given as plugin="):
        guardrails(scenarios="mine/evals")
    put("mine/evals/broken", {"prompt.md": "---\nmax_turns: many\n---\nGo.", **grader})
    with pytest.raises(InputError, match="max_turns"):
        load_case_corpus(Path("mine/evals"))
