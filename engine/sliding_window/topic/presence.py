"""Whether the topic is there at all. Every text has a closest passage; that is not enough.

Presence runs from 0 to 1 for each sentence, and is 0.5 where the evidence is just enough.
"""

import numpy as np

from engine.arrays import Floats, Ints
from engine.sliding_window.blocks import Blocks, slide
from engine.sliding_window.topic.background import background_of
from engine.sliding_window.topic.cosine import Scale, Scales, natural_windows
from engine.sliding_window.topic.index import Index
from engine.sliding_window.topic.mentions import STRETCH, count_in
from engine.sliding_window.topic.query import Query

ENOUGH_WORDS = 2
"""So many words of a long topic are as good as all of them, when vectors back them up."""
LONG_TOPIC_SHARE = 0.4
ENOUGH_COVER = 0.75
REACH = 8
"""One mention of a word speaks for so many sentences; a wider block needs more mentions."""
SEARCHED_WORDS = 10
SEARCHED_COVER = 0.4
"""What the weightiest word from a search counts for, where the topic's own words make 1."""

FLOOR = 0.01
FLOOR_PER_LOG_SIZE = 0.026
FLOOR_FOR_ABSENCE = 0.28
HIGHEST_FLOORS = {1000: 0.39, 5000: 0.47}
"""By the number of sentences. Past these, a passage in other words could never be found."""
TELLING = 1.8
"""The rarity times burstiness of words that a passage on them would hardly do without."""
DOCUMENT_MARGIN = 0.05
"""How much higher a whole document's floor is: summing its sentences cancels their noise."""
DOUBT = 0.06
"""How far above its floor a cosine leaves no doubt."""


def by_words(edges: Ints, index: Index, query: Query) -> Floats:
    """With no vectors, a passage must hold all of a short topic, or a good part of a long one."""
    blocks = slide(edges, natural_windows(edges).clip(STRETCH))
    enough = max(ENOUGH_WORDS, len(query.stems) * LONG_TOPIC_SHARE)
    covers = cover(blocks, index, query, enough, reach=2 * REACH)
    return blocks.means(((covers - ENOUGH_COVER) * 2 + 0.5).clip(0, 1))


def by_meaning(scales: Scales, index: Index, query: Query, cosines: Floats) -> list[Floats]:
    """In a sentence's blocks, and in its document: their vectors' cosine must reach a floor.

    The floor is higher in a long text, where chance does better, and where the topic's words are
    missing, if they are telling: "chess" is missed where "background" is not.
    """
    background, stems = background_of(index.language), query.stems
    telling = background.rarity(stems) @ background.burstiness(stems) / TELLING if stems else 1
    lowest = FLOOR + FLOOR_PER_LOG_SIZE * np.log(index.size)
    highest = np.interp(index.size, list(HIGHEST_FLOORS), list(HIGHEST_FLOORS.values()))

    def present(scale: Scale, margin: float) -> Floats:
        absence = min(telling, 1) * (1 - cover(scale.blocks, index, query))
        floors = (lowest + FLOOR_FOR_ABSENCE * absence).clip(max=highest) + margin
        excess = scale.vector_cosines(cosines) - floors
        return scale.blocks.means((0.5 + excess / DOUBT / 2).clip(0, 1))

    return [present(scales.window, 0), present(scales.document, DOCUMENT_MARGIN)]


def cover(
    blocks: Blocks, index: Index, query: Query, enough: float = ENOUGH_WORDS, reach: int = REACH
) -> Floats:
    """How much of the topic each block holds: 1 for `enough` of its words, the rare counting more.

    Words from a search are evidence too. Those taken from the documents would prove themselves.
    """
    count, rarity = len(query.stems), background_of(index.language).rarity(query.stems)
    shares = dict(zip(query.stems, rarity / rarity.sum() * max(1, count / enough), strict=True))
    for word in query.searched[:SEARCHED_WORDS]:
        shares[word.stem] = SEARCHED_COVER * word.weight / query.searched[0].weight
    total, mention = np.zeros(len(blocks.start)), reach / blocks.sizes
    for stem in filter(index.numbers.__contains__, shares):
        total += shares[stem] * (count_in(blocks, index.holding(stem)) * mention).clip(0, 1)
    return total.clip(0, 1)
