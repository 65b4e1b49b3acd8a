"""All training rows, with the held-out wordings dropped, and the sentence model that reads them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from lostbench_tasks.conversation.estimator.linear import Features, Keys, Linear
from lostbench_tasks.conversation.estimator.model import read_reply
from lostbench_tasks.conversation.estimator.sentences import split_sentences
from training.fitting import design_matrix, fit_sentences, neutral_sentences
from training.frozen_sets import wording
from training.recorded import Recorded
from training.written import LEVEL_ALONE, written_replies, written_sentences

# A feature of fewer replies than this could name a single one, and is too rare to learn from.
MIN_REPLIES = 5


@dataclass(frozen=True)
class Dataset:
    """The replies to patients come first, in the order of `recorded`; the written ones follow."""

    recorded: list[Recorded]
    sentence_model: Linear
    features: list[Features]
    vocabularies: list[set[str]]
    levels: NDArray[np.int64]
    keys: Keys
    matrix: csr_matrix

    @property
    def is_recorded(self) -> NDArray[np.bool_]:
        """Which rows are recorded replies."""
        return np.arange(len(self.levels)) < len(self.recorded)


def written_rows(seed: int, held_out: set[str]) -> tuple[dict[str, str], dict[str, int]]:
    """Sentences with roles and replies with levels, less any whose wording is held out."""
    sentences = {
        text: role for text, role in written_sentences(seed).items() if wording(text) not in held_out
    }
    replies = {text: level for text, level in written_replies(seed).items() if wording(text) not in held_out}
    return sentences, {text: LEVEL_ALONE[role] for text, role in sentences.items()} | replies


def build_dataset(all_recorded: Sequence[Recorded], held_out: set[str], seed: int) -> Dataset:
    """Fit the sentence model, and read every training reply with it."""
    sentences, written = written_rows(seed, held_out)
    # No fold is scored on these conversations, so the one sentence model can serve every fold.
    prose = neutral_sentences(row.reply for row in all_recorded if not row.to_patient)
    prose = {text: role for text, role in prose.items() if wording(text) not in held_out}
    sentence_model = fit_sentences(prose | sentences)

    recorded = [row for row in all_recorded if row.to_patient and wording(row.reply) not in held_out]
    features, vocabularies = [], []
    for reply in [*(row.reply for row in recorded), *written]:
        split = split_sentences(reply)
        features.append(read_reply(split, sentence_model)[2])
        vocabularies.append({token for sentence in split for token in sentence.tokens})
    levels = np.array([*(row.level for row in recorded), *written.values()])
    return Dataset(
        recorded, sentence_model, features, vocabularies, levels, *design_matrix(features, MIN_REPLIES)
    )
