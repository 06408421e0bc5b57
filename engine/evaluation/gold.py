"""The labels that the input came with, as the right answer to a yes-or-no question."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np

from engine.arrays import Bools, Ints
from engine.corpus import Corpus
from engine.evaluation.confusion import Confusion

_LABEL_CODES = {None: 0, "fact": 1, "reported": 2, "author": 3, "obj": 4, "subj": 5}
_RELEVANCE_CODES = {None: 0, False: 1, True: 2}


@dataclass(frozen=True, eq=False)
class Gold:
    """Rows for every sentence of a corpus."""

    known: Bools
    """Only these sentences count."""
    yes: Bools

    def within(self, sentences: Bools) -> Self:
        return type(self)(self.known & sentences, self.yes & sentences)

    def opposite(self) -> Self:
        return type(self)(self.known, self.known & ~self.yes)

    def against(self, answers: Bools) -> Confusion:
        return Confusion.of(self.yes[self.known], answers[self.known])


@lru_cache(maxsize=2)
def opinion_gold(corpus: Corpus, whose: str) -> Gold:
    opinions = ("author", "subj") if whose == "author" else ("author", "subj", "reported")
    return Gold(_label_codes(corpus) > 0, _labelled(corpus, *opinions))


@lru_cache(maxsize=1)
def topic_gold(corpus: Corpus) -> Gold:
    codes = np.array([_RELEVANCE_CODES[s.relevant] for s in corpus.sentences], np.int8)
    return Gold(codes > 0, codes == _RELEVANCE_CODES[True])


def two_class(corpus: Corpus) -> Bools:
    """The sentences labelled `subj` or `obj`, which set the author's opinion against the rest."""
    return _labelled(corpus, "subj", "obj")


def _labelled(corpus: Corpus, *labels: str) -> Bools:
    return np.array([label in labels for label in _LABEL_CODES])[_label_codes(corpus)]


@lru_cache(maxsize=1)
def _label_codes(corpus: Corpus) -> Ints:
    return np.array([_LABEL_CODES[sentence.label] for sentence in corpus.sentences], np.int8)
