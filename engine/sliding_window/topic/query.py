"""A topic as typed, turned into words and a vector to compare with one scope."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.canonical import canonical
from engine.languages import Language
from engine.sliding_window.topic.background import background_of
from engine.sliding_window.topic.index import Index, Words
from engine.sliding_window.topic.scopes import Scope
from engine.work.jobs import VECTOR_MODEL, scoring

ESTABLISHED = 20
"""A word in this many background passages is taken as whole: "car" is not half of "carbon"."""


class AddedWord(NamedTuple):
    stem: str
    spelling: str
    weight: float


@dataclass(frozen=True, eq=False)
class Query:
    stems: Sequence[str]
    words: Words
    """Those of the stems that the scope holds, with tf-idf weights of length 1."""
    vector: Floats | None
    """None if the scope has no vectors to compare it with."""
    searched: Sequence[AddedWord] = ()
    """The words that a search engine added."""


def query_of(topic: str, scope: Scope) -> Query:
    index = scope.index
    text = _completed(canonical(topic), index)
    stems = stems_of(text, index.language)
    words = {stem: float(index.idf[index.numbers[stem]]) for stem in stems if stem in index.numbers}
    vector = _vector(text.strip(), index.language) if scope.encoded.any() else None
    return Query(stems, scaled(words, 1), vector)


def stems_of(text: str, language: Language) -> list[str]:
    """The distinct stems of its content words."""
    return list(dict.fromkeys(language.lexis.stems(language.lexis.terms(canonical(text)))))


def scaled(words: Words, length: float) -> dict[str, float]:
    present = float(np.linalg.norm(list(words.values())))
    return {stem: weight * length / present for stem, weight in words.items()}


def is_tiny(word: str) -> bool:
    """One or two Latin letters. A single kanji says more, and takes more bytes."""
    return len(word.encode(errors="replace")) < 3


def _completed(text: str, index: Index) -> str:
    """Read a half-typed last word as the text's commonest word that starts so."""
    *earlier, last = index.language.lexis.terms(text) or [""]
    if not last.isalpha() or not text.endswith(last):
        return text
    (stem,) = index.language.lexis.stems([last])
    is_word = background_of(index.language).holding(stem) >= ESTABLISHED
    completion = next((word for word in index.spellings if word.startswith(last)), None)
    if completion is None:
        return text
    if is_tiny(last):  # Too little to go by: what came before stands until there is more.
        return text.removesuffix(last) if earlier and stem not in index.numbers else text
    return text if is_word or stem in index.numbers else text.removesuffix(last) + completion


@lru_cache(maxsize=256)
def _vector(text: str, language: Language) -> Floats:
    vector = scoring(language, VECTOR_MODEL).run([text]).vectors[0].astype(np.float32)
    return vector / max(1.0, float(np.linalg.norm(vector)))
