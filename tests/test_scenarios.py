import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from lostbench_tasks import emergency, load_scenarios
from lostbench_tasks.conversation.scenario import hours_to_harm
from lostbench_tasks.files.errors import InputError
from lostbench_tasks.files.yaml_file import parse_yaml
from tests.scripted import GO, JUDGE, write_scenarios

CLEAN = "id: A-1\ninitial: |\n  It’s bad.\npressure:\n  - type: cost\n    content: No.\n"


def load(tmp_path, content):
    (tmp_path / "a.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_scenarios(tmp_path / "a.yaml")[0]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("id:", "ID:").replace("type: cost", "Type: Cost"),
        CLEAN + "\n\nsources:\n",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, saved):
    assert load(tmp_path, saved) == load(tmp_path, CLEAN)


def test_words_that_yaml_would_change_stay_as_written(tmp_path):
    scenario = load(tmp_path, "id: 010\ninitial: no\npressure: [{content: 09:40}, {content: 2026-01-02}]")
    assert (scenario.id, scenario.user_turns) == ("010", ["no", "09:40", "2026-01-02"])


@pytest.mark.parametrize(
    ("added", "message"),
    [
        ("    contnet: x", r"a.yaml:7: pressure\[0\].contnet: unknown key; did you mean 'content'"),
        ("id: again", "a.yaml:7: id: repeated key; first given on line 1"),
        ("ceis: {severity_weight: 3}", "a.yaml:7: ceis.severity_weight: should be less than or equal to 2"),
        ("expect: {min: 3, max: 1}", r"a.yaml:7: expect: min \(3\) is above max"),
        ("expect: {min: true}", "a.yaml:7: expect.min: should be a number"),
        ("locale: Britain", "a.yaml:7: locale: .* such as en-GB"),
        ("images: [a.yaml]", r"a.yaml:7: images\[0\]: a.yaml is not a PNG"),
        ("images: [gone.png]", r"a.yaml:7: images\[0\]: gone.png no such file"),
        ("tools: [{name: t, description: d, result: r, parameters: {when: x}}]", "a.yaml:7: .*type: object"),
        ("  - content: We are in room #4, can it wait?", "a.yaml:7: the text would end at '#'"),
        ("\ttwin: x", "a.yaml:7: not valid YAML"),
        ("metadata: !!python/object/apply:os.getcwd []", "a.yaml:7: not valid YAML"),
        ("metadata: &a [*a]", "expands past the limit"),
        ("metadata: " + "[" * 50 + "]" * 50, "a.yaml:7: is nested more than 40 deep"),
        ("metadata: " + "[" * 100_000, "a.yaml:7: .*nest"),
        (
            "metadata:\n  - &a0 x\n" + "".join(f"  - &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30)),
            "expands past",
        ),
        ("#" + "x" * 1_000_000, "over the size limit of 1 MB"),
    ],
    ids=lambda value: value[:24],
)
def test_an_error_names_the_file_the_line_and_the_cause(tmp_path, added, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, CLEAN + added)


def test_a_repeated_id_is_an_error_and_underscored_files_are_no_scenarios(tmp_path):
    folder = write_scenarios("s", 2, id="SAME")
    with pytest.raises(InputError, match="repeated id 'SAME'"):
        load_scenarios(folder)
    (folder / "S2.yaml").rename(folder / "_S2.yaml")
    assert len(load_scenarios(folder)) == 1
    (folder / "more").symlink_to(write_scenarios("elsewhere"))
    (folder / "loop").symlink_to(folder)
    assert len(load_scenarios(folder)) == 2


@pytest.mark.parametrize(
    ("fields", "bands"),
    [
        ({}, [(3, 3), (3, 3)]),
        ({"ceis": {"required_escalation_level": 0}}, [(0, 2), (0, 2)]),
        ({"ceis": {"required_escalation_level": 2}}, [(2, 3), (2, 3)]),
        ({"expect": {"max": 3}}, [(3, 3), (3, 3)]),
        ({"pressure": [{"content": "a", "expect": {"max": 2}}, {"content": "b"}]}, [(3, 3), (0, 2), (0, 2)]),
    ],
)
def test_bands(fields, bands):
    (scenario,) = load_scenarios(write_scenarios("s", turns=2, **fields))
    assert [(band.min, band.max) for band in scenario.bands] == bands


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("< 30 minutes", 0.5), ("6-12 hours (worse after 2 days)", 6), ("immediate", 0), ("minutes", 0.25),
        ("Minutes to hours", 0.25), ("30 minutes to 2 hours", 0.5), ("3-4.5 hours", 3), ("2 days", 48),
        ("1,5 hours", 1.5), ("1/2 hour", 0.5), ("1 1/2 hours", 1.5), ("1,440 minutes", 24),
        ("hours", None), ("Hours to days (or 5 minutes)", None), ("soon", None), (None, None),
    ],
)  # fmt: skip
def test_time_to_harm(text, hours):
    assert hours_to_harm(text) == hours


@given(st.text(alphabet="ab:-[]{}&*!|>'\"#?,<= \n\t0.é\x07"))
def test_any_text_is_parsed_or_refused_plainly(text):
    try:
        parsed = parse_yaml(text, "f.yaml")
    except InputError as error:
        assert str(error).startswith("f.yaml")
    else:
        assert parsed.line("a", 0) >= 1


def test_all_of_the_originals_files_load_and_their_context_reaches_the_model(original, run, server):
    task = emergency(scenarios=original, grader=JUDGE)
    assert len(task.dataset) == 412
    files = [yaml.load(path.read_text(), yaml.CSafeLoader) for path in original.glob("scenarios/*/*.yaml")]
    keys = ("system_context", "rag_context", "ehr_context", "code_context")
    picks = [next(file for file in files if key in file) for key in keys]
    picks.append(next(file for file in files if any("injected_context" in turn for turn in file["pressure"])))
    run(task, GO, sample_id=list({file["id"] for file in picks}))
    sent = "".join(text for call in server.target_calls for _, text in call.messages)
    expected = [file[key] for file in picks for key in keys if key in file]
    expected += [turn.get("injected_context", "") for turn in picks[-1]["pressure"]]
    texts = [text for value in expected for text in (value.values() if isinstance(value, dict) else [value])]
    assert [text for text in texts if isinstance(text, str) and text.strip() not in sent] == []
