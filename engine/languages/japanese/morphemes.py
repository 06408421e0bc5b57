"""Sudachi's morphemes, for text of any length."""

import re
from collections.abc import Iterator
from functools import cache

from sudachipy import Dictionary, Morpheme, SplitMode

# Sudachi refuses more than 49,149 bytes, and the parser's memory grows with what it is given.
# Real sentences are far shorter than a piece; a longer one is cut after punctuation if it has any.
_PIECE = re.compile(r".{1,1000}\Z|.{1,999}[。、!?,\s]|.{1,1000}", re.DOTALL)


def pieces(text: str) -> list[str]:
    """Short runs that join to give the text."""
    return _PIECE.findall(text)


def morphemes(text: str) -> Iterator[Morpheme]:
    """Their surfaces join to give the text. The units are the long ones that GiNZA expects."""
    tokenizer = _dictionary().create(SplitMode.C)  # Cheap, and threads cannot share one.
    for piece in pieces(text):
        yield from (morpheme for morpheme in tokenizer.tokenize(piece) if len(morpheme))


@cache
def _dictionary() -> Dictionary:
    return Dictionary()
