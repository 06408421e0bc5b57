"""Sentences to learn from or to measure on, split as the product splits them."""

import random
from pathlib import Path

from engine.languages import ENGLISH
from scripts.corpus_evidence import distinct_sentences


def shuffled_sentences(path: Path) -> list[str]:
    """Each distinct sentence of a file or folder, always in the same random order."""
    distinct = distinct_sentences(path, ENGLISH)
    return random.Random(0).sample(distinct, len(distinct))
