"""The teacher's parses, which the student learns to copy."""

from collections.abc import Iterable, Iterator

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from engine.canonical import canonical

TEACHER = "en_core_web_lg"
LENGTHS = range(2, 81)


def teach(sentences: Iterable[str], student: Language) -> Iterator[Doc]:
    """The teacher reads the student's tokens as they were written, so the two always align."""
    teacher = spacy.load(TEACHER, exclude=["ner"])
    pairs = (
        (as_written(sentence, tokens, teacher), tokens)
        for sentence in sentences
        if len(canonical(sentence)) == len(sentence)
        and len(tokens := student.make_doc(canonical(sentence))) in LENGTHS
    )
    for parsed, tokens in teacher.pipe(pairs, as_tuples=True, batch_size=128):
        yield Doc(
            student.vocab,
            words=[token.text for token in tokens],
            spaces=[bool(token.whitespace_) for token in tokens],
            # One label carries both the Penn tag and the universal part of speech.
            tags=[f"{token.tag_} {token.pos_}" for token in parsed],
            lemmas=[canonical(token.lemma_) for token in parsed],
            heads=[token.head.i for token in parsed],
            deps=[token.dep_ for token in parsed],
        )


def as_written(sentence: str, tokens: Doc, reader: Language) -> Doc:
    """These tokens with their original case and quotes, marked as one sentence."""
    return Doc(
        reader.vocab,
        words=[sentence[token.idx : token.idx + len(token)] for token in tokens],
        spaces=[bool(token.whitespace_) for token in tokens],
        sent_starts=[token.i == 0 for token in tokens],
    )
