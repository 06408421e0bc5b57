"""The phrase that fills a pattern's slot."""

from collections.abc import Sequence

import numpy as np

from engine.arrays import Ints, edges_of
from engine.bootstrapping.templates import SLOT, Node, Test
from engine.bootstrapping.token_table import Bindings, TokenTable

NEVER_AT_AN_EDGE = Test("IN", ("PUNCT", "SPACE", "CCONJ"))
OPENING = Test("IN", tuple("\"'([{「『【"))
CLOSING = Test("IN", tuple("\"')]}」』】"))


class Phrases:
    """The span of words under each token of a table."""

    def __init__(self, table: TokenTable) -> None:
        self._table = table
        tokens, count = table.tokens, len(table.tokens)
        loose = table.passing("POS", NEVER_AT_AN_EDGE)
        self._first, self._last = np.where(loose, count, tokens), tokens.copy()
        self._last[loose] = -1
        self._next_word = np.minimum.accumulate(self._first[::-1])[::-1]
        self._previous_word = np.maximum.accumulate(self._last)
        # Each pass reaches twice as far up the tree as the one before.
        ancestor = table.head
        for _ in range(int(np.diff(table.edges).max(initial=0)).bit_length()):
            np.minimum.at(self._first, ancestor, self._first.copy())
            np.maximum.at(self._last, ancestor, self._last.copy())
            ancestor = ancestor[ancestor]
        self._first, self._last = np.minimum(self._first, tokens), np.maximum(self._last, tokens)
        self._opens = loose & table.passing("ORTH", OPENING)
        self._closes = loose & table.passing("ORTH", CLOSING)
        self._marks_before = edges_of(self._opens | self._closes)

    def extractions(self, found: Bindings, antecedents: Sequence[tuple[Node, ...]]) -> Ints:
        """Each match's first token and one past its last: the slot's phrase, less the pattern."""
        slots = found[SLOT]
        first, last = self._phrase(slots, list(found.values()))
        for path in antecedents:
            steps = list(self._table.find(path).values())
            pronouns = steps[0]
            rows = np.flatnonzero(np.isin(slots, pronouns, kind="table"))
            if len(rows):
                taken = np.searchsorted(pronouns, slots[rows])
                nouns, others = steps[-1][taken], [step[taken] for step in steps]
                first[rows], last[rows] = self._phrase(nouns, others)
        return np.column_stack([first, last + 1])

    def _phrase(self, heads: Ints, others: Sequence[Ints]) -> tuple[Ints, Ints]:
        first, last = self._first[heads], self._last[heads]
        for other in others:
            follows = (self._first[other] > heads) & (other <= last)
            before_it = self._previous_word[self._first[other] - 1]
            last = np.where(follows, np.maximum(before_it, heads), last)
            precedes = (self._last[other] < heads) & (other >= first)
            after_it = self._next_word[np.minimum(self._last[other] + 1, heads)]
            first = np.where(precedes, np.minimum(after_it, heads), first)
        return self._balanced(first, last)

    def _balanced(self, first: Ints, last: Ints) -> tuple[Ints, Ints]:
        """Takes in an adjacent bracket or quotation mark whose partner is inside."""
        odd = (self._marks_before[last + 1] - self._marks_before[first]) % 2 == 1
        before, after = self._table.neighbour(first, False), self._table.neighbour(last, True)
        closed = odd & self._closes[after]
        opened = odd & ~closed & self._opens[before]
        return np.where(opened, before, first), np.where(closed, after, last)
