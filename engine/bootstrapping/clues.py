"""Subjectivity clues, strong and weak, and where they occur in parsed sentences."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from engine.arrays import Bools, Ints
from engine.bootstrapping.parses import Parses

_WEAK, _STRONG, _RUNS_ON, _OPENS_PHRASE = 1, 2, 4, 8
_STRENGTH = _WEAK | _STRONG
_LENGTH_SHIFT = 4
"""A lexeme's traits are one number: those flags, and above them its length."""
_PAIRS_REMEMBERED = 100_000


class Clue(NamedTuple):
    text: str
    """A canonical word or n-gram."""
    strong: bool
    inflects: bool = True
    """Whether its last word also matches as a lemma."""
    parts_of_speech: frozenset[str] = frozenset()
    """Empty for any."""


class ClueHits(NamedTuple):
    """One row for each occurrence, in reading order. `first` and `last` are rows of tokens."""

    sentence: Ints
    first: Ints
    last: Ints
    strong: Bools | Ints


class ClueList:
    """Matches on the text of whole tokens, so a list need not know how a parser cuts words."""

    def __init__(self, clues: Iterable[Clue]) -> None:
        self._by_text: dict[str, list[Clue]] = defaultdict(list)
        for clue in clues:
            self._by_text[clue.text].append(clue)
        self._prefixes = {text[:cut] for text in self._by_text for cut in range(1, len(text))}
        self._traits = cache(self._find_traits)
        self._may_go_on = lru_cache(_PAIRS_REMEMBERED)(self._find_may_go_on)

    def find(self, parses: Parses) -> ClueHits:
        """Every occurrence; where two overlap, the earlier and then the longer one."""
        flags = np.fromiter(map(self._traits, parses.lexemes), np.int64)[parses.token_lexeme]
        ends = parses.token_start + (flags >> _LENGTH_SHIFT)
        spaced = np.append(parses.token_start[1:] > ends[:-1], False)[: len(ends)]
        strength, last = flags & _STRENGTH, np.arange(len(flags))

        openers = np.flatnonzero(flags & np.where(spaced, _OPENS_PHRASE, _RUNS_ON))
        words = np.array(parses.lexemes, object)[parses.token_lexeme]
        openers = openers[openers + 1 < len(words)]
        pairs = words[openers].tolist(), spaced[openers].tolist(), words[openers + 1].tolist()
        openers = openers[np.fromiter(map(self._may_go_on, *pairs), bool)]
        limits = parses.token_edges[parses.token_edges.searchsorted(openers, side="right")]
        lexemes, gaps, free = words.tolist(), spaced.tolist(), 0
        for first, limit in zip(openers.tolist(), limits.tolist(), strict=True):
            if first >= free and (found := self._longest(lexemes, gaps, first, limit)):
                last[first], strength[first] = found
                free = found[0] + 1
                strength[first + 1 : free] = 0

        hits = np.flatnonzero(strength)
        sentence = parses.token_edges.searchsorted(hits, side="right") - 1
        return ClueHits(sentence, hits, last[hits], strength[hits] == _STRONG)

    def _find_may_go_on(self, opener: str, spaced: bool, following: str) -> bool:
        before = _written(opener, spaced)
        is_prefix = before + _written(following) in self._prefixes
        return is_prefix or self._strength(before, following) > 0

    def _longest(
        self, words: list[str], gaps: list[bool], first: int, limit: int
    ) -> tuple[int, int] | None:
        found, before = None, ""
        for position in range(first + 1, limit):
            before += _written(words[position - 1], gaps[position - 1])
            if before not in self._prefixes:
                break
            if strength := self._strength(before, words[position]):
                found = position, strength
        return found

    def _strength(self, before: str, lexeme: str) -> int:
        text, lemma, part_of_speech = lexeme.split("\t")
        for form in (text, lemma):
            if before + form in self._by_text:
                strengths = [
                    _STRONG if clue.strong else _WEAK
                    for clue in self._by_text[before + form]
                    if (clue.inflects or form == text)
                    and (not clue.parts_of_speech or part_of_speech in clue.parts_of_speech)
                ]
                if strengths:
                    return max(strengths)
        return 0

    def _find_traits(self, lexeme: str) -> int:
        text = _written(lexeme)
        runs_on = _RUNS_ON * (text in self._prefixes)
        opens_phrase = _OPENS_PHRASE * (text + " " in self._prefixes)
        return self._strength("", lexeme) | runs_on | opens_phrase | len(text) << _LENGTH_SHIFT


def _written(lexeme: str, spaced: bool = False) -> str:
    return lexeme.partition("\t")[0] + " " * spaced
