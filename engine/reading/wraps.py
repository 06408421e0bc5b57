"""Whether a single line end is a wrap or a break.

It is a wrap when the words say so, or when the line is too full to have held the next word and its
neighbours wrap too.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

from engine.canonical import Span
from engine.reading.list_markers import marker_lengths
from engine.reading.vocabulary import is_ordinary

WIDEST_WRAP = 200
_NARROWEST_WRAP = 20
_DEEPEST_INDENT = 8
_FULL = 0.8
"""Proportional type and wrapping by hand leave lines this much short of the longest."""
_BRIMFUL = 0.93
"""What it takes where a title is as likely as a wrap, or where any character could have fitted."""

_UNSPACED = "[ぁ-鿿]{2}"
_NARROW = re.compile("[ -~]")
_CLOSERS = "\"'”’»)]」』）*_"
_STOPS = (".", "!", "?", "…", "。", "！", "？", "．")
_INNER_STOP = re.compile(r"[.!?](?<=\w\w.)[\"'”’)]*\s|[。！？].")
_LONE_CAPITAL = re.compile(r"([A-Z][a-z]+)(?:['’]s)?,? (?![A-Z][a-z]|\d)")


class Wording(Protocol):
    """What a language's `sentences` module can tell from the words around a line end."""

    def dangles(self, line: str) -> bool:
        """Whether a sentence would seldom end this way."""

    def opens(self, line: str) -> bool:
        """Whether it starts as only a new sentence would."""


class Line(NamedTuple):
    text: str
    start: int
    indent: int


Run = Sequence[Line]
"""Lines with no blank one between them."""


def stops(line: str) -> bool:
    return line.rstrip(_CLOSERS).endswith(_STOPS)


def runs_on(line: str, following: str) -> bool:
    return following[0].islower() and not stops(line)


def wrap_width(runs: Sequence[Run]) -> int:
    """The usual length of the lines that plainly wrap, or 0."""
    widths = sorted(
        len(line.text)
        for run in runs
        if len(run) > 1 and _is_punctuated([line.text for line in run])
        for line, following in pairwise(run)
        if runs_on(line.text, following.text)
    )
    return widths[len(widths) // 2] if widths else 0


def paragraphs_of(run: Run, usual_width: int, wording: Wording) -> Iterator[Span]:
    lines = [line.text for line in run]
    fullness = _fullness(run, usual_width)
    full = [share >= _FULL for share in fullness]
    stopped = [stops(line) for line in lines]
    punctuated = _is_punctuated(lines)
    markers = marker_lengths(
        lines,
        [
            punctuated and full[n] and not stopped[n] and lines[n][-1] != ":"
            for n in range(len(full))
        ],
    )
    open_ends = [n for n in range(len(full)) if not (stopped[n] or markers[n + 1])]
    wrapped = _is_wrapped(lines, open_ends, fullness, punctuated, usual_width, wording)
    first = 0
    for n, (line, following) in enumerate(pairwise(lines)):
        goes_on = following[0].islower()
        if markers[n + 1]:
            joined = False
        elif markers[first] and run[n + 1].indent > run[first].indent:
            joined = stopped[n] or not wording.opens(following) or wording.dangles(line)
        elif markers[first] and run[n].indent > run[first].indent:  # The hanging indent ends.
            joined = False
        elif wording.dangles(line) and (
            (punctuated and full[n] and (wrapped or not wording.opens(following)))
            or (goes_on and (punctuated or lines[first][0].isupper()))
        ):
            joined = True
        elif stopped[n]:
            joined = wrapped and full[n] and run[n + 1].indent <= run[n].indent
        elif goes_on:
            joined = (full[n] and (wrapped or markers[first] > 0)) or _is_broken_sentence(
                lines, first, n
            )
        else:
            is_title = n == first and _is_title(line, following, fullness[n], wording)
            joined = wrapped and full[n] and not is_title
        if not joined:
            yield run[first].start + markers[first], run[n].start + len(line)
            first = n + 1
    yield run[first].start + markers[first], run[-1].start + len(lines[-1])


def _is_unspaced(line: str) -> bool:
    return not line.isascii() and line.count(" ") < 5 and re.search(_UNSPACED, line) is not None


def _is_punctuated(lines: Sequence[str]) -> bool:
    if stops(lines[-1]) or lines[-1].endswith(":"):
        return True
    return sum(stops(line) or bool(_INNER_STOP.search(line)) for line in lines) >= len(lines) / 5


def _fullness(run: Run, usual_width: int) -> list[float]:
    """For each line but the last, how much of the width it would take with the next word on it."""
    margin = min(line.indent for line in run)
    lengths = [len(line.text) + min(line.indent - margin, _DEEPEST_INDENT) for line in run]
    is_unspaced = _is_unspaced(run[0].text)
    # A lone address or number can overshoot the margin.
    ranked = sorted(
        n for n, line in zip(lengths, run, strict=True) if is_unspaced or " " in line.text
    )
    if len(ranked) > 3 and ranked[-1] > 1.15 * ranked[-2]:  # So can a line that was edited later.
        ranked.pop()
    width = ranked[len(ranked) * 9 // 10] if ranked else 0
    if len(run) < 4:
        width = max(width, usual_width)
    if not (_NARROWEST_WRAP * (0.7 if is_unspaced else 1) <= width <= WIDEST_WRAP):
        return [0] * (len(run) - 1)
    shares = []
    for length, (line, following) in zip(lengths, pairwise(run), strict=False):
        if is_unspaced:
            share = (length + 2) / width  # It can wrap anywhere, except before closing marks.
            shares.append(share if share >= _BRIMFUL or _NARROW.search(line.text) else 0)
        else:
            shares.append((length + 1 + len(following.text.partition(" ")[0])) / width)
    return shares


def _is_wrapped(
    lines: Sequence[str],
    open_ends: Sequence[int],
    fullness: Sequence[float],
    punctuated: bool,
    usual_width: int,
    wording: Wording,
) -> bool:
    """Whether the run is filled to a margin, and not just made of lines of much the same length."""
    if not open_ends:
        return usual_width > 0
    filled = [n for n in open_ends if fullness[n] >= _FULL]
    continued = sum(lines[n + 1][0].islower() for n in filled)
    ragged = sum(lines[n + 1][0].islower() for n in open_ends) - continued
    if not filled or ragged > len(filled) / 4:
        return False
    mostly_filled = len(filled) >= 0.6 * sum(n > 0 or n in filled[:1] for n in open_ends)
    if _is_unspaced(lines[0]):
        return punctuated and mostly_filled
    shortest = min(len(lines[n]) for n in filled)
    capitalised = sum(lines[n + 1][0].isupper() and not lines[n + 1].isupper() for n in filled)
    if not punctuated:
        if lines[0][0].islower():  # Only an exact margin tells a transcript from a list of remarks.
            widest = max(map(len, lines))
            is_exact = all(
                len(line) + len(rest.split()[0]) >= widest for line, rest in pairwise(lines)
            )
            return is_exact and shortest >= 45 and len(lines) > 3
        return continued > len(open_ends) / 2 and not ragged and shortest >= 30
    if continued:
        return continued >= capitalised / 3
    if capitalised:  # Names may start a line or two, but not every line.
        is_even = min(fullness[1:], default=1) >= (_FULL if len(lines) <= 3 else _BRIMFUL)
        unexplained = capitalised - sum(wording.dangles(lines[n]) for n in filled)
        return unexplained <= 2 and is_even and (usual_width > 0 or shortest >= 40)
    return mostly_filled


def _is_broken_sentence(lines: Sequence[str], first: int, n: int) -> bool:
    """Whether ragged lines run from a capital, through lower-case starts, to a full stop."""
    if lines[first][0].islower() or lines[n].endswith(":"):
        return False
    if first == n and lines[n].count(" ") < 2:
        return False
    for line in lines[n + 1 : n + 9]:
        if not line[0].islower():
            return False
        if stops(line) or _INNER_STOP.search(line):
            return True
    return False


def _starts_afresh(line: str, following: str) -> bool:
    """Whether the next word has a capital that only the start of a sentence would explain."""
    found, last = _LONE_CAPITAL.match(following), line.rpartition(" ")[2]
    in_a_name = last.istitle() and is_ordinary(last)
    return found is not None and is_ordinary(found[1]) and not in_a_name


def _is_title(line: str, following: str, fullness: float, wording: Wording) -> bool:
    if _INNER_STOP.search(line) or _is_unspaced(line):
        return False
    if fullness < _BRIMFUL or wording.opens(following) or _starts_afresh(line, following):
        return True
    words = [word for word in line.split() if len(word) > 3]
    in_title_case = len(words) > 3 and all(word[0].isupper() for word in words)
    return in_title_case and not (following.isupper() or wording.opens(line))
