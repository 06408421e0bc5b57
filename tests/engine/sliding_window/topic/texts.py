"""The samples as evidence, with each sentence encoded once for all the tests."""

from functools import cache

import numpy as np

from engine.bootstrapping.incidence import IncidenceBuilder
from engine.documents import Document, Passage, Sentence
from engine.evidence import Evidence
from engine.languages import ENGLISH
from engine.reading import ReadOptions, read
from engine.settings import Settings
from engine.sliding_window.topic import find_relevant
from engine.work.jobs import scoring
from tests.builders import SAMPLES, corpus_of


@cache
def sample(name):
    (path,) = SAMPLES.glob(f"{name}*")
    return tuple(s.text for passage in read([str(path)], ReadOptions()) for s in passage.sentences)


def news():
    """Eight articles of about 23 sentences; the second is on the library, the fourth on buses."""
    return [sample(f"news/0{number}") for number in range(1, 9)]


def document(texts, topic=None, language=ENGLISH):
    return Passage(Document("a", None, language, topic), [Sentence(t) for t in texts], True)


@cache
def vector(text):
    return scoring(ENGLISH, "encoder").run([text]).vectors[0]


def evidence(*documents, encoded=True):
    corpus = corpus_of(*(d if isinstance(d, Passage) else document(d) for d in documents))
    vectors = [
        (span.start, np.array([vector(corpus.sentences[n].text) for n in span]))
        for number, one in enumerate(corpus.documents)
        if encoded and one.language is ENGLISH and (span := corpus.span(number))
    ]
    return Evidence(corpus, {}, vectors, IncidenceBuilder().build())


def relevance(given, topic="", **settings):
    return find_relevant(given, Settings(topic=topic, **settings))


def shares(given, topic, **settings):
    """How much of each document is marked."""
    relevant = relevance(given, topic, **settings).relevant
    return [part.mean() for part in np.split(relevant, given.corpus.edges[1:-1])]
