"""Sentences to learn from or to measure on, split as the product splits them."""

import random
from pathlib import Path

from engine.errors import UserError
from engine.reading import read


def shuffled_sentences(path: Path) -> list[str]:
    """Each distinct sentence of a file or folder, always in the same random order."""
    distinct: dict[str, None] = {}
    for passage in read([str(path)]):
        if isinstance(passage, UserError):
            raise SystemExit(str(passage))
        distinct.update(dict.fromkeys(sentence.text for sentence in passage.sentences))
    return random.Random(0).sample(list(distinct), len(distinct))
