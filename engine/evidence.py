"""What the slow stages have produced so far. Everything after this is quick."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats
from engine.bootstrapping.incidence import Incidence
from engine.corpus import Corpus


@dataclass(frozen=True, eq=False)
class OwnScores:
    """One model's scores for every sentence of a corpus: NaN where they are still to come."""

    opinion: Floats
    author: Floats


@dataclass(frozen=True, eq=False)
class Evidence:
    corpus: Corpus
    scores: Mapping[str, OwnScores]
    """By model name."""
    vectors: Sequence[tuple[int, NDArray[np.int8]]]
    """The encoder's: for each chunk that has them, its first sentence's number and their rows."""
    incidence: Incidence

    def scores_of(self, model: str) -> OwnScores:
        if model in self.scores:
            return self.scores[model]
        pending = np.full(len(self.corpus), np.nan, np.float32)
        return OwnScores(pending, pending)
