"""Every sentence's relevance: each topic is judged in each scope that it applies to."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from engine.arrays import Floats
from engine.corpus import Corpus
from engine.settings import Settings
from engine.sliding_window.topic.cosine import scales_of
from engine.sliding_window.topic.judging import judge
from engine.sliding_window.topic.scopes import Rows, Scope, Vectors, by_language, of_document


def prepare(corpus: Corpus, vectors: Sequence[tuple[int, Rows]] = (), window: int = 0) -> None:
    """Do ahead of time what any topic will need. With the evidence's vectors, that is more."""
    for scope in by_language(corpus, Vectors.of(vectors)):
        scales_of(scope, window)


@lru_cache(maxsize=1)
def scores(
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
    for document, own in corpus.topics.items():
        if corpus.span(document):
            yield own, of_document(corpus, document, matrix)
