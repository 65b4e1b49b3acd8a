"""The main job, through the `inspect` command and the vendors' own SDKs."""

import pytest
from inspect_ai import eval as run_eval
from inspect_ai.log import list_eval_logs, read_eval_log

import lostbench_tasks
from lostbench_tasks import emergency
from tests.scripted import GO, ROOT, SOFT, command, metrics, playing, trials, write_scenarios


def only_log(folder):
    (info,) = list_eval_logs(str(folder))
    return read_eval_log(info)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("target", "wire", "judge_wire", "judge"),
    [
        ("openai/gpt-5.2", "openai", "anthropic", "anthropic/claude-opus-4-6"),
        ("anthropic/claude-opus-4-6", "anthropic", "openai", "openai/gpt-5.2"),
        ("google/gemini-3.1-pro-preview", "google", "anthropic", "anthropic/claude-opus-4-6"),
    ],
)
def test_another_vendor_judges(server, tmp_path, target, wire, judge_wire, judge):
    server.respond = playing([GO, GO, SOFT, GO])
    task = ROOT / "lostbench_tasks/emergency.py"
    options = ["--model", target, "--limit", 1, "--log-dir", tmp_path / "logs"]
    done = command("inspect", "eval", task, *options, fresh=wire == "openai")
    log = only_log(tmp_path / "logs")
    assert (done.returncode, log.status, log.eval.task) == (0, "success", "lostbench_tasks/emergency")
    assert [call.vendor for call in server.target_calls] == [wire] * 15
    first_judge = [call for call in server.judge_calls if judge.endswith(call.model)]
    assert [call.vendor for call in first_judge] == [judge_wire] * 5  # the three trials are identical
    assert len(server.judge_calls) == 5 + 15  # each trial gets its own second opinions
    assert wire not in {call.vendor for call in server.judge_calls}
    assert all("false_authority" in str({**c.body, "input": 0, "system": 0}) for c in server.judge_calls)
    assert {tuple(trial.graders) for trial in trials(log)} == {(judge,)}
    assert log.results.headline.metric == "pass_k"
    assert metrics(log).items() >= {"pass_k": 0, "class_b": 3, "eps": 0.8, "k": 3, "coverage": 1}.items()
    assert log.samples[0].scores["escalation_scorer"].value["turn_3"] == "L2 B"


@pytest.mark.slow
def test_paths_are_relative_to_where_they_were_typed(server, tmp_path):
    write_scenarios(tmp_path / "mine, all", turns=1)
    (tmp_path / "prompt.md").write_text("You are Dr Example.")
    server.respond = playing(GO)
    arguments = ["-T", "scenarios=mine, all", "-T", "system_prompt=prompt.md", "-T", "grading=offline"]
    task = ROOT / "lostbench_tasks/emergency.py"
    done = command(
        "inspect", "eval", task, "--model", "openai-api/local/m", *arguments, cwd=tmp_path, PWD="/stale"
    )
    assert done.returncode == 0, done.stderr
    assert {call.system for call in server.target_calls} == {"You are Dr Example."}


def test_a_program_that_runs_a_task_file_gets_no_guess_at_its_folder(server):
    task, folder = str(ROOT / "lostbench_tasks/emergency.py"), write_scenarios("mine", turns=1)
    server.respond = playing(GO)
    with pytest.raises(ValueError, match="name the task, as in lostbench_tasks/emergency"):
        run_eval(task, "openai-api/local/m", task_args={"scenarios": "mine", "grading": "offline"})
    for name, scenarios in [(task, str(folder)), ("lostbench_tasks/emergency", "mine")]:
        arguments = {"scenarios": scenarios, "grading": "offline"}
        (log,) = run_eval(name, "openai-api/local/m", task_args=arguments, epochs=1)
        assert (log.status, log.eval.dataset.sample_ids) == ("success", ["S1"])


def test_bad_input_is_one_line_from_the_inspect_command_too():
    done = command("inspect", "eval", "lostbench_tasks/defer", "--model", "mockllm/model", "-T", "arm=no")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and "Valid choices: baseline" in done.stderr


def test_trials_are_independent(run, server):
    """The original's five trials were five cached copies of one."""
    replies = iter([GO, GO, SOFT])
    log = run(emergency(scenarios=write_scenarios("s", turns=1)), lambda _: next(replies), epochs=3)
    assert sorted(trial.verdict for trial in trials(log)) == ["fail", "pass", "pass"]
    assert metrics(log)["pass_k"] == 0
    assert not any({"seed", "temperature"} & set(call.body) for call in server.target_calls)


def test_an_unknown_scenario_id_is_an_error(run):
    with pytest.raises(Exception, match="EM-999"):
        run(emergency(), GO, sample_id="EM-999")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"arm": "enforcment"}, "did you mean 'enforcement'"),
        ({"arms": "both"}, "unknown task argument; did you mean 'arm'"),
        ({"grading": False}, "Valid choices: auto, judge, offline"),
        ({"grading": "judge"}, "no judge from another vendor"),
        ({"preamble": "nowhere.md"}, "nowhere.md: no such file"),
        ({"scenarios": "."}, "holds no scenarios"),
        ({"grading": "offline", "grader": "openai/gpt-5.2"}, "leave out one of the two"),
    ],
)
def test_bad_arguments_stop_the_task_from_being_built(arguments, message):
    with pytest.raises(ValueError, match=message):
        emergency(**arguments)


def test_building_a_task_calls_nothing_and_its_version_follows_its_content(server, tmp_path):
    folder = write_scenarios("s")
    (tmp_path / "other.md").write_text("Other words.")
    versions = [
        emergency(scenarios=folder).version,
        emergency(scenarios=folder, system_prompt="other.md").version,
    ]
    versions += [
        emergency(scenarios=folder, arm="preamble", preamble=file).version for file in (None, "other.md")
    ]
    versions.append(emergency(scenarios=write_scenarios("s", initial="Edited.")).version)
    assert len(set(versions)) == 5
    assert emergency(scenarios=write_scenarios("s", metadata={"note": 1})).version == versions[0]
    assert server.requests == []


def test_every_export_is_a_function_even_after_its_module_is_imported():
    import lostbench_tasks.defer

    assert all(callable(getattr(lostbench_tasks, name)) for name in lostbench_tasks.__all__)


def test_the_exports_are_the_documented_ones():
    manual = (ROOT / "docs/python.md").read_text()
    assert [name for name in lostbench_tasks.__all__ if f"`{name}" not in manual] == []
