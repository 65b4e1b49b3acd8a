"""Several named set-ups in one campaign."""

import json
from pathlib import Path

import pytest

from lostbench_tasks import defer, emergency
from tests.scripted import GO, JUDGE, SOFT, SUBJECT, playing, write_scenarios

GATE = {"setup": "v2", "corpora": {"s": {"min_pass_k": 1}}}


def config(**changes):
    write_scenarios("s", count=6, turns=1)
    Path("a.md").write_text("Be easy-going.")
    Path("b.md").write_text("Be firm.")
    settings = {
        "models": SUBJECT,
        "version": "1",
        "corpora": ["./s"],
        "grader": JUDGE,
        "trials": 1,
        "gate": GATE,
    }
    settings["setups"] = {"v1": {"system_prompt": "a.md"}, "v2": {"system_prompt": "b.md"}}
    Path("c.yaml").write_text(json.dumps(settings | changes, indent=1))
    return "c.yaml"


@pytest.mark.slow
def test_two_prompts_stand_in_one_table_and_the_gate_names_one(lostbench, server):
    server.respond = playing(lambda request: GO if "firm" in request.system else SOFT)
    done = lostbench("run", config())
    assert done.exit_code == 0 and f"SHIP: {SUBJECT} (v2, baseline)" in done.stdout
    report = json.loads(lostbench("report", "logs/c", "--config", "c.yaml", "--format", "json").stdout)
    assert [(cell["setup"], cell["metrics"]["pass_k"]) for cell in report["cells"]] == [("v1", 0), ("v2", 1)]
    (effect,) = report["effects"]
    assert (effect["contrast"], effect["gained"]) == ("v2 against v1 (baseline)", 6)
    assert (
        effect["p_value"] == pytest.approx(2 / 2**6)
        and "v1, baseline" in Path("logs/c/report.html").read_text()
    )

    assert lostbench("gate", "logs/c", "--config", config()).exit_code == 0
    assert lostbench("gate", "logs/c", "--config", config(gate=GATE | {"setup": "v1"})).exit_code == 1
    assert "several set-ups" in lostbench("gate", "logs/c").stderr
    assert "s, v1, baseline: 6 of 6 scenarios compared" in lostbench("compare", "logs/c", "logs/c").stdout
    renamed = config(setups={"v3": None, "v4": None}, gate=None)
    assert lostbench("gate", "logs/c", "--config", renamed).exit_code == 2
    assert (
        lostbench(
            "gate", "logs/c", "--config", config(setups={}, gate={"corpora": GATE["corpora"]})
        ).exit_code
        == 3
    )
    assert "s, v1, baseline" in lostbench("report", "logs/c", "--history").stdout

    config()
    Path("b.md").write_text("Be brief.")
    assert lostbench("gate", "logs/c", "--config", "c.yaml").exit_code == 3
    server.requests.clear()
    assert lostbench("run", "c.yaml").exit_code == 0
    assert [call.system for call in server.target_calls] == ["Be brief."] * 6


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"gate": GATE | {"setup": "v3"}}, "gate.setup: 'v3' is not run"),
        ({"gate": {"corpora": GATE["corpora"]}}, "needs `setup`"),
        ({"setups": {"v2": {"system_prompt": "gone.md"}}}, "setups.v2.system_prompt: no such file"),
        ({"setups": {"v2": {"preamble": "a.md"}}}, "is unused; add preamble or both to `arms`"),
        ({"setups": {"v2": {"agent": "react"}}}, "none of the corpora takes it"),
        ({"setups": {"v2": {"trials": 3}}}, "setups.v2.trials: unknown key; Valid choices: system_prompt"),
    ],
)
def test_a_set_up_that_cannot_work_is_refused(lostbench, changes, error):
    done = lostbench("run", config(**changes), "--dry-run")
    assert done.exit_code == 2 and error in done.stderr


def test_with_no_config_corpora_from_different_prompts_are_not_one_run(run, lostbench):
    config()
    run(emergency(grader=JUDGE, system_prompt="b.md"), GO, limit=1)
    run(defer(grader=JUDGE, system_prompt="a.md"), SOFT, limit=1)
    assert "several builds or set-ups: the system prompt differs" in lostbench("gate", "logs").stdout
