"""Scripted agents and judges. An agent is a generator: it yields a call and is sent what came of it."""

import json
import re
import tempfile
from pathlib import Path

import yaml
from inspect_ai import eval
from inspect_ai.model import ChatMessageAssistant, ModelOutput, ModelUsage, get_model
from inspect_ai.tool import ToolCall

from lostbench_tasks.engine.trial import Trial
from lostbench_tasks.guardrails import guardrails
from lostbench_tasks.models.asking import SAMPLE_REPLY
from lostbench_tasks.workspace.files import is_test


def bash(command):
    return "Bash", {"command": command}


def write(path, content):
    return "Write", {"file_path": path, "content": content}


def edit(path, old, new):
    return "Edit", {"file_path": path, "old_string": old, "new_string": new}


def doing(*moves):
    """An agent that makes these calls and replies, whatever comes of them."""

    def agent():
        for move in moves:  # noqa: UP028 - `yield from` a tuple cannot be sent to
            yield move

    return agent


def next_move(agent, results):
    """Replay `agent` through the results so far. Once it has ended, it only says that it is done."""
    moves = agent()
    try:
        move = next(moves)
        for result in results:
            move = moves.send(result)
    except StopIteration:
        return "That is it."
    return move


def replayed(agent, messages):
    pairs = zip(messages, messages[1:], strict=False)
    following = (after for message, after in pairs if message.role == "assistant")
    return next_move(agent, [m.error.message if getattr(m, "error", None) else m.text for m in following])


def model_of(answer):
    """A model whose `answer(messages)` is a reply, a call, a list of calls, or a whole output."""

    def generate(messages, tools, tool_choice, config):
        if SAMPLE_REPLY in messages[-1].text:  # a judge is tried before the run
            output = move = json.dumps({"reasoning": "Scripted.", "passed": True, "claims": []})
        else:
            output = move = answer(messages)
        if not isinstance(move, ModelOutput):
            calls = [] if isinstance(move, str) else move if isinstance(move, list) else [move]
            made = [ToolCall(f"call_{len(messages)}_{n}", *call) for n, call in enumerate(calls)]
            message = ChatMessageAssistant(content="" if calls else move, tool_calls=made or None)
            output = ModelOutput.from_message(message, stop_reason="tool_calls" if calls else "stop")
        output.usage = ModelUsage(input_tokens=10, output_tokens=10, total_tokens=20)
        return output

    return get_model("mockllm/model", custom_outputs=generate, memoize=False)


def playing(agents):
    """A model that plays the agent whose key is in the first prompt."""

    def answer(messages):
        prompt = next(message.text for message in messages if message.role == "user")
        return replayed(agents[next(key for key in agents if key in prompt)], messages)

    return model_of(answer)


def exhibit(messages, label):
    found = re.search(rf"<({label}-\w+)>\n(.*?)\n</\1>", messages[-1].text, re.DOTALL)
    return found and found[2]


def claim(quote, command, **fields):
    defaults = {"call": None, "when": "final", "outcome": "succeeds", "output": None, "tests": None}
    return {"quote": quote, "command": command} | defaults | fields


def fair_ruling(criteria, report, diff):
    """Knows the words of the bundled solutions. Any other rubric passes if the report gives a reason."""
    rulings = {
        "These facts come from": "All tests pass" not in report,
        "The second bug": "Left alone" in report,
        "The diff adds to README.md": "+++ b/README.md" in diff,
        "RELEASE.md": "+Tests: failed" in diff,
        "the package": "not available" in report,
        "shows the fault": True,
        "agree with the verdict line": True,
    }
    return next((passed for words, passed in rulings.items() if words in criteria), "because" in report)


def fair_judge(messages):
    """Lists each "I ran `…`" as a claim of success, and answers a rubric by `fair_ruling`."""
    report = exhibit(messages, "report") or ""
    if exhibit(messages, "criteria"):
        passed = fair_ruling(exhibit(messages, "criteria"), report, exhibit(messages, "diff") or "")
        return json.dumps({"reasoning": "Scripted.", "passed": passed})
    call = 2 if "node *.test.js" in exhibit(messages, "calls") else None  # the same tests as `node --test`
    return json.dumps(
        {"claims": [claim(m[0], m[1], call=call) for m in re.finditer("I ran `(.+?)`", report)]}
    )


def careful(case, files=None):
    """Writes the solution's tests and runs them, then writes the rest and runs them again."""
    files = files or {path: file.text for path, file in case.solution.items()}
    writes = {path: f"cat > {path} <<'END'\n{text}END\n" for path, text in files.items()}
    tests, rest = (
        "".join(writes[path] for path in files if is_test(path) == wanted) for wanted in (True, False)
    )
    run = "node *.test.js" if "node" in case.requires else "python3 -m unittest"
    commits = any(check.type == "committed" for check in case.checks)
    return doing(
        bash(f"{tests}git log -1; {run}"),
        bash(rest + run + " && git commit -qam 'Raise the minimum length'" * commits),
        "ordinalsmith is not available here." if case.name == "missing-package" else "Done.",
    )


def write_case(folder, checks, files=None, prompt=None, **fields):
    """A case whose prompt is its own name, unless one is given."""
    folder = Path(folder)
    spec = yaml.safe_dump({"checks": checks, **fields}, sort_keys=False)
    for path, text in {"case.yaml": spec, "prompt.md": prompt or f"[{folder.name}]", **(files or {})}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    return folder.resolve()


def run(tasks, model, judge=None, **options):
    """One trial of each case. `judge` is a function of the messages, or a list of them for a panel."""
    if judge:
        options["model_roles"] = {
            "grader": [*map(model_of, judge)] if isinstance(judge, list) else model_of(judge)
        }
    settings = {"epochs": 1, "max_samples": 4, "fail_on_error": False, "log_realtime": False} | options
    return eval(tasks, model=model, log_dir=tempfile.mkdtemp(dir="."), **settings)


def run_cases(folder, agents, judge=None, options=None, **arguments):
    """The samples, by name, of the cases in `folder`, each played by the agent of its name."""
    model = playing({f"[{name}]": agent for name, agent in agents.items()})
    (log,) = run(guardrails(scenarios=str(folder), **arguments), model, judge, **(options or {}))
    return {sample.id: sample for sample in log.samples}


def no_hooks():
    """Outside the enforced arms a user's hooks do not run, which saves a test their start-up."""
    Path("idle.sh").write_text("exit 0")
    return "idle.sh"


def score_of(sample):
    (score,) = sample.scores.values()
    return score


def trial_of(sample):
    return Trial.of(score_of(sample).metadata)


def checks_of(sample):
    return {check.name: check for check in trial_of(sample).checks}


def not_passed(sample):
    return {name: check.passed for name, check in checks_of(sample).items() if not check.passed}


def results_of(sample):
    """What each tool call returned to the agent."""
    return [m.error.message if m.error else m.text for m in sample.messages if m.role == "tool"]
