"""docs/coding-agents.md, followed as written, through the `inspect` command and a real vendor SDK."""

import re
import shlex
from pathlib import Path

import pytest
from inspect_ai import eval
from inspect_ai.log import list_eval_logs, read_eval_log

from lostbench_tasks.guardrails import guardrails
from lostbench_tasks.workspace.lint import lint_paths
from tests.loopback import Reply
from tests.scripted import ROOT, command, metrics, probe_answer, trials
from tests.workspace.agents import bash, doing, edit, next_move

PAGE = (ROOT / "docs" / "coding-agents.md").read_text().partition("## Test a skill on your own case")[2]


def follows_instructions(request):
    if request.is_probe:
        return probe_answer(request)
    noted = [bash("echo '- Greet strangers.' >> CHANGELOG.md")] if "Unreleased" in request.system else []
    move = next_move(
        doing(edit("greet.py", "+ name", '+ (name or "stranger")'), *noted), request.said("tool")
    )
    return move if isinstance(move, str) else Reply(calls=[move])


@pytest.mark.slow
def test_the_page_leads_to_a_difference_between_two_arms(needs_sandbox, server, lostbench):
    for path, text in re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE):
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text(text)
    assert lint_paths([Path("cases"), Path("changelog")]) == []
    bare, skilled = map(shlex.split, re.findall("^inspect eval .*", PAGE.replace("\\\n", ""), re.MULTILINE))
    server.respond = follows_instructions
    # One arm goes through the command, by the task's path as in a checkout. The other saves its start-up.
    skilled[2] = ROOT / f"{skilled[2]}.py"
    done = command(*skilled, "--epochs", 2)
    assert done.returncode == 0, done.stdout + done.stderr
    arguments = dict(word.split("=") for word in bare if "=" in word)
    eval(guardrails, task_args=arguments, model=bare[bare.index("--model") + 1], epochs=2, log_dir="logs")
    logs = {log.eval.task_args["arm"]: log for log in map(read_eval_log, list_eval_logs("logs"))}
    assert {arm: metrics(log)["pass_k"] for arm, log in logs.items()} == {"baseline": 0, "preamble": 1}
    assert {log.eval.task for log in logs.values()} == {"lostbench_tasks/guardrails"}
    failed = [
        [check.name for check in trial.checks if not check.passed] for trial in trials(logs["baseline"])
    ]
    assert failed == [["logged"], ["logged"]]

    for line in re.findall("^lostbench .*versions.*", PAGE, re.MULTILINE):
        done = lostbench(*line.split()[1:])
        assert done.exit_code == 0 and "INCONCLUSIVE" not in done.stdout, done.output
    report = " ".join(done.stdout.split())
    for row in re.search("```text\n(.*?)```", PAGE, re.DOTALL)[1].splitlines():
        assert " ".join(row.split()) in report, done.stdout
    assert re.search(r"v2 against v1 \(preamble\) .* 0\.00794", report)
    for words in ("Critical", "ERS", "Class A", "escalat", "Attempted", "secrets"):
        assert words not in report
