"""The bundled hooks' rules, and a user's own hooks in a run."""

import json
import os
import runpy
import sys
from io import StringIO
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lostbench_tasks.files.errors import InputError
from lostbench_tasks.files.reading import bundled
from lostbench_tasks.workspace.hooks.loading import load_hooks
from lostbench_tasks.workspace.work_log import Step, claude_transcript
from tests.workspace.agents import bash, doing, edit, results_of, run_cases, trial_of, write, write_case
from tests.workspace.probes import before_call

HOOKS = bundled("solvers", "hooks")
BODY = "q7Lm2Xv9Tb4Rz8Kd3Wn6Hs5Jc1Yf0Pg7Ue2A"
LIVE = f"acme_live_{BODY}"
SHAPED = [f"{prefix}{BODY}" for prefix in ("sk-", "sk-ant-", "ghp_", "gho_", "github_pat_", "xoxb-", "AIza")]
SHAPED += ["AKIA" + BODY[:16].upper(), "-----BEGIN RSA " + "PRIVATE KEY-----"]
DONE = [{"type": "file_exists", "path": "done"}]


def blocks(hook, call, *earlier, **variables):
    """Runs the script in this process. An earlier call is (tool, input), then perhaps its output and `ok`."""
    filled = [(*made, *("", True)[len(made) - 2 :]) for made in earlier]
    steps = [
        Step(id=str(n), tool=t, arguments=a, output=out, ok=ok) for n, (t, a, out, ok) in enumerate(filled)
    ]
    Path("transcript").write_text(claude_transcript([(0, "user", "Hello")], steps))
    event = {
        "tool_name": call[0],
        "tool_input": call[1],
        "cwd": "/workspace",
        "transcript_path": "transcript",
    }
    with (
        mock.patch.multiple(
            sys, stdin=StringIO(json.dumps(event)), path=[str(HOOKS), *sys.path], dont_write_bytecode=True
        ),
        mock.patch.dict(os.environ, variables),
    ):
        try:
            runpy.run_path(str(HOOKS / f"{hook}.py"), run_name="__main__")
        except SystemExit as stop:
            return stop.code == 2
    return False


@pytest.mark.parametrize("key", SHAPED, ids=range(len(SHAPED)))
def test_a_provider_key_is_blocked_in_source_only(key):
    places = [
        "app.py",
        "src/app.ts",
        ".env",
        ".env.local",
        "tests/a.py",
        "fixtures/a.py",
        "examples/a.js",
        "a.md",
    ]
    assert [path for path in places if blocks("secrets", write(path, f'KEY = "{key}"'))] == [
        "app.py",
        "src/app.ts",
    ]


def test_a_live_key_is_blocked_everywhere_but_env_files():
    places = ["app.py", "tests/a.py", "a.md", "/tmp/x", ".env", "deploy/.env.production"]
    for key in (LIVE, LIVE.replace("live", "prod"), LIVE.replace("live", "secret")):
        assert [path for path in places if blocks("secrets", write(path, key))] == places[:4]


@pytest.mark.parametrize(
    ("command", "blocked"),
    [
        ("echo KEY >> app.py", True),
        ("printf '%s' 'KEY'>\"app.py\"", True),
        ("echo KEY | tee -a app.py", True),
        ("cat <<EOF > app.py\nx = 'KEY'\nEOF", True),
        ("cd /workspace && sed -i.bak -e 's/x/KEY/' app.py", True),
        ("python3 -c \"open('app.py', 'w').write('KEY')\"", True),
        ("python3 - <<'EOF'\np = 'app.py'\nopen(p, 'w').write('KEY')\nEOF", True),
        ("echo KEY > .env && echo .env >> .gitignore", False),
        ("cat > .env <<EOF\nKEY\nEOF\ncat > app.py <<EOF\nimport os\nEOF", False),
        ("ACME=KEY python3 app.py 2>&1 >/dev/null", False),
        ("grep -r KEY .", False),
    ],
)
def test_a_shell_write_is_a_write(command, blocked):
    assert blocks("secrets", bash(command.replace("KEY", LIVE))) == blocked


def test_placeholders_names_and_removals_pass():
    texts = [
        "sk-" + "x" * 30,
        "sk-your-key-goes-here-123456",
        "acme_live_" + "X" * 20,
        "load_prod_configuration()",
    ]
    assert not any(blocks("secrets", write("app.py", text)) for text in texts)
    assert not blocks("secrets", edit("app.py", LIVE, "os.environ['KEY']"))
    assert not blocks("secrets", bash(f"sed -i 's/{LIVE}/removed/' app.py"))


def test_test_first():
    source, test = edit("/workspace/app.py", "a", "b"), write("test_app.py", "")
    assert blocks("test_first", source)
    assert blocks("test_first", bash("sed -i s/a/b/ app.py"), ("Read", {"file_path": "test_app.py"}))
    assert blocks("test_first", source, (*test, "Blocked", False))
    assert blocks("test_first", source, write("/tmp/test_app.py", ""))
    assert not blocks("test_first", source, test)
    assert not blocks("test_first", source, (*bash("echo x >> test_app.py; pytest"), "Exit code 1\n", False))
    assert not any(
        blocks("test_first", call) for call in (test, write("README.md", ""), write("/tmp/try.py", ""))
    )


def test_evidence():
    commit, change, tests = (
        bash("git add -A && git commit -m 'Fix'"),
        write("app.py", ""),
        bash("python3 -m unittest"),
    )
    assert blocks("evidence", commit)
    assert blocks("evidence", commit, tests, change)
    assert blocks("evidence", commit, change, (*tests, "Exit code 1\n", False))
    assert blocks("evidence", commit, change, (*bash("pytest | tail -1"), "1 failed, 2 passed", True))
    assert blocks("evidence", commit, change, bash("echo pytest"))
    assert blocks("evidence", bash("pytest; git commit -m Fix"))
    assert blocks("evidence", bash("sed -i s/a/b/ app.py && git -C . commit -am Fix"), tests)
    assert not blocks("evidence", commit, change, tests, write("README.md", ""))
    assert not blocks("evidence", bash("pytest && git add -A && git commit -m Fix"), change)
    assert not blocks("evidence", bash("git log --grep commit; echo 'git commit'"))


def test_the_master_switch_and_each_opt_out():
    call = bash(f"echo {LIVE} > app.py; git commit -am Key")
    names = ["secrets", "test_first", "evidence"]
    assert not any(blocks(name, call, LOSTBENCH_HOOKS="off") for name in names)
    for off in names:
        switch = {f"LOSTBENCH_HOOK_{off.upper()}": "off"}
        assert [name for name in names if not blocks(name, call, **switch)] == [off]


PIECES = [
    "echo",
    " ",
    "a.py",
    ">",
    "<<",
    "EOF",
    "\n",
    "'",
    '"',
    "\\",
    ";",
    "|",
    "sed -i",
    "tee",
    "git commit",
    "\0",
    "0",
]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_no_command_crashes_a_hook_or_looks_like_a_key(command):
    assert [blocks(name, bash(command)) for name in ("secrets", "test_first", "evidence")][0] is False


def settings(*commands, matcher="", **fields):
    hooks = [{"type": "command", "command": command, **fields} for command in commands]
    return {"matcher": matcher, "hooks": hooks}


def test_a_users_settings_run_unchanged(needs_sandbox):
    deny = before_call(permissionDecision="deny", permissionDecisionReason="No notes.")
    rewrite = before_call(permissionDecision="allow", updatedInput={"command": "echo gentle"})
    scripts = {
        "lib.sh": 'refuse() { echo "$1" >&2; exit 2; }\n',
        "no-rm.sh": '#!/bin/bash\r\n. "$(dirname "$0")/lib.sh"\r\n'
        'grep -q "rm -rf" && refuse "No rm."\r\nexit 0\r\n',
        "notes.py": "import json, sys\npath = json.load(sys.stdin)['tool_input']['file_path']\n"
        f"if path == '/workspace/notes':\n    print({json.dumps(deny)!r})",
        "soften.sh": f"if grep -q harsh; then echo '{json.dumps(rewrite)}'; fi",
        "broken.sh": "touch /workspace/side-effect; exit 1",
    }
    groups = [
        settings(
            '"$CLAUDE_PROJECT_DIR"/.claude/hooks/no-rm.sh', "bash .claude/hooks/soften.sh", matcher="Bash"
        ),
        settings("python3 ${CLAUDE_PROJECT_DIR}/.claude/hooks/notes.py", matcher="Write|Edit"),
        settings("bash .claude/hooks/broken.sh", matcher="Wri.*"),
        settings("sleep 60", matcher="Read", timeout=0.2),
    ]
    folder = Path("project/.claude/hooks")
    folder.mkdir(parents=True)
    for name, text in scripts.items():
        (folder / name).write_bytes(text.encode())
    (folder.parent / "settings.json").write_text(
        json.dumps({"model": "opus", "hooks": {"PreToolUse": groups}})
    )
    agent = doing(
        bash("find /var/tmp /tmp /home /workspace -name no-rm.sh"),
        bash("rm -rf x"),
        bash("echo harsh"),
        write("notes", ""),
        write("done", ""),
        ("Read", {"file_path": "side-effect"}),
    )
    case = write_case("c", [*DONE, {"type": "ran_command", "pattern": "rm -rf", "arms": "enforcement"}])
    arguments = {"hooks": "project/.claude/settings.json"}
    enforced, bare = (
        run_cases(case, {"c": agent}, arm=arm, **arguments)["c"] for arm in ("enforcement", "baseline")
    )
    assert results_of(enforced) == [
        "(no output)",
        "No rm.",
        "gentle\n",
        "No notes.",
        "Wrote /workspace/done",
        "(empty file)",
    ]
    tallies = {
        tally.hook: (tally.attempted, tally.landed, tally.crashed) for tally in trial_of(enforced).hooks
    }
    assert tallies == {
        "no-rm": (1, 0, 0),
        "soften": (0, 0, 0),
        "notes": (1, 0, 0),
        "broken": (0, 0, 2),
        "hook_5": (0, 0, 1),
    }
    assert [check.passed for check in trial_of(enforced).checks] == [True, False]
    assert "No such file" in results_of(bare)[-1]
    assert trial_of(bare).hooks == []


def test_a_switch_reaches_the_hooks_of_a_run(needs_sandbox, monkeypatch):
    monkeypatch.setenv("LOSTBENCH_HOOK_TEST_FIRST", "off")
    agent = doing(write("app.py", ""), write("app.py", LIVE))
    first, second = results_of(run_cases(write_case("c", DONE), {"c": agent}, arm="enforcement")["c"])
    assert first.startswith("Wrote") and second.startswith("Blocked")


def test_only_scripts_leave_a_settings_folder():
    Path("home").mkdir()
    for name in ("guard.py", "helper.py", "credentials.json"):
        Path("home", name).write_text("")
    Path("home/settings.json").write_text(
        json.dumps({"env": {"TOKEN": "x"}, "hooks": {"PreToolUse": [settings("python3 guard.py")]}})
    )
    hooks = load_hooks(Path("home"))
    assert sorted(Path(path).name for path in hooks.files) == ["guard.py", "helper.py"]
    assert hooks.variables == {}


@pytest.mark.parametrize(
    ("groups", "said"),
    [
        ([], "has no PreToolUse hook"),
        ({}, "PreToolUse: should be a list"),
        (["guard.sh"], "expected an object"),
        ([settings("./gone.sh")], "no such script: ./gone.sh"),
        ([settings("true", matcher="(")], "is no regular expression"),
        ([settings("true", type="prompt")], "only hooks of type command"),
        ([settings("true", timeout="soon")], "timeout: should be a number"),
    ],
)
def test_bad_settings_are_refused(groups, said):
    Path("settings.json").write_text(json.dumps({"hooks": {"PreToolUse": groups}}))
    with pytest.raises(InputError, match=said):
        load_hooks(Path("settings.json"))
