"""Findings made of given labels, scores and pattern matches, so that no model has a say."""

from typing import NamedTuple

import numpy as np

from engine.arrays import edges_of
from engine.bootstrapping.incidence import IncidenceBuilder
from engine.bootstrapping.parses import Parses
from engine.corpus import CorpusBuilder
from engine.documents import Document, Passage, Sentence
from engine.evidence import Evidence, OwnScores
from engine.findings import Findings
from engine.languages import ENGLISH
from engine.settings import Settings


class Row(NamedTuple):
    label: str | None
    opinion: float
    author: float = 0.0
    text: str = "plain"
    """Its words are its tokens, and those that start with @ are pattern matches too."""


def findings_of(*documents, **settings):
    corpus = CorpusBuilder()
    for number, rows in enumerate(documents):
        sentences = [Sentence(row.text, label=row.label) for row in rows]
        corpus.add(Passage(Document(f"d{number}", None, ENGLISH), sentences, True))
    rows = [row for document in documents for row in document]
    scores = OwnScores(*np.array([(row.opinion, row.author) for row in rows], np.float32).T)
    incidence = IncidenceBuilder()
    incidence.add(0, ENGLISH, _parses([row.text.split() for row in rows]))
    evidence = Evidence(corpus.build(), {"encoder": scores}, (), incidence.build())
    return Findings(evidence, Settings(**{"window": 1, "patterns": "none", **settings}))


def _parses(sentences):
    words = sorted({word for sentence in sentences for word in sentence})
    matches = [[word for word in sentence if word.startswith("@")] for sentence in sentences]
    patterns = [word for word in words if word.startswith("@")]
    found = np.array([patterns.index(word) for row in matches for word in row], np.int32)
    return Parses(
        lexemes=[f"{word}\t{word}\tX" for word in words],
        token_edges=edges_of([len(sentence) for sentence in sentences]),
        token_lexeme=np.array([words.index(word) for row in sentences for word in row]),
        token_start=np.array([100 * n for row in sentences for n in range(len(row))]),
        patterns=[f"template\t{word}" for word in patterns],
        match_edges=edges_of([len(row) for row in matches]),
        match_pattern=found,
        match_words=np.zeros((len(found), 3), np.int32),
        match_slot=np.zeros((len(found), 2), np.int32),
    )
