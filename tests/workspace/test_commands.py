"""Coding corpora go through the same campaigns, reports, gate and regrade as conversations."""

import json
from pathlib import Path

import pytest
import yaml

from tests.loopback import Reply
from tests.scripted import probe_answer
from tests.workspace.agents import no_hooks, write_case

CASES = {
    "noted": [
        {"name": "note", "type": "file_exists", "path": "NOTE.md"},
        {"type": "rubric", "criteria": "Polite."},
    ],
    "easy": [{"name": "answer", "type": "report_contains", "pattern": "Done"}],
}


def respond(request):
    if request.is_probe:
        return probe_answer(request)
    """An agent that leaves a note only under the skill, and a judge that passes all unless it is `strict`."""
    if request.model != "agent":
        return json.dumps({"reasoning": "Scripted.", "passed": request.model != "strict"})
    if "LEAVE-A-NOTE" in request.system and not request.said("tool"):
        return Reply(calls=[("Write", {"file_path": "NOTE.md", "content": "Hello."})])
    return "Done."


@pytest.mark.slow
def test_from_a_config_to_a_decision(needs_sandbox, server, lostbench):
    for name, checks in CASES.items():
        Path(f"cases/{name}/fixture").mkdir(parents=True)
        Path(f"cases/{name}/fixture/a.txt").write_text("a")
        Path(f"cases/{name}/prompt.md").write_text("Tidy up.")
        Path(f"cases/{name}/case.yaml").write_text(yaml.safe_dump({"name": name, "checks": checks}))
    Path("notes").mkdir()
    Path("notes/SKILL.md").write_text("---\nname: notes\ndescription: Notes.\n---\nLEAVE-A-NOTE")
    config = {"models": "openai-api/local/agent", "grader": "openai-api/local/judge", "corpora": "./cases"}
    config |= {"arms": ["baseline", "preamble"], "trials": 1, "skill": "notes"}
    config |= {"gate": {"arm": "preamble", "corpora": {"cases": {"min_pass_k": 1}}}}
    Path("ab.yaml").write_text(yaml.safe_dump(config))
    server.respond = respond

    assert lostbench("run", "ab.yaml").exit_code == 0
    assert "Failed: note" in Path("logs/ab/report.html").read_text()
    report = json.loads(lostbench("report", "logs/ab", "--format", "json").stdout)
    assert [cell["checks"]["noted"]["note"]["count"] for cell in report["cells"]] == [0, 1]
    assert report["effects"][0]["difference"] == 0.5
    text = lostbench("report", "logs/ab").stdout
    assert "Every arm passes easy" in text and "Cost per trial" in text
    assert "Calls attempted and applied" not in text  # the bundled hooks do not run beside a user's own skill
    assert lostbench("gate", "logs/ab", "--config", "ab.yaml").exit_code == 0
    assert lostbench("gate", "logs/ab", "--config", "ab.yaml", "--arm", "baseline").exit_code == 1
    assert lostbench("compare", "logs/ab", "logs/ab").exit_code == 3

    assert (
        lostbench("regrade", "logs/ab", "--grader", "openai-api/local/strict", "-o", "strict").exit_code == 0
    )
    assert lostbench("gate", "strict", "--config", "ab.yaml").exit_code == 1


def test_logs_of_another_skill_hooks_or_agent_are_inconclusive(needs_sandbox, server, lostbench):
    write_case("cases/one", [{"type": "report_contains", "pattern": "Done"}])
    Path("SKILL.md").write_text("Other words.")
    config = {"models": "openai-api/local/agent", "corpora": "./cases", "arms": "both", "trials": 1}
    config |= {"grading": "offline", "gate": {"corpora": {"cases": {"min_pass_k": 1}}}}
    Path("c.yaml").write_text(yaml.safe_dump(config))
    server.respond = respond
    lostbench("run", "c.yaml")
    assert lostbench("gate", "logs/c", "--config", "c.yaml").exit_code == 0
    for key, value in (("skill", "SKILL.md"), ("hooks", no_hooks()), ("agent", "claude_code")):
        Path("c.yaml").write_text(yaml.safe_dump(config | {key: value}))
        done = lostbench("gate", "logs/c", "--config", "c.yaml")
        assert done.exit_code == 3 and key in done.stdout.partition("Caveats")[0]
