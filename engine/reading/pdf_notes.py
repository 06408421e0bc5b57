"""Footnotes and captions, which a PDF's text puts wherever they fall: often in mid-sentence."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from ctypes import c_double
from dataclasses import dataclass
from math import hypot
from typing import NamedTuple

from pypdfium2 import PdfTextPage, raw

from engine.reading.prose import Piece, edited
from engine.reading.wraps import stops

_SYMBOL = "[*∗†‡]{1,3}"
# Not after a digit or a unit such as km, where a raised number is a power.
_REFERENCE = re.compile(
    r"(?:(?<=[^\W\d]{3})|(?<=[.,;:!?\"'”’)。、」]))(?:(?: |\r\n)(?=\d))?"
    rf"(\d{{1,3}}(?:[,–-]\d{{1,3}}){{0,20}}|{_SYMBOL})(?![0-9A-Za-z])"
)
_OPENS_NOTE = re.compile(rf"(?<![^\n\x02\ufffe])(\d{{1,3}}+|{_SYMBOL})[.)]?\s*+(?=\S)")
_OPENS_CAPTION = re.compile(r"(?:Figure|Fig\.|Table)\s*\d[\d.]{0,6}(?::|(?<=\.)| [-–—|])\s\w")
_LINE = re.compile(r"\S[^\r\n\x02\ufffe]*+(?:[\x02\ufffe]|\r?\n)?")
_LINE_END = re.compile(r"\r\n *(?=\S)")
_SURROGATE_PAIR = re.compile("[\U00010000-\U0010ffff]")
_RAISED = (0.15, 0.8)
_LINE_SPACING = (0.3, 1.7)
"""How far a baseline rises for a superscript, and falls within a paragraph, in sizes of type."""
_SAME_SIZE = 0.04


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


class Page:
    def __init__(self, characters: PdfTextPage, number: int) -> None:
        self._characters, self._number = characters, number
        self._text: str = characters.get_text_range() + "\r\n"
        self._pairs = [found.start() for found in _SURROGATE_PAIR.finditer(self._text)]

    def take_notes(self, notes: list[Note]) -> str:
        """Add its notes to those of earlier pages. Returns the rest, without reference marks."""
        removals, marks = [], set()
        for found in _REFERENCE.finditer(self._text):
            beside = self._type_at(found.start() - 1)
            if self._is_raised(found.start(1), beside):
                removals.append(self._removal(found, beside))
                marks.add(found[1])
        last = notes[-1] if notes and notes[-1].page == self._number - 1 else None
        unfinished = last if last and not stops(last.text.rstrip()) else None
        if unfinished or _OPENS_NOTE.search(self._text) or _OPENS_CAPTION.search(self._text):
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
            elif not follows and _OPENS_CAPTION.match(line[0]):
                notes.append(note := Note(self._number, text[line.start() : words.end()], type))
            else:
                if note and (not follows or note.type.is_smaller_than(type)):
                    note = None
                if unfinished and is_small_print and not unfinished.type.is_smaller_than(type):
                    note, unfinished = unfinished, None
                if note:
                    note.text += text[line.start() : words.end()]
            if note:
                yield "", line.start(), words.end()
            above, position = type, words.end()

    def _removal(self, reference: re.Match[str], beside: _Type) -> Piece:
        """PDFium may take the step down from a mark for the end of a line."""
        gap = _LINE_END.match(self._text, reference.end())
        if gap and abs(self._type_at(gap.end()).baseline - beside.baseline) < 1:
            return " " * (self._text[gap.end()] not in ".,;:)"), reference.start(), gap.end()
        return "", *reference.span()

    def _is_raised(self, position: int, beside: _Type) -> bool:
        """Judged by the ink, since some fonts have superscripts that stand on the baseline."""
        left, right, bottom, top = (c_double() for _ in range(4))
        raw.FPDFText_GetCharBox(self._characters, self._index(position), left, right, bottom, top)
        low, high = _RAISED
        return low * beside.size < bottom.value - beside.baseline < high * beside.size

    def _type_at(self, position: int) -> _Type:
        page, index = self._characters, self._index(position)
        x, y, matrix = c_double(), c_double(), raw.FS_MATRIX()
        raw.FPDFText_GetCharOrigin(page, index, x, y)
        raw.FPDFText_GetMatrix(page, index, matrix)
        return _Type(y.value, raw.FPDFText_GetFontSize(page, index) * hypot(matrix.c, matrix.d))

    def _index(self, position: int) -> int:
        units = position + bisect_left(self._pairs, position)
        return raw.FPDFText_GetCharIndexFromTextIndex(self._characters, units)
