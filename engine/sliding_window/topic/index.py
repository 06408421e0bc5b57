"""Which sentences hold each word, with its inflections and letter cases as one."""

from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from threading import Lock

import numpy as np

from engine.arrays import Floats, Ints, edges_of
from engine.canonical import canonical
from engine.languages import Language
from engine.sliding_window.topic.background import background_of

Words = Mapping[str, float]
"""Stems and their weights."""


@dataclass(frozen=True, eq=False)
class Index:
    language: Language
    size: int
    """The number of sentences."""
    stems: Sequence[str]
    numbers: Mapping[str, int]
    """Each stem's place in `stems`."""
    spellings: Mapping[str, str]
    """Each word as written, with its stem; the commonest first."""
    edges: Ints
    postings: Ints
    """Stem `t` is in the sentences `postings[edges[t] : edges[t + 1]]`, which ascend."""
    idf: Floats
    """A stem weighs much only if it is rare both in these sentences and in the language."""

    def holding(self, stem: str) -> Ints:
        number = self.numbers.get(stem)
        if number is None:
            return self.postings[:0]
        return self.postings[self.edges[number] : self.edges[number + 1]]

    def totals(self, per_sentence: Floats) -> Floats:
        """For each stem, the sum of a value over the sentences that hold it."""
        return np.add.reduceat(per_sentence[self.postings], self.edges[:-1])

    def dot(self, words: Words) -> Floats:
        """For each sentence, the product of its tf-idf vector with the words'."""
        products = np.zeros(self.size)
        for stem in filter(self.numbers.__contains__, words):
            products[self.holding(stem)] += words[stem] * self.idf[self.numbers[stem]]
        return products


class Indexer:
    """It keeps the words of the last texts, so a corpus that grows is only read once."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._lock = Lock()
        self._forget()

    def index(self, texts: list[str]) -> Index:
        with self._lock:
            if texts[: len(self._texts)] != self._texts:
                self._forget()
            terms_of, words = self._language.lexis.terms, self._words
            for text in texts[len(self._texts) :]:
                terms = terms_of(canonical(text))
                self._tokens.extend([words.setdefault(term, len(words)) for term in terms])
                self._lengths.append(len(terms))
                self._texts.append(text)
            self._stems += self._language.lexis.stems(list(words)[len(self._stems) :])
            return self._snapshot()

    def _forget(self) -> None:
        self._texts: list[str] = []
        self._words: dict[str, int] = {}
        self._stems: list[str] = []
        self._tokens, self._lengths = array("i"), array("i")

    def _snapshot(self) -> Index:
        size, words, tokens = len(self._texts), list(self._words), np.array(self._tokens)
        stems = list(dict.fromkeys(self._stems))
        numbers = {stem: number for number, stem in enumerate(stems)}
        stem_of_word = np.array([numbers[stem] for stem in self._stems], np.int64)
        pairs = np.sort(stem_of_word[tokens] * size + np.repeat(np.arange(size), self._lengths))
        stem_of_posting, postings = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], size)
        counts = np.bincount(stem_of_posting)
        commonest = np.argsort(-np.bincount(tokens), kind="stable").tolist()
        return Index(
            language=self._language,
            size=size,
            stems=stems,
            numbers=numbers,
            spellings={words[word]: self._stems[word] for word in commonest},
            edges=edges_of(counts),
            postings=postings.astype(np.int32),
            idf=np.log((size + 1) / (counts + 0.5)) * background_of(self._language).rarity(stems),
        )
