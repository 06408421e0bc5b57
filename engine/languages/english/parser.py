"""Our own small spaCy tagger and parser, which reads canonical text."""

import json
from collections.abc import Sequence
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import spacy
from numpy.typing import NDArray
from spacy.attrs import DEP, HEAD, LEMMA, LOWER, NORM, POS, PREFIX, SHAPE, SUFFIX, TAG
from spacy.parts_of_speech import IDS as PARTS_OF_SPEECH
from spacy.symbols import auxpass, dep, nsubj, nsubjpass
from spacy.tokens import Doc
from threadpoolctl import ThreadpoolController

from engine.arrays import Ints, edges_of, run_of_each
from engine.languages.english import lemmas
from engine.languages.english.arc_eager import NONE, ArcEager
from engine.languages.english.network import Encoder, MoveScorer

PIECE_TOKENS = 200
"""A longer sentence is parsed in pieces side by side, whose roots hang from the first one's."""
NON_PROJECTIVE = "||"
WORD_TRAITS = (LOWER, NORM, PREFIX, SUFFIX, SHAPE)

Hashes = NDArray[np.uint64]


class Parser:
    def __init__(self, folder: Path) -> None:
        nlp: Any = spacy.load(folder, exclude=["vocab"])
        tok2vec, tagger, parser = (pipe for _, pipe in nlp.pipeline)
        self.vocab, self._tokenizer = nlp.vocab, nlp.tokenizer
        # spaCy works out two dozen traits of each new word, and the parse reads five.
        getters = nlp.vocab.lex_attr_getters
        nlp.vocab.lex_attr_getters = {trait: getters[trait] for trait in WORD_TRAITS}
        self._tokenizer.max_cache_size = 200_000
        self._encoder = Encoder(tok2vec.model, tagger.model, parser.model)
        self._scorer = MoveScorer(parser.model)
        self._system = ArcEager(
            [parser.moves.get_class_name(i) for i in range(parser.moves.n_moves)]
        )
        (self._deprojectivize,) = parser.postprocesses
        self._blas = ThreadpoolController()

        # A tagger's label holds a Penn tag and a universal part of speech.
        penn, universal = zip(*map(str.split, tagger.labels), strict=True)
        self._penn = self._hashes(penn)
        self._universal = np.array([PARTS_OF_SPEECH[name] for name in universal], np.uint64)
        labels = [*self._system.labels, "ROOT"]
        self._labels = self._hashes(labels)
        self._is_lifted = np.array([NON_PROJECTIVE in label for label in labels])
        table = json.loads((folder / lemmas.FILE_NAME).read_bytes())
        self._lemma = cache(partial(_lemma, nlp.vocab, [table[tag] for tag in tagger.labels]))

    def __call__(self, texts: Sequence[str]) -> list[Doc]:
        docs = [self._tokenizer(text) for text in texts]
        if worded := [doc for doc in docs if len(doc)]:
            with self._blas.limit(limits=1, user_api="blas"):
                self._annotate(worded)
        return docs

    def _annotate(self, docs: Sequence[Doc]) -> None:
        columns: list[int | str] = [*self._encoder.features, "ORTH"]
        features: Any = np.concatenate([doc.to_array(columns) for doc in docs])
        edges = edges_of([len(doc) for doc in docs])
        sentence, tokens = run_of_each(edges), np.arange(edges[-1])
        pieces = np.append(
            np.flatnonzero((tokens - edges[sentence]) % PIECE_TOKENS == 0), edges[-1]
        )

        tags, vectors = self._encoder(features[:, :-1], pieces)
        heads, moves = self._system.parse(pieces, partial(self._scorer, MoveScorer.inputs(vectors)))
        labels = self._labels[moves]
        roots = np.flatnonzero(heads == NONE)
        heads[roots] = roots[np.searchsorted(roots, edges[sentence[roots]])]
        labels[roots[heads[roots] != roots]] = dep
        _settle_voice(heads, labels)

        lemma_hashes = list(map(self._lemma, features[:, -1].tolist(), tags.tolist()))
        values = {
            TAG: self._penn[tags],
            POS: self._universal[tags],
            LEMMA: np.array(lemma_hashes, np.uint64),
            HEAD: (heads - tokens).astype(np.uint64),
            DEP: labels,
        }
        rows: Any = np.column_stack(list(values.values()))
        for doc, (start, end) in zip(docs, pairwise(edges.tolist()), strict=True):
            doc.from_array([*values], rows[start:end])
        for number in np.unique(sentence[self._is_lifted[moves]]).tolist():
            self._deprojectivize(docs[number])

    def _hashes(self, strings: Sequence[str]) -> Hashes:
        return np.array([self.vocab.strings.add(string) for string in strings], np.uint64)


def _settle_voice(heads: Ints, labels: Hashes) -> None:
    """A verb with a passive auxiliary has a passive subject, or it would match in both voices."""
    subjects = np.flatnonzero(labels == nsubj)
    labels[subjects[np.isin(heads[subjects], heads[labels == auxpass])]] = nsubjpass


def _lemma(vocab: Any, edits: Sequence[dict[str, lemmas.Edit]], word: int, tag: int) -> int:
    return int(vocab.strings.add(lemmas.lemma(vocab.strings[word], edits[tag])))
