"""Plain text → prose, by taking out colour codes, mail quoting and page furniture."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from engine.reading.prose import Piece, Prose, Span, edited

_TERMINAL_CODE = re.compile(
    r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|\][^\x07\x1b\n]*+(?:\x07|\x1b\\)|[()][0-9A-B]|[=>78])"
)
_MAIL_QUOTING = re.compile(r"(?<![^\r\n])>[> ]*+(?<!>(?=[\d=]))")
_QUOTED_LINE = re.compile(r">(?<=[\r\n]>)")
_PAGE_NUMBER = re.compile(
    r"(?i)[-–—\[( ]*(?:page |p\. ?)?\d{1,4}(?: ?(?:of|/) ?\d{1,4})?[-–—\]) ]*"
)
_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_DIGITS = re.compile(r"\d+")
_MARGIN_LINES = 2
_MAIL_QUOTING_REACH = 200_000


def plain_prose(text: str) -> Prose:
    edits: list[Piece] = []
    if "\x1b" in text:
        edits += (("", *code.span()) for code in _TERMINAL_CODE.finditer(text))
    if text.startswith(">") or _QUOTED_LINE.search(text, 0, _MAIL_QUOTING_REACH):
        edits += (("", *marks.span()) for marks in _MAIL_QUOTING.finditer(text))
    if "\f" in text:
        edits += page_breaks(text)
    return edited(text, edits) if edits else Prose(text, text)


def page_breaks(text: str) -> Iterator[Piece]:
    """Turn each page break, with the numbers and running heads around it, into one line end."""
    pages = [_margin_lines(text, *page.span()) for page in re.finditer(r"[^\f]+", text)]
    pages = [lines for lines in pages if lines]

    def wording(line: Span) -> str:
        return _DIGITS.sub("0", " ".join(text[slice(*line)].split()))

    repeats = Counter(words for lines in pages for words in set(map(wording, lines)))

    def is_furniture(line: Span) -> bool:
        words = wording(line)
        recurs = repeats[words] >= max(2, 0.4 * len(pages)) and not words.endswith((".", "。"))
        return len(words) < 120 and (recurs or _PAGE_NUMBER.fullmatch(words) is not None)

    bodies = [(0, 0)]
    for lines in pages:
        top = next((n for n, line in enumerate(lines) if not is_furniture(line)), None)
        if top is not None:
            bottom = next(line for line in reversed(lines) if not is_furniture(line))
            bodies.append((lines[top][0], bottom[1]))
        elif len(lines) > 2 * _MARGIN_LINES:
            bodies.append((lines[0][0], lines[-1][1]))
    if len(bodies) > 1:
        for (_, end), (start, _) in pairwise([*bodies, (len(text), len(text))]):
            yield "\n", end, start


def _margin_lines(text: str, start: int, end: int) -> list[Span]:
    """A page's first and last few lines: enough to reach past its header and its footer."""
    lines = [line.span() for line in _LINE.finditer(text, start, end)]
    del lines[_MARGIN_LINES + 1 : -_MARGIN_LINES - 1]
    return lines


def without_terminal_codes(text: str) -> str:
    return _TERMINAL_CODE.sub("", text) if "\x1b" in text else text
