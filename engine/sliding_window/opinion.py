"""The opinion task: from each sentence's own scores to a label that heeds its neighbours."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.corpus import Corpus
from engine.documents import LABELS, Label
from engine.settings import Settings
from engine.sliding_window.blocks import Blocks, slide
from engine.sliding_window.functions import expected_opinions, posters_g, weighted_g

PENDING = -1
FACT, REPORTED, AUTHOR = range(len(LABELS))

CONTEXT = 0.3
"""The neighbours' share of the default G."""
AUTHOR_IN_QUOTATION = 0.1
"""What is left of the author's score inside a quotation, whose words are the speaker's."""


@dataclass(frozen=True, eq=False)
class WindowScores:
    """Arrays with a row for each sentence. A score is NaN until the sentence has been scored."""

    own: Floats
    score: Floats
    author_score: Floats
    blocks: Blocks
    block_scores: Floats


@dataclass(frozen=True, eq=False)
class Judgement(WindowScores):
    model_labels: Ints
    """Positions in `LABELS`, or `PENDING`."""
    labels: Ints
    """The same, with the user's corrections in their place."""
    corrected: Bools
    selected: Bools
    """The opinions that `whose` asks for."""
    model_selected: Bools
    """The same without the corrections, which would flatter an evaluation."""

    def label(self, sentence: int) -> Label | None:
        code = self.labels[sentence]
        return None if code == PENDING else LABELS[code]


def window_scores(
    corpus: Corpus, opinion: Floats, author: Floats, settings: Settings
) -> WindowScores:
    blocks, own = slide(corpus.edges, settings.window), opinion.clip(0, 1)
    if not settings.paper:
        opinion = own
        author = np.where(corpus.quoted, author * AUTHOR_IN_QUOTATION, author).clip(0, own)

    def through_window(scores: Floats) -> tuple[Floats, Floats]:
        counts = expected_opinions(blocks, scores)
        block_scores = counts.astype(np.float32)
        if settings.paper:
            judged = np.where(np.isnan(scores), np.nan, posters_g(blocks, counts))
        else:
            counts /= blocks.sizes
            judged = weighted_g(blocks, counts, scores, CONTEXT)
        return block_scores, judged.clip(0, 1, out=judged).astype(np.float32)

    block_scores, score = through_window(opinion)
    author_score = np.minimum(through_window(author)[1], score)
    return WindowScores(own, score, author_score, blocks, block_scores)


def judge(scores: WindowScores, settings: Settings, corrections: Mapping[int, Label]) -> Judgement:
    model_labels = choose_labels(scores.score, scores.author_score, settings)
    labels = model_labels.copy()
    labels[list(corrections)] = [LABELS.index(label) for label in corrections.values()]
    corrected = np.zeros(len(labels), bool)
    corrected[list(corrections)] = True
    least = AUTHOR if settings.whose == "author" else REPORTED
    return Judgement(
        **vars(scores),
        model_labels=model_labels,
        labels=labels,
        corrected=corrected,
        selected=labels >= least,
        model_selected=model_labels >= least,
    )


def choose_labels(score: Floats, author_score: Floats, settings: Settings) -> Ints:
    """An opinion is the author's when that is the larger part of its score.

    Where only the author's opinions are asked for, their own score must pass the threshold.
    """
    opinion = score > settings.threshold
    mostly_author = author_score * 2 >= score
    by_author = (
        author_score > settings.threshold if settings.whose == "author" else opinion & mostly_author
    )
    labels = np.full(len(score), FACT, np.int8)
    labels[opinion & ~mostly_author] = REPORTED
    labels[by_author] = AUTHOR
    labels[np.isnan(score)] = PENDING
    return labels
