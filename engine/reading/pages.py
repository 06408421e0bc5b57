"""Page breaks, and the numbers and running heads around them, which can fall in mid-sentence."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.reading.prose import Piece
from engine.reading.wraps import stops

_PAGE_NUMBER = re.compile(r"(?i)[-–—\[( ]*(?:page |p\. ?)?0(?: ?(?:of|/) ?0)?[-–—\]) ]*")
_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_DIGITS = re.compile(r"\d+")
_MARGIN_LINES = 2
_MARGIN_CHARACTERS = 400
_LONGEST_HEAD = 120
_SHARE_OF_PAGES = 0.4
"""Books alternate two running heads."""


class _Line(NamedTuple):
    wording: str
    """With every number written 0."""
    start: int
    end: int


def page_breaks(text: str) -> Iterator[Piece]:
    """Edits that leave one line end between the body of a page and the next."""
    spans = (page.span() for page in re.finditer(r"[^\f]+", text))
    pages = [lines for span in spans if (lines := _outer_lines(text, *span))]
    repeats = Counter(wording for lines in pages for wording in {line.wording for line in lines})

    def recurs(line: _Line) -> bool:
        return repeats[line.wording] >= max(2, _SHARE_OF_PAGES * len(pages))

    bodies = [body for lines in pages if (body := _body(lines, recurs))]
    if bodies:
        for (_, end), (start, _) in pairwise([(0, 0), *bodies, (len(text), len(text))]):
            yield "\n", end, start


def _outer_lines(text: str, start: int, end: int) -> list[_Line]:
    """A page's first and last few lines: enough to reach past its header and its footer."""
    count = _MARGIN_LINES + 1
    lines = list(_LINE.finditer(text, start, end))
    del lines[count:-count]
    return [
        _Line(_DIGITS.sub("0", " ".join(line[0][:_MARGIN_CHARACTERS].split())), *line.span())
        for line in lines
    ]


def _body(lines: Sequence[_Line], recurs: Callable[[_Line], bool]) -> tuple[int, int] | None:
    def is_furniture(line: _Line) -> bool:
        is_prose = stops(line.wording) or (
            line.wording[0].islower() and line.wording.count(" ") > 2
        )
        return bool(_PAGE_NUMBER.fullmatch(line.wording)) or (
            recurs(line) and not is_prose and len(line.wording) < _LONGEST_HEAD
        )

    if all(_PAGE_NUMBER.fullmatch(line.wording) for line in lines) and len(lines) <= _MARGIN_LINES:
        return None
    top, bottom = 0, len(lines) - 1
    while top < min(bottom, _MARGIN_LINES) and is_furniture(lines[top]):
        top += 1
    if top and recurs(lines[top]) and lines[top].wording[0].islower():
        top -= 1  # A paragraph that recurs is no running head.
    while bottom > max(top, len(lines) - 1 - _MARGIN_LINES) and is_furniture(lines[bottom]):
        bottom -= 1
    return lines[top].start, lines[bottom].end
