"""What the user has overruled."""

from dataclasses import dataclass

from engine.documents import Label

Corrections = frozenset[tuple[int, Label]]
"""Pairs of a sentence's number in the corpus and the user's label for it."""


@dataclass(frozen=True)
class Decisions:
    corrections: Corrections = frozenset()
    pinned: frozenset[str] = frozenset()
    rejected: frozenset[str] = frozenset()
    """Patterns, as `template<TAB>pattern`, that are always kept and never kept."""


NO_DECISIONS = Decisions()
