"""The four ways in which a yes-or-no answer can meet its label, and the measures made of them."""

from dataclasses import dataclass
from math import isnan, nan
from typing import Self

import numpy as np

from engine.arrays import Bools

MEASURES = ("precision", "recall", "f", "accuracy", "macro_f1")


@dataclass(frozen=True)
class Confusion:
    """Each measure is a share of 1, or NaN if it would be a share of nothing."""

    true_no: float
    false_yes: float
    false_no: float
    true_yes: float

    @classmethod
    def of(cls, truth: Bools, answers: Bools) -> Self:
        hits, wanted, given = (int(np.count_nonzero(m)) for m in (truth & answers, truth, answers))
        return cls(len(truth) - wanted - given + hits, given - hits, wanted - hits, hits)

    @property
    def total(self) -> float:
        return self.true_no + self.false_yes + self.false_no + self.true_yes

    @property
    def precision(self) -> float:
        return share(self.true_yes, self.true_yes + self.false_yes)

    @property
    def recall(self) -> float:
        return share(self.true_yes, self.true_yes + self.false_no)

    @property
    def f(self) -> float:
        return self._f_of(self.true_yes)

    @property
    def accuracy(self) -> float:
        return share(self.true_yes + self.true_no, self.total)

    @property
    def macro_f1(self) -> float:
        """The mean F of yes and no. One that is in neither labels nor answers is left out."""
        scores = [f for f in (self.f, self._f_of(self.true_no)) if not isnan(f)]
        return share(sum(scores), len(scores))

    def measures(self) -> dict[str, float]:
        return {name: getattr(self, name) for name in MEASURES}

    def all_yes(self) -> Self:
        """The baseline: what answering yes to the same sentences would give."""
        return type(self)(0, self.true_no + self.false_yes, 0, self.true_yes + self.false_no)

    def _f_of(self, hits: float) -> float:
        return share(2 * hits, 2 * hits + self.false_yes + self.false_no)


def share(part: float, whole: float) -> float:
    return float(part / whole) if whole else nan
