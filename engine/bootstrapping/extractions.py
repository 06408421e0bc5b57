"""The phrase that fills a pattern's slot."""

from collections.abc import Sequence

import numpy as np

from engine.arrays import Ints, edges_of
from engine.bootstrapping.templates import Node, Test
from engine.bootstrapping.token_table import TokenTable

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

    def extractions(self, bound: Ints, antecedents: Sequence[tuple[Node, ...]]) -> Ints:
        """Each match's first token and one past its last: the slot's phrase, less the pattern.

        A row of `bound` is a match's slot, followed by all its tokens in any order.
        """
        slots = bound[:, 0]
        first, last = self._phrase(slots, bound)
        for path in antecedents:
            steps = np.column_stack(list(self._table.find(path).values()))
            path_from = np.full(len(self._table.tokens), -1)
            path_from[steps[:, 0]] = np.arange(len(steps))
            rows = np.flatnonzero(path_from[slots] >= 0)
            if len(rows):
                taken = steps[path_from[slots[rows]]]
                first[rows], last[rows] = self._phrase(taken[:, -1], taken)
        return np.column_stack([first, last + 1])

    def _phrase(self, heads: Ints, others: Ints) -> tuple[Ints, Ints]:
        """The words under each head, up to any branch that holds one of its row of others."""
        first, last, head = self._first[heads], self._last[heads], heads[:, np.newaxis]
        starts, ends = self._first[others], self._last[others]
        follows = (starts > head) & (others <= last[:, np.newaxis])
        precedes = (ends < head) & (others >= first[:, np.newaxis])
        last = np.where(follows, self._previous_word[starts - 1], last[:, np.newaxis]).min(axis=1)
        after = self._next_word[np.minimum(ends + 1, head)]
        first = np.where(precedes, after, first[:, np.newaxis]).max(axis=1)
        return self._balanced(np.minimum(first, heads), np.maximum(last, heads))

    def _balanced(self, first: Ints, last: Ints) -> tuple[Ints, Ints]:
        """Takes in an adjacent bracket or quotation mark whose partner is inside."""
        odd = (self._marks_before[last + 1] - self._marks_before[first]) % 2 == 1
        before, after = self._table.neighbour(first, False), self._table.neighbour(last, True)
        closed = odd & self._closes[after]
        opened = odd & ~closed & self._opens[before]
        return np.where(opened, before, first), np.where(closed, after, last)
