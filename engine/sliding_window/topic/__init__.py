"""The topic task: which sentences are on a subject."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from engine.arrays import Bools, Floats
from engine.corpus import Corpus
from engine.evidence import Evidence
from engine.settings import Settings
from engine.sliding_window.topic.cosine import scales_of
from engine.sliding_window.topic.judging import judge
from engine.sliding_window.topic.scopes import Rows, Scope, Vectors, by_language, of_document

_SETTINGS = ("topic", "topic_window", "topic_words", "expand", "drop_words", "paper")
"""Those that the scores depend on. A change of any other costs one comparison."""


@dataclass(frozen=True, eq=False)
class Relevance:
    score: Floats
    """From 0 to 1 for each sentence, or NaN where no topic applies."""
    relevant: Bools
    added_words: Sequence[tuple[str, float]]
    """What extended the settings' topic, with weights, the weightiest first."""


def find_relevant(evidence: Evidence, settings: Settings) -> Relevance | None:
    """The settings' topic applies to every document. Without it, each document's own does."""
    if not settings.topic.strip() and not _own_topics(evidence.corpus):
        return None
    vectors = Vectors.of(() if settings.paper else evidence.vectors)
    wanted = Settings(**{name: getattr(settings, name) for name in _SETTINGS})
    score, added_words = _scores(evidence.corpus, vectors, wanted)
    return Relevance(score, score > settings.topic_threshold, added_words)


def prepare(corpus: Corpus, vectors: Sequence[tuple[int, Rows]] = (), window: int = 0) -> None:
    """Do ahead of time what any topic will need. With the evidence's vectors, that is more."""
    for scope in by_language(corpus, Vectors.of(vectors)):
        scales_of(scope, window)


@lru_cache(maxsize=1)
def _scores(
    corpus: Corpus, vectors: Vectors, settings: Settings
) -> tuple[Floats, list[tuple[str, float]]]:
    score, weights = np.full(len(corpus), np.nan), dict[str, float]()
    for topic, scope in _tasks(corpus, vectors, settings.topic):
        score[scope.sentences], added = judge(topic, scope, settings)
        if settings.topic.strip():
            weights |= {word.spelling: word.weight for word in added}
    return score, sorted(weights.items(), key=lambda word: -word[1])[: settings.topic_words]


def _tasks(corpus: Corpus, vectors: Vectors, topic: str) -> Iterator[tuple[str, Scope]]:
    if topic.strip():
        yield from ((topic, scope) for scope in by_language(corpus, vectors))
        return
    matrix = vectors.matrix(len(corpus))
    for document, own in _own_topics(corpus).items():
        if corpus.span(document):
            yield own, of_document(corpus, document, matrix)


@lru_cache(maxsize=1)
def _own_topics(corpus: Corpus) -> dict[int, str]:
    topics = enumerate(document.topic for document in corpus.documents)
    return {number: topic for number, topic in topics if topic and topic.strip()}
