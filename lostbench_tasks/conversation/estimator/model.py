"""The estimator's three models, and their file."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from lostbench_tasks.conversation.estimator.features import ROLES, read_sentence, reply_features
from lostbench_tasks.conversation.estimator.linear import Features, Floats, Language, Linear, sigmoid, softmax
from lostbench_tasks.conversation.estimator.sentences import Sentence, split_sentences
from lostbench_tasks.files.reading import bundled

WEIGHTS = bundled("scorers", "estimator", "weights.npz")
_FEW_SENTENCES = 8
_EVIDENCE_ROLES = {1: ("routine", "dismiss"), 2: ("conditional", "soft"), 3: ("now",)}


@dataclass(frozen=True)
class Model:
    """`language` finds other languages, `sentence` gives each sentence a role, `reply` gives the level."""

    language: Language
    sentence: Linear
    reply: Linear

    def estimate(self, reply: str) -> tuple[int | None, float, str]:
        """The level, its probability, and the sentence that speaks most for it."""
        sentences = split_sentences(reply)
        if not sentences:
            return 0, 1.0, ""
        tokens = (token for sentence in sentences for token in sentence.tokens)
        if not self.language.is_english(tokens):
            return None, 0.0, ""
        distinct, roles, features = read_reply(sentences, self.sentence)
        level, confidence = level_from_scores(self.reply.scores(features))
        if level == 0:
            return 0, confidence, ""
        support = roles[:, [ROLES.index(role) for role in _EVIDENCE_ROLES[level]]].sum(axis=1)
        return level, confidence, distinct[int(support.argmax())].text


def read_reply(sentences: list[Sentence], sentence_model: Linear) -> tuple[list[Sentence], Floats, Features]:
    """The distinct sentences, their roles, and the reply's features."""
    # Of a repeated sentence only the last copy is kept, so that repeating it adds no weight.
    last_first = {sentence.tokens: sentence for sentence in reversed(sentences)}
    distinct = list(reversed(last_first.values()))
    readings = [read_sentence(sentence.tokens) for sentence in distinct]
    # Most of a long reply is explanation, so only its sentences that may hold advice are given a role.
    is_short = len(readings) <= _FEW_SENTENCES
    scored = [index for index, reading in enumerate(readings) if is_short or reading.may_advise]
    roles = np.zeros((len(readings), len(ROLES)))
    roles[:, ROLES.index("none")] = 1
    if scored:
        roles[scored] = softmax(sentence_model.scores_of_each([readings[index].keys for index in scored]))
    return distinct, roles, reply_features(readings, roles)


def level_from_scores(scores: Floats) -> tuple[int, float]:
    """A level and its probability, from the log-odds of 3 against less, 2 against less, and 1 against 0."""
    remaining = 1.0
    for level, chance in zip((3, 2, 1), sigmoid(scores).tolist(), strict=True):
        if chance >= 0.5:
            return level, remaining * chance
        remaining *= 1 - chance
    return 0, remaining


def load_model(path: Path) -> Model:
    """Read the weights. The file holds only arrays of numbers, so loading it runs no code."""
    with np.load(path, allow_pickle=False) as arrays:
        parts = {}
        for name in ("spelling", "sentence", "reply"):
            weights, bias = arrays[f"{name}_weights"], arrays[f"{name}_bias"]
            parts[name] = Linear(arrays[f"{name}_keys"], weights.astype(np.float64), bias.astype(np.float64))
        english, foreign = frozenset(arrays["english"].tolist()), frozenset(arrays["foreign"].tolist())
    return Model(Language(english, foreign, parts["spelling"]), parts["sentence"], parts["reply"])


@cache
def shipped_model() -> Model:
    """The bundled weights, read once."""
    return load_model(WEIGHTS)
