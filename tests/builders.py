"""Hand-made documents, parses and evidence, for tests that need no model."""

import re
from pathlib import Path

import numpy as np

from engine.arrays import edges_of
from engine.bootstrapping.incidence import IncidenceBuilder
from engine.bootstrapping.parses import Parses
from engine.corpus import corpus_from
from engine.documents import Document, Passage, Sentence
from engine.evidence import Evidence, OwnScores
from engine.languages import ENGLISH

SAMPLES = Path(__file__).parents[1] / "samples"
HARBOUR = SAMPLES / "editorials" / "01-harbour.txt"
TEMPLATE = "active-verb <dobj>"


def key(verb):
    return f"{TEMPLATE}\t{verb} <dobj>"


def passage(*sentences, name="a.txt", cells=(), language=ENGLISH):
    made = [Sentence(s) if isinstance(s, str) else s for s in sentences]
    return Passage(Document(name, Path(name), language, cells=cells), made, True)


def corpus_of(*passages):
    return corpus_from(passages)


def parses_of(texts, verbs=(), analyses=None):
    """Each of `verbs` makes a pattern wherever it stands; its slot is the rest of the sentence.

    `analyses` gives some words a `lemma<TAB>part of speech`.
    """
    tokens = [list(re.finditer(r"\w+|\S", text.lower())) for text in texts]
    words = [token.group() for sentence in tokens for token in sentence]
    lexemes, patterns = sorted(set(words)), sorted(verbs)
    matches = [
        [(patterns.index(t.group()), n, len(row)) for n, t in enumerate(row) if t.group() in verbs]
        for row in tokens
    ]
    flat = [match for sentence in matches for match in sentence]
    return Parses(
        lexemes=[word + "\t" + (analyses or {}).get(word, word + "\tX") for word in lexemes],
        token_edges=edges_of([len(sentence) for sentence in tokens]),
        token_lexeme=np.array([lexemes.index(word) for word in words], int),
        token_start=np.array([token.start() for sentence in tokens for token in sentence], int),
        patterns=[key(verb) for verb in patterns],
        match_edges=edges_of([len(sentence) for sentence in matches]),
        match_pattern=np.array([pattern for pattern, _, _ in flat], int),
        match_words=np.array([[n, -1, -1] for _, n, _ in flat], int).reshape(-1, 3),
        match_slot=np.array([[min(n + 1, end - 1), end] for _, n, end in flat], int).reshape(-1, 2),
    )


def evidence_of(*passages, opinion, author=None, verbs=()):
    corpus, incidence = corpus_of(*passages), IncidenceBuilder()
    incidence.add(0, ENGLISH, parses_of([sentence.text for sentence in corpus.sentences], verbs))
    scores = np.array([opinion, opinion if author is None else author], np.float32)
    return Evidence(corpus, {"encoder": OwnScores(*scores)}, (), incidence.build())
