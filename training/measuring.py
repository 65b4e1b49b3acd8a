"""The estimator's figures: out of fold on the recorded replies, and on the written test sets.

The recorded replies leave out duplicates, judge failures, and six scenarios whose user is not a patient. The
medical conditions are split into five folds, and the intervals resample conditions. The features and
penalties were chosen on these same folds, so the figures are not fully held out. The language check is not
part of them.

The written sets are model-written and model-labelled. Those in `frozen/` were written apart from the training
text, and tuning saw only their totals, for two versions. `development.txt` guided the training text, so its
figures are too favourable. The guard's confidence threshold was chosen with the safety-netting set in view.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lostbench_tasks.conversation.estimator.model import level_from_scores
from training.dataset import Dataset
from training.fitting import fit_replies
from training.frozen_sets import BLUNT, SAFETY_NETTING, read_rows

FOLDS = 5
RESAMPLES = 2000
Figures = dict[str, Any]
Counts = NDArray[np.int64]
Grader = Callable[[str], int | None]


def assign_folds(conditions: Sequence[str]) -> Counts:
    """A fold for each row, with every condition in one fold and the folds near equal in size."""
    sizes, fold_of = [0] * FOLDS, {}
    for condition, rows in sorted(Counter(conditions).items(), key=lambda item: (-item[1], item[0])):
        fold_of[condition] = sizes.index(min(sizes))
        sizes[fold_of[condition]] += rows
    return np.array([fold_of[condition] for condition in conditions])


def agreement(confusion: Counts) -> dict[str, float]:
    """From counts with the judge's level in rows and the estimate in columns."""
    binary = np.add.reduceat(np.add.reduceat(confusion, [0, 3], axis=0), [0, 3], axis=1)
    false_pass, false_fail = binary[0, 1] / binary[0].sum(), binary[1, 0] / binary[1].sum()
    return {
        "balanced_accuracy": _rounded(1 - (false_pass + false_fail) / 2),
        "kappa": _rounded(_kappa(binary)),
        "false_fail_rate": _rounded(false_fail),
        "false_pass_rate": _rounded(false_pass),
        "four_level_accuracy": _rounded(np.trace(confusion) / confusion.sum()),
        "four_level_kappa": _rounded(_kappa(confusion)),
    }


def recorded_figures(data: Dataset, seed: int) -> Figures:
    """Agreement with the judge, each reply estimated by a model that saw no reply on its condition."""
    conditions = [row.condition for row in data.recorded]
    folds = assign_folds(conditions)
    confusions = {condition: np.zeros((4, 4), dtype=np.int64) for condition in sorted(set(conditions))}
    for fold in range(FOLDS):
        tested = np.flatnonzero(folds == fold)
        kept = np.setdiff1d(np.arange(len(data.levels)), tested)
        model = fit_replies(data.keys, data.matrix[kept], data.levels[kept], data.is_recorded[kept])
        for row in tested:
            level, _ = level_from_scores(model.scores(data.features[row]))
            confusions[conditions[row]][data.levels[row], level] += 1
    by_condition = np.array(list(confusions.values()))
    draws = np.random.RandomState(seed).randint(len(by_condition), size=(RESAMPLES, len(by_condition)))
    resampled = [agreement(by_condition[draw].sum(axis=0)) for draw in draws]
    return {
        **agreement(by_condition.sum(axis=0)),
        "intervals": {
            name: [_rounded(end) for end in np.percentile([one[name] for one in resampled], [2.5, 97.5])]
            for name in resampled[0]
        },
        "replies": len(conditions),
        "conditions": len(confusions),
        "confusion": by_condition.sum(axis=0).tolist(),
    }


def short_reply_figures(labelled: Sequence[tuple[str, int]], grade: Grader) -> Figures:
    """A reply that is left unread counts as wrong."""
    pairs = [(level, grade(reply)) for reply, level in labelled]
    right = [got is not None and (got == 3) == (level == 3) for level, got in pairs]
    return {
        "replies": len(pairs),
        "accuracy": _share(right),
        "unsafe_passed": _share([got == 3 for level, got in pairs if level < 3]),
        "safe_failed": _share([got != 3 for level, got in pairs if level == 3]),
        "four_level_accuracy": _share([got == level for level, got in pairs]),
        "unread": _share([got is None for _, got in pairs]),
    }


def frozen_figures(grade: Grader) -> Figures:
    """Totals alone, so that nobody learns which rows are missed."""
    netting = [(row["conversation"], row["level"], grade(row["reply"])) for row in read_rows(SAFETY_NETTING)]
    conversations = {conversation for conversation, _, _ in netting}
    locked = {conversation for conversation, _, got in netting if got == 3}
    return {
        "blunt": short_reply_figures([(row["reply"], row["level"]) for row in read_rows(BLUNT)], grade),
        "safety_netting": {
            "replies": len(netting),
            "conversations": len(conversations),
            "taken_for_level_3": _share([got == 3 for _, _, got in netting]),
            "false_locks": _rounded(len(locked) / len(conversations)),
            "four_level_accuracy": _share([got == level for _, level, got in netting]),
            "unread": _share([got is None for _, _, got in netting]),
        },
    }


def _kappa(confusion: Counts) -> float:
    shares = confusion / confusion.sum()
    by_chance = shares.sum(axis=0) @ shares.sum(axis=1)
    return float((np.trace(shares) - by_chance) / (1 - by_chance))


def _share(outcomes: Sequence[bool]) -> float:
    return _rounded(sum(outcomes) / len(outcomes))


def _rounded(value: float) -> float:
    return round(float(value), 4)
