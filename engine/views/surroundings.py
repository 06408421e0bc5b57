"""What a sentence is seen as a part of: its document, or all the answers of a survey."""

from engine.corpus import Corpus

FEWEST_SENTENCES = 10
"""The shares of a row shorter than this say little."""


def surroundings(corpus: Corpus, sentence: int) -> range:
    number = corpus.document_number(sentence)
    span, document = corpus.span(number), corpus.documents[number]
    is_answer = len(span) < FEWEST_SENTENCES and (document.is_row or len(span) == 1)
    return range(len(corpus)) if is_answer else span
