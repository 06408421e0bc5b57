"""Finding typed text, whatever its case, quotes or accents' composition."""

import re
from functools import lru_cache

import numpy as np

from engine.arrays import Bools
from engine.canonical import Span, canonical, original_span
from engine.corpus import Corpus


def sentences_holding(corpus: Corpus, query: str) -> Bools:
    wanted = canonical(query)
    return np.array([wanted in text for text in _canonical_texts(corpus)], bool)


def spans_of(text: str, query: str) -> list[Span]:
    found = re.finditer(re.escape(canonical(query)), canonical(text))
    return [original_span(text, *match.span()) for match in found if match.group()]


@lru_cache(maxsize=1)
def _canonical_texts(corpus: Corpus) -> list[str]:
    return [canonical(sentence.text) for sentence in corpus.sentences]
