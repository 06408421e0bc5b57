"""What follows from the evidence under one choice of settings, for the screen and for export.

Each stage remembers its last answer, so a change of one setting redoes only what depends on it.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Self

import numpy as np

from engine.arrays import Bools, Ints
from engine.bootstrapping.counts import Counts
from engine.bootstrapping.incidence import Incidence
from engine.bootstrapping.rounds import Loop, Round, Rules, Start, can_go_on, why_stopped
from engine.bootstrapping.seeds import clue_seeds, model_seeds
from engine.bootstrapping.training_set import TrainingSet
from engine.corpus import Corpus
from engine.decisions import NO_DECISIONS, Corrections, Decisions
from engine.evidence import Evidence, OwnScores
from engine.settings import Settings
from engine.sliding_window.opinion import Judgement, WindowScores, judge, window_scores
from engine.sliding_window.topic import Relevance, find_relevant

if TYPE_CHECKING:
    from engine.bootstrapping.classifier import Classifier, Features

LAST_ROUND = 1000
"""Ask for this round to run until the loop stops."""


@dataclass(frozen=True, eq=False)
class Findings:
    evidence: Evidence
    settings: Settings
    decisions: Decisions = NO_DECISIONS
    wanted_round: int = 0

    @property
    def corpus(self) -> Corpus:
        return self.evidence.corpus

    @property
    def incidence(self) -> Incidence:
        return self.evidence.incidence

    @property
    def has_rounds(self) -> bool:
        return self.incidence.size > 0

    def worked_out(self) -> Self:
        """Do now what is otherwise done on first use, so that another thread need not wait."""
        _ = self.judgement, self.has_rounds and (self.stopped, self.incidence.here)
        return self

    @cached_property
    def judgement(self) -> Judgement:
        scores = self.evidence.scores_of(self.settings.sentence_model)
        if self.settings.model == "bootstrap":
            scores = _classified(self.classifier, scores)
        windowed = _window_scores(self.corpus, scores, self.settings.for_window())
        return _judge(windowed, self.settings.for_labels(), self.decisions.corrections)

    @cached_property
    def relevance(self) -> Relevance | None:
        """None unless there is a topic: the one in the settings, or else a document's own."""
        return find_relevant(self.evidence, self.settings)

    @cached_property
    def on_topic(self) -> Bools:
        """The relevant sentences, and all those that no topic applies to."""
        if self.relevance is None:
            return np.ones(len(self.corpus), bool)
        return self.relevance.relevant | np.isnan(self.relevance.score)

    @cached_property
    def rounds(self) -> list[Round]:
        """Round 0 up to the wanted one, or up to the last if the loop stops before it."""
        return self._loop.up_to(self.wanted_round)

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @cached_property
    def stopped(self) -> str | None:
        """Why no round follows this one, if none does."""
        if can_go_on(self._loop.start, self._loop.rules, self.round):
            return None
        return why_stopped(self.round)

    @property
    def classifier(self) -> Classifier:
        return _fit(self.incidence, _features(self.incidence, self.settings.clues), self.round)

    @cached_property
    def _loop(self) -> Loop:
        settings, decisions = self.settings, self.decisions
        scores = self.evidence.scores_of(settings.sentence_model)
        start = _start(
            self.corpus,
            self.incidence,
            scores if settings.bootstrap_uses_model else None,
            settings.for_seeds(),
            decisions.corrections,
        )
        rules = Rules(settings.min_freq, settings.min_prob, decisions.pinned, decisions.rejected)
        return _loop(start, rules)


_remembered = lru_cache(maxsize=1)
_loop = _remembered(Loop)


@_remembered
def _window_scores(corpus: Corpus, scores: OwnScores, settings: Settings) -> WindowScores:
    return window_scores(corpus, scores.opinion, scores.author, settings)


@_remembered
def _judge(scores: WindowScores, settings: Settings, corrections: Corrections) -> Judgement:
    return judge(scores, settings, dict(corrections))


@_remembered
def _start(
    corpus: Corpus,
    incidence: Incidence,
    scores: OwnScores | None,
    settings: Settings,
    corrections: Corrections,
) -> Start:
    strong, weak = _clue_counts(incidence, settings.clues)
    own = scores.opinion[: incidence.size] if scores else None
    if own is not None and settings.seeds == "model":
        seeds = model_seeds(own, dict(corrections))
    else:
        seeds = clue_seeds(strong, weak, corpus.edges, dict(corrections))
    counts = _starting_counts(incidence, settings.patterns)
    training = TrainingSet.of_seeds(seeds.subjective, seeds.objective, counts, incidence)
    return Start(incidence, seeds, training, strong, None if settings.paper else own)


@_remembered
def _clue_counts(incidence: Incidence, clue_file: str) -> tuple[Ints, Ints]:
    return incidence.clue_counts(clue_file)


@_remembered
def _starting_counts(incidence: Incidence, source: str) -> Counts:
    from engine.bootstrapping.starting_table import starting_counts

    return starting_counts(incidence, source)


@_remembered
def _features(incidence: Incidence, clue_file: str) -> Features:
    from engine.bootstrapping.classifier import features_of

    return features_of(incidence, *_clue_counts(incidence, clue_file))


@_remembered
def _fit(incidence: Incidence, features: Features, labels: Round) -> Classifier:
    from engine.bootstrapping.classifier import fit

    return fit(incidence, features, labels)


@_remembered
def _classified(fitted: Classifier, base: OwnScores) -> OwnScores:
    """The bootstrap's labels do not say whose an opinion is, so the base model's share stands."""
    opinion = np.full_like(base.opinion, np.nan)
    opinion[: len(fitted.scores)] = fitted.scores
    return OwnScores(opinion, opinion * (base.author / np.maximum(base.opinion, 1e-6)).clip(0, 1))
