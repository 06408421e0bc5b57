"""How a language uses its words in general, which one short document cannot tell."""

import gzip
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.arrays import Floats
from engine.languages import Language

TABLE = "stems.tsv.gz"
"""The number of passages counted, then rows of: stem, passages that hold it, occurrences."""
_UNSEEN = (0, 0)


@dataclass(frozen=True, eq=False)
class Background:
    passages: int
    counts: Mapping[str, tuple[int, int]]

    def holding(self, stem: str) -> int:
        return self.counts.get(stem, _UNSEEN)[0]

    def rarity(self, stems: Sequence[str]) -> Floats:
        """Inverse document frequency."""
        return np.log((self.passages + 3) / (np.array([self.holding(s) for s in stems]) + 2))

    def burstiness(self, stems: Sequence[str]) -> Floats:
        """How much a word recurs once it has come up (Church and Gale, 1995).

        A passage on chess keeps saying "chess". One that gives background need not say so.
        """
        holding, occurrences = np.reshape([self.counts.get(s, _UNSEEN) for s in stems], (-1, 2)).T
        return np.log((occurrences + 8) / (holding + 5))  # A rare word is presumed to recur.


@cache
def background_of(language: Language) -> Background:
    passages, *lines = gzip.decompress((language.data / TABLE).read_bytes()).decode().splitlines()
    rows = (line.split("\t") for line in lines)
    return Background(int(passages), {stem: (int(held), int(seen)) for stem, held, seen in rows})
