"""The high-precision classifiers, HP-Subj and HP-Obj, and the model's counterpart to them."""

import numpy as np

from engine.arrays import Bools, Floats, Ints

SURELY_SUBJECTIVE = 0.87
SURELY_OBJECTIVE = 0.07


def hp_subj(strong_clues: Ints) -> Bools:
    return strong_clues >= 2


def hp_subj_with_patterns(strong_clues: Ints, strong_patterns: Ints) -> Bools:
    """The second feedback path: the strongest patterns count as strong clues."""
    return hp_subj(strong_clues + strong_patterns)


def hp_obj(strong_clues: Ints, weak_clues: Ints, edges: Ints) -> Bools:
    """No strong clue and at most one weak, in a sentence and its neighbours in its document."""
    strong, weak = _with_neighbours(strong_clues, edges), _with_neighbours(weak_clues, edges)
    return (strong == 0) & (weak <= 1)


def surest(scores: Floats) -> tuple[Bools, Bools]:
    """The sentences that the model is sure are subjective, and sure are objective."""
    return scores >= SURELY_SUBJECTIVE, scores <= SURELY_OBJECTIVE


def _with_neighbours(counts: Ints, edges: Ints) -> Ints:
    follows = ~np.isin(np.arange(1, len(counts)), edges)
    total = counts.copy()
    total[1:] += counts[:-1] * follows
    total[:-1] += counts[1:] * follows
    return total
