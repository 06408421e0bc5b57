"""What a sentence is seen as a part of: its document, or all the answers of a survey."""

from engine.corpus import Corpus
from engine.documents import Document

FEWEST_SENTENCES = 10
"""The shares of a row shorter than this say little."""


def is_row(document: Document) -> bool:
    """Whether it is known only by its place in a table or a JSONL file."""
    _, mark, number = document.name.rpartition("#")
    return bool(mark) and number.isdecimal() and document.name != str(document.path)


def surroundings(corpus: Corpus, sentence: int) -> range:
    number = corpus.document_number(sentence)
    span, document = corpus.span(number), corpus.documents[number]
    is_answer = len(span) < FEWEST_SENTENCES and (is_row(document) or len(span) == 1)
    return range(len(corpus)) if is_answer else span
