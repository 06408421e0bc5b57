"""Finding a corrected sentence again after its file has been edited, moved or copied."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from engine.canonical import canonical
from engine.corpus import Corpus
from engine.decisions import Corrections
from engine.documents import Document, Label
from engine.printable import printable


class Anchor(NamedTuple):
    text: str
    before: str
    after: str
    """The canonical sentence and its neighbours; a file's edge is the empty string."""
    file: str
    document: str
    """Which of the file's documents: a record's id, or a digest of a row's cells."""
    position: int
    """How often the file has the very same sentence before this one."""


def anchor_of(corpus: Corpus, sentence: int) -> Anchor:
    text, path = corpus.sentences[sentence].text, corpus.document_of(sentence).path
    same = [n for n, other in enumerate(corpus.sentences[:sentence]) if other.text == text]
    return _anchor(corpus, sentence, sum(corpus.document_of(n).path == path for n in same))


def locate(corpus: Corpus, stored: Iterable[tuple[Anchor, Label | None]]) -> Corrections:
    """Each stored label goes to the one sentence that fits its anchor best, if any does.

    `stored` is oldest first, and None withdraws a correction. Where two land on one sentence, the
    one made in that very file and document wins, and then the later.
    """
    by_text = defaultdict(list)
    for age, (anchor, label) in enumerate(stored):
        by_text[anchor.text].append((age, anchor, label))
    places, seen = defaultdict(list), Counter[tuple[Path | None, str]]()
    for number, sentence in enumerate(corpus.sentences if by_text else ()):
        if (text := canonical(sentence.text)) in by_text:
            repeat = corpus.document_of(number).path, sentence.text
            places[text].append((number, _anchor(corpus, number, seen[repeat])))
            seen[repeat] += 1

    landed = []
    for text, candidates in places.items():
        for age, anchor, label in by_text[text]:
            fitting = [place for place in candidates if _may_be(anchor, place[1])]
            if fitting:
                number, found = max(fitting, key=lambda place: _fit(anchor, place[1]))
                landed.append((_fit(anchor, found)[:2], age, number, label))
    labels = {number: label for _, _, number, label in sorted(landed)}
    return frozenset((number, label) for number, label in labels.items() if label)


def _anchor(corpus: Corpus, sentence: int, position: int) -> Anchor:
    document = corpus.document_of(sentence)
    before, text, after = (
        canonical(corpus.sentences[n].text)
        if 0 <= n < len(corpus) and corpus.document_of(n).path == document.path
        else ""
        for n in range(sentence - 1, sentence + 2)
    )
    return Anchor(text, before, after, _file(document.path), _part(document), position)


@lru_cache(maxsize=1)
def _file(path: Path | None) -> str:
    return printable(str(path.resolve())) if path else ""


def _part(document: Document) -> str:
    """A row's number changes when rows are inserted or sorted, and its cells do not."""
    if document.is_row:
        return sha256(ascii([cell for _, cell in document.cells]).encode()).hexdigest()[:16]
    return printable(document.name.removeprefix(str(document.path or "stdin")))


def _may_be(stored: Anchor, found: Anchor) -> bool:
    """The same words in an unrelated text are another sentence: it takes two more likenesses."""
    alike = [
        old
        for old, new in ((stored.before, found.before), (stored.after, found.after))
        if old == new
    ]
    same_file = bool(stored.file) and stored.file == found.file
    likenesses = same_file + (stored.document == found.document) + sum(map(bool, alike))
    return likenesses >= 2 or len(alike) == 2


def _fit(stored: Anchor, found: Anchor) -> tuple[int, ...]:
    return (
        stored.file == found.file,
        stored.document == found.document,
        (stored.before == found.before) + (stored.after == found.after),
        -abs(stored.position - found.position),
    )
