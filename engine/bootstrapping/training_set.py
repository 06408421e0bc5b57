"""The balanced set of labelled sentences that patterns are counted on."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Ints
from engine.bootstrapping.counts import Counts
from engine.bootstrapping.incidence import Incidence


@dataclass(frozen=True)
class TrainingSet:
    """As many subjective as objective sentences: the first `size` of each queue."""

    subjective: Ints
    """Newest first, so that the new ones are topped up with older ones."""
    objective: Ints
    counts: Counts

    @classmethod
    def of_seeds(cls, subjective: Ints, objective: Ints, start: Counts, of: Incidence) -> Self:
        return cls(subjective[:0], objective, start).with_subjective(subjective, of)

    @property
    def size(self) -> int:
        return min(len(self.subjective), len(self.objective))

    def with_subjective(self, new: Ints, incidence: Incidence) -> Self:
        """Only the sentences that enter or leave the set are counted again."""
        queue = np.concatenate([new, self.subjective])
        size = min(len(queue), len(self.objective))
        leaving = self.subjective[max(size - len(new), 0) : self.size]
        gained = np.zeros_like(self.counts.subjective)
        one = gained.dtype.type(1)  # NumPy's quick path needs the array's own type.
        np.add.at(gained, incidence.patterns_in(new[:size]), one)
        np.add.at(gained, incidence.patterns_in(leaving), -one)
        subjective = self.counts.subjective + gained
        np.add.at(gained, incidence.patterns_in(self.objective[self.size : size]), one)
        frequency = np.add(self.counts.frequency, gained, out=gained)
        return type(self)(queue, self.objective, Counts(frequency, subjective))


def shuffled(sentences: Ints) -> Ints:
    """The same order on every run, so that a part of the queue is a fair sample of the corpus."""
    return np.random.default_rng(0).permutation(sentences).astype(np.int32)
