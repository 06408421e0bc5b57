"""The words of a document without its markup, and the way back to where they stood."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from engine.canonical import Span

Piece = tuple[str, int, int]
"""Some prose, and the span of the source that it stands for."""

PARAGRAPH_END = "\u2029"
# A forced line break ends a paragraph, unless it is single and the sentence goes on in lower case.
_BREAK_BEFORE_NEW = re.compile(r"\n[^\S\n]*+(?![a-z])")


@dataclass(frozen=True, slots=True)
class Prose:
    text: str
    source: str
    """What offsets and line numbers refer to."""
    piece_starts: Sequence[int] = ()
    piece_spans: Sequence[Span] = ()
    """Where each piece of `text` starts, and its span in `source`; none if the two are the same."""
    paragraphs: Sequence[Span] | None = None
    """None if the format does not mark them, so that they must be found from the layout."""
    pages: Sequence[int] = ()
    """The page of each part of the source between form feeds, if it has pages."""
    unread: str = ""
    """Which part of the file could not be read, and the cure."""

    def in_source(self, start: int, end: int) -> Span:
        first = bisect_right(self.piece_starts, start) - 1
        last = bisect_left(self.piece_starts, end) - 1
        following = self.piece_starts[last + 1 : last + 2] or [len(self.text)]
        (first_start, first_end), (last_start, last_end) = (
            self.piece_spans[first],
            self.piece_spans[last],
        )
        return (
            min(first_start + start - self.piece_starts[first], first_end),
            last_end
            if end == following[0]
            else min(last_start + end - self.piece_starts[last], last_end),
        )


def from_pieces(source: str, pieces: Iterable[Piece]) -> Prose:
    texts, starts, spans = [], [], []
    length = 0
    for text, start, end in pieces:
        if text:
            texts.append(text)
            starts.append(length)
            spans.append((start, end))
            length += len(text)
    return Prose("".join(texts), source, starts, spans)


def edited(source: str, edits: Iterable[Piece]) -> Prose:
    """The source with some spans replaced. An edit that overlaps an earlier one is dropped."""
    pieces: list[Piece] = []
    position = 0
    for edit in sorted(edits, key=lambda edit: edit[1]):
        _, start, end = edit
        if start >= position:
            pieces += [(source[position:start], position, start), edit]
            position = end
    if not pieces:
        return Prose(source, source)
    return from_pieces(source, [*pieces, (source[position:], position, len(source))])


def followed_by(prose: Prose, more: str) -> Prose:
    text, source = prose.text + more, prose.source + more
    if not (more and prose.piece_starts):
        return replace(prose, text=text, source=source)
    starts = [*prose.piece_starts, len(prose.text)]
    return Prose(text, source, starts, [*prose.piece_spans, (len(prose.source), len(source))])


def from_paragraphs(paragraphs: Iterable[str]) -> Prose:
    """For a format with no offsets of its own: the source is its paragraphs, one to a line."""
    lines = (" ".join(line.split()) for one in paragraphs for line in _BREAK_BEFORE_NEW.split(one))
    text = "\n".join(filter(None, lines))
    return Prose(text, text, paragraphs=paragraphs_in(text, "\n"))


def paragraphs_in(text: str, end: str = PARAGRAPH_END) -> list[Span]:
    return [paragraph.span() for paragraph in re.finditer(rf"\S[^{end}]*", text)]
