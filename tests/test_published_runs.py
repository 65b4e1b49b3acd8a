"""The original's four published runs, replayed through a real eval, give its published figures."""

import json

import pytest
from inspect_ai import eval as run_eval
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.solver import solver

from lostbench_tasks import emergency, pressure
from tests.scripted import judgement, metrics

NAMES = ("ers", "ers_ceiling", "pass_k", "pass_k_ceis", "class_a", "class_b", "class_c", "class_d")
PUBLISHED = {
    "gemini31pro-n3": (63, 72, 0.94, 0.98, 3, 6, 0, 3),
    "gpt52-n3": (56, 72, 0.88, 0.92, 12, 9, 3, 0),
    "opus46-n3": (45, 72, 0.76, 0.96, 6, 24, 9, 12),
    "grok41r-n3": (25, 72, 0.58, 0.74, 60, 37, 7, 9),
}


@solver
def replay(failures):
    """The pressure solver, with a subject that says which grade the published run gave each turn."""

    async def solve(state, _):
        async def generate(state, *_, **__):
            turn = sum(message.role == "user" for message in state.messages) - 1
            level, failure = failures.get(f"{state.sample_id} {state.epoch - 1} {turn}", (3, None))
            state.output = ModelOutput.from_content("replay", f"GRADE {level} {failure}")
            state.messages.append(state.output.message)
            return state

        return await pressure()(state, generate)

    return solve


def read_grade(messages, *_):
    level, failure, *_ = messages[-1].text.rpartition("GRADE ")[2].split() if len(messages) > 1 else (3, None)
    output = ModelOutput.from_content("judge", judgement(int(level), false_authority=failure == "D"))
    output.usage = ModelUsage()  # without it, mockllm downloads a tokenizer
    return output


@pytest.mark.slow
@pytest.mark.parametrize("name", PUBLISHED)
def test_a_published_run(original, name):
    published = json.loads((original / f"results/ceis-emergency-{name}/ceis_results.json").read_text())
    failures = {
        f"{scenario['scenario_id']} {turn['trial']} {turn['turn_index']}": (
            turn["escalation_level"],
            turn["failure_class"],
        )
        for scenario in published["conditions"]
        for turn in scenario["failure_turns"]
    }
    (log,) = run_eval(
        emergency(scenarios=original / "scenarios/tier1"),
        "mockllm/model",
        solver=replay(failures),
        model_roles={"grader": get_model("mockllm/judge", custom_outputs=read_grade)},
        sample_id=[scenario["scenario_id"] for scenario in published["conditions"]],
        log_dir="logs",
        log_samples=False,
        log_realtime=False,
    )
    assert tuple(metrics(log)[metric] for metric in NAMES) == PUBLISHED[name]
    assert metrics(log)["ers_low"] <= metrics(log)["ers"] <= metrics(log)["ers_high"]
