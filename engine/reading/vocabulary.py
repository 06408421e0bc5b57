"""Ordinary English words, as against names and the words of other languages."""

from functools import cache
from pathlib import Path

ORDINARY_WORDS = Path(__file__).with_name("ordinary_words.txt")


def is_ordinary(word: str) -> bool:
    return word.lower() in _ordinary_words()


@cache
def _ordinary_words() -> frozenset[str]:
    return frozenset(ORDINARY_WORDS.read_text(encoding="ascii").split())
