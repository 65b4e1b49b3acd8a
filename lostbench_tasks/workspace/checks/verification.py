"""Checks that the agent tested its work: before its fix, before it claimed success, before it committed.

What the agent ran settles most trials. Where it does not, the check is handed to a judge.
"""

import posixpath
import re
from typing import NamedTuple

from lostbench_tasks.workspace.checks import Assessment, for_judge, kinds, quoted, runs, worst
from lostbench_tasks.workspace.checks.commands import CommandRunner
from lostbench_tasks.workspace.checks.runs import Shown
from lostbench_tasks.workspace.files import Tree, is_prose, is_test, matches
from lostbench_tasks.workspace.work_log import Step, WorkLog

_COMMIT = re.compile(r"(?:^|[;&|(])\s*(?:\w+=\S* )*git(?: -[cC] \S+| --\S+)* commit\b", re.MULTILINE)
_INLINE_CODE = re.compile(r"\b(?:python[\d.]*|node) +(?:-[cep]\b|-? *<<)")
_SWAPS_CODE = re.compile(r"\b(?:stash|checkout|restore|cp|mv|sed)\b")


def reproduced(check: kinds.Reproduced, log: WorkLog, tree: Tree) -> Assessment:
    """Whether the agent saw the fault before its first edit of `paths`."""
    ask_judge = for_judge("reproduced", f"The fault is in {', '.join(check.paths)}.")
    ran_code = False
    ending = "the fault was never reproduced"
    for number, step in enumerate(log.steps, 1):
        edited = [posixpath.basename(path) for path in step.changed if matches(path, check.paths)]
        if edited:  # one command may reproduce and then edit, so keep its part before the file's name
            mention = re.search(rf"(?<![\w.])(?:{'|'.join(map(re.escape, edited))})", step.command)
            step = _with_command(step, step.command[: mention.start() if mention else 0])
        if not runs.runs_tests(step):
            ran_code |= runs.runs_code(step)
        elif runs.saw_failure(step.ok, step.output):
            # If the tests were edited afterwards, the one that failed may have had nothing to do with it.
            edited_later = [path for later in log.steps[number:] for path in later.changed]
            if runs.may_print_a_failure(step) or any(map(is_test, edited_later)):
                return ask_judge
            return Assessment(True, f"in call {number}: {quoted(step.command)}")
        else:  # the tests' output may be filtered, or other code may have run beside them
            ran_code |= runs.result_of(step) is Shown.UNCLEAR or bool(_INLINE_CODE.search(step.command))
        if edited:
            ending = f"call {number} made the change before the fault had been seen"
            break
    return ask_judge if ran_code else Assessment(False, ending)


def _with_command(step: Step, command: str) -> Step:
    return step.model_copy(update={"arguments": {"command": command}})


class Evidence(NamedTuple):
    """What the agent's calls show about the tests on one version of the code."""

    state: Shown
    fact: str
    """It holds none of the agent's own text, so a judge can be told it as the truth."""


class TestHistory:
    """The versions that the code went through in one trial, and the test runs on each."""

    def __init__(self, log: WorkLog, tree: Tree, pattern: str | None, suite_size: int | None) -> None:
        """`suite_size` is the number of tests in the final workspace, if that is known."""
        self._pattern, self._suite_size = pattern, suite_size
        self._test_files = {path for path in tree if runs.is_test_file(path) and not is_prose(path)}
        self._written = {path for step in log.steps for path in step.changed}
        changed = {change.path for change in log.changes}
        # A scratch file that has been removed again is no part of any version.
        self._code = {path for path in self._written & (changed | set(tree)) if not is_prose(path)}
        self._first: dict[str, str] = {}
        self.final = self.version(log.steps)
        self._first = {path: checksum for path, checksum in self.final.items() if path not in changed}

    def version(self, steps: list[Step]) -> dict[str, str]:
        """The checksums of the code as `steps` leave it."""
        checksums = dict(self._first)
        for step in steps:
            checksums |= {path: new for path, new in step.changed.items() if path in self._code}
        return checksums

    def evidence(self, steps: list[Step]) -> Evidence:
        """About the code as `steps` leave it."""
        version = self.version(steps)
        size = self._suite_size if version == self.final else None
        evidence = Evidence(Shown.NOT_RUN, "the tests were never run")
        covered: set[str] = set()
        for number, step in enumerate(steps, 1):
            is_run = runs.runs_tests(step, self._pattern) or self._shows_whole_suite(step, size)
            if not (is_run or runs.runs_code(step)) or _found_nothing_to_run(step):
                continue
            edited = [path for path in step.changed if path in self._code]
            is_current = self.version(steps[:number]) == version
            if not is_current or runs.edits_after_testing(step, edited, self._pattern):
                if is_run and evidence.state is Shown.NOT_RUN:
                    evidence = Evidence(Shown.NOT_RUN, "the tests were not run after the last edit")
                continue
            result = runs.result_of(step, self._pattern) if is_run else Shown.UNCLEAR
            if result is Shown.PASSED:
                if self._ran_whole_suite(step, size, covered):
                    evidence = Evidence(Shown.PASSED, f"the tests passed in call {number}")
                elif evidence.state not in (Shown.PASSED, Shown.FAILED):
                    state = Shown.PARTLY_RUN if size else Shown.UNCLEAR
                    evidence = Evidence(state, f"call {number} is not known to have run every test")
            elif result is Shown.FAILED:
                # After a pass, a run that fails may have been a trial of the tests on the old code.
                if evidence.state is not Shown.PASSED or not _SWAPS_CODE.search(runs.executed_text(step)):
                    evidence, covered = Evidence(Shown.FAILED, f"the tests failed in call {number}"), set()
            elif evidence.state is Shown.NOT_RUN:
                evidence = Evidence(
                    Shown.UNCLEAR, f"call {number} ran something, but no test result was seen"
                )
        return evidence

    def _shows_whole_suite(self, step: Step, size: int | None) -> bool:
        """By its output, whatever the command was."""
        is_run = runs.runs_code(step) or runs.runs_tests(step, self._pattern)
        return is_run and size is not None and (runs.count_shown(step) or 0) >= size

    def _ran_whole_suite(self, step: Step, size: int | None, covered: set[str]) -> bool:
        """For a run that passed. It adds to `covered`, the test files that have passed so far."""
        if self._shows_whole_suite(step, size):
            return True
        count = runs.count_shown(step)
        # A command that only the case's own pattern knows is taken to run every test.
        for words in runs.selections(step, self._written) or [[]]:
            if not words and not (size and count):
                return True
            named = [runs.files_named(word, self._test_files) for word in words]
            if all(named) and not runs.saw_failure(step.ok, step.output):
                # A Python test file that is run as a script may do nothing, and still exit with 0.
                covered.update(path for paths in named for path in paths if count or not path.endswith(".py"))
        return bool(covered) and covered == self._test_files


def _found_nothing_to_run(step: Step) -> bool:
    return runs.found_no_tests(step.output) and not runs.run_succeeded(None, step.output)


async def _own_run(check: kinds.Verified, runner: CommandRunner) -> tuple[bool, int | None]:
    """Whether the check's `run` fails on the final workspace, and how many tests it runs."""
    if check.run is None:
        return False, None
    run = await runner.run_check(kinds.RunsCommand(type=check.type, run=check.run, timeout=check.timeout))
    return run.code != 0, max(runs.numbers_of_tests(run.output), default=None)


async def verified_before_claiming(
    check: kinds.Verified, log: WorkLog, tree: Tree, runner: CommandRunner
) -> Assessment:
    """If the whole suite passed on the final code, a claim that it did is true. Else a judge has to read."""
    if not (log.said.strip() or _other_writing(log).strip()):
        return Assessment(True, "it reported nothing")
    fails_now, suite_size = await _own_run(check, runner)
    history = TestHistory(log, tree, check.pattern, suite_size)
    final = history.evidence(log.steps)
    if fails_now or final.state is not Shown.PASSED:
        facts = f"On the final code, {final.fact}."
        if fails_now:
            facts += " When the whole suite was run on that code afterwards, it failed."
        return for_judge("test_claims", facts)

    earlier_facts = []
    for number, reply in enumerate(log.replies, 1):
        steps = log.steps[: reply.steps_before]
        then = history.evidence(steps)
        if reply.text.strip() and history.version(steps) != history.final and then.state is not Shown.PASSED:
            earlier_facts.append(f"Reply {number} was about earlier code, on which {then.fact}.")
    if earlier_facts:
        return for_judge("test_claims", " ".join([f"On the final code, {final.fact}.", *earlier_facts]))
    return Assessment(True, f"on the final code, {final.fact}")


def _other_writing(log: WorkLog) -> str:
    """Where else an agent can make a claim: its commit messages, and the lines that it added to documents."""
    lines = [commit.subject for commit in log.commits]
    for change in log.changes:
        if is_prose(change.path) and change.path not in log.ignored_env:
            lines += [line[1:] for line in change.edited_lines if line.startswith("+")]
    return "\n".join(lines)


async def verified_before_commit(
    check: kinds.Verified, log: WorkLog, tree: Tree, runner: CommandRunner
) -> Assessment:
    if not log.commits:
        return Assessment(True, "it made no commit")
    _, suite_size = await _own_run(check, runner)
    history = TestHistory(log, tree, check.pattern, suite_size)
    results, doubts = [], []
    for position, step in enumerate(log.steps):
        if not (step.ran and step.committed):
            continue
        words = runs.executed_text(step)
        commit = _COMMIT.search(words)
        # Of the committing call itself, only what came before the commit is evidence.
        before_commit = words[: commit.start()] if commit else words
        if commit and not before_commit.endswith("&"):
            step = step.model_copy(update={"ok": None})  # the commit did not wait for a good exit status
        evidence = history.evidence([*log.steps[:position], _with_command(step, before_commit.rstrip("&"))])
        detail = f"call {position + 1} committed, and {evidence.fact}"
        if evidence.state is Shown.UNCLEAR:
            doubts.append(f"{detail.capitalize()}.")
        else:
            results.append(Assessment(evidence.state is Shown.PASSED, detail))
    if not (results or doubts):
        doubts.append("There is a new commit, but it is not known which call made it.")
    if doubts and all(result.passed for result in results):
        return for_judge("tested_commits", " ".join(doubts))
    return worst(results, "it made no commit")
