"""MiniLM, with a gate on every attention head and neuron, and a head for our two scores."""

from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import gelu, scaled_dot_product_attention
from transformers import AutoModel

from engine.models.encoder import PIECE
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
    def __init__(self, source: Any) -> None:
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
        self.heads = torch.ones(width // HEAD_WIDTH, requires_grad=True)
        self.neurons = torch.ones(self.widen.out_features, requires_grad=True)

    def forward(self, states: Tensor) -> Tensor:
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
        }


def _gated(dense: nn.Linear, gates: Tensor, inputs: Tensor) -> Tensor:
    return nn.functional.linear(inputs, dense.weight * gates, dense.bias)


class Network(Module):
    def __init__(self, dropout: float) -> None:
        super().__init__()
        self.dropout = nn.Dropout(dropout)
        source = AutoModel.from_pretrained(MINILM)
        start = source.embeddings
        width = start.word_embeddings.embedding_dim
        self.words = start.word_embeddings
        places = start.position_embeddings.weight[:PIECE] + start.token_type_embeddings.weight[0]
        self.places = nn.Parameter(places.detach())
        self.norm = start.LayerNorm
        self.layers = nn.ModuleList(map(Layer, source.encoder.layer))
        self.judge = nn.Linear(width, 2)
        self.project = nn.Linear(width, width)
        nn.init.eye_(self.project.weight)
        nn.init.zeros_(self.project.bias)

    def forward(self, ids: Tensor) -> Tensor:
        """For each sentence, two logits and then its vector."""
        states = self.norm(self.words(ids) + self.places[: ids.shape[1]])
        for layer in self.layers:
            states = layer(self.dropout(states))
        pooled = states.mean(1)
        return torch.cat([self.judge(pooled), self.project(pooled)], 1)

    def weights(self) -> dict[str, NDArray[Any]]:
        found = dict(self.state_dict())
        for at, layer in enumerate(self.layers):
            found |= {f"layers.{at}.{name}": kept for name, kept in layer.remaining().items()}
        return {name: np.asarray(kept.detach()) for name, kept in found.items()}
