"""Prose → sentences that know their place → passages."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import cast

from engine.canonical import Span
from engine.documents import Document, Passage, Sentence
from engine.languages import Language, Splitter
from engine.reading import layout
from engine.reading.limits import SENTENCE_CHARACTERS
from engine.reading.list_markers import without_marker
from engine.reading.prose import Prose
from engine.reading.quotations import mark_quoted
from engine.reading.wraps import Wording

PASSAGE_SENTENCES = 200
_WINDOW = 3 * SENTENCE_CHARACTERS

# Control characters, halves of surrogate pairs, byte order marks and overrides of direction.
_UNSHOWABLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff\ufeff\u202a-\u202e\u2066-\u2069]"
)
_WRAP_AT_HYPHEN = re.compile(r"(?<=\w-)[ \t]*+[\r\n]\s*+(?!(?:and|or|to)\s)")
_WRAP_BETWEEN_WIDE = re.compile(r"(?<=[^\s!-~])\s*?[\r\n]\s*+|(?<=[!-~])\s*?[\r\n]\s*+(?![!-~])")
_LINE_END = re.compile(r"\r*\n|[\r\x85\u2028\u2029]")


def passages(document: Document, sentences: Iterable[Sentence]) -> Iterator[Passage]:
    marked = mark_quoted(sentences, document.language)
    batch = list(islice(marked, PASSAGE_SENTENCES))
    while following := list(islice(marked, 1)):
        yield Passage(document, batch, False)
        batch = following + list(islice(marked, PASSAGE_SENTENCES - 1))
    yield Passage(document, batch, True)


def sentences_of(prose: Prose, language: Language, line: int | None = None) -> Iterator[Sentence]:
    """With `line`, every sentence is on it: the prose is one record of a larger file."""
    splitter, text = language.splitter, prose.text
    if prose.paragraphs is None:
        paragraphs = layout.paragraphs(text, cast(Wording, splitter))
    else:
        paragraphs = (without_marker(text, *span) for span in prose.paragraphs)
    cursor = _Cursor(prose)
    for offset, stop in paragraphs:
        paragraph = text[offset:stop]
        is_short = stop - offset <= SENTENCE_CHARACTERS
        is_clean = is_short and paragraph.isprintable() and "  " not in paragraph
        opens = True
        for start, end in (
            splitter.split(paragraph) if is_short else _split_long(paragraph, splitter)
        ):
            words = paragraph[start:end] if is_clean else shown(paragraph[start:end], language)
            if not words:
                continue
            start, end = start + offset, end + offset
            if prose.piece_starts:
                start, end = prose.in_source(start, end)
            place = (line, 1, None) if line else cursor.move_to(start)
            yield Sentence(words, start, end, *place, opens)
            opens = False


def shown(text: str, language: Language) -> str:
    """Text on one line, with single spaces and nothing that a terminal would obey."""
    if text.isprintable() and "  " not in text:
        return text.strip()
    if "\n" in text or "\r" in text:
        text = (_WRAP_AT_HYPHEN if language.word_gap else _WRAP_BETWEEN_WIDE).sub("", text)
    text = " ".join(text.split())
    return text if text.isprintable() else " ".join(_UNSHOWABLE.sub("", text).split())


def _split_long(text: str, splitter: Splitter) -> Iterator[Span]:
    """Split a window at a time, so that even a huge paragraph gives its first sentences soon."""
    start, end = 0, len(text)
    while start < end:
        stop = min(start + _WINDOW, end)
        resume = stop
        for first, last in splitter.split(text[start:stop]):
            first, last = start + first, start + last
            if stop < end and first - start > SENTENCE_CHARACTERS:
                resume = first
                break
            if last - first > SENTENCE_CHARACTERS:
                resume = _cut(text, first)
                yield first, first + len(text[first:resume].rstrip())
                break
            yield first, last
        start = resume


def _cut(text: str, start: int) -> int:
    limit = start + SENTENCE_CHARACTERS
    gap = max(text.rfind(mark, start + SENTENCE_CHARACTERS // 2, limit) for mark in " \n、")
    return gap + 1 if gap >= 0 else limit


class _Cursor:
    """Counts lines and pages while moving forwards through a source."""

    def __init__(self, prose: Prose) -> None:
        self._source = prose.source
        self._position = self._line_start = 0
        self._line = 1
        self._pages, self._form_feeds = prose.pages, 0

    def move_to(self, position: int) -> tuple[int, int, int | None]:
        """The line, column and page there."""
        passed = self._source[self._position : position]
        if "\r" in passed or "\u2028" in passed or "\u2029" in passed or "\x85" in passed:
            for line_end in _LINE_END.finditer(passed):
                self._line += 1
                self._line_start = self._position + line_end.end()
        elif "\n" in passed:
            self._line += passed.count("\n")
            self._line_start = self._position + passed.rfind("\n") + 1
        self._position, page = position, None
        if self._pages:
            self._form_feeds += passed.count("\f")
            page = self._pages[self._form_feeds]
        return self._line, position - self._line_start + 1, page
