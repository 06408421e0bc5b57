"""The sentences that are judged together: those of one language, or of one document."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Bools, Ints, edges_of
from engine.corpus import Corpus
from engine.sliding_window.topic.index import Index, Indexer

Rows = NDArray[np.int8]


@dataclass(frozen=True)
class Vectors:
    """The encoder's so far. Two are equal when they hold the very same arrays."""

    chunks: Sequence[tuple[int, Rows]] = field(compare=False)
    identity: frozenset[tuple[int, int]]

    @staticmethod
    def of(chunks: Sequence[tuple[int, Rows]]) -> "Vectors":
        return Vectors(chunks, frozenset((start, id(rows)) for start, rows in chunks))

    def matrix(self, size: int) -> Rows:
        """A row for each sentence: zeros for one that has no vector."""
        width = max((rows.shape[1] for _, rows in self.chunks), default=0)
        matrix = np.zeros((size, width), np.int8)
        for start, rows in self.chunks:
            matrix[start : start + len(rows)] = rows
        return matrix


@dataclass(frozen=True, eq=False)
class Scope:
    sentences: Ints
    """Their numbers in the corpus."""
    edges: Ints
    """Where its documents start and end, counting its own sentences only."""
    index: Index
    vectors: Rows

    @cached_property
    def encoded(self) -> Bools:
        """The sentences that have a vector: none in Japanese, and only some during loading."""
        return np.asarray(self.vectors.any(axis=1))


@lru_cache(maxsize=1)
def by_language(corpus: Corpus, vectors: Vectors) -> list[Scope]:
    matrix = vectors.matrix(len(corpus))
    return [
        Scope(numbers, edges, index, matrix if len(numbers) == len(corpus) else matrix[numbers])
        for numbers, edges, index in _indexed(corpus)
    ]


def of_document(corpus: Corpus, document: int, matrix: Rows) -> Scope:
    span = corpus.span(document)
    index = Indexer(corpus.documents[document].language).index(_texts(corpus, span))
    return Scope(np.array(span), edges_of([len(span)]), index, matrix[span.start : span.stop])


_indexer = cache(Indexer)


@lru_cache(maxsize=1)
def _indexed(corpus: Corpus) -> list[tuple[Ints, Ints, Index]]:
    lengths = np.diff(corpus.edges)
    parts: list[tuple[Ints, Ints, Index]] = []
    for language in dict.fromkeys(document.language for document in corpus.documents):
        chosen = np.array([document.language is language for document in corpus.documents])
        numbers = np.flatnonzero(np.repeat(chosen, lengths))
        if len(numbers):
            index = _indexer(language).index(_texts(corpus, numbers.tolist()))
            parts.append((numbers, edges_of(lengths[chosen & (lengths > 0)]), index))
    return parts


def _texts(corpus: Corpus, numbers: Sequence[int]) -> list[str]:
    return [corpus.sentences[number].text for number in numbers]
