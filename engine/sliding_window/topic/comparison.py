"""One topic against one scope: F at each scale, then G, then the relevance of each sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Bools, Floats
from engine.sliding_window.functions import weighted_g
from engine.sliding_window.topic import mentions, passages, presence
from engine.sliding_window.topic.cosine import WIDEST_WINDOW, Scale, Scales, sentence_cosines
from engine.sliding_window.topic.query import AddedWord, Query
from engine.sliding_window.topic.scopes import Scope

WORDS = 1.1
"""The weight of the words' cosine in F, where the vectors' is 1."""
DOCUMENT = 0.7
"""A short document's share of its sentences' cosines. It tells documents apart."""
WHOLLY = 0.6
"""The two cosines' sum at which a short document that names the topic is wholly on it."""
WHOLLY_COVER = 0.35
"""And how much of the topic's words it must hold: more than one passing mention of each."""
LEAST_WHEN_WHOLLY = 0.55
ALONE = 0.6
"""The vectors' cosine at which a sentence is relevant whatever surrounds it."""
ALONE_WHEN_NAMED = 0.2
"""The same for a sentence that holds all the topic's words. Below it, they have another sense."""
STEEPNESS = 1.5
"""Relevance for each unit of cosine, on either side of those two bars."""
NAMED_WITHOUT_VECTOR = 0.6


@dataclass(frozen=True, eq=False)
class Comparison:
    """It keeps what stays the same when the documents extend the topic."""

    scope: Scope
    scales: Scales
    query: Query

    def published(self, added: Sequence[AddedWord]) -> Floats:
        """The poster's F, in words alone, and the plain mean of each sentence's blocks."""
        window = self.scales.window
        return self._from_words(window.blocks.means(window.word_cosines(self._products(added))))

    def relevance(self, added: Sequence[AddedWord]) -> Floats:
        scope, products, score = self.scope, self._products(added), self._alone
        if scope.encoded.any():
            in_window, in_document = self._presence
            cosines = self._f_and_g(products, self._meaning, in_document)
            in_passage = passages.relevance(cosines, in_window, scope.edges, scope.encoded)
            score = np.maximum(score, in_passage)
        if not scope.encoded.all():
            documents = self.scales.document.blocks
            in_document = documents.means(presence.cover(documents, scope.index, self.query))
            cosines = self._f_and_g(products, np.zeros(len(products)), in_document**2)
            score = np.maximum(score, self._from_words(cosines))
        return np.where(self._wholly, np.interp(score, (0, 1), (LEAST_WHEN_WHOLLY, 1)), score)

    def _products(self, added: Sequence[AddedWord]) -> Floats:
        return self.scope.index.dot({**self.query.words, **{w.stem: w.weight for w in added}})

    def _f_and_g(self, products: Floats, meaning: Floats, in_document: Floats) -> Floats:
        """A short document has its say as one block, as far as the topic is present in it."""

        def f(scale: Scale) -> Floats:
            return scale.vector_cosines(meaning) + WORDS * scale.word_cosines(products)

        scales, lengths = self.scales, np.diff(self.scope.edges)
        near = passages.topic_g(scales.window.blocks, f(scales.window), f(scales.sentence))
        shortness = np.interp(lengths, (WIDEST_WINDOW / 2, WIDEST_WINDOW), (1, 0))
        share = DOCUMENT * np.repeat(shortness, lengths) * in_document
        return weighted_g(scales.document.blocks, f(scales.document), near, share)

    def _from_words(self, cosines: Floats) -> Floats:
        """Words come in bursts. The root keeps one burst from dwarfing the passage around it."""
        scope, evened = self.scope, np.sqrt(cosines.clip(0))
        return passages.relevance(evened, self._word_presence, scope.edges, ~scope.encoded)

    @cached_property
    def _meaning(self) -> Floats:
        """The cosine of each sentence's vector."""
        if self.query.vector is None:
            return np.zeros(self.scope.index.size)
        return sentence_cosines(self.scope, self.query.vector)

    @cached_property
    def _presence(self) -> list[Floats]:
        return presence.by_meaning(self.scales, self.scope.index, self.query, self._meaning)

    @cached_property
    def _word_presence(self) -> Floats:
        return presence.by_words(self.scope.edges, self.scope.index, self.query)

    @cached_property
    def _alone(self) -> Floats:
        """A lone sentence on the topic would drown in a wide window."""
        bars = np.where(self._named, ALONE_WHEN_NAMED, ALONE)
        by_meaning = (0.5 + (self._meaning - bars) * STEEPNESS).clip(0, 1)
        return np.where(self.scope.encoded, by_meaning, self._named * NAMED_WITHOUT_VECTOR)

    @cached_property
    def _named(self) -> Bools:
        return mentions.naming(self.scales.sentence.blocks, self.scope.index, self.query.stems)

    @cached_property
    def _wholly(self) -> Bools:
        """In a document wholly on the topic, no passage stands out."""
        index, stems, document = self.scope.index, self.query.stems, self.scales.document
        blocks, words = document.blocks, document.word_cosines(self._products(()))
        close = words + document.vector_cosines(self._meaning) > WHOLLY
        close &= presence.cover(blocks, index, self.query, enough=np.inf) > WHOLLY_COVER
        close &= mentions.naming(blocks, index, stems)
        headlined = self._named[blocks.start] & mentions.naming(blocks, index, stems, times=2)
        short_and_on_it = (close | headlined) & (blocks.sizes > 1)
        throughout = mentions.named_throughout(self.scope.edges, index, stems)
        return short_and_on_it[blocks.first] | throughout
