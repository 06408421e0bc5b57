"""G, and the step from its cosines to a relevance whose natural threshold is 0.5."""

from dataclasses import replace

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.sliding_window.blocks import Blocks
from engine.sliding_window.functions import weighted_g

OWN = 0.8
"""Divided by the window, the share of G that a sentence's own cosine has."""
LAG = 0.4
"""The opening share of a block, whose sentences it does not judge."""
USUAL = 0.2
"""The quantile of a scope's cosines that stands for text on other things."""
HIGHEST_USUAL = 0.9
"""As a share of the peak: where all sentences are alike, as in a single block, all stand high."""
WIDEST_RANGE = 0.95
"""A peak further above the usual raises no bar: one fine match must not hide the good ones."""
EDGE = 0.35
"""A passage is a run of sentences above this height, where the usual is 0 and the peak 1."""
BAR = 0.35
"""The height that becomes a relevance of 0.5."""


def topic_g(blocks: Blocks, block_scores: Floats, own: Floats) -> Floats:
    """The opinions' G, looking back more than ahead: a subject is named, and then talked about."""
    widths = blocks.sizes[blocks.first]
    depth_in_last_block = np.arange(len(own)) - blocks.start[blocks.past - 1]
    skipped = ((LAG * widths).astype(int) - depth_in_last_block).clip(0)
    lagging = replace(blocks, past=np.maximum(blocks.past - skipped, blocks.first + 1))
    return weighted_g(lagging, block_scores, own, 1 - OWN / widths)


def relevance(cosines: Floats, presence: Floats, edges: Ints, among: Bools) -> Floats:
    """How high each sentence stands among the others, less any doubt about its passage.

    A passage is trusted as far as its summit is high and the topic is present somewhere in it.
    """
    usual = min(np.quantile(cosines[among], USUAL), HIGHEST_USUAL * cosines[among].max())
    rise = np.where(among, cosines - usual, 0).clip(0)
    height = rise / np.clip(rise.max(), 1e-9, WIDEST_RANGE)
    inside = height > EDGE
    opens = np.append(True, inside[1:] != inside[:-1]) | ~inside
    opens[edges[:-1]] = True
    starts, passage = np.flatnonzero(opens), opens.cumsum() - 1
    summit = np.maximum.reduceat(height, starts).clip(0, 1)
    trust = (np.sqrt(summit) * np.maximum.reduceat(presence, starts))[passage]
    return np.interp(height * trust, (0, BAR, max(1, height.max())), (0, 0.5, 1))
