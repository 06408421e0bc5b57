"""Wiebe and Riloff's follow-up: naive Bayes on a round's labels, so every sentence is judged."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING

import numpy as np

from engine.arrays import Floats, Ints, edges_of, joined
from engine.bootstrapping.incidence import Incidence
from engine.bootstrapping.rounds import Round

if TYPE_CHECKING:
    from scipy.sparse import csr_array

SMOOTHING = 1.0
TEMPERATURE = 3.0
"""Naive Bayes counts related features as independent, and so is too sure of itself."""
MOST_CLUES = 3


@dataclass(frozen=True, eq=False)
class Features:
    words: csr_array
    """Sentences × lexemes, with an entry for each token, in reading order."""
    clues: csr_array
    """Sentences × the combinations of none, one, two or more strong and weak clues."""


@dataclass(frozen=True, eq=False)
class Classifier:
    scores: Floats
    features: Features
    word_weights: Floats

    def token_weights(self, sentence: int) -> Floats:
        """What each of a sentence's tokens adds to its log odds."""
        words = self.features.words
        return self.word_weights[words.indices[words.indptr[sentence] : words.indptr[sentence + 1]]]


def features_of(incidence: Incidence, strong: Ints, weak: Ints) -> Features:
    numbers: dict[str, int] = defaultdict(count().__next__)
    parses = [chunk.parses for chunk in incidence.chunks]
    tokens = joined(
        [np.fromiter(map(numbers.__getitem__, p.lexemes), np.int32)[p.token_lexeme] for p in parses]
    )
    edges = edges_of(joined([np.diff(p.token_edges) for p in parses]))
    levels = MOST_CLUES + 1
    clues = np.minimum(strong, MOST_CLUES) * levels + np.minimum(weak, MOST_CLUES)
    return Features(
        words=_indicators(tokens, edges, len(numbers)),
        clues=_indicators(clues, np.arange(incidence.size + 1), levels**2),
    )


def fit(incidence: Incidence, features: Features, labels: Round) -> Classifier:
    def weights(matrix: csr_array) -> Floats:
        subjective, objective = (
            mask.astype(np.float32) @ matrix for mask in (labels.subjective, labels.objective)
        )
        if not (subjective.any() and objective.any()):
            return np.zeros(matrix.shape[1], np.float32)
        scale = np.sqrt(objective.sum() / subjective.sum())
        return _log_ratio(subjective * scale, objective / scale)

    counts, word_weights = labels.counts, weights(features.words)
    log_odds = (
        features.words @ word_weights
        + features.clues @ weights(features.clues)
        + incidence.matrix @ _log_ratio(counts.subjective, counts.frequency - counts.subjective)
    )
    return Classifier((1 + np.tanh(log_odds / 2)) / 2, features, word_weights)


def _log_ratio(subjective: Floats | Ints, objective: Floats | Ints) -> Floats:
    ratio = (subjective + SMOOTHING) / (objective + SMOOTHING)
    return np.asarray(np.log(ratio) / TEMPERATURE, np.float32)


def _indicators(columns: Ints, edges: Ints, width: int) -> csr_array:
    from scipy.sparse import csr_array

    parts = (np.ones(len(columns), np.float32), columns.astype(np.int32), edges.astype(np.int32))
    return csr_array(parts, shape=(len(edges) - 1, width))
