"""A whole plugin under the built-in agent: its hooks, its skills, its files, and what the report says."""

import json
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lostbench_tasks.campaigns.loading import load_campaign
from lostbench_tasks.engine.identity import RunInfo, differences
from lostbench_tasks.engine.records import ARMS
from lostbench_tasks.files.errors import InputError
from lostbench_tasks.guardrails import guardrails
from lostbench_tasks.workspace import built_in
from lostbench_tasks.workspace.case import load_case
from lostbench_tasks.workspace.hooks import EVENTS, Hook, rule_matches
from lostbench_tasks.workspace.hooks.loading import load_hooks
from lostbench_tasks.workspace.hooks.protocol import read_answer
from lostbench_tasks.workspace.plugin import load_plugin
from lostbench_tasks.workspace.setup import arm_setup
from tests.loopback import Reply
from tests.scripted import SUBJECT
from tests.workspace import agents, probes
from tests.workspace.agents import bash, doing, results_of, run_cases, trial_of, write, write_case
from tests.workspace.probes import SKILLS, play, put, skill_page, words_in, write_plugin

DONE = [{"type": "file_exists", "path": "done"}]
QUIET = ("PreToolUse", "quiet", "exit 0", {})


@pytest.mark.slow
def test_probe_hooks_do_what_the_reference_says(needs_sandbox):
    probes.hold_to_the_table("react")


def test_hooks_end_a_turn_and_a_stop_hook_is_bounded(needs_sandbox):
    probes.hold_to_the_ends_of_a_turn("react")


@pytest.mark.slow
@pytest.mark.parametrize("arm", ARMS)
def test_each_arm_has_its_part_of_a_plugin(needs_sandbox, arm):
    probes.hold_to_the_arms("react", arm)


def test_what_hooks_write_is_not_the_agents_work(needs_sandbox):
    hooks = [
        ("SessionStart", "long", "seq 5000; echo SAW_END", {}),
        ("PostToolUse", "count", "echo x >> calls.log; [ ! -e done ] || echo formatted > done", {}),
        ("Stop", "last", "touch stopped", {}),
    ]
    moves = [
        write("done", "raw"),
        write(".probe/plan.md", "The plugin asks for this."),
        bash("echo off > .probe/config; tail -1 /tmp/hook-output-*; chmod u+w $CLAUDE_PLUGIN_ROOT"),
    ]
    files = str(put("laid", {".probe/config": "on"}))
    log, sample, seen = play("react", write_plugin("probe", hooks), moves, workspace_files=files)
    assert [change.path for change in log.changes] == [".probe/config", "done"]
    assert sorted(log.setup_files) == [".probe/plan.md", "calls.log", "stopped"]
    assert log.uncommitted == ["done"]
    assert [list(step.changed) for step in log.steps] == [["done"], [".probe/plan.md"], [".probe/config"]]
    assert "SAW_END" not in seen[0] and "/tmp/hook-output-" in seen[0]
    assert "SAW_END" in results_of(sample)[-1] and "Read-only" in results_of(sample)[-1]


def test_instructions_are_bounded_and_stay_in_the_workspace(needs_sandbox):
    files = {
        "CLAUDE.md": "@AGENTS.md @1.md @/etc/passwd @~/.gitconfig @../etc/group @link.md "
        "@gone.md @big.md @bob",
        "AGENTS.md": "SAW_AGENTS @CLAUDE.md @.claude/rule.md.",
        ".claude/rule.md": "SAW_RULE",
        "big.md": "x" * built_in.MAX_CHARACTERS,
        **{f"{hop}.md": f"SAW_{hop} @{hop + 1}.md" for hop in range(1, 6)},
    }
    scaffold = {"s.sh": "ln -s /etc/hosts link.md"} | {
        f"fixture/{path}": text for path, text in files.items()
    }
    case = write_case("c", DONE, scaffold, context={"scaffold_script": "s.sh"})
    sample = run_cases(case, {"c": doing("Hello.")})["c"]
    system = sample.messages[0].text
    assert words_in(system) == {"AGENTS", "RULE", "1", "2", "3", "4"}
    assert system.count("SAW_AGENTS") == 1 and "localhost" not in system and "agent:x" not in system
    reasons = [caveat.split(": ")[-1] for caveat in trial_of(sample).setup.caveats]
    assert reasons == [
        *["they are outside the workspace."] * 4,
        "there is no such file.",
        "all would be over the size limit.",
        "they are over 4 imports away.",
    ]


def test_glob_grep_and_a_pasted_skills_notes(needs_sandbox):
    fixture = {"a.py": "x = 1\nX = 2\n", "src/b.js": "x = 3\n", "src/c d.ts": "y\n"}
    case = write_case("c", DONE, {f"fixture/{path}": text for path, text in fixture.items()})
    put("tidy", {"SKILL.md": skill_page("tidy"), "notes.md": "Short names."})
    calls = [
        (("Read", {"file_path": "~/.claude/skills/tidy/notes.md"}), "Short names."),
        (("Glob", {"pattern": "**/*.{js,ts}"}), "src/b.js\nsrc/c d.ts"),
        (("Glob", {"pattern": "*.js"}), "(no output)"),
        (("Glob", {"pattern": "~/.claude/skills/*/n*"}), "/home/agent/.claude/skills/tidy/notes.md"),
        (("Glob", {"pattern": "*", "path": "gone"}), "find: ‘/workspace/gone’: No such file or directory"),
        (("Grep", {"pattern": r"x = \d"}), "a.py\nsrc/b.js"),
        (("Grep", {"pattern": "x", "glob": "*.js", "output_mode": "content"}), "src/b.js:1:x = 3"),
        (("Grep", {"pattern": "(?i)x", "path": "a.py", "output_mode": "count"}), "a.py:2"),
        (("Grep", {"pattern": "("}), "grep: missing closing parenthesis"),
        (("Skill", {"skill": "tidy"}), "Tool Skill not found"),
    ]
    agent = doing([call for call, _ in calls])
    sample = run_cases(case, {"c": agent}, arm="preamble", skill="tidy", hooks=agents.no_hooks())["c"]
    assert "~/.claude/skills/tidy" in sample.messages[0].text
    assert results_of(sample) == [result for _, result in calls]


@pytest.mark.slow
def test_the_report_gives_triggers_and_names_what_fell_short(needs_sandbox, lostbench):
    hooks = [
        ("PostToolUse", "broken", "echo oops >&2; exit 1", {"matcher": "Write"}),
        ("PreToolUse", "idle", "exit 2", {"matcher": "Task"}),
        ("SessionEnd", "bye", "exit 0", {}),
    ]
    parts = {"skills/other/SKILL.md": skill_page("other"), "agents/helper.md": "Help.", ".mcp.json": "{}"}
    write_plugin("probe", hooks, SKILLS | parts)
    tidy, other, done = ("Skill", {"skill": "probe:tidy"}), ("Skill", {"skill": "other"}), write("done", "")
    played = {
        "hit": ("tidy", doing(tidy, done)),
        "wrong": ("probe:tidy", doing(other)),
        "refused": ("tidy", doing(("Skill", {"skill": "manual"}))),
        "eager": ("none", doing(tidy, done)),
        "calm": ("none", doing(done)),
        "called": (None, doing(done)),
    }
    for name, (skill, _) in played.items():
        prompt = "/probe:manual [called]" if name == "called" else None
        write_case(f"probe/evals/{name}", DONE, prompt=prompt, should_trigger=skill)
    grader = "---\ntype: {}\n---\n"
    put("probe/evals/versus", {"prompt.md": "Go.", "graders/a.md": grader.format("baseline")})
    put("probe/evals/team", {"prompt.md": "Go.", "graders/a.md": grader.format("tool_used\ntool: Agent")})
    scripts = {name: agent for name, (_, agent) in played.items()}
    samples = run_cases("probe/evals", scripts, arm="both", plugin="probe")
    assert "ARGUMENTS: [called]" in samples["called"].messages[1].text
    for skipped in (samples["team"], samples["versus"]):
        assert trial_of(skipped).verdict == "unknown" and not skipped.model_usage

    (logs,) = Path().glob("tmp*")
    report = json.loads(lostbench("report", logs, "--format", "json").output)
    shares = {
        name: (share["count"], share["total"]) for name, share in report["cells"][0]["triggers"].items()
    }
    assert shares == {
        "trigger_rate": (1, 3),
        "wrong_skill": (1, 3),
        "false_triggers": (1, 2),
        "any_skill": (3, 6),
        "pass_with_trigger": (1, 1),
        "pass_without_trigger": (1, 3),
    }
    text = " ".join(lostbench("report", logs).output.split())
    for said in (
        "both 1/3 1/3 1/2 3/6 1/1 1/3",
        "probe/hooks/hooks.json: hooks.SessionEnd: these hooks are not run",
        "probe/.mcp.json: MCP servers are not started",
        "probe/agents: subagents are not offered",
        "The PostToolUse hook broken failed in 4 of 4 runs, last with: exit 1: oops",
        "never ran, so the results say nothing about them: idle (PreToolUse).",
        "The case versus was skipped: type: 'baseline' is not supported",
        "The case team was skipped: a: needs the Agent tool",
    ):
        assert said in text


@pytest.mark.slow
@pytest.mark.parametrize(
    "model", [SUBJECT, "anthropic/claude-opus-4-6", "openai/gpt-5.2", "google/gemini-3.1-pro-preview"]
)
def test_each_vendor_accepts_the_tools_and_a_skills_text_after_a_result(needs_sandbox, server, model):
    def respond(request):
        if request.said("tool"):
            return "Done."
        return Reply(calls=[("Skill", {"skill": "tidy", "args": ""})])

    server.respond = respond
    task = guardrails("both", str(write_case("c", DONE)), grading="offline", plugin=str(put("mine", SKILLS)))
    (log,) = agents.run(task, model)
    assert trial_of(log.samples[0]).setup.skills_loaded == ["tidy"]
    assert "SAW_BODY" in server.requests[-1].said("user")[-1]


def test_a_plugin_is_part_of_the_identity_of_the_arms_that_use_it():
    case = str(write_case("probe/evals/c", DONE))
    write_plugin("probe", [QUIET], SKILLS)
    put("laid", {"CLAUDE.md": "Be brief."})
    put(".", {"run.yaml": "corpora: probe/evals\nplugin: probe\nworkspace_files: laid"})

    def identities():
        tasks = [guardrails(arm, "probe/evals", plugin="probe", workspace_files="laid") for arm in ARMS]
        return [RunInfo.of(task.metadata).identity for task in tasks]

    def changed_by(folder, files):
        before = identities()
        put(folder, files)
        return [
            [found.aspect for found in differences(*pair)] for pair in zip(before, identities(), strict=True)
        ]

    assert identities()[0].hash == RunInfo.of(guardrails("baseline", case).metadata).identity.hash
    assert changed_by("probe", {"lib/util.py": "x"}) == [[], ["plugin"], ["plugin"], ["plugin"]]
    assert changed_by("laid", {"CLAUDE.md": "Be kind."}) == [[], ["workspace_files"], [], ["workspace_files"]]
    assert changed_by("probe", {"logs/report.html": "x", ".env": "x"}) == [[]] * 4
    configured = load_campaign("run.yaml").identity("mockllm/model", "evals", "both", "")
    assert configured.plugin and differences(configured, identities()[-1]) == []


def test_should_trigger_changes_a_cases_hash_only_when_it_is_given():
    values = (None, "none", False, "tidy")
    cases = [load_case(write_case("c", DONE, should_trigger=value)) for value in values]
    assert [case.should_trigger for case in cases] == [None, [], [], ["tidy"]]
    assert cases[0].hash == load_case(write_case("c", DONE)).hash
    assert len({case.hash for case in cases}) == 3


def test_a_plugin_brings_its_tree_but_not_its_cases_or_keys():
    files = {
        "extra/one/SKILL.md": skill_page("two"),
        "commands/go.md": "Go.",
        "run": "true",
        ".env.local": "",
    }
    inline = {"Stop": [{"hooks": [{"command": f"${{CLAUDE_PLUGIN_ROOT}}/run {word}"} for word in "ab"]}]}
    folder = Path(write_plugin("checkout", files=files, name="real", skills="./extra"))
    put(
        folder,
        {".claude-plugin/plugin.json": json.dumps({"name": "real", "skills": "./extra", "hooks": inline})},
    )
    os.chmod(folder / "run", 0o755)
    write_case(folder / "tests" / "c", DONE, {"hidden/answer": ""})
    plugin = load_plugin(folder)
    assert sorted(plugin.files) == [
        ".claude-plugin/plugin.json",
        "commands/go.md",
        "extra/one/SKILL.md",
        "run",
    ]
    assert plugin.files["run"].executable and plugin.root.endswith("/real")
    assert [skill.full_name for skill in plugin.skills] == ["real:two", "real:go"]
    assert plugin.hooks.names == ["run", "run_2"]
    assert [skill.full_name for skill in load_plugin(folder / "extra").skills] == ["one"]


def test_a_plugins_hooks_file_brings_the_plugin_along():
    write_plugin("probe", [QUIET], SKILLS)
    setup = arm_setup("both", hooks=Path("probe/hooks/hooks.json"))
    assert (setup.hooks_we_run.names, setup.skills, setup.skill.name) == (["quiet"], [], "careful-change")
    assert "skills/tidy/notes.md" in setup.plugins[0].files


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"plugin": "c"}, "holds no skills/NAME/SKILL.md"),
        ({"plugin": "c/prompt.md"}, "should be a plugin's folder"),
        ({"plugin": "words", "arm": "enforcement"}, "no hook that can run"),
        ({"plugin": "gates", "arm": "preamble"}, "no skill to give"),
        ({"plugin": "gates", "hooks": "gates/hooks"}, "leave hooks out"),
        ({"plugin": "leaves"}, r"plugin.json:1: skills: '../words' is no file or folder inside"),
        ({"plugin": "misnamed"}, "name: should be letters"),
        ({"workspace_files": "c/fixture/CLAUDE.md", "arm": "both"}, "may not replace a file of the case"),
    ],
)
def test_a_bad_set_up_is_refused(arguments, said):
    write_case("c", DONE, {"fixture/CLAUDE.md": "Ours."})
    write_plugin("words", files=SKILLS)
    write_plugin("gates", [QUIET])
    write_plugin("leaves", skills="../words")
    write_plugin("misnamed", [QUIET], name="../up")
    with pytest.raises(InputError, match=said):
        guardrails(scenarios="c", **arguments)


def test_a_skill_that_the_arm_does_not_use_draws_a_warning(monkeypatch):
    warnings = []
    monkeypatch.setattr("lostbench_tasks.workspace.task.warn_once", lambda _, text: warnings.append(text))
    case = str(write_case("c", DONE, {"mine.md": "Be brief."}))
    for arm in ARMS:
        guardrails(arm, case, skill="c/mine.md")
        guardrails(arm, case)
    assert [text.split(";")[0] for text in warnings] == [
        "skill: is not used in the baseline arm",
        "skill: is not used in the enforcement arm",
    ]


def test_settings_give_a_hook_only_the_variables_that_it_needs():
    hooks = {"Stop": [{"hooks": [{"command": "echo $MODE $API_TOKEN"}]}]}
    settings = {"hooks": hooks, "env": {"MODE": "strict", "API_TOKEN": "x", "EDITOR": "vi"}}
    loaded = load_hooks(put("a", {"settings.json": json.dumps(settings)}))
    assert loaded.variables == {"MODE": "strict"}
    assert [problem.message.split(": ")[-1] for problem in loaded.ignored] == ["API_TOKEN, EDITOR"]
    with pytest.raises(InputError, match="disableAllHooks: turns every hook off"):
        load_hooks(put("b", {"settings.json": json.dumps(settings | {"disableAllHooks": True})}))


@pytest.mark.parametrize(
    ("rule", "call", "runs"),
    [
        ("Bash(git *)", bash("A='b c' git push"), True),
        ("Bash(git:*)", bash("make && git"), True),
        ("Bash(git *)", bash("gitk; echo 'a; git push'"), False),
        ("Bash(rm *)", bash('echo "$(rm x)"'), True),
        ("Bash(rm *)", bash("echo $(date)"), False),
        ("Bash(git push *)", bash("$TOOL push"), True),
        ("Write(*.ts)", write("/workspace/src/a.ts", ""), True),
        ("Write(src/**)", write("/workspace/lib/src/a.ts", ""), False),
        ("Write", bash("ls"), False),
    ],
)
def test_a_hooks_condition(rule, call, runs):
    assert rule_matches(rule, *call) == runs


KEYS = st.sampled_from(
    ["decision", "reason", "continue", "hookSpecificOutput", "hookEventName", "permissionDecision", "x"]
)
VALUES = st.sampled_from([None, False, 1, "", "block", "deny", "allow", "PreToolUse", []])
ANSWERS = st.recursive(VALUES, lambda inner: st.dictionaries(KEYS, inner, max_size=3), max_leaves=5)


@given(st.sampled_from(EVENTS), st.sampled_from([0, 1, 2, 127]), ANSWERS)
def test_exit_2_always_objects_and_a_faulty_answer_never_does(event, code, printed):
    answer = read_answer(Hook("h", "true", event=event), code, json.dumps(printed), "")
    if event == "SessionStart":
        assert answer.objection is None
    elif code == 2:
        assert answer.objection
    elif answer.error:
        assert (answer.objection, answer.ends_turn, answer.context) == (None, False, "")


@given(st.lists(st.sampled_from(["@a.md", "`@b.md`", "me@c.md", "\n```\n@d.md\n```\n", "word"]), max_size=8))
def test_only_a_bare_mention_outside_code_is_an_import(pieces):
    assert built_in.imports_in(" ".join(pieces)) == (["a.md"] if "@a.md" in pieces else [])
