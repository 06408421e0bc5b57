"""Lemmas from a table of endings, which covers irregular words and unseen ones alike."""

from collections.abc import Mapping

FILE_NAME = "lemmas.json"

Edit = tuple[int, str]
"""How many letters to cut from a word's end, and what to add."""

UNCHANGED: Edit = (0, "")
LONGEST_ENDING = 24


def endings(word: str) -> list[str]:
    """Longest first. A leading space marks the whole word."""
    marked = f" {word}"[-LONGEST_ENDING:]
    return [marked[start:] for start in range(len(marked))]


def edit_for(word: str, edits: Mapping[str, Edit]) -> Edit:
    return next(filter(None, map(edits.get, endings(word))), UNCHANGED)


def lemma(word: str, edits: Mapping[str, Edit]) -> str:
    cut, added = edit_for(word, edits)
    return word[: len(word) - cut] + added or word
