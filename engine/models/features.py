"""What the poster's function F sees of a sentence: its seven feature groups, and ours."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import TYPE_CHECKING

import numpy as np

from engine.arrays import Floats
from engine.models.analysis import Analysis, Place, analyse

if TYPE_CHECKING:
    from spacy.tokens import Doc

    from engine.languages import Language

_CONTENT = {"NOUN", "VERB", "ADJ", "ADV"}
_FUNCTION = {"ADP", "AUX", "SCONJ", "PART", "PUNCT"}


@dataclass(frozen=True)
class Features:
    """One sentence's. A block's features are the sum of its sentences'."""

    named: dict[str, float]
    dense: Floats
    """From the parser's word vectors; empty if it has none."""


def words(sentence: Analysis) -> Iterator[str]:
    """(1) The base form, part of speech and surface of each word."""
    for forms in sentence.words:
        yield from forms


def clause_attributes(sentence: Analysis) -> Iterator[str]:
    """(2) Each clause's attributes, and once more if it is the main clause."""
    for clause in sentence.clauses:
        yield from clause.attributes
        if clause.head is None:
            yield from (f"main {attribute}" for attribute in clause.attributes)


def attribute_pairs(sentence: Analysis) -> Iterator[str]:
    """(3) Pairs of attributes of two clauses in a dependency."""
    for clause in sentence.clauses:
        if clause.head is not None:
            for governing in sentence.clauses[clause.head].attributes:
                yield from (f"{attribute} > {governing}" for attribute in clause.attributes)


def whole_quotation(sentence: Analysis) -> Iterator[str]:
    """(4) Whether the sentence holds a whole quotation."""
    yield "yes" if sentence.holds_quotation else "no"


def inside_quotation(sentence: Analysis) -> Iterator[str]:
    """(5) The features of (1) inside a quotation."""
    return _words_at("inside", sentence)


def before_quotation(sentence: Analysis) -> Iterator[str]:
    """(6) The features of (1) before a quotation."""
    return _words_at("before", sentence)


def after_quotation(sentence: Analysis) -> Iterator[str]:
    """(7) The features of (1) after a quotation."""
    return _words_at("after", sentence)


def word_pairs(sentence: Analysis) -> Iterator[str]:
    bases = ["^", *(word.base for word in sentence.words), "$"]
    return map(" ".join, pairwise(bases))


def skeleton(sentence: Analysis) -> Iterator[str]:
    """Runs of two and three words, with content words blurred to their kind and clue strength."""
    blurred = [
        word.base if token.pos_ in _FUNCTION else sentence.clues.get(token.i, "") + token.pos_
        for token, word in zip(sentence.doc, sentence.words, strict=True)
    ] + ["$"]
    for size in (2, 3):
        yield from (" ".join(blurred[at : at + size]) for at in range(len(blurred) - size + 1))


def ending(sentence: Analysis) -> Iterator[str]:
    """The last few words and the main predicate, which carry the speaker's attitude."""
    for count in range(1, 5):
        yield " ".join(word.surface for word in sentence.words[-count:])
    for token in sentence.doc:
        if token.dep_ == "ROOT":
            yield from (f"root {form}" for form in sentence.words[token.i])


def clue_words(sentence: Analysis) -> Iterator[str]:
    return (sentence.doc[at].norm_ for at in sentence.clues)


def clue_counts(sentence: Analysis) -> Iterator[str]:
    """A step for the first, second and third clue of a strength, in all and inside quotations."""
    counts = Counter(sentence.clues.values())
    counts.update(
        f"quoted {kind}" for at, kind in sentence.clues.items() if sentence.places[at] == "inside"
    )
    for kind, count in counts.items():
        yield from (f"{kind} {step}" for step in range(1, min(count, 3) + 1))
    yield "some" if counts else "none"


def clues_by_main_clause(sentence: Analysis) -> Iterator[str]:
    """The same clues are the author's under "should", but someone else's under "said"."""
    steps = list(clue_counts(sentence))
    for clause in sentence.clauses:
        if clause.head is None:
            yield from map(" & ".join, product(clause.attributes, steps))


def _words_at(place: Place, sentence: Analysis) -> Iterator[str]:
    for forms, at in zip(sentence.words, sentence.places, strict=True):
        if at == place:
            yield from forms


# However long the sentence, each group's features form a vector of this length. A longer vector
# is regularised less.
GROUPS: dict[Callable[[Analysis], Iterable[str]], float] = {
    words: 0.8,
    clause_attributes: 0.45,
    attribute_pairs: 0.3,
    whole_quotation: 0.3,
    inside_quotation: 0.4,
    before_quotation: 0.25,
    after_quotation: 0.4,
    word_pairs: 0.85,
    skeleton: 0.5,
    ending: 0.6,
    clue_words: 0.5,
    clue_counts: 0.6,
    clues_by_main_clause: 0.4,
}
VECTOR_SCALE = 0.15


def extract_features(texts: Sequence[str], language: Language) -> Iterator[Features]:
    """For each canonical sentence, from that sentence alone."""
    return map(features_of, analyse(texts, language))


def features_of(sentence: Analysis) -> Features:
    named = {"sentence": 2.0}  # The intercept, which a block has once for each of its sentences.
    for group, length in GROUPS.items():
        found = dict.fromkeys(group(sentence))
        value = length / max(len(found), 1) ** 0.5
        named.update({f"{group.__name__}: {name}": value for name in found})
    return Features(named, word_vectors(sentence.doc))


def word_vectors(doc: Doc) -> Floats:
    """Pooled over all words, content words and the main predicate: they reach unseen words."""
    table = doc.vocab.vectors
    if not table.size:
        return np.empty(0, np.float32)
    rows = np.array([table.key2row.get(t.norm, table.key2row.get(t.orth, -1)) for t in doc], int)
    pools = [(True, token.pos_ in _CONTENT, token.dep_ == "ROOT") for token in doc]
    members = np.array(pools, bool).reshape(-1, 3).T & (rows >= 0)
    pooled = [table.data[rows[pool]].sum(axis=0) / max(pool.sum(), 1) ** 0.5 for pool in members]
    return np.asarray(np.concatenate(pooled) * VECTOR_SCALE, np.float32)
