"""The topic task: which sentences are on a subject."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.arrays import Bools, Floats
from engine.evidence import Evidence
from engine.settings import Settings


@dataclass(frozen=True, eq=False)
class Relevance:
    score: Floats
    """From 0 to 1 for each sentence, or NaN where no topic applies."""
    relevant: Bools
    added_words: Sequence[tuple[str, float]]
    """What extended the settings' topic, with weights, the weightiest first."""


def find_relevant(evidence: Evidence, settings: Settings) -> Relevance | None:
    """The settings' topic applies to every document. Without it, each document's own does."""
    if not settings.topic.strip() and not evidence.corpus.topics:
        return None
    # Most texts are opened without a topic, and their first screen should not wait for these.
    from engine.sliding_window.topic.scopes import Vectors
    from engine.sliding_window.topic.scoring import scores

    vectors = Vectors.of(() if settings.paper else evidence.vectors)
    score, added_words = scores(evidence.corpus, vectors, settings.for_topic())
    return Relevance(score, score > settings.topic_threshold, added_words)
