"""Extending the topic with more words: from the documents, or from a search engine."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from engine.arrays import Floats
from engine.canonical import canonical
from engine.languages import Language
from engine.sliding_window.topic.background import background_of
from engine.sliding_window.topic.index import Index
from engine.sliding_window.topic.query import AddedWord, scaled

EXTENSION_LENGTH = 0.5
"""The length of the added words' vector, where the topic's own is 1."""


def from_documents(
    index: Index, found: Floats, barred: Collection[str], most: int
) -> list[AddedWord]:
    """Pseudo-relevance feedback: the words that gather where the topic alone was found.

    `found` is how far each sentence's relevance exceeds the bar, or 0.
    """
    if not found.any():
        return []
    holding = np.diff(index.edges)
    excess = index.totals(found / found.sum()) - holding / index.size
    concentration = index.totals((found > 0).astype(np.float32)) / holding
    weights = np.sqrt(excess.clip(0)) * index.idf * concentration * (holding > 1)
    chosen = _weightiest(index.stems, weights, barred, most)
    spellings = {stem: word for word, stem in reversed(list(index.spellings.items()))}
    return [AddedWord(stem, spellings[stem], weight) for stem, weight in chosen.items()]


def from_results(
    results: Sequence[str], language: Language, barred: Collection[str], most: int
) -> list[AddedWord]:
    """The poster's way: the words that a search's results share, and other text seldom has."""
    holding, spellings = Counter[str](), dict[str, str]()
    for result in results:
        terms = language.lexis.terms(canonical(result))
        spelled = dict(zip(language.lexis.stems(terms), terms, strict=True))
        holding.update(list(spelled))
        spellings = spelled | spellings
    stems = list(holding)
    weights = background_of(language).rarity(stems) * list(holding.values())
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
        if stems[number] not in barred and stems[number].isalpha():
            chosen[stems[number]] = float(weights[number])
    return scaled(chosen, EXTENSION_LENGTH)
