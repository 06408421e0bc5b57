"""Extending the topic with more words: from the documents, or from a search engine."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from engine.arrays import Floats
from engine.canonical import canonical
from engine.sliding_window.topic.background import background_of
from engine.sliding_window.topic.index import Index
from engine.sliding_window.topic.query import ESTABLISHED, AddedWord, is_tiny, scaled

EXTENSION_LENGTH = 0.5
"""The length of the added words' vector, where the topic's own is 1."""


def from_documents(
    index: Index, found: Floats, barred: Collection[str], most: int
) -> list[AddedWord]:
    """Pseudo-relevance feedback: the words that gather where the topic alone was found.

    `found` weighs each sentence by how surely it was, and is 0 for the rest.
    """
    if not found.any():
        return []
    holding = np.diff(index.edges)
    excess = index.totals(found / found.sum()) - holding / index.size
    chosen = _weightiest(index.stems, excess * index.idf * (holding > 1), barred, most)
    spellings = {stem: word for word, stem in reversed(list(index.spellings.items()))}
    return [AddedWord(stem, spellings[stem], weight) for stem, weight in chosen.items()]


def from_results(
    index: Index, results: Sequence[str], barred: Collection[str], most: int
) -> list[AddedWord]:
    """The poster's way: the words that a search's results share, and other text seldom has."""
    lexis, background = index.language.lexis, background_of(index.language)
    holding, spellings = Counter[str](), dict[str, str]()
    for result in results:
        terms = lexis.terms(canonical(result))
        spelled = dict(zip(lexis.stems(terms), terms, strict=True))
        holding.update(list(spelled))
        spellings = spelled | spellings
    # A snippet may be cut inside a word, and a piece of a word would pass for a rare one.
    stems = [
        stem
        for stem, count in holding.items()
        if count > 1 or stem in index.numbers or background.holding(stem) >= ESTABLISHED
    ]
    weights = background.rarity(stems) * [holding[stem] for stem in stems]
    chosen = _weightiest(stems, weights, barred, most)
    return [AddedWord(stem, spellings[stem], weight) for stem, weight in chosen.items()]


def _weightiest(
    stems: Sequence[str], weights: Floats, barred: Collection[str], most: int
) -> dict[str, float]:
    chosen: dict[str, float] = {}
    candidates = np.flatnonzero(weights > 0)
    for number in candidates[np.argsort(-weights[candidates], kind="stable")]:
        if len(chosen) == most:
            break
        stem = stems[number]
        if stem not in barred and stem.isalpha() and not is_tiny(stem):
            chosen[stem] = float(weights[number])
    return scaled(chosen, EXTENSION_LENGTH)
