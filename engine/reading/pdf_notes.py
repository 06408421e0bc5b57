"""Footnotes and captions, which a PDF's text puts wherever they fall: often in mid-sentence."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from ctypes import c_double
from dataclasses import dataclass
from math import atan2, cos, hypot, pi, sin
from typing import NamedTuple

from pypdfium2 import PdfTextPage, raw

from engine.reading.prose import Piece, edited
from engine.reading.wraps import stops

# It opens with a set of characters, which a search skips to quickly.
_MARK = re.compile(
    r"[\d*∗†‡](?<!\d.)(?:(?<=\d)\d{0,2}(?:[,–-]\d{1,3}){0,20}|(?<!\d)[*∗†‡]{0,2})"
    r"(?![0-9A-Za-z]|\s*[/⁄])"
)
# Not a digit or a unit such as km, after which a raised number is a power.
_BEFORE_MARK = re.compile(r"(?:[^\W\d]{3}|[.,;:!?\"'”’)。、」])( |\r\n)?\Z")
_OPENS_NOTE = re.compile(r"(?<![^\n\x02\ufffe])(\d{1,3}+|[*∗†‡]{1,3})[.)]?\s*+(?=\S)")
_OPENS_CAPTION = re.compile(r"(?:Figure|Fig\.|Table)\s*\d[\d.]{0,6}(:| [-–—|]|(?<=\.))\s[A-Z\d]")
_BROKEN_OFF = re.compile(r"\s[^\s/]*[A-Za-z,;\x02\ufffe]\s*\Z")
_LINE = re.compile(r"\S[^\r\n\x02\ufffe]*+(?:[\x02\ufffe]|\r?\n)?")
_LINE_END = re.compile(r"\r\n *(?=\S)")
_SURROGATE_PAIR = re.compile("[\U00010000-\U0010ffff]")
_RAISED = (0.15, 0.8)
_LINE_SPACING = (0.3, 1.7)
"""How far a baseline rises for a superscript, and falls within a paragraph, in sizes of type."""
_SAME_SIZE = 0.04
_TALLEST_MARK = 0.6
"""A digit of full size is about 0.7 high."""


class _Type(NamedTuple):
    """How a character is set."""

    baseline: float
    size: float

    def is_just_below(self, other: "_Type") -> bool:
        low, high = _LINE_SPACING
        return low * other.size < other.baseline - self.baseline < high * other.size

    def is_smaller_than(self, other: "_Type") -> bool:
        return self.size < (1 - _SAME_SIZE) * other.size

    def is_small_print_under(self, other: "_Type") -> bool:
        return self.baseline < other.baseline and self.is_smaller_than(other)


@dataclass
class Note:
    page: int
    text: str
    type: _Type
    is_caption: bool = False


class Page:
    def __init__(self, characters: PdfTextPage, number: int) -> None:
        self._characters, self._number = characters, number
        self._text: str = characters.get_text_range() + "\r\n"
        self._pairs = [found.start() for found in _SURROGATE_PAIR.finditer(self._text)]

    def take_notes(self, notes: list[Note]) -> str:
        """Add its notes to those of earlier pages. Returns the rest, without reference marks."""
        removals, marks = [], set()
        openers = {found[1] for found in _OPENS_NOTE.finditer(self._text)}
        for mark in _MARK.finditer(self._text):
            # An asterisk is always raised, and may be there for emphasis.
            if (mark[0][0].isdigit() or mark[0] in openers) and (removal := self._removal(mark)):
                removals.append(removal)
                marks.add(mark[0])
        last = notes[-1] if notes and notes[-1].page == self._number - 1 else None
        is_broken_off = last and not last.is_caption and _BROKEN_OFF.search(last.text[-80:])
        unfinished = last if is_broken_off else None
        if unfinished or openers or _OPENS_CAPTION.search(self._text):
            removals += self._note_lines(notes, marks, unfinished)
        return edited(self._text, removals).text

    def _note_lines(
        self, notes: list[Note], marks: set[str], unfinished: Note | None
    ) -> Iterator[Piece]:
        text, note, above, position = self._text, None, None, 0
        while line := _LINE.search(text, position):
            mark = _OPENS_NOTE.match(text, line.start())
            words = (mark and _LINE.match(text, mark.end())) or line  # A mark may end its line.
            type = self._type_at(words.start())
            follows = above is not None and type.is_just_below(above)
            is_small_print = above is not None and type.is_small_print_under(above)
            is_cited = mark and mark[1] in marks
            is_raised = mark and mark[1].isdigit() and self._is_raised(line.start(), type)
            if (is_cited or is_raised) and (is_small_print or note or (is_cited and is_raised)):
                notes.append(note := Note(self._number, words[0], type))
            elif not follows and _is_caption(line[0], type, above):
                notes.append(note := Note(self._number, line[0], type, is_caption=True))
            else:
                if note and (not follows or note.type.is_smaller_than(type)):
                    note = None
                if unfinished and is_small_print and self._is_foot(line.start(), unfinished):
                    note, unfinished = unfinished, None
                if note:
                    note.text += text[line.start() : words.end()]
            if note:
                yield "", line.start(), words.end()
            above, position = type, words.end()

    def _is_foot(self, start: int, note: Note) -> bool:
        """Whether only type as small as the note's follows in this column, besides a footer."""
        above = self._type_at(start)
        for line in _LINE.finditer(self._text, start):
            words = line[0].rstrip(" \r\n\x02\ufffe")
            type = self._type_at(line.start() + len(words) - 1)  # Its start may be a mark.
            if type.baseline > above.baseline + above.size:
                break
            if note.type.is_smaller_than(type) and (line.start() == start or stops(words)):
                return False
            above = type
        return True

    def _removal(self, mark: re.Match[str]) -> Piece | None:
        """The edit that takes it out, if it refers to a note."""
        before = _BEFORE_MARK.search(self._text, max(mark.start() - 5, 0), mark.start())
        if not before or (before[1] and not mark[0][0].isdigit()):
            return None
        start = mark.start() - len(before[1] or "")
        beside = self._type_at(start - 1)
        if not self._is_raised(mark.start(), beside):
            return None
        # PDFium may take the step down from a mark for the end of a line.
        gap = _LINE_END.match(self._text, mark.end())
        if gap and abs(self._type_at(gap.end()).baseline - beside.baseline) < 1:
            return " " * (self._text[gap.end()] not in ".,;:)"), start, gap.end()
        return "", start, mark.end()

    def _is_raised(self, position: int, beside: _Type) -> bool:
        """Judged by the ink, since some fonts have superscripts that stand on the baseline."""
        index = self._index(position)
        left, right, bottom, top = (c_double() for _ in range(4))
        raw.FPDFText_GetCharBox(self._characters, index, left, right, bottom, top)
        across, up, _ = self._upright(index)
        corners = (left, bottom), (right, top)
        foot, head = sorted(x.value * across + y.value * up for x, y in corners)
        low, high = _RAISED
        is_small = head - foot < _TALLEST_MARK * beside.size
        return is_small and low * beside.size < foot - beside.baseline < high * beside.size

    def _type_at(self, position: int) -> _Type:
        index, x, y = self._index(position), c_double(), c_double()
        raw.FPDFText_GetCharOrigin(self._characters, index, x, y)
        across, up, scale = self._upright(index)
        size = raw.FPDFText_GetFontSize(self._characters, index) * scale
        return _Type(x.value * across + y.value * up, size)

    def _upright(self, index: int) -> tuple[float, float, float]:
        """Which way is up for a character, to the nearest quarter turn, and its scale."""
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self._characters, index, matrix)
        turn = round(atan2(matrix.b, matrix.a) / (pi / 2)) * (pi / 2)
        return -sin(turn), cos(turn), hypot(matrix.c, matrix.d)

    def _index(self, position: int) -> int:
        units = position + bisect_left(self._pairs, position)
        return raw.FPDFText_GetCharIndexFromTextIndex(self._characters, units)


def _is_caption(line: str, type: _Type, above: _Type | None) -> bool:
    """Without a colon or a dash, only small type tells it from the end of a sentence."""
    opening = _OPENS_CAPTION.match(line)
    return opening is not None and bool(opening[1] or (above and type.is_smaller_than(above)))
