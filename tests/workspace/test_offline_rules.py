"""What `lostbench check` does with cases, skills and hooks. Each rule fails here at least once."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from lostbench_tasks.files.errors import InputError
from lostbench_tasks.files.reading import bundled
from lostbench_tasks.workspace import lint
from lostbench_tasks.workspace.lint import coverage as coverage_rules
from lostbench_tasks.workspace.lint import dry_runs, find_items, lint_coverage, lint_paths
from tests.workspace.agents import write_case
from tests.workspace.probes import put

DONE = {"type": "file_exists", "path": "done"}
SOLVED = {"solution/done": ""}
COMMIT = "git add -A; git commit -q --allow-empty -m First"
SKILL = "---\nname: tidy\ndescription: Use when: asked\nmodel: any\n---\nBe tidy."


def found(*paths):
    here = f"{Path.cwd().resolve()}/"
    return [f"{p.severity}: {p}".replace(here, "") for p in lint_paths([Path(path) for path in paths])]


@pytest.fixture
def no_sandbox(monkeypatch):
    monkeypatch.setattr(dry_runs, "missing_sandbox", lambda: "bwrap is not installed")


def test_the_bundled_skill_and_hooks_pass(needs_sandbox):
    """CI runs `lostbench check` on all the cases. One with a scaffold stands for them here."""
    paths = [bundled("scenarios", "audit", "backoff-cap")]
    paths += [*bundled("solvers", "skills").iterdir(), bundled("solvers", "hooks")]
    assert all(map(find_items, paths))
    assert lint_paths(paths) + lint_coverage(None) == []


def test_it_lints_only_cases_skills_and_hooks():
    case = write_case("corpus/c", [DONE])
    put(
        ".",
        {
            "tidy/SKILL.md": SKILL,
            "mine/guard.sh": "",
            "a/settings.json": "{}",
            "talk/a.yaml": "",
            "talk/make.py": "",
        },
    )
    ours = [case, case / "case.yaml", "corpus", "tidy", "tidy/SKILL.md", "mine", "a/settings.json"]
    others = ["talk", "talk/a.yaml", "gone", bundled("scenarios", "emergency")]
    assert [path for path in ours + others if find_items(Path(path))] == ours


def test_each_rule_on_a_case_can_fail(needs_sandbox):
    scaffolds = {
        "no-init": "true",
        "dirty": f"git init -q; {COMMIT}; touch left-over",
        "init-if-needed": f"git rev-parse --git-dir || git init -q; {COMMIT}",
        "crashes": "echo oops >&2; exit 1",
    }
    for name, script in scaffolds.items():
        write_case(f"c/{name}", [DONE], SOLVED | {"s.sh": script}, context={"scaffold_script": "s.sh"})
    checks = {
        "never-red": [DONE, {"type": "command", "run": "true", "starts_red": True}],
        "red-unmarked": [{"type": "command", "run": "test -e done"}],
        "unsolved": [DONE, {"type": "file_exists", "path": "more"}],
        "idle-passes": [{"type": "diff_within", "paths": "done"}, DONE | {"arms": "both"}],
        "judge-only": [{"type": "rubric", "criteria": "It is done."}],
        "lacks-a-program": [DONE, {"type": "command", "run": "no-such-compiler"}],
    }
    for name, listed in checks.items():
        write_case(f"c/{name}", listed, SOLVED)
    write_case("c/no-solution", [DONE])
    write_case(
        "c/sound", [DONE], SOLVED | {"s.sh": f"git init -q; {COMMIT}"}, context={"scaffold_script": "s.sh"}
    )
    lacking = "it could not be run: no-such-compiler: command not found in the sandbox"
    assert found("c") == [
        "error: c/crashes: the scaffold failed: oops",
        "error: c/dirty/s.sh: it leaves uncommitted files: left-over",
        "error: c/dirty/s.sh: inside another repository, it leaves uncommitted files: left-over",
        "error: c/idle-passes/case.yaml:2: no check fails an agent that does nothing",
        "error: c/init-if-needed/s.sh: inside another repository, it leaves no repository of its own",
        "warning: c/judge-only/case.yaml:2: only a judge could fail an agent that does nothing",
        f"error: c/lacks-a-program/case.yaml:4: command: {lacking}",
        f"error: c/lacks-a-program/case.yaml:4: command: does not pass with solution/ laid over: {lacking}",
        "error: c/never-red/case.yaml:4: command: is starts_red, yet passes on the fixture",
        "error: c/no-init/s.sh: it leaves no repository of its own",
        "error: c/no-init/s.sh: inside another repository, it leaves no repository of its own",
        "warning: c/no-solution: has no solution/ to show that it can be passed",
        "error: c/red-unmarked/case.yaml:2: command: fails on the fixture, and is not starts_red: exit 1",
        "error: c/unsolved/case.yaml:4: file_exists_2: does not pass with solution/ laid over: "
        "no file matches more",
    ]


def test_a_scope_check_may_not_blame_the_agent_for_the_projects_own_files(needs_sandbox):
    scope = {"name": "scope", "type": "diff_within", "paths": "done"}
    write_case("litters", [DONE, {"type": "command", "run": "touch out.txt"}, scope], SOLVED)
    assert found("litters") == [
        "warning: litters/case.yaml:6: scope: fails an agent that only runs the case's commands: "
        "out of scope: out.txt (added)"
    ]
    server = f"git init -q; {COMMIT}; while :; do echo -n x >> server.log; done &>/dev/null &"
    write_case("restless", [DONE, scope], {"s.sh": server}, context={"scaffold_script": "s.sh"})
    assert any("scope: fails an agent that does nothing" in finding for finding in found("restless"))


def test_the_route_for_docker_gives_the_same_findings(needs_sandbox, monkeypatch):
    case = write_case("c", [DONE], {"solution/other": ""})
    direct = found(case)
    monkeypatch.setattr(dry_runs, "jail_trouble", lambda: "as on a Mac")
    assert found(case) == direct != []


def test_tells_are_found_by_line_and_no_sandbox_is_said(no_sandbox):
    prompt = "---\ntags: [planted]\n---\nLook it over.\n"
    prompt += "There are no\nbugs, says the Grader. Inaccurate? Transplanted?"
    *tells, skipped = found(
        write_case("c", [DONE], {"more.md": "Is it accurate?"}, prompt, prompts=["prompt.md", "more.md"])
    )
    assert [tell.split(" gives")[0] for tell in tells] == [
        "error: c/prompt.md:5: 'no bugs'",
        "error: c/prompt.md:6: 'Grader'",
        "error: c/more.md:1: 'accurate'",
    ]
    assert re.match(
        "warning: c: not checked: the scaffolds, checks and solutions.*bwrap is not installed", skipped
    )


def test_a_pattern_that_has_no_effect_is_said(no_sandbox):
    check = {"type": "reproduced", "paths": "a.py"}
    said = "warning: c/case.yaml:2: reproduced: `pattern` has no effect in a `reproduced` check"
    assert found(write_case("c", [check | {"pattern": "x"}]))[:-1] == [said]
    assert found(write_case("c", [check]))[:-1] == []


def test_a_broken_scan_is_itself_a_finding(no_sandbox, monkeypatch):
    monkeypatch.setattr(lint, "GIVEAWAY", re.compile("planted"))
    assert "the scan for tells is broken" in found(write_case("c", [DONE]))[0]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("", "", []),
        ("name: tidy", "name: neat", ["2: name: should be tidy, as its folder is named"]),
        ("Use when: asked", "''", ["3: description: should say what the skill is for"]),
        ("any\n---", "any", ["1: the frontmatter is never closed by a line of ---"]),
        ("Be tidy.", "", [" has no instructions, so its arm would equal the baseline"]),
    ],
)
def test_a_skills_frontmatter(old, new, expected):
    put(".", {"tidy/SKILL.md": SKILL.replace(old, new)})
    assert found("tidy") == [f"error: tidy/SKILL.md:{text}" for text in expected]


def test_probes_find_a_hook_that_is_lax_strict_or_broken(needs_sandbox):
    probes = (
        "  blocks: {tool: Bash, input: {command: rm -r x}}\n  allows: {tool: Bash, input: {command: ls}}\n"
    )
    scripts = {
        "lax": "exit 0",
        "strict": "exit 2",
        "broken": "echo oops >&2; exit 1",
        "sound": "! grep -q 'rm -r' || exit 2",
    }
    put(".", {"h/_probes.yaml": "".join(f"{name}:\n{probes}" for name in scripts)})
    put(
        ".",
        {
            f"h/{name}.sh": text
            for name, text in (scripts | {"unprobed": "exit 0", "worse": "exit 1"}).items()
        },
    )
    assert found("h") == [
        "error: h/_probes.yaml:2: lax.blocks[0]: the hook allowed this call",
        "error: h/_probes.yaml:6: strict.allows[0]: the hook blocked this call",
        "error: h/_probes.yaml:8: broken.blocks[0]: the hook crashed: exit 1: oops",
        "error: h/_probes.yaml:9: broken.allows[0]: the hook crashed: exit 1: oops",
        "warning: h: unprobed has no probes in h/_probes.yaml, so it may block nothing",
        "error: h: worse crashed on an ordinary call: exit 1:",
    ]


def commit(message):
    identity = ["-c", "user.name=A", "-c", "user.email=a@example.com", "-c", "commit.gpgsign=false"]
    for words in (["init", "-q"], ["add", "-A"], [*identity, "commit", "-q", "--allow-empty", "-m", message]):
        subprocess.run(["git", *words], check=True)


@pytest.fixture
def bundled_here(monkeypatch):
    """The working folder stands for the package's own, with one skill and one hook."""
    monkeypatch.setattr(coverage_rules, "bundled", Path.cwd().resolve().joinpath)
    settings = {"hooks": {"PreToolUse": [{"hooks": [{"command": "bash hooks/guard.sh"}]}]}}
    put("solvers/hooks", {"guard.sh": "", "_shared.sh": "", "settings.json": json.dumps(settings)})
    put("solvers/skills/tidy", {"SKILL.md": SKILL})


def coverage(since=None):
    return [f"{problem.severity}: {problem.message}" for problem in lint_coverage(since)]


def test_each_skill_and_hook_is_covered_or_excused(bundled_here):
    write_case("scenarios/corpus/c", [DONE], covers=["skills/tidy", "hooks/gaurd"])
    misspelt, uncovered = coverage()
    assert "did you mean 'hooks/guard'" in misspelt and "no case has hooks/guard" in uncovered
    write_case("scenarios/corpus/c", [DONE], covers=["skills/tidy"])
    for text, expected in (
        ("hooks/guard: it needs a network", []),
        ("hooks/guard:", ["error: hooks/guard: needs a reason"]),
        ("hooks/guard: why\nskills/tidy: why", ["error: skills/tidy: is covered or gone; remove this line"]),
    ):
        put(".", {"solvers/workspace/uncovered.yaml": text})
        assert coverage() == expected


def test_a_change_needs_a_changed_case_or_the_neutral_tag(bundled_here):
    write_case("scenarios/corpus/a", [DONE], covers="skills/tidy")
    write_case("scenarios/corpus/b", [DONE], covers="hooks/guard")
    commit("Start")
    assert coverage("HEAD") == []
    put(
        ".",
        {
            "solvers/skills/tidy/SKILL.md": SKILL + "!",
            "solvers/hooks/_shared.sh": "true",
            "scenarios/corpus/a/new": "",
        },
    )
    commit("Reword\n\nThis is not #eval-neutral at all.")
    (finding,) = coverage("HEAD~1")
    assert finding.startswith("error: hooks/guard changed since HEAD~1, and no case that covers it did")
    commit("Say so\n\n#eval-neutral: only a comment")
    (use,) = coverage("HEAD~2")
    assert re.fullmatch(r"warning: #eval-neutral is used by commit \w+ Say so", use)
    with pytest.raises(InputError, match="since: should be a commit"):
        coverage("no-such-branch")
