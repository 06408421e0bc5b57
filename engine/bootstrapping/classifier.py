"""Wiebe and Riloff's follow-up: a classifier fitted to a round's labels judges every sentence.

It is a logistic regression that starts from what the clues and the pattern counts already say,
so the few labels of one short file only nudge it.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING

import numpy as np

from engine.arrays import Floats, Ints, edges_of, joined
from engine.bootstrapping.incidence import Incidence
from engine.bootstrapping.rounds import Round
from engine.bootstrapping.training_set import TrainingSet
from engine.odds import chance_of

if TYPE_CHECKING:
    from scipy.sparse import csr_array

MOST_CLUES = 3
WITHOUT_CLUES, PER_STRONG_CLUE, PER_WEAK_CLUE = -0.9, 1.2, 0.5
"""The log odds of an opinion before any label is seen."""
PATTERN_SHARE = 0.2
"""A sentence's patterns overlap each other and its words, so each is only partly believed."""
SMOOTHING = 2.0
WORD_PENALTY, CLUE_PENALTY = 10.0, 3.0
MOST_LABELS = 25_000
"""Of each class. With `MOST_STEPS`, it bounds the time of a fit on any corpus."""
MOST_STEPS = 15


@dataclass(frozen=True, eq=False)
class Features:
    words: csr_array
    """Sentences × lexemes, with an entry for each token, in reading order."""
    clues: csr_array
    """Sentences × the combinations of none, one, two or more strong and weak clues."""
    clue_odds: Floats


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
    strong, weak = np.minimum(strong, MOST_CLUES), np.minimum(weak, MOST_CLUES)
    return Features(
        words=_indicators(tokens, edges, len(numbers)),
        clues=_indicators(strong * levels + weak, np.arange(incidence.size + 1), levels**2),
        clue_odds=WITHOUT_CLUES + PER_STRONG_CLUE * strong + PER_WEAK_CLUE * weak,
    )


def fit(incidence: Incidence, features: Features, labels: Round) -> Classifier:
    counts = labels.counts
    ratios = (counts.subjective + SMOOTHING) / (counts.frequency - counts.subjective + SMOOTHING)
    prior = features.clue_odds + PATTERN_SHARE * (incidence.matrix @ np.log(ratios))
    words, clues = _weights(features, prior, labels.training)
    log_odds = prior + features.words @ words + features.clues @ clues
    return Classifier(chance_of(log_odds).astype(np.float32), features, words)


def _weights(features: Features, prior: Floats, training: TrainingSet) -> list[Floats]:
    """What the words and the clues add to the prior. Both classes count alike."""
    from scipy.optimize import minimize
    from scipy.sparse import hstack

    classes = training.subjective[:MOST_LABELS], training.objective[:MOST_LABELS]
    rows, sizes = np.concatenate(classes), [len(sentences) for sentences in classes]
    truth = np.repeat([1.0, 0.0], sizes)
    importance = np.repeat(np.sqrt(np.divide(sizes[::-1], np.maximum(sizes, 1))), sizes)
    matrix = hstack([features.words[rows], features.clues[rows]], format="csr", dtype=np.float64)
    widths = [features.words.shape[1], features.clues.shape[1]]
    penalty = np.repeat([WORD_PENALTY, CLUE_PENALTY], widths)
    # In units of each weight's curvature, common and rare words converge together.
    unit = 1 / np.sqrt(penalty + importance @ matrix / 8)
    offset = prior[rows]

    def loss(scaled: Floats) -> tuple[float, Floats]:
        weights = scaled * unit
        log_odds = offset + matrix @ weights
        misfit = importance @ (np.logaddexp(0, log_odds) - truth * log_odds)
        slope = (importance * (chance_of(log_odds) - truth)) @ matrix + penalty * weights
        return misfit + penalty @ weights**2 / 2, slope * unit

    options = {"maxiter": MOST_STEPS, "maxcor": 5}
    best = minimize(loss, np.zeros(len(unit)), method="L-BFGS-B", jac=True, options=options)
    return np.split(best.x * unit, widths[:1])


def _indicators(columns: Ints, edges: Ints, width: int) -> csr_array:
    from scipy.sparse import csr_array

    parts = (np.ones(len(columns), np.float32), columns.astype(np.int32), edges.astype(np.int32))
    return csr_array(parts, shape=(len(edges) - 1, width))
