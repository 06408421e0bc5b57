"""CSV and TSV in which text stays text when a spreadsheet opens it."""

import csv
import re
from collections.abc import Iterable
from typing import TextIO

from engine.printable import printable

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_PLAIN_NUMBER = re.compile(r"\s*[+-]?[\d.,]*(?:[eE][+-]?\d+)?%?\s*")


def write_rows(out: TextIO, rows: Iterable[Iterable[object]], delimiter: str = ",") -> None:
    # Only with both characters as the line end does the writer quote a cell that holds either.
    writer = csv.writer(
        out, delimiter=delimiter, lineterminator="\r\n" if delimiter == "," else "\n"
    )
    writer.writerows([guarded(c) if isinstance(c, str) else c for c in row] for row in rows)


def guarded(cell: str) -> str:
    is_formula = _FORMULA.match(cell) and not _PLAIN_NUMBER.fullmatch(cell)
    return printable(f"'{cell}" if is_formula else cell)


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell.lstrip("'")) else cell


def reversible(cell: str) -> str:
    """For a cell that is read back: `unguarded` must not take an apostrophe of its own."""
    return cell if unguarded(cell) == cell else f"'{cell}"
