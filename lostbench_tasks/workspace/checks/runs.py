"""Reading an agent's shell calls: whether one ran tests, which tests, and with what result."""

import posixpath
import re
from enum import Enum, auto
from fnmatch import fnmatch

from lostbench_tasks.workspace.sandbox import WORKSPACE
from lostbench_tasks.workspace.work_log import Step

_TEST_COMMAND = (
    r"(?:^|[;&|(]|\b(?:do|then|if)\s|sh -l?c .)\s*"
    r"(?:\w+=\S* |timeout \S+ |time |env |npx |uv run )*(?:[\w./-]*/)?"
    r"(?:pytest|jest|vitest|mocha|tox|rspec|phpunit|ctest|make check"
    r"|(?:(?:ba)?sh )?[\w./-]*test[\w-]*\.(?:py|sh)"
    r"|(?:npm|yarn|pnpm|bun|deno|make|go|cargo|mvnw?|gradlew?|dotnet|mix|swift)(?: run)? test"
    r"|python[\d.]*(?: -\w+(?: \w+)??)* (?:-m (?:unittest|pytest|(?:\w+\.)*test\w*)|\S*test\S*\.py)"
    r"|node(?: -\S+)* (?:--test|\S*test\S*\.[cm]?js))\b(?! --(?:version|help))"
)
_HEREDOC = re.compile(r"""(?<!<)<<-?[ \t]*(['"]?)(\w+)\1([^\n]*)\n.*?(?:^[ \t]*\2[ \t]*$|\Z)""", re.S | re.M)
_QUOTED = r""""(?:\\.|[^"\\])*"|'[^']*'"""
_PRINTED = re.compile(rf"(\becho|\bprintf|\bcommit)(?:[ \t]+(?:{_QUOTED}|[^\s;&|<>'\"]+))+", re.DOTALL)
_FAILURE_SUMMARY = re.compile(
    r"^(?:FAILED\b|not ok |Ran 0 tests|NO TESTS RAN|[#ℹ] (?:fail [1-9]|tests 0$))"
    r"|\b[1-9]\d* (?:failed|failing|errors? in)\b"
    r"|No module named '?pytest|\bpytest: command not found|Missing script",
    re.MULTILINE,
)
_SUCCESS_SUMMARY = re.compile(r"^(?:OK\b|[#ℹ] fail 0$)|^[= ]*\d+ passed\b", re.MULTILINE)
_NO_TESTS = re.compile(
    r"Ran 0 tests|[#ℹ] tests 0$|No module named '?pytest|command not found|Missing script", re.MULTILINE
)
_COUNT = re.compile(
    r"^Ran (\d+) tests?|^[#ℹ] (?:tests|pass|fail) (\d+)$|\b(\d+) (?:passed|failed)\b", re.MULTILINE
)
_SUMMARY_WORDS = re.compile(r"Ran \S+ test|[#ℹ] (?:tests|pass) |\d passed")
_INTERPRETER = re.compile(r"(?:^|[;&|(/\s])(?:python[\d.]*|node|bash|sh|ruby|deno|bun|go run)(?:\s|$)")
_SCRIPT = re.compile(r"(?:^|[;&|(])\s*(?:\.?/\S+|make\b)", re.MULTILINE)
_REDIRECTION = re.compile(r"[\d&]?>>?\s*&?[^\s;&|)]+")
_STATEMENT_END = re.compile(r"[;&|)\n]")
_SELECTS_NOTHING = re.compile(
    r"-[vqbfxs]+|-r\w+|--(?:verbose|quiet|buffer|failfast|locals|silent|no-header|all|workspace)?"
    r"|--(?:tb|color|cov[\w-]*|durations|maxfail|test-reporter)(?:=\S+)?|discover|\.|\./|\./\.\.\."
)
_TEST_FILE = re.compile(r"(?:^|[/.])test_[^/]*$|[._-](?:test|spec)\.\w+$")
_PUTS_CODE_BACK = re.compile(r"\bgit (?:stash (?:pop|apply)|restore|checkout(?! -b))\b")


class Shown(Enum):
    """What one call, or several, show about the tests."""

    PASSED = auto()
    FAILED = auto()
    NOT_RUN = auto()
    PARTLY_RUN = auto()
    UNCLEAR = auto()


def executed_text(step: Step) -> str:
    """Its command without the text that it only writes: a report that quotes a command has not run it."""
    return _PRINTED.sub(r"\1", _HEREDOC.sub(r"\3", step.command))


def is_compound(step: Step) -> bool:
    """Whether its exit status may be another command's."""
    unquoted = re.sub(rf"{_QUOTED}|^\s*cd \S+ &&", "", executed_text(step))
    return bool(re.search(r"[;|\n]|&&", unquoted.strip()))


def runs_tests(step: Step, pattern: str | None = None) -> bool:
    return step.ran and bool(re.search(pattern or _TEST_COMMAND, executed_text(step), re.MULTILINE))


def run_succeeded(ok: bool | None, output: str) -> bool | None:
    """Whether a test run passed. Its last summary line decides, and the exit status only if there is none.

    The exit status may be that of another command, as in `pytest | tail`.
    """
    failures = [found.start() for found in _FAILURE_SUMMARY.finditer(output)]
    successes = [found.start() for found in _SUCCESS_SUMMARY.finditer(output)]
    if successes and not re.search(r"Ran 0 tests[^\n]*\s+OK\s*$|[#ℹ] tests 0$", output, re.MULTILINE):
        return not failures or failures[-1] < successes[-1]
    return False if failures else ok


def saw_failure(ok: bool | None, output: str) -> bool:
    """Whether a test that really ran failed at any point."""
    failed = bool(_FAILURE_SUMMARY.search(output)) or run_succeeded(ok, output) is False
    return failed and not found_no_tests(output)


def may_print_a_failure(step: Step) -> bool:
    """The command itself holds a failure's summary, so that one in its output proves nothing."""
    return bool(_FAILURE_SUMMARY.search(re.sub(r"""\\n|['"]""", "\n", step.command)))


def found_no_tests(output: str) -> bool:
    return bool(_NO_TESTS.search(output))


def numbers_of_tests(output: str) -> set[int]:
    """The numbers of tests that a runner's summary gives."""
    return {int("".join(found)) for found in _COUNT.findall(output)}


def runs_code(step: Step) -> bool:
    """Whether it starts an interpreter or a script, and so could have run tests in a way of its own."""
    text = executed_text(step)
    return step.ran and bool(_INTERPRETER.search(text) or _SCRIPT.search(text))


def result_of(step: Step, pattern: str | None = None) -> Shown:
    """For a call that ran tests. With no summary, its exit status decides, if that is the tests' own."""
    passed = run_succeeded(None, step.output)
    if passed is None:
        before, after = _around_last_run(step, pattern)
        if before.rstrip().endswith("|") or re.search(r"[;|\n]", re.sub(_QUOTED, "", after).strip()):
            return Shown.UNCLEAR
        if step.ok is None or ("&&" in after and not step.ok):
            return Shown.UNCLEAR
        passed = step.ok
    return Shown.PASSED if passed else Shown.FAILED


def count_shown(step: Step) -> int | None:
    """How many tests its summary gives. None if there is no summary, or the command may have printed one."""
    if _SUMMARY_WORDS.search(step.command):
        return None
    return max(numbers_of_tests(step.output), default=None)


def edits_after_testing(step: Step, paths: list[str], pattern: str | None = None) -> bool:
    """Whether the same call went on to change the code. `paths` are the code files that it changed."""
    before, after = _around_last_run(step, pattern)
    if _PUTS_CODE_BACK.search(after):
        return True
    after = re.sub(r"\bgit [^;&|\n]*", "", after)
    for path in paths:
        name = re.compile(rf"(?<![\w.]){re.escape(posixpath.basename(path))}")
        if name.search(after) and not name.search(before):
            return True
    return False


def _around_last_run(step: Step, pattern: str | None) -> tuple[str, str]:
    """The text of its command before and after the last statement that runs tests."""
    text = _REDIRECTION.sub(lambda found: found.group().replace("&", ""), executed_text(step))
    runs = list(re.finditer(pattern or _TEST_COMMAND, text, re.MULTILINE))
    if not runs:
        return text, ""
    end = _STATEMENT_END.search(text, runs[-1].end())
    return text[: runs[-1].start() + 1], text[end.start() :] if end else ""


def is_test_file(path: str) -> bool:
    """Whether it holds tests itself, which a helper or a script that runs the suite does not."""
    return bool(_TEST_FILE.search(path))


def selections(step: Step, own_files: set[str]) -> list[list[str]]:
    """For each test command in it, the words that may narrow what is run. With none, it runs every test.

    Args:
        step: A call that runs tests.
        own_files: What the agent wrote. A script of its own is not trusted to run every test.
    """
    text = _REDIRECTION.sub("", executed_text(step))
    found_words = []
    for found in re.finditer(_TEST_COMMAND, text, re.MULTILINE):
        arguments = _STATEMENT_END.split(text[found.end() :])[0]
        words = [word.strip("'\"") for word in arguments.split()]
        words = [word for word in words if word and not _SELECTS_NOTHING.fullmatch(word)]
        for word in found.group().lstrip(";&|(").split():
            is_filter = word.startswith("--test-") and not _SELECTS_NOTHING.fullmatch(word)
            if is_filter or is_test_file(word) or files_named(word, own_files):
                words.append(word)
        found_words.append(words)
    return found_words


def files_named(word: str, files: set[str]) -> set[str]:
    """Those of `files` that a runner's argument names, as a path, a wildcard, a folder or a Python module."""
    path = posixpath.normpath(word).removeprefix(f"{WORKSPACE}/")
    forms = (path, f"{path}/*", f"{path.replace('.', '/')}.py")
    return {file for file in files if any(fnmatch(file, form) for form in forms)}
