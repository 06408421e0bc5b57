"""MiniLM, with a gate on every attention head and neuron, and fewer tokens in its later layers."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, scaled_dot_product_attention
from transformers import AutoModel

from engine.models.encoder import PIECE
from scripts.english_models.batches import DEVICE
from scripts.english_models.graph import HEAD_WIDTH

if TYPE_CHECKING:
    # PyTorch is not installed where types are checked, and a class cannot extend an unknown one.
    class Module:
        def __getattr__(self, name: str) -> Any: ...
        def __call__(self, *inputs: Tensor) -> Any: ...
else:
    Module = nn.Module

MINILM = "sentence-transformers/all-MiniLM-L6-v2"


class Layer(Module):
    def __init__(self, source: Any, halves: bool) -> None:
        super().__init__()
        attention = source.attention.self
        parts = (attention.query, attention.key, attention.value)
        width = attention.query.in_features
        self.attend = nn.Linear(width, 3 * width)
        self.attend.weight.data = torch.cat([part.weight.data for part in parts])
        self.attend.bias.data = torch.cat([part.bias.data for part in parts])
        self.merge = source.attention.output.dense
        self.attention_norm = source.attention.output.LayerNorm
        self.widen = source.intermediate.dense
        self.narrow = source.output.dense
        self.norm = source.output.LayerNorm
        self.halves = halves
        self.heads = torch.ones(width // HEAD_WIDTH, device=DEVICE, requires_grad=True)
        self.neurons = torch.ones(self.widen.out_features, device=DEVICE, requires_grad=True)

    def forward(self, states: Tensor) -> Tensor:
        if self.halves:
            # Neighbours are averaged in pairs, and an odd one out with itself.
            states = torch.cat([states, states[:, -1:]], 1)
            states = (states[:, :-1:2] + states[:, 1::2]) / 2
        parts = self.attend(states).unflatten(-1, (3, -1, HEAD_WIDTH)).permute(2, 0, 3, 1, 4)
        attended = scaled_dot_product_attention(*parts).transpose(1, 2).flatten(2)
        merged = _gated(self.merge, self.heads.repeat_interleave(HEAD_WIDTH), attended)
        states = self.attention_norm(states + merged)
        return self.norm(states + _gated(self.narrow, self.neurons, gelu(self.widen(states))))

    def remaining(self) -> dict[str, Tensor]:
        """The weights that change once closed heads and neurons are cut out."""
        columns, neurons = self.heads.repeat_interleave(HEAD_WIDTH) > 0, self.neurons > 0
        return {
            "attend.weight": self.attend.weight[columns.repeat(3)],
            "attend.bias": self.attend.bias[columns.repeat(3)],
            "merge.weight": self.merge.weight[:, columns],
            "widen.weight": self.widen.weight[neurons],
            "widen.bias": self.widen.bias[neurons],
            "narrow.weight": self.narrow.weight[:, neurons],
            "halves": torch.tensor(self.halves),
        }


def _gated(dense: nn.Linear, gates: Tensor, inputs: Tensor) -> Tensor:
    return nn.functional.linear(inputs, dense.weight * gates, dense.bias)


class Student(Module):
    def __init__(self, halve_before: Sequence[int]) -> None:
        super().__init__()
        source = AutoModel.from_pretrained(MINILM)
        start = source.embeddings
        width = start.word_embeddings.embedding_dim
        self.words = start.word_embeddings
        places = start.position_embeddings.weight[:PIECE] + start.token_type_embeddings.weight[0]
        self.places = nn.Parameter(places.detach())
        self.norm = start.LayerNorm
        self.layers = nn.ModuleList(
            Layer(layer, at in halve_before) for at, layer in enumerate(source.encoder.layer)
        )
        self.judge = nn.Linear(width, 2)
        self.project = nn.Linear(width, width)
        nn.init.eye_(self.project.weight)
        nn.init.zeros_(self.project.bias)

    def forward(self, ids: Tensor) -> Tensor:
        """For each sentence, two logits and then its vector."""
        states = self.norm(self.words(ids) + self.places[: ids.shape[1]])
        for layer in self.layers:
            states = layer(states)
        pooled = states.mean(1)
        return torch.cat([self.judge(pooled), self.project(pooled)], 1)

    def weights(self) -> dict[str, Any]:
        found = dict(self.state_dict())
        for at, layer in enumerate(self.layers):
            found |= {f"layers.{at}.{name}": kept for name, kept in layer.remaining().items()}
        return {name: np.asarray(kept.detach().cpu()) for name, kept in found.items()}
