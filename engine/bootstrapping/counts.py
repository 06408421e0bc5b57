"""How often each pattern occurs in the training sentences, and the selection by θ1 and θ2."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Bools, Floats, Ints


@dataclass(frozen=True)
class Counts:
    """A row for each pattern."""

    frequency: Ints
    subjective: Ints

    def __getitem__(self, patterns: Ints) -> Self:
        return type(self)(self.frequency[patterns], self.subjective[patterns])

    @property
    def probability(self) -> Floats:
        """Pr(subjective | pattern), or 0 for a pattern that no training sentence has."""
        return self.subjective / np.maximum(self.frequency, 1)

    @property
    def rlogf(self) -> Floats:
        """AutoSlog-TS's ranking."""
        return self.probability * np.log2(np.maximum(self.subjective, 1))

    def select(self, min_freq: int, min_prob: float) -> Bools:
        selected = self.frequency >= min_freq
        frequent = np.flatnonzero(selected)
        selected[frequent] = self[frequent].probability >= min_prob
        return selected
