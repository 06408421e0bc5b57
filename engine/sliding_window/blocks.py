"""The three steps of the framework: make blocks, total them for F, and gather them for G."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Floats, Ints, edges_of

_RANGES_AT_ONCE = 8192
"""Few enough that their working memory is reused, and not fetched afresh."""


@dataclass(frozen=True)
class Blocks:
    start: Ints
    stop: Ints
    """Block `b` holds the sentences from `start[b]` up to `stop[b]`."""
    first: Ints
    past: Ints
    """Sentence `s` lies in the blocks from `first[s]` up to `past[s]`."""

    @cached_property
    def sizes(self) -> Ints:
        return self.stop - self.start

    def sums(self, per_sentence: ArrayLike) -> Floats:
        """For each block, the total of its sentences' values, or of their rows."""
        return _range_sums(per_sentence, self.start, self.stop)

    def means(self, per_block: ArrayLike) -> Floats:
        """For each sentence, the mean score of the blocks that contain it."""
        totals = _range_sums(per_block, self.first, self.past)
        totals /= self.past - self.first
        return totals


def slide(edges: Ints, window: int | Ints) -> Blocks:
    """Slide a window over each document; `window` is one size, or a size for each document.

    Document `d` holds the sentences from `edges[d]` up to `edges[d + 1]`. No block crosses an
    edge, and a document shorter than the window is one block.
    """
    # In 32 bits and in place: for a large corpus, fresh memory costs more than the sums.
    lengths = np.diff(edges)
    width = np.minimum(window, lengths).astype(np.int32)
    counts = np.where(lengths > 0, lengths - width + 1, 0)
    block_edges = edges_of(counts).astype(np.int32)
    shift = (edges[:-1] - block_edges[:-1]).astype(np.int32)

    start = np.repeat(shift, counts)
    start += np.arange(len(start), dtype=np.int32)
    stop = np.repeat(width, counts)
    stop += start
    past = np.repeat(1 - shift, lengths)
    past += np.arange(len(past), dtype=np.int32)
    first = past - np.repeat(width, lengths)
    np.maximum(first, np.repeat(block_edges[:-1], lengths), out=first)
    np.minimum(past, np.repeat(block_edges[1:], lengths), out=past)
    return Blocks(start, stop, first, past)


def _range_sums(values: ArrayLike, start: Ints, stop: Ints) -> Floats:
    rows = np.asarray(values)
    running = np.zeros((len(rows) + 1, *rows.shape[1:]))
    running[1:] = rows
    np.cumsum(running, axis=0, out=running)
    sums = np.empty((len(start), *rows.shape[1:]))
    for at in range(0, len(start), _RANGES_AT_ONCE):
        some = slice(at, at + _RANGES_AT_ONCE)
        np.subtract(running.take(stop[some], 0), running.take(start[some], 0), out=sums[some])
    return sums
