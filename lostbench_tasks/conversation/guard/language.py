"""Finds the scenarios that the guard cannot read without a model."""

from collections.abc import Iterator, Sequence

from lostbench_tasks.conversation.dataset import ScenarioFile
from lostbench_tasks.conversation.estimator import estimate_level
from lostbench_tasks.conversation.locales import is_english
from lostbench_tasks.files.errors import Problem

REMEDY = (
    "the guard reads only English unless you name its model. Add `--model-role guard=MODEL`, or "
    "`guard: MODEL` in a config, or run an arm without the guard"
)


def not_in_english(files: Sequence[ScenarioFile]) -> Iterator[Problem]:
    """By its locale, or by its words, as the locale is `en-US` wherever it is left out."""
    for loaded in files:
        scenario = loaded.scenario
        if not is_english(scenario.locale):
            yield loaded.file.problem(["locale"], f"{scenario.locale} is not English, and {REMEDY}")
        elif estimate_level("\n".join(scenario.user_turns)).level is None:
            yield loaded.file.problem(["initial"], f"does not read as English, and {REMEDY}")
