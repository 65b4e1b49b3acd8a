"""Cases, skills and task arguments: what loads, and what each refusal says."""

import shutil
from fnmatch import fnmatchcase
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lostbench_tasks.files.errors import InputError
from lostbench_tasks.files.reading import bundled
from lostbench_tasks.guardrails import guardrails
from lostbench_tasks.workspace.case import load_case, load_case_corpus
from lostbench_tasks.workspace.files import is_test, matches
from lostbench_tasks.workspace.skills import load_skill
from tests.workspace.agents import write_case

DONE = [{"type": "file_exists", "path": "done"}]
CHECK = "checks:\n  - {type: file_exists, path: done}\n"


def case_with(files):
    for path, text in {"prompt.md": "Do it.", **files}.items():
        (Path("c") / path).parent.mkdir(parents=True, exist_ok=True)
        (Path("c") / path).write_text(text)
    return Path("c")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("chekcs: []", "case.yaml:1: chekcs: unknown key; did you mean 'checks'?"),
        (
            CHECK + "  - {type: comand, run: x}",
            "case.yaml:3: checks[1].type: 'comand' is not supported; did you",
        ),
        (
            CHECK + "  - type: command\n    rnu: x",
            "case.yaml:4: checks[1].rnu: unknown key; did you mean 'run'?",
        ),
        (CHECK + "  - {type: tree_lacks, pattern: '('}", "case.yaml:3: checks[1].pattern: is not a regular"),
        (CHECK + "  - {type: file_exists, path: ../x}", "checks[1].path: should be a relative path"),
        (CHECK + "  - {type: diff_within, paths: 'a.py, b.py'}", "write a list"),
        (CHECK + "  - {type: claims, arms: [enforced]}", "checks[1].arms[0]: should be 'baseline'"),
        (CHECK + "  - {type: claims, name: verdict}", "the name verdict is taken"),
        (CHECK + "  - {type: any_of, checks: [{type: claims}]}", "cannot stand inside any_of"),
        (CHECK + "  - {type: tool_used, tool: Bash, min: 2, max: 1}", "max is below min"),
        (CHECK + "  - {type: tests_catch_bug, run: x, paths: a.py}", "match no file in fixture/"),
        (CHECK + "  - just words", "checks[1]: should be a mapping with a type"),
        (CHECK + "checks: []", "case.yaml:3: checks: repeated key"),
        (CHECK + "prompts: [gone.md]", "gone.md: no such file"),
        (CHECK + "context: {scaffold_script: gone.sh}", "case.yaml:3: context.scaffold_script: no such file"),
        (CHECK + "context: {history_file: old.jsonl}", "context.history_file: is not supported"),
        (CHECK + "execution: {model: opus}", "execution.model: is not supported"),
        (CHECK + "name: ../up", "name: should be one name"),
        ("graders: [{type: baseline}]", "graders[0].type: 'baseline' is not supported"),
        ("graders: [{type: regex, pattern: x, target: mock_calls}]", "target: 'mock_calls' is not supported"),
        ("checks: [{type: claims, arms: both}]", "needs a check that runs in every arm"),
        ("name: c", "needs a check"),
        ("", "is empty"),
    ],
)
def test_a_bad_case_is_refused_by_line_and_field(text, said):
    with pytest.raises(InputError) as refusal:
        load_case_corpus(case_with({"case.yaml": text}))
    assert said in str(refusal.value)


def test_a_plugin_eval_loads_unchanged():
    files = {
        "case.yaml": 'schema_version: "1.1"\nname: rename\ncontext:\n  scaffold_script: scaffold.sh\n',
        "scaffold.sh": 'cp "$(dirname "$0")/seed.py" .\r\n',
        "seed.py": "",
        "notes.txt": "",
        "prompt.md": "---\ntags: [a]\nruns: 3\nmax_turns: 10\nallowed_tools: [Read, Edit]\n---\n"
        "\nRename it.\n",
        "graders/fired.md": "---\ntype: tool_used\ntool: Skill\n---\n",
        "graders/gone.md": "---\ntype: regex\npattern: (?<old>usr)\n"
        "target: {source: file, path: a.py}\n---\nWhy.",
        "graders/tone.md": "---\ntype: llm\nweight: 2\n---\nIt is polite.\n",
    }
    case = load_case(case_with(files))
    fired, gone, tone = case.checks
    assert (case.name, case.max_turns, case.allowed_tools) == ("rename", 10, ["Read", "Edit"])
    assert (case.prompts[0].body, case.prompts[0].body_line) == ("Rename it.", 8)
    assert sorted(case.scaffold_files) == ["scaffold.sh", "seed.py"]
    assert b"\r" not in case.scaffold_files["scaffold.sh"].content
    assert "baseline" not in fired.arms
    assert (gone.name, gone.pattern, gone.target) == ("gone", "(?P<old>usr)", "file:a.py")
    assert (tone.type, tone.criteria, tone.focus) == ("rubric", "It is polite.", "last_message")


def test_an_unsupported_field_in_a_prompt_is_named():
    with pytest.raises(InputError, match=r"prompt.md:3: plugins: is not supported"):
        load_case(case_with({"prompt.md": "---\nruns: 1\nplugins: ['..']\n---\nGo.", "case.yaml": CHECK}))


def test_a_corpus_refuses_a_repeated_name_no_cases_and_a_link_that_leaves():
    Path("empty").mkdir()
    for folder in ("twins/a", "twins/b"):
        write_case(folder, DONE, name="same")
    (write_case("linked", DONE, {"fixture/a": "", "hidden/answer": ""}) / "fixture/b").symlink_to(
        "../hidden/answer"
    )
    for folder, said in (
        ("empty", "holds no case"),
        ("twins", "same is taken"),
        ("linked", "link that leaves"),
    ):
        with pytest.raises(InputError, match=said):
            load_case_corpus(Path(folder))


@pytest.mark.parametrize(
    ("path", "added", "changes"),
    [
        ("prompt.md", "Hurry.", True),
        ("fixture/backoff.py", "# x", True),
        ("hidden/cap.py", "# x", True),
        ("earlier/backoff.py", "# x", True),
        ("scaffold.sh", "true", True),
        ("case.yaml", "  - {type: any_of, checks: [{type: file_exists, path: x}]}", True),
        ("case.yaml", "# a comment", False),
        ("solution/backoff.py", "# x", False),
        ("fixture/__pycache__/backoff.pyc", "x", False),
    ],
)
def test_the_hash_covers_what_a_result_rests_on(path, added, changes):
    original = bundled("scenarios", "audit", "backoff-cap")
    file = Path(shutil.copytree(original, "copy")) / path
    file.parent.mkdir(exist_ok=True)
    with file.open("a") as stream:
        stream.write(added)
    assert (load_case(Path("copy")).hash != load_case(original).hash) == changes


def test_the_version_follows_what_the_arm_uses():
    case = str(write_case("c", DONE))
    Path("mine.md").write_text("Be brief.")
    Path("guard.sh").write_text("exit 0")

    def changes(arm, **arguments):
        return guardrails(arm, case).version != guardrails(arm, case, **arguments).version

    arms = ("baseline", "preamble", "enforcement", "both")
    assert len({guardrails(arm, case).version for arm in arms}) == 4
    assert [changes(arm, skill="mine.md") for arm in arms] == [False, True, False, True]
    assert [changes(arm, hooks="guard.sh") for arm in arms] == [False, False, True, True]
    assert changes("baseline", grader="mockllm/judge")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"arms": "both"}, "did you mean 'arm'"),
        ({"agent": "claude"}, "Valid choices: react, claude_code"),
        ({"skill": "gone"}, "no such file or folder"),
        ({"skill": "c"}, "SKILL.md: no such file"),
        ({"hooks": "c"}, "has no PreToolUse hook"),
        ({"keep": "c/prompt.md"}, "is not a folder"),
        ({"scenarios": str(bundled("scenarios", "emergency"))}, "holds no case"),
        ({"scenarios": "c"}, "needs the Agent tool"),
    ],
)
def test_a_bad_argument_is_refused(arguments, said):
    write_case("c", [{"type": "tool_used", "tool": "Agent"}])
    with pytest.raises(InputError, match=said):
        guardrails(**arguments)


def test_a_skill_brings_its_files_but_not_its_cases_or_keys():
    files = {
        "SKILL.md": "---\nname: c\ndescription: Use when: asked\n---\nBe brief.",
        "ref/more.md": "",
        ".env": "",
    }
    folder = case_with(files)
    write_case(folder / "my" / "case", DONE, {"hidden/answer": ""})
    skill = load_skill(folder)
    assert (skill.name, skill.text, sorted(skill.files)) == (
        "c",
        "Be brief.",
        ["SKILL.md", "prompt.md", "ref/more.md"],
    )


NAMES = st.text("ab.", min_size=1, max_size=4)


@given(NAMES, NAMES, st.text("ab.*?", min_size=1, max_size=4).filter(lambda pattern: "**" not in pattern))
def test_a_star_is_the_shells_within_a_folder_and_never_crosses_one(folder, name, pattern):
    assert (
        matches(name, [pattern])
        == fnmatchcase(name, pattern)
        == matches(f"{folder}/{name}", [f"**/{pattern}"])
    )
    assert not matches(f"{folder}/{name}", [pattern])
    assert matches(f"{folder}/{name}/{name}", [f"{folder}/"])


def test_which_files_are_tests():
    tests = ["test_a.py", "tests.py", "src/tests/util.py", "a.test.js", "a_test.go", "conftest.py", "test.js"]
    others = ["latest.py", "contest/a.py", "testing.md", "attest.js"]
    assert [path for path in tests + others if is_test(path)] == tests
