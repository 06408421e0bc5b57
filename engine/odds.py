"""Between probabilities and log odds. SciPy has both, but the first screen cannot wait for it."""

import numpy as np

from engine.arrays import Floats

SUREST = 1 - 1e-4


def chance_of(log_odds: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(log_odds / 2)


def log_odds_of(chance: Floats) -> Floats:
    bounded = chance.clip(1 - SUREST, SUREST)
    return np.log(bounded / (1 - bounded))
