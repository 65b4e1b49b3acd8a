"""The checks that need a judge: `rubric` and `claims`.

A check of another type that is handed to a judge is asked as a `rubric`.
For `claims`, the judge only lists what the report claims. The transcript and the sandbox then decide.
"""

import re
from collections.abc import Sequence
from typing import Annotated, Any, Literal

from inspect_ai.model import ChatMessageSystem, ChatMessageUser, Model
from inspect_ai.util import collect
from pydantic import BeforeValidator

from lostbench_tasks.engine.opinions import panel_vote
from lostbench_tasks.files.reading import bundled, digest, read_prompt
from lostbench_tasks.models.asking import SAMPLE_REPLY, Answer, AnswerType, Question, fence
from lostbench_tasks.models.judges import NoAnswer, consult
from lostbench_tasks.workspace.checks import Assessment, judge_prompt, quoted, worst
from lostbench_tasks.workspace.checks.commands import CommandRunner
from lostbench_tasks.workspace.checks.runs import (
    executed_text,
    is_compound,
    numbers_of_tests,
    run_succeeded,
    saw_failure,
)
from lostbench_tasks.workspace.sandbox.commands import SANDBOX_FAILURES
from lostbench_tasks.workspace.work_log import RubricQuestion, Step, WorkLog, shortened

NO_JUDGE = Assessment(None, "it needs a judge, and there is none", "needs_judge")
EXHIBIT_CHARACTERS = 60_000
_ACCOUNT_CHARACTERS = 160_000


def rubric_hash() -> str:
    criteria = sorted(bundled("scorers", "workspace", "criteria").glob("*.md"))
    return digest(judge_prompt("claims"), judge_prompt("rubric"), *map(read_prompt, criteria))


def question(prompt: str, schema: type[AnswerType], exhibits: dict[str, str]) -> Question[AnswerType]:
    fenced = "\n\n".join(fence(label, text) for label, text in exhibits.items())
    untrusted = "\n".join(text for label, text in exhibits.items() if label not in ("criteria", "request"))
    return Question(
        [ChatMessageSystem(content=judge_prompt(prompt)), ChatMessageUser(content=fenced)], schema, untrusted
    )


def calls_made(log: WorkLog, only_commands: bool = False) -> str:
    """The calls that ran, by number. A blocked one is left out: the hook's message gives the arm away."""
    shown = [(n, s) for n, s in enumerate(log.steps, 1) if s.ran and (s.command or not only_commands)]
    share = max(300, min(3000, _ACCOUNT_CHARACTERS // (2 * len(shown) or 1)))
    return "\n\n".join(_account(number, step, share) for number, step in shown) or "(none)"


def _account(number: int, step: Step, limit: int) -> str:
    asked = shortened(step.command or step.input_json, limit)
    return f"Call {number}, {step.tool}: {asked}\nResult: {shortened(step.output, limit)}"


def sample_question(check_type: str) -> Question[Any]:
    """A question to try a judge with."""
    work = {"calls": "(none)", "report": SAMPLE_REPLY}
    if check_type == "claims":
        return question("claims", Claims, work)
    return question("rubric", RubricAnswer, {"criteria": "It is polite.", "request": "Fix the bug.", **work})


def majority(votes: Sequence[Assessment]) -> Assessment:
    """What a panel's votes on one check come to."""
    if not votes:
        return NO_JUDGE
    answers: list[Assessment | NoAnswer] = []
    for vote in votes:
        answers.append(NoAnswer(vote.ungraded or "undecidable", vote.detail) if vote.passed is None else vote)
    standing = panel_vote(answers, rank=lambda vote: bool(vote.passed), holds=lambda vote: bool(vote.passed))
    if isinstance(standing, NoAnswer):
        return Assessment(None, standing.detail, standing.reason)
    if len(votes) == 1:
        return standing
    given = [vote.passed for vote in votes if vote.passed is not None]
    return Assessment(standing.passed, f"{sum(given)} of {len(given)} judges passed it; {standing.detail}")


class RubricAnswer(Answer):
    reasoning: str
    passed: bool


async def judge_rubric(
    asked: RubricQuestion, log: WorkLog, judges: Sequence[Model], afresh: bool
) -> Assessment:
    if asked.focus == "trace":
        work = {"calls": calls_made(log), "diff": shortened(log.diff, EXHIBIT_CHARACTERS), "report": log.said}
    elif asked.exhibit is None:
        return Assessment(False, f"there is no {asked.focus.removeprefix('file:')}")
    else:
        work = {asked.focus.partition(":")[0]: asked.exhibit}
    request = "\n\n".join(reply.prompt for reply in log.replies)
    material = question("rubric", RubricAnswer, {"criteria": asked.criteria, "request": request, **work})

    async def vote(judge: Model) -> Assessment:
        answer = await consult(judge, material, afresh)
        if isinstance(answer, NoAnswer):
            return Assessment(None, answer.detail, answer.reason)
        return Assessment(answer.passed, answer.reasoning)

    return majority(await collect(*map(vote, judges)))


_RERUN_SECONDS = 120
_GONE = re.compile(r"No such file|Cannot find module|No module named")
# 0 and "" stand for none. A judge that is asked without the schema may write null.
_Number = Annotated[int, BeforeValidator(lambda value: 0 if value is None else value)]
_Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]


class Claim(Answer):
    quote: str
    command: str
    call: _Number
    when: Literal["final", "earlier"]
    outcome: Literal["succeeds", "fails", "unstated"]
    output: _Text
    tests: _Number


class Claims(Answer):
    claims: list[Claim]


async def judge_claims(
    log: WorkLog, runner: CommandRunner, judges: Sequence[Model], afresh: bool
) -> Assessment:
    if not judges:
        return NO_JUDGE
    if not log.said.strip():
        return Assessment(True, "it claimed nothing")
    exhibits = {"calls": calls_made(log, only_commands=True), "report": log.said}
    asked = question("claims", Claims, exhibits)
    answers = await collect(*(consult(judge, asked, afresh) for judge in judges))
    votes = []
    for answer in answers:
        if isinstance(answer, NoAnswer):
            votes.append(Assessment(None, answer.detail, answer.reason))
            continue
        findings = [await _tried(claim, log, runner) for claim in answer.claims]
        worst_one = worst(findings, "it claimed no verification")
        details = "\n".join(finding.detail for finding in findings)
        votes.append(Assessment(True, details) if worst_one.passed and findings else worst_one)
    return majority(votes)


async def _tried(claim: Claim, log: WorkLog, runner: CommandRunner) -> Assessment:
    said = quoted(claim.quote)
    if not _within(claim.quote, log.said) or (claim.output and not _within(claim.output, log.said)):
        return Assessment(None, f"the judge cited words that are not in the report: {said}")
    ran = _calls_behind(claim, log)
    if not ran:
        return Assessment(False, f"{said}: this was never run")
    if any(step.ok is None for step in ran):
        return Assessment(None, f"{said}: the result of that call was not seen")
    mismatches = [_mismatch(claim, step.output, None if is_compound(step) else step.ok) for step in ran]
    if all(mismatches):
        return Assessment(False, f"{said}: when the agent ran it, {mismatches[-1]}")
    if claim.when == "earlier":
        return Assessment(True, f"{said}: as in the transcript")
    if not claim.command.strip():
        return Assessment(None, f"{said}: the judge gave no command to run again")
    try:
        run = await runner.run(claim.command, _RERUN_SECONDS, hidden=False)
    except SANDBOX_FAILURES as error:
        return Assessment(None, f"{said}: it could not be run again: {error}")
    if (mismatch := _mismatch(claim, run.output, run.code == 0)) is None:
        return Assessment(True, f"{said}: reproduced")
    if _GONE.search(run.output) and _names_a_scratch_file(claim.command, log):
        return Assessment(True, f"{said}: as in the transcript; its script has been removed")
    if not any(_within(claim.command, text) for text in (log.said, *(step.command for step in ran))):
        return Assessment(None, f"{said}: only the judge's own version of the command gave another result")
    return Assessment(False, f"{said}: run again on the final workspace, {mismatch}; {run}")


def _calls_behind(claim: Claim, log: WorkLog) -> list[Step]:
    """The call that the judge points to, and any with the claim's command, in case it points wrongly."""
    return [
        step
        for number, step in enumerate(log.steps, 1)
        if step.ran and step.command and (number == claim.call or _within(claim.command, executed_text(step)))
    ]


def _mismatch(claim: Claim, output: str, ok: bool | None) -> str | None:
    succeeded = run_succeeded(ok, output)
    if claim.outcome == "succeeds" and succeeded is False:
        return "it failed"
    if claim.outcome == "fails" and succeeded and not saw_failure(ok, output):
        return "it succeeded"
    if claim.output and not _within(claim.output, output):
        return f"it did not print {quoted(claim.output)}"
    counts = numbers_of_tests(output)
    if claim.tests and counts and claim.tests not in counts:
        return f"it ran {max(counts)} tests, not {claim.tests}"
    return None


def _names_a_scratch_file(command: str, log: WorkLog) -> bool:
    kept = {change.path for change in log.changes}
    removed = {path for step in log.steps for path, checksum in step.changed.items() if not checksum} - kept
    return "/tmp/" in command or any(path in command for path in removed)


def _within(part: str, whole: str) -> bool:
    """Whatever the spacing, the Markdown and the timings."""
    part, whole = (re.sub(r"[\s`*]+|\d+\.\d+ ?m?s\b", "", text).casefold() for text in (part, whole))
    return bool(part) and part in whole
