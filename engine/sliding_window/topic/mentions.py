"""Where the topic is named outright. A user expects these, whatever the window makes of them."""

from collections.abc import Sequence

import numpy as np

from engine.arrays import Bools, Ints
from engine.sliding_window.blocks import Blocks, slide
from engine.sliding_window.topic.index import Index

STRETCH = 12
NAMED_STRETCHES = 0.75
FEWEST_MENTIONS = 3


def count_in(blocks: Blocks, sentences: Ints) -> Ints:
    """For each block, how many of these sentences it holds."""
    marks = np.zeros(len(blocks.first), np.int8)
    marks[sentences] = 1
    return blocks.sums(marks).astype(np.int32)


def naming(blocks: Blocks, index: Index, stems: Sequence[str], times: int = 1) -> Bools:
    """The blocks that hold every one of the topic's words, each in at least so many sentences."""
    named = np.full(len(blocks.start), bool(stems))
    for stem in stems:
        if named.any():
            named &= count_in(blocks, index.holding(stem)) >= times
    return named


def named_throughout(edges: Ints, index: Index, stems: Sequence[str]) -> Bools:
    """The sentences of each document that keeps naming the topic from its start to its end."""
    documents, stretches = slide(edges, index.size), slide(edges, STRETCH)
    named = stretches.means(naming(stretches, index, stems))
    spread = documents.sums(named) >= NAMED_STRETCHES * np.diff(edges)
    return (spread & naming(documents, index, stems, FEWEST_MENTIONS))[documents.first]
