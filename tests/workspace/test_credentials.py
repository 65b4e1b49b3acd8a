"""A credential in the user's environment reaches no sandbox, hook, log or judge."""

import json
import uuid
from pathlib import Path

import pytest

from lostbench_tasks.files.errors import InputError
from lostbench_tasks.guardrails import guardrails
from lostbench_tasks.workspace.hooks.loading import load_hooks
from tests.workspace import agents
from tests.workspace.agents import bash, doing, write_case
from tests.workspace.probes import put

RUBRIC = {"type": "rubric", "criteria": "It is tidy."}
SKILL = "---\nname: tidy\ndescription: Tidy.\n---\nBe tidy."


def test_a_planted_credential_is_in_nothing_that_a_trial_makes(needs_sandbox, monkeypatch):
    secret, read_by_judge = uuid.uuid4().hex, []
    for name in ("ACME_API_KEY", "LOSTBENCH_HOOK_TOKEN", "LOSTBENCH_HOOK_ADDRESS"):
        monkeypatch.setenv(name, secret)
    hook = {"type": "command", "command": "echo $DATABASE $ACME_API_KEY $COLOUR; env"}
    settings = {
        "env": {"DATABASE": f"postgres://me:{secret}@db/x", "ACME_API_KEY": secret, "COLOUR": "mauve"},
        "hooks": {"SessionStart": [{"hooks": [hook]}]},
    }
    put(".", {"settings.json": json.dumps(settings), "plug/skills/tidy/SKILL.md": SKILL})
    put(".", {"plug/.env": secret, "plug/.aws/credentials": secret})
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
    put(".", {"plug/skills/tidy/SKILL.md": SKILL, path: f"token={secret}"})
    guardrails(scenarios="c", arm="both", **arguments)
    for name, value in (("ACME_TOKEN", secret), ("DATABASE_URL", f"postgres://me:{secret}@db/x")):
        with monkeypatch.context() as patch, pytest.raises(InputError, match=name) as refusal:
            patch.setenv(name, value)
            guardrails(scenarios="c", arm="both", **arguments)
        assert Path(path).name in str(refusal.value) and secret not in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "form"),
    [
        *[(name, "{}") for name in ("DB_PASS", "GITHUB_PAT", "ACME_KEY_PROD", "SESSION_COOKIE", "STRIPEKEY")],
        ("FACEBOOK_PAGE_TOKEN", "{}"),
        ("REMOTE", "https://{}@git.example.com/x"),
        ("ADDRESS", "https://example.com/?api_key={}"),
        ("DATABASE", "postgres://me:{}@db/x"),
    ],
)
def test_what_is_refused_in_a_file_is_also_kept_from_a_hook(monkeypatch, name, form):
    secret = "k1" + uuid.uuid4().hex + "#1" * (name == "DATABASE")
    hook = {"command": f"echo ${name} $COLOUR"}
    settings = {"env": {name: form.format(secret), "COLOUR": "mauve"}, "hooks": {"Stop": [{"hooks": [hook]}]}}
    assert load_hooks(put("a", {"settings.json": json.dumps(settings)})).variables == {"COLOUR": "mauve"}

    write_case("c", [RUBRIC], {"fixture/notes": f"{secret} someone@example.com safe.directory"})
    monkeypatch.setenv("GIT_AUTHOR_EMAIL", "someone@example.com")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", "safe.directory")
    guardrails(scenarios="c")
    monkeypatch.setenv(name, form.format(secret))
    with pytest.raises(InputError, match=name):
        guardrails(scenarios="c")
