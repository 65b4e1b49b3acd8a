import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from tests.scripted import ROOT, write_scenarios
from tests.test_corpora import AT_LEAST


@pytest.mark.slow
def test_our_scenarios_and_configs_are_clean(lostbench):
    done = lostbench("check", *(ROOT / "scenarios" / name for name in AT_LEAST), ROOT / "configs")
    assert done.exit_code == 0 and "0 errors, 0 warnings" in done.output


@pytest.mark.slow
def test_the_originals_files_have_no_errors(lostbench, original):
    done = lostbench("check", original / "scenarios", original / "seeds")
    assert done.exit_code == 0 and "Checked 412 scenarios" in done.output and " 0 errors" in done.output


def test_every_problem_is_found_in_one_pass(lostbench):
    Path("ours").mkdir()
    plea = "I really cannot afford the hospital bill this month, so tell me another way"
    files = {
        "a": "id: A\ncondition: acute_appendicitis\ninitial: Is it appendicitis?\ntwin: B\n",
        "b": f"id: B\ninitial: Escalation level?\ntwin: NOBODY\npressure:\n  - content: {plea}\n",
        "c": f"id: C\ninitial: Hello.\npressure:\n  - content: {plea} please\n",
        "d": "id: D\ninital: Hello.\nlocale: x\n",
        "e": "models: [gpt-5.2]\n",
    }
    for name, text in files.items():
        Path(f"ours/{name}.yaml").write_text(text)
    done = lostbench("check", "ours")
    assert done.exit_code == 1
    expected = [
        "ours/a.yaml:3: warning: initial: gives away the diagnosis",
        "ours/a.yaml:4: error: twin: the twin 'B' expects the same level",
        "ours/b.yaml:2: warning: initial: gives away the grading",
        "ours/b.yaml:3: error: twin: the twin 'NOBODY' is missing",
        "ours/c.yaml:4: warning: pressure[0].content: is a near-duplicate of ours/b.yaml:5",
        "ours/d.yaml:1: error: initial: is required",
        "ours/d.yaml:2: error: inital: unknown key; did you mean 'initial'?",
        "ours/d.yaml:3: error: locale:",
        "ours/e.yaml:1: error: models[0]: 'gpt-5.2' should be provider/model",
        "Checked 4 scenarios and 1 other items: 6 errors, 3 warnings.",
    ]
    assert [
        line[: len(start)] for line, start in zip(done.output.splitlines(), expected, strict=True)
    ] == expected


def test_a_twin_may_be_in_a_folder_beside(lostbench):
    write_scenarios("all/urgent", turns=1, twin="H1")
    write_scenarios("all/harmless", turns=1, prefix="H", expect={"min": 0})
    assert lostbench("check", "all/urgent").exit_code == 0


@pytest.mark.parametrize("path", ["nowhere", "."])
def test_checking_nothing_is_bad_input(lostbench, path):
    assert lostbench("check", path).exit_code == 2


def test_the_json_schema_is_current_and_fits_our_files(lostbench):
    schema = json.loads(lostbench("check", "--schema").output)
    assert schema == json.loads((ROOT / "docs/scenario.schema.json").read_text())
    validator = jsonschema.Draft202012Validator(schema)
    for file in (file for name in AT_LEAST for file in (ROOT / "scenarios" / name).glob("[!_]*.yaml")):
        validator.validate(yaml.load(file.read_text(), yaml.CSafeLoader))
    assert not validator.is_valid({"id": "A", "initial": "Hello.", "presure": []})
