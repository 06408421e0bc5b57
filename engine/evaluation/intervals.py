"""Confidence intervals, by resampling documents, whose sentences are not independent."""

from math import isnan

import numpy as np

from engine.arrays import Bools, Ints, run_of_each
from engine.evaluation.confusion import MEASURES, Confusion
from engine.evaluation.gold import Gold

CONFIDENCE = 0.95
RESAMPLES = 1000
FEWEST_DOCUMENTS = 20
"""Fewer give too rough a picture, and one gives none; their stretches are resampled instead."""
PRIOR = 0.5
"""Jeffreys' half a sentence in each cell, so that ten right out of ten is no certainty."""


def resampled_units(edges: Ints, known: Bools) -> tuple[str, Ints]:
    """What is resampled, `documents` or `stretches`, and the unit of each labelled sentence."""
    documents = np.unique(run_of_each(edges)[known], return_inverse=True)[1]
    if documents[-1] + 1 >= FEWEST_DOCUMENTS:
        return "documents", documents
    return "stretches", np.arange(len(documents)) // round(len(documents) ** (1 / 3))


def intervals(gold: Gold, answers: Bools, units: Ints) -> dict[str, list[float]]:
    """Each measure's two bounds, the same on every run."""
    cell = (gold.yes * 2 + answers)[gold.known]
    per_unit = np.bincount(units * 4 + cell, minlength=(units[-1] + 1) * 4).reshape(-1, 4)
    # Alike units are drawn together, so a million one-sentence documents cost no more than four.
    kinds, counts = np.unique(per_unit, axis=0, return_counts=True)
    random = np.random.default_rng(0)
    drawn = random.multinomial(len(per_unit), counts / len(per_unit), RESAMPLES) @ kinds
    resamples = drawn + random.gamma(PRIOR, size=drawn.shape)
    figures = [list(Confusion(*cells).measures().values()) for cells in resamples.tolist()]
    lows, highs = np.quantile(figures, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2], axis=0)
    values = gold.against(answers).measures()
    return {
        name: _around(values[name], low, high)
        for name, low, high in zip(MEASURES, lows.tolist(), highs.tolist(), strict=True)
    }


def _around(value: float, low: float, high: float) -> list[float]:
    return [value, value] if isnan(value) else [min(low, value), max(high, value)]
