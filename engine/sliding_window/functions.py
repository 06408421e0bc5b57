"""F and G: score each block, then judge each sentence by the blocks that contain it."""

import numpy as np

from engine.arrays import Floats
from engine.sliding_window.blocks import Blocks


def expected_opinions(blocks: Blocks, own: Floats) -> Floats:
    """F: the number of opinions expected in each block.

    A sentence that is not scored yet (NaN) counts as the mean of the others in the block.
    """
    pending = np.isnan(own)
    if not pending.any():
        return blocks.sums(own)
    scored = np.maximum(blocks.sums(~pending), 1)
    return blocks.sums(np.where(pending, 0, own)) * blocks.sizes / scored


def posters_g(blocks: Blocks, block_scores: Floats) -> Floats:
    """The poster says yes when the blocks' mean exceeds 1. Halved, that is a threshold of 0.5."""
    return blocks.means(block_scores) / 2


def weighted_g(
    blocks: Blocks, block_scores: Floats, own: Floats, context: float | Floats
) -> Floats:
    """Our G: the blocks have a `context` share of the say, and the sentence itself the rest.

    So neighbours can tip a doubtful sentence, but not a plain fact between two opinions.
    """
    scores = blocks.means(block_scores)
    scores *= context
    scores += (1 - context) * own
    return scores
