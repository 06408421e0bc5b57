"""What the user has overruled."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.documents import Label


@dataclass(frozen=True, eq=False)
class Decisions:
    corrections: Mapping[int, Label] = field(default_factory=dict)
    """The user's label for a sentence, by its number in the corpus."""
    pinned: frozenset[str] = frozenset()
    rejected: frozenset[str] = frozenset()
    """Patterns, as `template<TAB>pattern`, that are always kept and never kept."""


NO_DECISIONS = Decisions()
