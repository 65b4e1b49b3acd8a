"""The file of weights, the figures as the table in docs/grading.md, and the comparison behind `--check`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from lostbench_tasks.conversation.estimator.linear import Linear
from lostbench_tasks.conversation.estimator.model import WEIGHTS, Model
from training.measuring import Figures

FIGURES = WEIGHTS.with_name("figures.json")
DOCS = Path(__file__).parents[1] / "docs" / "grading.md"
# Another processor or library version rounds differently, which moves a few replies across a threshold.
WEIGHT_TOLERANCE, SHARE_TOLERANCE, COUNT_TOLERANCE = 0.05, 0.005, 5

_START, _END = "<!-- figures: written by training.train -->\n", "<!-- end of figures -->\n"
_AGREEMENT = {
    "balanced_accuracy": "Balanced accuracy, level 3 versus below",
    "kappa": "Cohen's kappa, level 3 versus below",
    "false_fail_rate": "False fails: level 3 put below 3",
    "false_pass_rate": "False passes: below 3 put at 3",
    "four_level_accuracy": "Same level, of four",
}


def linear_parts(model: Model) -> dict[str, Linear]:
    """Each set of weights, under its name in the file."""
    return {"spelling": model.language.spelling, "sentence": model.sentence, "reply": model.reply}


def save_model(model: Model, path: Path) -> None:
    """Write what `load_model` reads. The same model gives the same bytes."""
    arrays: dict[str, Any] = {
        "english": np.array(sorted(model.language.english), dtype=np.uint32),
        "foreign": np.array(sorted(model.language.foreign), dtype=np.uint32),
    }
    for part, linear in linear_parts(model).items():
        arrays[f"{part}_keys"] = linear.keys
        arrays[f"{part}_weights"] = linear.weights.astype(np.float16)
        arrays[f"{part}_bias"] = linear.bias.astype(np.float16)
    np.savez(path, **arrays)


def with_figures(page: str, figures: Figures) -> str:
    """The page, with the part between its two markers written anew."""
    before, after = page[: page.index(_START)], page[page.index(_END) :]
    return before + _START + "\n".join(_table(figures)) + "\n" + after


def _table(figures: Figures) -> Iterator[str]:
    yield f"| On {figures['replies']:,} recorded replies | Value | 95% interval |\n|---|---|---|"
    for name, title in _AGREEMENT.items():
        low, high = figures["intervals"][name]
        yield f"| {title} | {figures[name]:.3f} | {low:.3f} to {high:.3f} |"
    yield ""


def model_differences(trained: Model, shipped: Model) -> Iterator[str]:
    """What differs by more than rounding would explain."""
    for name in ("english", "foreign"):
        if getattr(trained.language, name) != getattr(shipped.language, name):
            yield f"the list of {name} words differs"
    for name, part in linear_parts(trained).items():
        if (gap := _largest_gap(part, linear_parts(shipped)[name])) > WEIGHT_TOLERANCE:
            yield f"the {name} weights differ by up to {gap:.3f}"


def figure_differences(measured: Any, shipped: Any, name: str = "figures") -> Iterator[str]:
    """Each figure that differs by more than rounding would explain."""
    if isinstance(measured, dict) and isinstance(shipped, dict):
        for key in measured | shipped:
            yield from figure_differences(measured.get(key), shipped.get(key), f"{name}.{key}")
    elif isinstance(measured, list) and isinstance(shipped, list) and len(measured) == len(shipped):
        for index, pair in enumerate(zip(measured, shipped, strict=True)):
            yield from figure_differences(*pair, f"{name}[{index}]")
    else:
        tolerance = COUNT_TOLERANCE if "confusion" in name else SHARE_TOLERANCE
        are_numbers = isinstance(measured, int | float) and isinstance(shipped, int | float)
        if not are_numbers or abs(measured - shipped) > tolerance:
            yield f"{name} is {measured}, shipped as {shipped}"


def _largest_gap(first: Linear, second: Linear) -> float:
    keys = np.union1d(first.keys, second.keys)
    gaps = np.zeros((len(keys), len(first.bias)))
    gaps[keys.searchsorted(first.keys)] += first.weights
    gaps[keys.searchsorted(second.keys)] -= second.weights
    return float(max(np.abs(gaps).max(), np.abs(first.bias - second.bias).max()))
