"""All the documents read so far, with their sentences numbered in one sequence."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Bools, Ints
from engine.documents import Document, Passage, Sentence


@dataclass(frozen=True, eq=False)
class Corpus:
    documents: Sequence[Document]
    sentences: Sequence[Sentence]
    edges: Ints
    """Document `d` holds the sentences from `edges[d]` up to `edges[d + 1]`."""
    quoted: Bools

    def __len__(self) -> int:
        return len(self.sentences)

    @cached_property
    def topics(self) -> dict[int, str]:
        """By the number of each document that has its own."""
        topics = enumerate(document.topic for document in self.documents)
        return {number: topic for number, topic in topics if topic and topic.strip()}

    def document_number(self, sentence: int) -> int:
        return int(self.edges.searchsorted(sentence, side="right")) - 1

    def document_of(self, sentence: int) -> Document:
        return self.documents[self.document_number(sentence)]

    def span(self, document: int) -> range:
        return range(self.edges[document], self.edges[document + 1])


class CorpusBuilder:
    def __init__(self) -> None:
        self.sentences: list[Sentence] = []
        self._documents: list[Document] = []
        self._starts: list[int] = []
        self._quoted = bytearray()
        self._built: Corpus | None = None

    def add(self, passage: Passage) -> None:
        if not self._documents or self._documents[-1] is not passage.document:
            self._documents.append(passage.document)
            self._starts.append(len(self.sentences))
        self.sentences += passage.sentences
        self._quoted += bytes([sentence.quoted for sentence in passage.sentences])
        self._built = None

    def build(self) -> Corpus:
        if self._built is None:
            self._built = Corpus(
                documents=tuple(self._documents),
                sentences=tuple(self.sentences),
                edges=np.array([*self._starts, len(self.sentences)]),
                quoted=np.frombuffer(bytes(self._quoted), np.bool_),
            )
        return self._built


def corpus_from(passages: Iterable[Passage]) -> Corpus:
    builder = CorpusBuilder()
    for passage in passages:
        builder.add(passage)
    return builder.build()
