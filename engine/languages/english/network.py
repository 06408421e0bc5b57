"""The spaCy pipeline's layers, run in NumPy: several times as fast as thinc, and exact.

A matrix product adds its terms in an order that depends on the batch. So both of its factors are
rounded to binary grids on which every sum fits a float32 exactly, and no order can change a parse.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from thinc.api import Model

from engine.arrays import Floats, Ints, run_of_each

# Products fall on a grid of 2**-16, so sums are exact below 2**8.
ACTIVATION_BITS = 7
WEIGHT_BITS = 9
BLOCK_TOKENS = 600
"""Few enough for a layer's arrays to stay in the processor's cache."""

Layer = Model[Any, Any]


def _rounded(values: Floats, bits: int = ACTIVATION_BITS) -> Floats:
    """Adding a large number pushes the lower bits out of a float32."""
    large = np.float32(1.5 * 2 ** (23 - bits))
    result = values + large
    result -= large
    return result


def _weights(layer: Layer, name: str) -> Floats:
    return _rounded(np.asarray(layer.get_param(name)), WEIGHT_BITS)


def _named(model: Layer, name: str) -> list[Layer]:
    return [layer for layer in model.walk(order="dfs_pre") if layer.name == name]


class _Linear:
    def __init__(self, layer: Layer) -> None:
        self._weights, self._bias = _weights(layer, "W").T.copy(), _weights(layer, "b")

    def __call__(self, inputs: Floats) -> Floats:
        outputs = inputs @ self._weights
        outputs += self._bias
        return outputs


class _Maxout:
    """Maxout and layer normalisation. Tokens are columns, which keeps NumPy's loops long."""

    def __init__(self, maxout: Layer, norm: Layer) -> None:
        self._weights = np.vstack(list(_weights(maxout, "W").transpose(1, 0, 2)))
        self._bias = _weights(maxout, "b").T[..., np.newaxis].copy()
        self._gain, self._shift = (np.asarray(norm.get_param(name))[:, np.newaxis] for name in "Gb")

    def __call__(self, inputs: Floats) -> Floats:
        pieces = (self._weights @ inputs).reshape(*self._bias.shape[:2], -1)
        pieces += self._bias
        best: Floats = pieces.max(axis=0)
        best -= best.mean(axis=0)
        best /= np.sqrt(np.square(best).mean(axis=0) + np.float32(1e-8))
        best *= self._gain
        best += self._shift
        return _rounded(best)


class Encoder:
    """Gives each token its tag, and a vector for the parser."""

    def __init__(self, tok2vec: Layer, tagger: Layer, parser: Layer) -> None:
        self.features: list[str] = _named(tok2vec, "extract_features")[0].attrs["columns"]
        self._tables = _named(tok2vec, "hashembed")
        layers = map(_Maxout, _named(tok2vec, "maxout"), _named(tok2vec, "layernorm"))
        self._mix, *self._windows = layers
        self._tag = _Linear(tagger.get_ref("softmax"))
        self._narrow = _Linear(_named(parser, "linear")[0])

    def __call__(self, features: NDArray[np.uint64], edges: Ints) -> tuple[Ints, Floats]:
        tags, vectors = [], []
        for block in self._in_context(*self._words(features), edges):
            tags.append(self._tag(block).argmax(axis=1))
            vectors.append(_rounded(self._narrow(block)))
        return np.concatenate(tags), np.concatenate(vectors)

    def _words(self, features: NDArray[np.uint64]) -> tuple[Floats, Ints]:
        """A vector for each distinct word, then a blank one; and each token's row among them."""
        keys = features @ np.arange(1, 2 * features.shape[1], 2, dtype=np.uint64)
        _, examples, ids = np.unique(keys, return_index=True, return_inverse=True)
        columns = zip(self._tables, features[np.append(examples, 0)].T, strict=True)
        embedded = np.hstack([table.predict(column) for table, column in columns])
        words = self._mix(_rounded(embedded).T).T.copy()
        words[-1] = 0
        return words, ids

    def _in_context(self, words: Floats, ids: Ints, edges: Ints) -> Iterator[Floats]:
        """Blocks of whole sentences, with as many blanks between them as in training."""
        gap = len(self._windows)
        places = np.arange(len(ids)) + gap * (1 + run_of_each(edges))
        cuts = edges[np.unique(edges // BLOCK_TOKENS, return_index=True)[1]]
        for start, end in pairwise(np.union1d(cuts, edges[-1:]).tolist()):
            inside = places[start:end] - (places[start] - gap)
            layout = np.full(inside[-1] + 1 + gap, -1)
            layout[inside] = ids[start:end]
            vectors = words.take(layout, axis=0).T.copy()
            window = np.zeros((3, *vectors.shape), np.float32)
            for layer in self._windows:
                window[0, :, 1:] = vectors[:, :-1]
                window[1] = vectors
                window[2, :, :-1] = vectors[:, 1:]
                vectors += layer(window.reshape(-1, len(layout)))
            yield vectors.T[inside]


class MoveScorer:
    """Scores the parser's moves from the vectors of the tokens that its state points at."""

    def __init__(self, parser: Layer) -> None:
        lower = parser.get_ref("lower")
        # One more input, set only for a missing token, brings in spaCy's padding vectors.
        padding = _weights(lower, "pad")[0, ..., np.newaxis]
        weights = np.concatenate([_weights(lower, "W"), padding], axis=3).transpose(2, 0, 3, 1)
        self._pieces = weights.reshape(len(weights), -1, weights.shape[3]).copy()
        self._bias = _weights(lower, "b").T[:, np.newaxis].copy()
        self._upper = _Linear(parser.get_ref("upper"))

    @staticmethod
    def inputs(vectors: Floats) -> Floats:
        """The tokens' vectors, and last of all the one that stands for no token."""
        padded = np.pad(vectors, (0, 1))
        padded[-1, -1] = 1
        return padded

    def __call__(self, inputs: Floats, tokens: Ints) -> Floats:
        pieces = inputs.take(tokens, axis=0).reshape(len(tokens), -1) @ self._pieces
        pieces += self._bias
        return self._upper(_rounded(pieces.max(axis=0)))
