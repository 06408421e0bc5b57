"""Finding a corrected sentence again after its file has been edited, moved or copied."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from engine.canonical import canonical
from engine.corpus import Corpus
from engine.decisions import Corrections
from engine.documents import Label
from engine.export.printable import printable


class Anchor(NamedTuple):
    text: str
    before: str
    after: str
    """The canonical sentence and its neighbours; a document's edge is the empty string."""
    file: str
    document: str
    position: int


def anchor_of(corpus: Corpus, sentence: int) -> Anchor:
    number = corpus.document_number(sentence)
    document, span = corpus.documents[number], corpus.span(number)
    before, text, after = (
        canonical(corpus.sentences[n].text) if n in span else ""
        for n in range(sentence - 1, sentence + 2)
    )
    file = printable(str(Path(document.path).resolve())) if document.path else ""
    part = printable(document.name.removeprefix(str(document.path or "")))
    return Anchor(text, before, after, file, part, sentence - span.start)


def locate(corpus: Corpus, stored: Iterable[tuple[Anchor, Label | None]]) -> Corrections:
    """Each stored label goes to the one sentence that fits its anchor best, if any does.

    `stored` is oldest first, and None withdraws a correction. Where two land on one sentence, the
    one made in that very file wins, and then the later.
    """
    by_text = defaultdict(list)
    for age, (anchor, label) in enumerate(stored):
        by_text[anchor.text].append((age, anchor, label))
    places = defaultdict(list)
    for number, sentence in enumerate(corpus.sentences if by_text else ()):
        if (text := canonical(sentence.text)) in by_text:
            places[text].append((number, anchor_of(corpus, number)))

    landed = []
    for text, candidates in places.items():
        for age, anchor, label in by_text[text]:
            fitting = [place for place in candidates if _may_be(anchor, place[1])]
            if fitting:
                number, found = max(fitting, key=lambda place: _fit(anchor, place[1]))
                landed.append((found.file == anchor.file, age, number, label))
    labels = {number: label for _, _, number, label in sorted(landed)}
    return frozenset((number, label) for number, label in labels.items() if label)


def _may_be(stored: Anchor, found: Anchor) -> bool:
    """The same words in an unrelated text are another sentence."""
    same_document = stored.file and (stored.file, stored.document) == (found.file, found.document)
    neighbours = ((stored.before, found.before), (stored.after, found.after))
    alike = [old for old, new in neighbours if old == new]
    return bool(same_document) or any(alike) or len(alike) == len(neighbours)


def _fit(stored: Anchor, found: Anchor) -> tuple[int, ...]:
    return (
        stored.file == found.file,
        (stored.before == found.before) + (stored.after == found.after),
        stored.document == found.document,
        -abs(stored.position - found.position),
    )
