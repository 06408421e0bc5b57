"""Where paragraphs, titles and list items begin and end in plain text."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.canonical import Span
from engine.reading.list_markers import without_marker
from engine.reading.wraps import (
    WIDEST_WRAP,
    Line,
    Run,
    Wording,
    paragraphs_of,
    runs_on,
    stops,
    wrap_width,
)

_WINDOW = 30_000
_OTHER_LINE_ENDS = "\r\v\f\x85\u2028\u2029"
_RULE = re.compile(r"[-=_*`~#+·•—–─━═.|\s]+")


def paragraphs(text: str, wording: Wording) -> Iterator[Span]:
    """Each paragraph, title or list item, without its marker. Looks a window ahead at most."""
    if text[:1].isalpha() and len(text) < _WINDOW and text.isprintable():  # A table's usual cell.
        yield without_marker(text, 0, len(text))
        return
    start = 0
    while start < len(text):
        end = _window_end(text, start)
        runs = _runs(text[start:end], start)
        if _is_double_spaced(runs):
            runs = [[line for run in runs for line in run]]
        wrap = wrap_width(runs)
        for run in runs:
            if len(run) > 1:
                yield from paragraphs_of(run, wrap, wording)
            else:
                line = run[0]
                yield without_marker(text, line.start, line.start + len(line.text))
        start = end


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


def _runs(window: str, offset: int) -> list[list[Line]]:
    """The lines, grouped between blank lines and rules."""
    if any(line_end in window for line_end in _OTHER_LINE_ENDS):
        window = _with_line_feeds(window)
    runs: list[list[Line]] = [[]]
    for raw in window.split("\n"):
        line = raw.strip()
        if line and (line[0].isalnum() or not _RULE.fullmatch(line)):
            indent = raw.find(line[0])
            runs[-1].append(Line(line, offset + indent, indent))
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


def _is_double_spaced(runs: Sequence[Run]) -> bool:
    if len(runs) < 2 or any(len(run) > 1 or len(run[0].text) > WIDEST_WRAP for run in runs):
        return False
    lines = [run[0].text for run in runs]
    wraps = [len(line) for line, following in pairwise(lines) if runs_on(line, following)]
    return (
        len(wraps) >= 0.3 * len(lines)
        and min(wraps) >= max(30, 0.6 * max(map(len, lines)))
        and lines[0][0].isupper()
        and stops(lines[-1])
    )
