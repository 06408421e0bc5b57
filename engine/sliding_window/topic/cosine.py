"""F: the cosine between the topic and each block, in words and in the encoder's vectors.

A block's own vector is never kept. Its product with a topic is the sum of its sentences', and its
length does not depend on the topic, so a new topic costs one pass over the sentences.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from engine.arrays import Floats, Ints, joined, run_of_each
from engine.languages import LANGUAGES
from engine.sliding_window.blocks import Blocks, slide
from engine.sliding_window.topic.index import Index
from engine.sliding_window.topic.scopes import Rows, Scope

WIDEST_WINDOW = 60
_SLAB = 256
"""Rows of vectors handled at once: few enough to stay in the processor's cache."""


@dataclass(frozen=True, eq=False)
class Scale:
    """Blocks of one size, with the Euclidean length of each one's two vectors."""

    blocks: Blocks
    word_lengths: Floats
    vector_lengths: Floats

    def word_cosines(self, products: Floats) -> Floats:
        """`products` are those of each sentence's tf-idf vector with the topic's."""
        return self.blocks.sums(products) / self.word_lengths.clip(1e-6)

    def vector_cosines(self, cosines: Floats) -> Floats:
        """`cosines` are each sentence's own."""
        return self.blocks.sums(cosines) / self.vector_lengths.clip(1e-6)


@dataclass(frozen=True, eq=False)
class Scales:
    sentence: Scale
    window: Scale
    document: Scale
    """A document is one block here, unless it is longer than the widest window."""


@lru_cache(maxsize=len(LANGUAGES))
def scales_of(scope: Scope, window: int) -> Scales:
    sentence, document = _fixed_scales(scope)
    return Scales(sentence, _scale(scope, window or natural_windows(scope.edges)), document)


def natural_windows(edges: Ints) -> Ints:
    """Longer documents have longer passages: 2 sentences in 10, 10 in 100, 36 in 500."""
    return np.rint(np.diff(edges) ** 0.8 / 4).clip(1, WIDEST_WINDOW).astype(int)


def sentence_cosines(scope: Scope, topic: Floats) -> Floats:
    """`topic` is a vector of length 1."""
    return joined([slab @ topic for slab in _slabs(scope.vectors)]) * _shrinkage(scope)


@lru_cache(maxsize=len(LANGUAGES))
def _fixed_scales(scope: Scope) -> tuple[Scale, Scale]:
    lengths = np.diff(scope.edges)
    return _scale(scope, 1), _scale(scope, np.where(lengths <= WIDEST_WINDOW, lengths, 1))


@lru_cache(maxsize=len(LANGUAGES))
def _shrinkage(scope: Scope) -> Floats:
    """What brings each sentence's vector to length 1."""
    return 1 / joined([_row_lengths(slab) for slab in _slabs(scope.vectors)]).clip(1)


def _scale(scope: Scope, window: int | Ints) -> Scale:
    blocks, index = slide(scope.edges, window), scope.index
    if len(blocks.start) == index.size:
        squares = np.repeat(index.idf**2, np.diff(index.edges))
        return Scale(
            blocks, np.sqrt(np.bincount(index.postings, squares, index.size)), scope.encoded * 1.0
        )
    return Scale(blocks, _word_lengths(index, blocks), _vector_lengths(scope, blocks))


def _word_lengths(index: Index, blocks: Blocks) -> Floats:
    """A stem's squared count rises by 2k + 1 as the window reaches a sentence that holds it, k
    being how many others in the window do. It falls likewise as the window leaves the sentence.
    """
    stems, sentences = run_of_each(index.edges), index.postings
    squares, offsets, places = (index.idf**2)[stems], stems * index.size, np.arange(len(stems))
    keys = offsets + sentences
    before = places - keys.searchsorted(offsets + blocks.start[blocks.first][sentences])
    after = keys.searchsorted(offsets + blocks.stop[blocks.past - 1][sentences]) - places - 1
    own, pairs_reached, pairs_left = (
        np.bincount(sentences, weights, index.size)
        for weights in (squares, squares * before, squares * after)
    )
    reached, left = (np.append(0, pairs.cumsum()) for pairs in (pairs_reached, pairs_left))
    pairs = (reached[blocks.stop] - left[blocks.start]).clip(0)
    return np.sqrt(blocks.sums(own) + 2 * pairs)


def _vector_lengths(scope: Scope, blocks: Blocks) -> Floats:
    """A block's vector is the sum of its sentences', each scaled to length 1."""
    vectors, scale, parts = scope.vectors, _shrinkage(scope), []
    for first in range(0, len(blocks.start), _SLAB):
        start, stop = blocks.start[first : first + _SLAB], blocks.stop[first : first + _SLAB]
        rows = slice(start[0], stop[-1])
        running = np.zeros((stop[-1] - start[0] + 1, vectors.shape[1]), np.float32)
        np.cumsum(vectors[rows] * scale[rows, None], axis=0, out=running[1:])
        parts.append(_row_lengths(running[stop - start[0]] - running[start - start[0]]))
    return joined(parts)


def _slabs(vectors: Rows) -> Iterator[Floats]:
    return (vectors[n : n + _SLAB].astype(np.float32) for n in range(0, len(vectors), _SLAB))


def _row_lengths(rows: Floats) -> Floats:
    return np.sqrt(np.einsum("ij,ij->i", rows, rows))
