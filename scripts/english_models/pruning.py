"""Close the heads and neurons that do least for their cost, until a budget is met."""

import numpy as np
import torch

from scripts.english_models.graph import HEAD_WIDTH
from scripts.english_models.student import Student

HALVED_COST = 0.56
"""Half the tokens take a little over half the time."""
HEAD_COST = 4.6 * HEAD_WIDTH
"""In rows of weights: four matrices, and the attention itself."""
NEURON_COST = 2
NEURON_GROUP = 32
"""Neurons close in groups, since matrix kernels work on blocks."""
MEMORY = 0.98


class Pruner:
    """A unit's worth is a running mean of the loss's squared gradient at its gate."""

    def __init__(self, student: Student) -> None:
        self._gates: list[torch.Tensor] = []
        self._units: list[tuple[int, float]] = []
        """For each set of gates, how many close together and what they cost."""
        pace = 1.0
        for layer in student.layers:
            pace *= HALVED_COST if layer.halves else 1
            self._gates += [layer.heads, layer.neurons]
            self._units += [
                (1, pace * HEAD_COST),
                (NEURON_GROUP, pace * NEURON_COST * NEURON_GROUP),
            ]
        self._worth = [torch.zeros_like(gates) for gates in self._gates]

    @property
    def cost(self) -> float:
        """Rows of weights that an average token is multiplied by."""
        pairs = zip(self._gates, self._units, strict=True)
        return sum(int(gates.count_nonzero()) / size * cost for gates, (size, cost) in pairs)

    def observe(self) -> None:
        for worth, gates in zip(self._worth, self._gates, strict=True):
            worth.mul_(MEMORY).addcmul_(gates.grad, gates.grad)
            gates.grad = None

    def prune(self, budget: float) -> None:
        offers = []
        for gates, worth, (size, cost) in zip(self._gates, self._worth, self._units, strict=True):
            worths = worth.cpu().numpy()
            still_open = np.flatnonzero(gates.detach().cpu().numpy())
            # The best group of each set stays, so that no matrix is left empty.
            groups = still_open[np.argsort(worths[still_open])].reshape(-1, size)[:-1]
            offers += [(worths[g].sum() / cost, cost, gates, g) for g in groups]
        excess = self.cost - budget
        for _, cost, gates, group in sorted(offers, key=lambda offer: offer[0]):
            if excess <= 0:
                break
            gates.data[group] = 0
            excess -= cost
