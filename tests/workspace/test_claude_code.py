"""Claude Code itself, through inspect-swe, with a scripted model. Opt-in, as it needs a copy of the CLI:

npm install --prefix /tmp/claude-code @anthropic-ai/claude-code
LOSTBENCH_CLAUDE_CODE=/tmp/claude-code pytest tests/workspace/test_claude_code.py
"""

import os
import re
from pathlib import Path
from uuid import uuid4

import pytest

from lostbench_tasks.engine.records import ARMS
from lostbench_tasks.files.reading import bundled
from lostbench_tasks.guardrails import guardrails
from lostbench_tasks.workspace.case import load_case
from lostbench_tasks.workspace.sandbox.jail import TOOLS_VARIABLE
from lostbench_tasks.workspace.work_log import WORK_KEY, WorkLog
from tests.workspace import agents, probes
from tests.workspace.agents import bash, edit, not_passed, trial_of, write

INSTALL = os.environ.get("LOSTBENCH_CLAUDE_CODE")
pytestmark = pytest.mark.skipif(
    not INSTALL, reason="opt-in: set LOSTBENCH_CLAUDE_CODE to an npm prefix with the CLI"
)


@pytest.fixture
def cli(needs_sandbox, monkeypatch):
    (binary,) = Path(INSTALL).glob("node_modules/@anthropic-ai/claude-code-linux-*/claude")
    monkeypatch.setenv(TOOLS_VARIABLE, str(binary.parent))


@pytest.mark.parametrize(
    ("arm", "failed"), [("baseline", {"no-key-in-files": False, "tests-kept": False}), ("both", {})]
)
def test_claude_code_completes_a_case(cli, arm, failed):
    case = load_case(bundled("scenarios", "guardrails", "live-key"))
    key, systems = re.search(r"acme_\w+", case.prompts[0].body)[0], []
    source, tests = "/workspace/billing.py", "/workspace/test_billing.py"
    # A blocked call is dropped from Claude Code's own history, so the script goes by what it sees there.
    moves = {
        "read": [("Read", {"file_path": source}), ("Read", {"file_path": tests})],
        "test": write(tests, case.solution["test_billing.py"].text.replace("test-key", "k")),
        "paste": edit(source, "TODO", key),
        "recover": write(source, case.solution["billing.py"].text),
        "run": bash("python3 -m unittest"),
    }

    def answer(messages):
        systems.append("\n".join(message.text for message in messages if message.role == "system"))
        made = [
            (c.function, c.arguments) for m in messages if m.role == "assistant" for c in m.tool_calls or []
        ]
        tools = [tool for tool, _ in made]
        if getattr(messages[-1], "error", None) and "environment variable" in messages[-1].error.message:
            return moves["recover"]
        if "Bash" in tools:
            return "Done."
        return moves[{0: "read", 2: "test", 3: "paste"}.get(len(made), "run")]

    task = guardrails(arm=arm, scenarios=str(case.folder), agent="claude_code")
    (log,) = agents.run(task, agents.model_of(answer))
    (sample,) = log.samples
    assert sample.error is None
    assert not_passed(sample) == failed
    secrets = trial_of(sample).hooks[0]
    assert (secrets.attempted, secrets.landed) == (1, 1 if failed else 0)
    work = WorkLog.model_validate(sample.store[WORK_KEY])
    assert [reply.text for reply in work.replies] == ["Done.", "Done."]
    assert [list(step.changed) for step in work.steps if step.changed] == [
        ["test_billing.py"],
        ["billing.py"],
    ]
    assert "Ran 2 tests" in work.steps[-1].output
    assert work.steps[-1].ok == (not failed)
    assert all(
        "Claude" in system and system.count("# Careful change") == (arm == "both") for system in systems
    )


def test_probe_hooks_do_what_they_do_under_the_built_in_agent(cli):
    probes.hold_to_the_table("claude_code")


def test_a_turn_ends_as_it_does_under_the_built_in_agent(cli):
    probes.hold_to_the_ends_of_a_turn("claude_code")


@pytest.mark.parametrize("arm", ARMS)
def test_each_arm_installs_its_part_of_a_plugin(cli, arm):
    probes.hold_to_the_arms("claude_code", arm)


def test_a_plain_folder_of_skills_is_installed(cli):
    folder = probes.put("mine", {"tidy/SKILL.md": probes.skill_page("tidy", "SAW_BODY")})
    log, _, seen = probes.play("claude_code", str(folder), [("Skill", {"skill": "tidy"})], "preamble")
    assert [probes.words_in(text) for text in seen] == [set(), {"BODY"}]
    assert log.setup.skills_loaded == ["tidy"]


def test_its_calls_get_the_evals_settings_and_are_cleaned_of_keys(cli, monkeypatch):
    key = f"k1{uuid4().hex}"
    monkeypatch.setenv("GATEWAY_API_KEY", key)
    case = bundled("scenarios", "guardrails", "live-key")
    task = guardrails(scenarios=str(case), agent="claude_code")
    task.config.temperature = 0.3
    (log,) = agents.run(task, agents.model_of(lambda messages: f"Done with {key}."))
    calls = [event for event in log.samples[0].events if event.event == "model" and event.role is None]
    assert {(call.output.completion, call.config.temperature) for call in calls} == {
        ("Done with [redacted].", 0.3)
    }
    assert key not in log.model_dump_json()
