"""Where paragraphs, titles and list items begin and end in plain text.

The hard part is the single line end, which may be a wrap or a break. It is a wrap when the words
say so, or when the line is too full to have held the next word and its neighbours wrap too.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

from engine.reading.prose import Span

_WINDOW = 30_000
_NARROWEST_WRAP = 16
_WIDEST_WRAP = 200
_FULL = 0.8
"""Proportional type and wrapping by hand leave lines this much short of the longest."""

_OTHER_LINE_ENDS = "\r\v\f\x85\u2028\u2029"
_RULE = re.compile(r"[-=_*~#+·•—–─━═.|\s]+")
_MARKER = re.compile(
    r"""(?: (?P<bullet>[-*+–—]|\#{1,6}|o(?=\s+[A-Z]))\s+ (?:\[[ xX]\]\s+)?
        | [•◦▪▫‣⁃∙·●○■□◆◇►▶▸➢➤→✓✔☐☑・※\uf0a7\uf0b7①-⑳]\s*
        | (?P<number> \d{1,3}(?:\.\d{1,2})*[.)] | \d{1,2}(?:\.\d{1,2})+(?=\s+[A-Z][a-z]+\b(?!\W*\d))
            | [(\[]\d{1,3}[)\]] | \(?(?:[a-zA-Z]|[ivx]{1,5})\) | (?:[a-hj-u]|[ivx]{1,5}|[IVX]{2,5})\.
          )\s+
        | \d{1,2}[.)](?=[A-Z][a-z]|[ぁ-鿿]) | \d{1,2}[．）](?!\d)\s* | （\d{1,2}）\s*
        )(?=\S)""",
    re.VERBOSE,
)
_CAPITAL_MARKER = re.compile(r"[A-Z]\.\s+(?=\S)")
_CLOSERS = "\"'”’»)]」』）*_"
_STOPS = (".", "!", "?", "…", "。", "！", "？", "．")
_INNER_STOP = re.compile(r"\w\w[.!?][\"'”’)]*\s|[。！？].")


class Wording(Protocol):
    """What a language's `sentences` module can tell from the words around a line end."""

    def dangles(self, line: str) -> bool:
        """Whether no sentence would end this way."""

    def opens(self, line: str) -> bool:
        """Whether it starts as only a new sentence would."""


class _Line(NamedTuple):
    text: str
    start: int
    indent: int


def paragraphs(text: str, wording: Wording) -> Iterator[Span]:
    """Each paragraph, title or list item, without its marker. Looks a window ahead at most."""
    start = 0
    while start < len(text):
        end = _window_end(text, start)
        runs = _runs(text[start:end], start)
        if _is_double_spaced(runs):
            runs = [[line for run in runs for line in run]]
        wrap = _wrap_width(runs)
        for run in runs:
            if len(run) > 1:
                yield from _paragraphs_of(run, wrap, wording)
            else:
                line = run[0]
                yield line.start + marker_length(line.text), line.start + len(line.text)
        start = end


def marker_length(line: str) -> int:
    marker = _MARKER.match(line)
    return marker.end() if marker else 0


def _window_end(text: str, start: int) -> int:
    """The first good place to stop looking: a blank line, a line that ends a sentence, any line."""
    far = start + _WINDOW
    if far >= len(text):
        return len(text)
    for cut in (r"\n[ \t\r]*\n", r"(?:[a-z]{5}[.!?]|。)[\r\n]"):
        if found := re.compile(cut).search(text, far, far + _WINDOW):
            return found.end()
    for line_end in "\n\r":
        if (position := text.find(line_end, far)) >= 0:
            return position + 1
    return len(text)


def _runs(window: str, offset: int) -> list[list[_Line]]:
    """The lines, grouped between blank lines and rules."""
    if any(line_end in window for line_end in _OTHER_LINE_ENDS):
        window = _with_line_feeds(window)
    runs: list[list[_Line]] = [[]]
    for raw in window.split("\n"):
        line = raw.strip()
        if line and (line[0].isalnum() or not _RULE.fullmatch(line)):
            indent = raw.find(line[0])
            runs[-1].append(_Line(line, offset + indent, indent))
        elif runs[-1]:
            runs.append([])
        offset += len(raw) + 1
    return runs if runs[-1] else runs[:-1]


def _with_line_feeds(window: str) -> str:
    """The same length, with every line end a line feed."""
    window = window.replace("\r\r\n", "  \n").replace("\r\n", " \n")
    for line_end in _OTHER_LINE_ENDS:
        window = window.replace(line_end, "\n")
    return window


def _stops(line: str) -> bool:
    return line.rstrip(_CLOSERS).endswith(_STOPS)


def _runs_on(line: str, following: str) -> bool:
    return following[0].islower() and not _stops(line)


def _is_double_spaced(runs: Sequence[Sequence[_Line]]) -> bool:
    if len(runs) < 2 or any(len(run) > 1 or len(run[0].text) > _WIDEST_WRAP for run in runs):
        return False
    lines = [run[0].text for run in runs]
    wraps = [len(line) for line, following in pairwise(lines) if _runs_on(line, following)]
    return (
        len(wraps) >= 0.3 * len(lines)
        and min(wraps) >= max(30, 0.6 * max(map(len, lines)))
        and lines[0][0].isupper()
        and _stops(lines[-1])
    )


def _wrap_width(runs: Sequence[Sequence[_Line]]) -> int:
    """The usual length of the lines that plainly wrap, or 0."""
    widths = sorted(
        len(line.text)
        for run in runs
        if len(run) > 1 and _is_punctuated(run)
        for line, following in pairwise(run)
        if _runs_on(line.text, following.text)
    )
    return widths[len(widths) // 2] if widths else 0


def _is_punctuated(run: Sequence[_Line]) -> bool:
    inner_stops = (line for line in run if _INNER_STOP.search(line.text))
    return _stops(run[-1].text) or sum(1 for _ in inner_stops) >= len(run) / 5


def _paragraphs_of(run: Sequence[_Line], wrap: int, wording: Wording) -> Iterator[Span]:
    lines = [line.text for line in run]
    full = _fullness(lines, wrap)
    markers = _markers(lines, full)
    wrapped = _is_wrapped(run, full, markers, wrap)
    first = 0
    for n, (line, following) in enumerate(pairwise(lines)):
        if markers[n + 1]:
            joined = False
        elif wording.dangles(line) and (full[n] or following[0].islower()):
            joined = True
        elif _stops(line):
            joined = (
                wrapped and full[n] and (markers[first] > 0 or run[n + 1].indent <= run[n].indent)
            )
        elif markers[first] and run[n + 1].indent > run[first].indent:
            joined = not wording.opens(following)
        elif following[0].islower():
            joined = (wrapped and full[n]) or _is_broken_sentence(lines, first, n)
        else:
            titles = n == first and (wording.opens(following) or _is_title(line, following))
            joined = wrapped and full[n] and not titles
        if not joined:
            yield run[first].start + markers[first], run[n].start + len(line)
            first = n + 1
    yield run[first].start + markers[first], run[-1].start + len(lines[-1])


def _fullness(lines: Sequence[str], wrap: int) -> list[bool]:
    """For each line but the last, whether the next word would have overflowed it."""
    lengths = sorted(len(line) for line in lines if " " in line or not line.isascii())
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    if len(lines) < 4:
        width = max(width, wrap)
    if not _NARROWEST_WRAP <= width <= _WIDEST_WRAP:
        return [False] * (len(lines) - 1)
    return [
        len(line) + 1 + _first_word_length(following) >= _FULL * width
        for line, following in pairwise(lines)
    ]


def _first_word_length(line: str) -> int:
    """A script without spaces can wrap after any character."""
    return 1 if line[0] >= "\u3000" else len(line.partition(" ")[0])


def _markers(lines: Sequence[str], full: Sequence[bool]) -> list[int]:
    """The length of each line's list marker. A dash or number that a wrap put first is none."""
    found = [_MARKER.match(line) for line in lines]
    capitals = [_CAPITAL_MARKER.match(line) for line in lines]
    letters = "".join(marker[0][0] for marker in capitals if marker)
    if letters.startswith(("AB", "III")):
        found = [marker or capital for marker, capital in zip(found, capitals, strict=True)]
    lengths = [marker.end() if marker else 0 for marker in found]
    kinds = [marker and (marker.lastgroup, marker[0][0].isdigit()) for marker in found]
    for n, marker in enumerate(found):
        if n and marker and marker.lastgroup and full[n - 1]:
            mid_sentence = not (_stops(lines[n - 1]) or lines[n - 1].endswith(":"))
            if mid_sentence and not _has_sibling(found, n) and kinds[n] != kinds[n - 1]:
                lengths[n] = 0
    return lengths


def _has_sibling(markers: Sequence[re.Match[str] | None], n: int) -> bool:
    """Whether a nearby line has the same bullet, or the number before or after."""

    def rank(marker: re.Match[str]) -> int:
        digits = re.findall(r"\d+", marker[0])
        return int(digits[-1]) if digits else ord(marker[0].strip("( ")[0])

    own = markers[n]
    assert own
    step = 0 if own.lastgroup == "bullet" else 1
    nearby = [*markers[max(0, n - 6) : n], *markers[n + 1 : n + 7]]
    siblings = [other for other in nearby if other and abs(rank(other) - rank(own)) == step]
    is_aside = step == 0 and len(siblings) == 1 and own.string[own.end()].islower()
    return bool(siblings) and not (is_aside and not markers[0])


def _is_wrapped(
    run: Sequence[_Line], full: Sequence[bool], markers: Sequence[int], wrap: int
) -> bool:
    """Whether the run is filled to a margin, and not just made of lines of much the same length."""
    open_ends = [n for n in range(len(full)) if not (_stops(run[n].text) or markers[n + 1])]
    filled = [n for n in open_ends if full[n]]
    if not open_ends:
        return wrap > 0
    continued = sum(run[n + 1].text[0].islower() for n in filled)
    unfilled = sum(run[n + 1].text[0].islower() for n in open_ends) - continued
    if not filled or unfilled > len(filled) / 4:
        return False
    shortest = min(len(run[n].text) for n in filled)
    if not _is_punctuated(run):
        return continued > len(open_ends) / 2 and not unfilled and shortest >= 45
    capitalised = sum(
        run[n + 1].text[0].isupper() and not run[n + 1].text.isupper() for n in filled
    )
    if continued or capitalised:
        return continued >= capitalised / 2 or (capitalised <= 2 and (wrap > 0 or shortest >= 40))
    return len(filled) >= len(open_ends) / 2


def _is_broken_sentence(lines: Sequence[str], first: int, n: int) -> bool:
    """Whether ragged lines run from a capital, through lower-case starts, to a full stop."""
    if lines[first][0].islower() or lines[n].endswith(":"):
        return False
    if first == n and lines[n].count(" ") < 2:
        return False
    for line in lines[n + 1 : n + 9]:
        if not line[0].islower():
            return False
        if _stops(line) or _INNER_STOP.search(line):
            return True
    return False


def _is_title(line: str, following: str) -> bool:
    if following.isupper():
        return False
    words = [word for word in line.split() if len(word) > 3]
    return len(words) > 2 and not any(word[0].islower() for word in words)
