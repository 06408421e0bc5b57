"""English syntax: the parse, its clauses, and the templates that read it."""

from collections.abc import Sequence
from functools import cache

from spacy.tokens import Doc

from engine.languages import ENGLISH
from engine.languages.english.clauses import clauses
from engine.languages.english.parser import Parser
from engine.languages.english.templates import TEMPLATES

__all__ = ["TEMPLATES", "clauses", "parse"]

MAX_WORDS_KNOWN = 100_000
"""spaCy remembers every word that it meets, so past this many a fresh parser takes over."""


@cache
def _parser() -> Parser:
    return Parser(ENGLISH.data / "parser")


def parse(texts: Sequence[str]) -> Sequence[Doc]:
    if len(_parser().vocab) > MAX_WORDS_KNOWN:
        _parser.cache_clear()
    return _parser()(texts)
