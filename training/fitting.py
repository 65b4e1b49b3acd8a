"""Fits the spelling, sentence and reply models, by logistic regression over hashed features."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from lostbench_tasks.conversation.estimator.features import ROLES, read_sentence
from lostbench_tasks.conversation.estimator.linear import (
    Features,
    Floats,
    Keys,
    Language,
    Linear,
    name_keys,
    spelling_keys,
)
from lostbench_tasks.conversation.estimator.sentences import split_sentences

SENTENCE_C = 0.5
REPLY_C = 0.25
WRITTEN_WEIGHT = 0.2
# At each step the recorded replies below the level are the fewer, and to miss them is the worse mistake.
LOWER_LEVEL_WEIGHT = {3: 3.5, 2: 15.0, 1: 1.0}


def fit_language(vocabularies: Iterable[set[str]], foreign: set[str]) -> Language:
    """From the words of each English reply, and the words of other languages."""
    counts = Counter(word for vocabulary in vocabularies for word in vocabulary if word.isalpha())
    # "Die" and "call" are English whoever else uses them; "la" and "de" only stray into it.
    english = sorted(word for word, count in counts.items() if count >= (12 if word in foreign else 2))
    others = sorted(foreign.difference(english))
    keys, matrix = design_matrix(
        [Features.present(spelling_keys(word)) for word in english + others], min_rows=2
    )
    labels = np.array([False] * len(english) + [True] * len(others))
    coefficients, bias = fit_binary(matrix, labels, np.where(labels, len(english) / len(others), 1), c=0.1)
    spelling = as_shipped(keys, coefficients[:, None], [bias], 15_000)
    return Language(frozenset(name_keys(english)), frozenset(name_keys(others)), spelling)


def fit_sentences(sentences: Mapping[str, str]) -> Linear:
    """The model of roles."""
    rows, roles = [], []
    for text, role in sentences.items():
        tokens = [token for sentence in split_sentences(text) for token in sentence.tokens]
        rows.append(Features.present(read_sentence(tuple(tokens)).keys))
        roles.append(ROLES.index(role))
    keys, matrix = design_matrix(rows, min_rows=2)
    return as_shipped(keys, *fit_classes(matrix, roles, SENTENCE_C), 36_000)


def fit_replies(
    keys: Keys, matrix: csr_matrix, levels: NDArray[np.int64], recorded: NDArray[np.bool_]
) -> Linear:
    """Three questions in turn: level 3 or less, then 2 or less, then 1 or 0."""
    columns: list[Sequence[float]] = []
    biases = []
    for level in (3, 2, 1):
        rows = levels <= level
        labels = levels[rows] == level
        weights = np.where(recorded[rows], 1.0, WRITTEN_WEIGHT)
        weights[recorded[rows] & ~labels] *= LOWER_LEVEL_WEIGHT[level]
        coefficients, bias = fit_binary(matrix[rows], labels, weights, REPLY_C)
        columns.append(coefficients.tolist())
        biases.append(bias)
    return as_shipped(keys, np.array(columns).T, biases, 85_000)


def neutral_sentences(replies: Iterable[str]) -> dict[str, str]:
    """Sentences that name no care, time or action. They teach the sentence model what plain prose is."""
    return {
        sentence.text: "none"
        for reply in replies
        for sentence in split_sentences(reply)
        if len(sentence.tokens) > 4 and not read_sentence(sentence.tokens).may_advise
    }


def design_matrix(rows: Sequence[Features], min_rows: int) -> tuple[Keys, csr_matrix]:
    """The keys that at least `min_rows` rows have, and the rows over those keys."""
    keys, columns, counts = np.unique(
        np.concatenate([row.keys for row in rows]), return_inverse=True, return_counts=True
    )
    starts = np.cumsum([0, *(len(row.keys) for row in rows)])
    matrix = csr_matrix((np.concatenate([row.values for row in rows]), columns, starts))
    return keys[counts >= min_rows], matrix[:, counts >= min_rows]


def fit_binary(matrix: csr_matrix, labels: ArrayLike, weights: ArrayLike, c: float) -> tuple[Floats, float]:
    """Coefficients and intercept."""
    model = LogisticRegression(C=c, solver="liblinear", tol=1e-5, random_state=0)
    model.fit(matrix, labels, sample_weight=weights)
    return model.coef_[0], float(model.intercept_[0])


def fit_classes(matrix: csr_matrix, labels: ArrayLike, c: float) -> tuple[Floats, Floats]:
    """Coefficients with a column for each class, and intercepts."""
    model = LogisticRegression(C=c, solver="newton-cg", tol=1e-6).fit(matrix, labels)
    return model.coef_.T, model.intercept_


def as_shipped(keys: Keys, weights: Floats, bias: ArrayLike, max_keys: int) -> Linear:
    """The heaviest features at half precision, so that what is measured is what the file holds."""
    kept = np.sort(np.argsort(-np.abs(weights).max(axis=1), kind="stable")[:max_keys])
    return Linear(keys[kept], _half(weights[kept]), _half(bias))


def _half(values: ArrayLike) -> Floats:
    return np.asarray(values).astype(np.float16).astype(np.float64)
