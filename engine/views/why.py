"""Why a sentence was judged as it was."""

import re
from collections.abc import Collection
from typing import Literal, NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.canonical import Span, canonical, original_span
from engine.findings import Findings
from engine.odds import log_odds_of
from engine.views.marks import parsed
from engine.work.jobs import scoring

MOST_WORDS = 4
LEAST_WEIGHT = 0.1
MOST_TRIALS = 60
_LETTERS = r"[^\W_ぁ-ヿ一-龠々]+"
_WORD = rf"(?:[一-龠々]+|[ァ-ヴー]+)[ぁ-ん]*|[ぁ-ん]+|{_LETTERS}(?:['-]{_LETTERS})*"
"""In Japanese, a word with the endings and particles that follow it."""


class WordWeight(NamedTuple):
    word: str
    weight: float
    """In log odds; above zero, it speaks for an opinion."""


def block_scores(findings: Findings, sentence: int) -> Floats:
    """F for each block that contains the sentence."""
    judgement = findings.judgement
    return judgement.block_scores[
        judgement.blocks.first[sentence] : judgement.blocks.past[sentence]
    ]


def tipped(findings: Findings, sentence: int) -> Literal["opinion", "fact"] | None:
    """Where the neighbours moved a sentence that would be judged otherwise on its own."""
    judgement, threshold = findings.judgement, findings.settings.threshold
    alone, together = judgement.own[sentence] > threshold, judgement.score[sentence] > threshold
    if alone == together:
        return None
    return "opinion" if together else "fact"


def weighty_words(findings: Findings, sentence: int) -> list[WordWeight]:
    """The words that mattered most to the model in use, the weightiest first."""
    text = findings.corpus.sentences[sentence].text
    if findings.settings.model != "bootstrap":
        spans, weights = _by_leaving_out(findings, sentence)
    elif tokens := parsed(findings, sentence):
        spans, weights = tokens.token_spans(), findings.classifier.token_weights(sentence)
    else:
        return []
    ranked = np.argsort(-np.abs(weights), kind="stable")[:MOST_WORDS]
    return [
        WordWeight(text[slice(*spans[n])], float(weights[n]))
        for n in ranked
        if abs(weights[n]) >= LEAST_WEIGHT
    ]


def _by_leaving_out(findings: Findings, sentence: int) -> tuple[list[Span], Floats]:
    """Works for any model. In a very long sentence, words are left out a few at a time."""
    original = findings.corpus.sentences[sentence].text
    text = canonical(original)
    words = [word.span() for word in re.finditer(_WORD, text)]
    stride = max(-(-len(words) // MOST_TRIALS), 1)
    spans = [(words[n][0], words[n : n + stride][-1][1]) for n in range(0, len(words), stride)]
    job = scoring(findings.corpus.document_of(sentence).language, findings.settings.model)
    trials = [" ".join((text[:start] + text[end:]).split()) for start, end in spans]
    scores = job.run([text, *trials])
    chance = scores.author if findings.settings.whose == "author" else scores.opinion
    # A regression's score is a sum already; four times it is on the scale of log odds near 0.5.
    log_odds = chance * 4 if job.kind == "regression" else log_odds_of(chance)
    return [original_span(original, *span) for span in spans], log_odds[0] - log_odds[1:]


def least_certain(findings: Findings, passed: Collection[int]) -> int | None:
    """The sentence nearest the threshold that is neither corrected nor among those passed."""
    judgement, settings = findings.judgement, findings.settings
    score = judgement.author_score if settings.whose == "author" else judgement.score
    doubt = np.abs(score - settings.threshold)
    doubt[judgement.corrected] = doubt[list(passed)] = np.nan
    return None if np.isnan(doubt).all() else int(np.nanargmin(doubt))
