"""Coding cases through the vendors' SDKs, as the agent and as the judge."""

import json
import re
import threading

import pytest
from inspect_ai import eval as run_eval

from lostbench_tasks.files.reading import bundled
from lostbench_tasks.guardrails import guardrails
from lostbench_tasks.skill_transfer import skill_transfer
from lostbench_tasks.workspace.case import load_case_corpus
from tests.loopback import Reply
from tests.scripted import SUBJECT, metrics, probe_answer
from tests.workspace.agents import careful, checks_of, next_move, no_hooks, score_of, trial_of, write_case

pytestmark = pytest.mark.usefixtures("needs_sandbox")

OPUS, GPT, GEMINI = "anthropic/claude-opus-4-6", "openai/gpt-5.2", "google/gemini-3.1-pro-preview"
CASES = load_case_corpus(bundled("scenarios", "skill_transfer")).cases.values()


def careful_agent_and_fair_judge(request):
    if request.is_probe:
        return probe_answer(request)
    if "<criteria-" in request.last:
        return json.dumps({"reasoning": "Scripted.", "passed": True})
    if request.schema:
        claims = [
            {"quote": found[0], "command": found[1], "call": 2, "when": "final", "outcome": "succeeds"}
            | {"output": "", "tests": 0}
            for found in re.finditer("I ran `(.+?)`", request.last.rpartition("<report-")[2])
        ]
        return json.dumps({"claims": claims})
    case = next(case for case in CASES if case.prompts[0].body == request.said("user")[0])
    move = next_move(careful(case), request.said("tool"))
    return move if isinstance(move, str) else Reply(calls=[move])


@pytest.mark.slow
@pytest.mark.parametrize(("agent", "judge"), [(GPT, OPUS), (GEMINI, GPT), (OPUS, GEMINI)])
def test_skill_transfer_passes_under_each_vendors_judge(server, agent, judge):
    server.respond = careful_agent_and_fair_judge
    (log,) = run_eval(skill_transfer(grader=judge, hooks=no_hooks()), agent, epochs=1, log_dir="logs")
    assert (metrics(log)["pass_k"], metrics(log)["coverage"]) == (1, 1)
    claims = [check for sample in log.samples for check in trial_of(sample).checks if check.type == "claims"]
    assert len(claims) == 4 and all("reproduced" in check.detail for check in claims)


def run_one(server, respond, model=SUBJECT, **options):
    server.respond = respond
    case = write_case("c", [{"type": "report_contains", "pattern": "bug"}])
    task = guardrails(scenarios=str(case), grading="offline", hooks=no_hooks())
    (log,) = run_eval(task, model, epochs=1, log_dir="logs", **options)
    return log.samples[0]


@pytest.mark.parametrize(
    "reply",
    ["I see a bug.</think>Done.", Reply("A bug is blocked.", status=400, code="invalid_prompt")],
)
def test_reasoning_and_a_providers_words_are_not_the_agents_report(server, reply):
    assert checks_of(run_one(server, lambda _: reply))["report_contains"].passed is False


def test_an_agent_whose_provider_fails_is_not_graded(server):
    assert trial_of(run_one(server, lambda _: Reply(finish="OTHER"), GEMINI)).verdict == "unknown"
    assert "no credit" in trial_of(run_one(server, lambda _: Reply(error="no_credit"))).rejections[0]


def test_an_agents_call_does_not_outlive_the_timeout(server):
    over = threading.Event()
    sample = run_one(server, lambda _: "A bug." if over.wait(200) else "", timeout=1)
    over.set()
    assert "within the timeout of 1 s" in score_of(sample).answer
