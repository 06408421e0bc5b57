"""A sentence as the poster's features read it: words, clauses, clues and quotations."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from engine.bootstrapping.clue_files import clues_for
from engine.bootstrapping.matching import match_templates
from engine.canonical import canonical
from engine.languages import Clause, Language

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

Place = Literal["before", "inside", "after"]
_LEAD_INS = "([:—-\"'"


class Word(NamedTuple):
    """Each form has a prefix of its own, so that it can stand as a feature's name."""

    base: str
    part_of_speech: str
    tag: str
    surface: str


@dataclass(frozen=True)
class Analysis:
    doc: Doc
    words: Sequence[Word]
    clauses: Sequence[Clause]
    """Their attributes include the strength of their clues."""
    clues: dict[int, str]
    """`strong` or `weak`, by the position of each clue's first word."""
    places: Sequence[Place | None]
    """Where each word stands to a quotation; None if the sentence has none."""
    holds_quotation: bool


def analyse(texts: Sequence[str], language: Language) -> Iterator[Analysis]:
    docs = language.parse(texts)
    parses = match_templates(docs, templates=())
    hits = clues_for(language).find(parses)
    positions = hits.first - parses.token_edges[hits.sentence]
    clues: list[dict[int, str]] = [{} for _ in texts]
    for sentence, position, strong in zip(hits.sentence, positions, hits.strong, strict=True):
        clues[sentence][int(position)] = "strong" if strong else "weak"
    marks = {canonical(opener): canonical(closer) for opener, closer in language.quotation_marks}
    for doc, found in zip(docs, clues, strict=True):
        words = [Word(f"b={t.lemma_}", f"p={t.pos_}", f"t={t.tag_}", f"s={t.text}") for t in doc]
        clauses = [_with_clue_strength(clause, found) for clause in language.grammar.clauses(doc)]
        yield Analysis(doc, words, clauses, found, *_quotations(doc, marks))


def _with_clue_strength(clause: Clause, clues: dict[int, str]) -> Clause:
    strengths = sorted({f"clue={clues[at]}" for at in clause.tokens if at in clues})
    return clause._replace(attributes=(*clause.attributes, *strengths))


def _quotations(doc: Doc, marks: dict[str, str]) -> tuple[list[Place | None], bool]:
    """Each word's place, and whether a quotation both opens and closes in the sentence."""
    places: list[Place | None] = []
    outside: Place = "before"
    awaited: list[str] = []
    whole = False
    for token in doc:
        mark = token.text
        if mark in marks and (marks[mark] != mark or _leans_forward(token)):
            awaited.append(marks[mark])
        elif awaited and mark == awaited[-1]:
            awaited.pop()
            whole, outside = whole or not awaited, "after"
        elif mark in marks.values() and mark != "'" and outside == "before" and not awaited:
            # An earlier sentence opened it. A lone ' is more likely an apostrophe.
            places, outside = ["inside"] * len(places), "after"
        places.append("inside" if awaited else outside)
    return (places if "inside" in places else [None] * len(places)), whole


def _leans_forward(token: Token) -> bool:
    """A straight quotation mark opens when it touches the next word and not the one before."""
    if token.whitespace_ or token.i + 1 == len(token.doc):
        return False
    return token.i == 0 or bool(token.nbor(-1).whitespace_) or token.nbor(-1).text[-1] in _LEAD_INS
