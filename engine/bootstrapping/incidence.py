"""Parses applied once into matrices, so that a round is only arithmetic."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from sys import intern
from typing import TYPE_CHECKING

import numpy as np

from engine.arrays import Bools, Ints, edges_of, joined
from engine.bootstrapping.clue_files import clues_for
from engine.bootstrapping.clues import ClueHits
from engine.bootstrapping.parses import Parses
from engine.languages import Language

if TYPE_CHECKING:
    from scipy.sparse import csr_array


@dataclass(frozen=True, eq=False)
class ParsedChunk:
    start: int
    """The number in the corpus of its first sentence."""
    language: Language
    parses: Parses
    pattern: Ints
    """For each match, its pattern's number in the corpus."""
    _clue_hits: dict[str, ClueHits] = field(default_factory=dict)

    def clue_hits(self, clue_file: str) -> ClueHits:
        if not clue_file and self.parses.shipped_clues is not None:
            return ClueHits(*self.parses.shipped_clues)
        if clue_file not in self._clue_hits:
            self._clue_hits[clue_file] = clues_for(self.language, clue_file).find(self.parses)
        return self._clue_hits[clue_file]


@dataclass(frozen=True, eq=False)
class Incidence:
    """Which patterns and clues occur in the sentences parsed so far, the first `size` of them."""

    chunks: Sequence[ParsedChunk]
    patterns: Sequence[str]
    """Each pattern's key, `template<TAB>pattern`, by its number."""
    _numbers: Mapping[str, int]

    @cached_property
    def match_edges(self) -> Ints:
        return edges_of(joined([np.diff(chunk.parses.match_edges) for chunk in self.chunks]))

    @cached_property
    def match_pattern(self) -> Ints:
        return joined([chunk.pattern for chunk in self.chunks])

    @property
    def size(self) -> int:
        return len(self.match_edges) - 1

    @cached_property
    def matrix(self) -> csr_array:
        """Sentences × patterns, with an entry for each match."""
        from scipy.sparse import csr_array

        ones = np.ones(len(self.match_pattern), np.int32)
        parts = (ones, self.match_pattern, self.match_edges.astype(np.int32))
        return csr_array(parts, shape=(self.size, len(self.patterns)))

    @cached_property
    def here(self) -> Ints:
        """How often each pattern occurs, in labelled sentences or not."""
        return np.bincount(self.match_pattern, minlength=len(self.patterns))

    def patterns_in(self, sentences: Ints) -> Ints:
        """The pattern of each of their matches, in the corpus's order, which is quickest."""
        return self.matrix[np.sort(sentences)].indices

    def clue_counts(self, clue_file: str) -> tuple[Ints, Ints]:
        """Each sentence's number of strong clues, and of weak ones."""
        hits = [(chunk.start, chunk.clue_hits(clue_file)) for chunk in self.chunks]
        sentence = joined([start + found.sentence for start, found in hits])
        strong = joined([found.strong for _, found in hits]).astype(bool)
        return (
            np.bincount(sentence[strong], minlength=self.size),
            np.bincount(sentence[~strong], minlength=self.size),
        )

    def number_of(self, key: str) -> int | None:
        number = self._numbers.get(key)
        return number if number is not None and number < len(self.patterns) else None

    def mask_of(self, keys: frozenset[str]) -> Bools:
        mask = np.zeros(len(self.patterns), bool)
        mask[[number for key in keys if (number := self.number_of(key)) is not None]] = True
        return mask

    def chunk_of(self, sentence: int) -> ParsedChunk:
        return self.chunks[bisect_right(self.chunks, sentence, key=lambda chunk: chunk.start) - 1]

    def languages(self) -> Iterator[Language]:
        return iter(dict.fromkeys(chunk.language for chunk in self.chunks))


class IncidenceBuilder:
    """Takes the chunks' parses in order."""

    def __init__(self) -> None:
        self.chunks: list[ParsedChunk] = []
        self._numbers: dict[str, int] = defaultdict(count().__next__)
        self._built: Incidence | None = None

    def add(self, start: int, language: Language, parses: Parses) -> None:
        numbers = np.fromiter(map(self._numbers.__getitem__, parses.patterns), np.int32)
        # Chunks repeat the same strings; keeping one copy halves the memory of a large corpus.
        shared = replace(parses, lexemes=list(map(intern, parses.lexemes)), patterns=[])
        self.chunks.append(ParsedChunk(start, language, shared, numbers[parses.match_pattern]))
        self._built = None

    def build(self) -> Incidence:
        if self._built is None:
            self._built = Incidence(tuple(self.chunks), tuple(self._numbers), self._numbers)
        return self._built
