"""spaCy's arc-eager transitions, taken by many sentences in step.

spaCy's own loop spends most of its time in one small BLAS call after another. It may also break a
sentence in two, which this one cannot: every sentence ends as one tree.
"""

from collections.abc import Callable, Sequence

import numpy as np

from engine.arrays import Floats, Ints

SHIFT, REDUCE, LEFT, RIGHT, BREAK = range(5)
KINDS = {"S": SHIFT, "D": REDUCE, "L": LEFT, "R": RIGHT, "B": BREAK}
NONE = -1
SENTENCES_IN_STEP = 1_000


class ArcEager:
    def __init__(self, move_names: Sequence[str]) -> None:
        self._kinds = np.array([KINDS[name[0]] for name in move_names])
        self.labels = [name[2:] for name in move_names]
        """The label of the arc that each move makes."""
        # Row 1 * shift + 2 * reduce + 4 * arc rules out the moves that such a state forbids.
        bit = np.array([1, 2, 4, 4, 0])[self._kinds]
        self._forbidden = np.where(np.arange(8)[:, np.newaxis] & bit, 0, -np.inf).astype(np.float32)

    def parse(self, edges: Ints, score: Callable[[Ints], Floats]) -> tuple[Ints, Ints]:
        """Each token's head and the move that attached it; for a root, both are `NONE`."""
        forest = _Forest(edges)
        by_length = edges[np.argsort(np.diff(edges))]
        for first in range(0, len(by_length), SENTENCES_IN_STEP):
            front = by_length[first : first + SENTENCES_IN_STEP].copy()
            top = np.full_like(front, NONE)
            while len(top):
                scores = score(forest.context(top, front))
                scores += self._forbidden[forest.allowed(top, front)]
                moves = scores.argmax(axis=1)
                top, front = forest.step(top, front, self._kinds[moves], moves)
        return forest.head[:-1], forest.move[:-1]


class _Forest:
    """Stacks and buffers as linked lists, so a sentence's state is its `top` and its `front`.

    Every array has a last entry for `NONE`, which leads only to `NONE`.
    """

    def __init__(self, edges: Ints) -> None:
        size = int(edges[-1]) + 1
        self.head, self.move, self._below = np.full((3, size), NONE)
        self._last_left, self._last_right, self._earlier_right = np.full((3, size), NONE)
        self._behind = np.arange(1, size + 1)
        self._behind[edges - 1] = NONE
        self._put_back = np.zeros(size, bool)

    def context(self, top: Ints, front: Ints) -> Ints:
        second = self._below[top]
        stack = [top, second, self._below[second]]
        children = [self._last_left[front], self._last_left[top], self._last_right[top]]
        return np.array([front, self._behind[front], *stack, *children]).T

    def allowed(self, top: Ints, front: Ints) -> Ints:
        stacked, buffered = top != NONE, front != NONE
        shift = ~stacked | ((self._behind[front] != NONE) & ~self._put_back[front])
        reduce = stacked & (~buffered | (self._below[top] != NONE))
        allowed: Ints = shift + 2 * reduce + 4 * (stacked & buffered)
        return allowed

    def step(self, top: Ints, front: Ints, kinds: Ints, moves: Ints) -> tuple[Ints, Ints]:
        """Make each sentence's move. Returns the states of the sentences still unfinished."""
        left, right = np.flatnonzero(kinds == LEFT), np.flatnonzero(kinds == RIGHT)
        self._left_arcs(top[left], front[left], moves[left])
        self._right_arcs(front[right], top[right], moves[right])
        pushes, second = (kinds == SHIFT) | (kinds == RIGHT), self._below[top]
        self._below[front[pushes]] = top[pushes]
        next_top = np.where(pushes, front, second)
        next_front = np.where(pushes, self._behind[front], front)
        # A word that is reduced without a head goes back to the buffer to get one.
        back = np.flatnonzero((kinds == REDUCE) & (self.head[top] == NONE) & (second != NONE))
        orphans = top[back]
        self._behind[orphans], self._put_back[orphans] = front[back], True
        next_front[back] = orphans
        unfinished = (next_top != NONE) | (next_front != NONE)
        return next_top[unfinished], next_front[unfinished]

    def _left_arcs(self, children: Ints, heads: Ints, moves: Ints) -> None:
        # This takes a child away from any head that it had.
        self._last_right[self.head[children]] = self._earlier_right[children]
        self.head[children], self.move[children] = heads, moves
        self._last_left[heads], self._put_back[heads] = children, False

    def _right_arcs(self, children: Ints, heads: Ints, moves: Ints) -> None:
        self.head[children], self.move[children] = heads, moves
        self._earlier_right[children] = self._last_right[heads]
        self._last_right[heads] = children
