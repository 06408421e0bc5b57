"""The array types that pass between stages, and arithmetic on runs of rows."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Bools = NDArray[np.bool_]
Ints = NDArray[np.integer]
Floats = NDArray[np.floating]


def edges_of(lengths: ArrayLike) -> Ints:
    """Where consecutive runs of these lengths start, followed by where the last one ends."""
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


def run_of_each(edges: Ints) -> Ints:
    """For every row, the number of the run that holds it."""
    return np.repeat(np.arange(len(edges) - 1), np.diff(edges))


def joined(parts: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """`np.concatenate`, which also takes no parts at all."""
    return np.concatenate(parts) if parts else np.zeros(0, np.int32)
