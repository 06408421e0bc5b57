"""The topic task: which sentences are on a subject."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from engine.arrays import Bools, Floats
from engine.canonical import canonical
from engine.corpus import Corpus
from engine.evidence import Evidence
from engine.languages import Language
from engine.settings import Settings
from engine.sliding_window.blocks import slide


@dataclass(frozen=True, eq=False)
class Relevance:
    score: Floats
    """From 0 to 1 for each sentence, or NaN where no topic applies."""
    relevant: Bools
    added_words: Sequence[tuple[str, float]]
    """What extended the settings' topic, with weights, the weightiest first."""


def find_relevant(evidence: Evidence, settings: Settings) -> Relevance | None:
    corpus, shared = evidence.corpus, settings.topic.strip()
    topics = [shared or (document.topic or "").strip() for document in corpus.documents]
    if not shared and not any(topics):
        return None
    score, added = np.full(len(corpus), np.nan), Counter[str]()
    for number, topic in enumerate(topics):
        span = corpus.span(number)
        if topic and span:
            bags = prepare(corpus)[span.start : span.stop]
            query = _bag(topic, corpus.documents[number].language)
            words = _added(bags, query, settings)
            score[span] = _scores(bags, query | words, settings.topic_window)
            added.update(words)
    shown = added.most_common(settings.topic_words) if shared else []
    return Relevance(score, score > settings.topic_threshold, shown)


@lru_cache(maxsize=1)
def prepare(corpus: Corpus) -> list[dict[str, float]]:
    """Index the corpus ahead of the first topic."""
    return [_bag(s.text, corpus.document_of(n).language) for n, s in enumerate(corpus.sentences)]


def _bag(text: str, language: Language) -> dict[str, float]:
    return dict.fromkeys(language.lexis.stems(language.lexis.terms(canonical(text))), 1.0)


def _added(
    bags: list[dict[str, float]], query: dict[str, float], settings: Settings
) -> dict[str, float]:
    near = Counter(word for bag in bags if bag.keys() & query for word in bag.keys() - query)
    wanted = 0 if settings.expand == "none" else settings.topic_words
    dropped = settings.drop_words.split()
    return {w: 0.1 * min(n, 5) for w, n in near.most_common(wanted) if n > 1 and w not in dropped}


def _scores(bags: list[dict[str, float]], query: dict[str, float], window: int) -> Floats:
    blocks = slide(np.array([0, len(bags)]), window or max(1, len(bags) // 12))
    dots = blocks.sums([sum(query.get(word, 0) for word in bag) for bag in bags])
    lengths = blocks.sums([len(bag) for bag in bags]) * sum(w * w for w in query.values())
    cosines = blocks.means(dots / np.sqrt(lengths.clip(1)))
    return cosines / (cosines + max(0.1, 0.6 * cosines.max()))
