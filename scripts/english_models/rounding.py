"""Weights as bytes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def rounded(rows: NDArray[Any], limit: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers up to `limit`, and the scale of each row."""
    scales = np.maximum(np.abs(rows).max(axis=1), 1e-8).astype(np.float32) / limit
    return np.rint(rows / scales[:, None]).astype(np.int8), scales
