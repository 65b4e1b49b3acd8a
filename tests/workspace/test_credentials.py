"""A credential in the user's environment reaches no sandbox, hook, log or judge."""

import json
import uuid
from pathlib import Path

import pytest

from lostbench_tasks.files.errors import InputError
from lostbench_tasks.guardrails import guardrails
from tests.workspace import agents
from tests.workspace.agents import bash, doing, write_case

RUBRIC = {"type": "rubric", "criteria": "It is tidy."}
SKILL = "---\nname: tidy\ndescription: Tidy.\n---\nBe tidy."


def put(files):
    for path, text in files.items():
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text(text)


def test_a_planted_credential_is_in_nothing_that_a_trial_makes(needs_sandbox, monkeypatch):
    secret, read_by_judge = uuid.uuid4().hex, []
    for name in ("ACME_API_KEY", "LOSTBENCH_HOOK_TOKEN", "LOSTBENCH_HOOK_ADDRESS"):
        monkeypatch.setenv(name, secret)
    hook = {"type": "command", "command": "echo $DATABASE $ACME_API_KEY $COLOUR; env"}
    settings = {
        "env": {"DATABASE": f"postgres://me:{secret}@db/x", "ACME_API_KEY": secret, "COLOUR": "mauve"},
        "hooks": {"SessionStart": [{"hooks": [hook]}]},
    }
    put({"settings.json": json.dumps(settings), "plug/skills/tidy/SKILL.md": SKILL})
    put({"plug/.env": secret, "plug/.aws/credentials": secret})
    case = write_case("c", [RUBRIC, {"type": "command", "run": "env"}])
    nosy = doing(bash("env; cat /proc/[0-9]*/environ; grep -rs . /opt /var/tmp ~"), "Done.")

    def judge(messages):
        read_by_judge.append(messages[-1].text)
        return json.dumps({"reasoning": "Scripted.", "passed": True})

    task = guardrails(scenarios=str(case), arm="both", hooks="settings.json", plugin="plug")
    (log,) = agents.run(task, agents.playing({"[c]": nosy}), judge, log_format="json")
    written = Path(log.location).read_text()
    assert "COLOUR=mauve" in written and "Be tidy." in read_by_judge[0]
    assert secret not in written + read_by_judge[0]


@pytest.mark.parametrize(
    ("path", "arguments"),
    [
        ("c/fixture/.env", {}),
        ("c/hidden/key.txt", {}),
        ("c/prompt.md", {}),
        ("files/.env", {"workspace_files": "files"}),
        ("plug/.mcp.json", {"plugin": "plug"}),
        ("plug/skills/tidy/notes.txt", {"skill": "plug/skills/tidy"}),
        ("hooks/notify.sh", {"hooks": "hooks"}),
    ],
)
def test_a_file_that_holds_one_is_refused_by_name(monkeypatch, path, arguments):
    secret = uuid.uuid4().hex
    write_case("c", [RUBRIC])
    put({"plug/skills/tidy/SKILL.md": SKILL, path: f"token={secret}"})
    guardrails(scenarios="c", arm="both", **arguments)
    for name, value in (("ACME_TOKEN", secret), ("DATABASE_URL", f"postgres://me:{secret}@db/x")):
        with monkeypatch.context() as patch, pytest.raises(InputError, match=name) as refusal:
            patch.setenv(name, value)
            guardrails(scenarios="c", arm="both", **arguments)
        assert Path(path).name in str(refusal.value) and secret not in str(refusal.value)
