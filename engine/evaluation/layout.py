"""Paragraphs and tables in plain text, for a terminal of 80 columns."""

import textwrap
from collections.abc import Iterator, Sequence
from math import isnan
from unicodedata import east_asian_width

from engine.printable import one_line

WIDTH = 80
MARK = "*"
MEASURE_TITLES = {
    "precision": "precision",
    "recall": "recall",
    "f": "F",
    "accuracy": "accuracy",
    "macro_f1": "macro-F1",
}


def paragraph(text: str, indent: int = 0) -> Iterator[str]:
    text = one_line(text)
    widest = 2 if any(east_asian_width(character) in "WF" for character in text) else 1
    for line in textwrap.wrap(text, (WIDTH - indent) // widest, break_on_hyphens=False):
        yield " " * indent + line


def table(rows: Sequence[Sequence[str]], marked: int | None = None) -> Iterator[str]:
    """Names at the left, figures at the right. The row numbered `marked` gets a mark."""
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    for number, (name, *figures) in enumerate(rows):
        cells = [name.ljust(first), *map(str.rjust, figures, others)]
        yield f"{MARK if number == marked else ' '} {'  '.join(cells)}".rstrip()


def percent(value: float | None) -> str:
    return "-" if value is None or isnan(value) else f"{100 * value:.1f}"
