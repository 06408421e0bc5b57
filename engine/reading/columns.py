"""Which columns of a table hold the text and the labels."""

import re
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from engine.errors import UserError
from engine.reading.headers import Rows, find_header, is_question, key_of, names_text, word_count
from engine.reading.labels import is_label
from engine.reading.sources import ReadOptions

_PROSE_WORDS = 2.5
_TICK_BOX = re.compile(
    r"(?i)(?:[a-z]+ ){0,4}(?:dis|un)?(?:agree|satisfied|likely|important|useful|applicable)"
)


class NoTextColumnError(UserError):
    """The table has nothing to read, which is no fault in one sheet among several."""


class Columns(NamedTuple):
    headers: list[str]
    first_row: int
    text: int
    label: int | None


def find_columns(rows: Rows, name: str, places: Sequence[str], options: ReadOptions) -> Columns:
    """From a table's first rows, each of which `places` names for messages."""
    top, first_row = find_header(rows, options.column)
    headers = [str(n + 1) for n in range(len(rows[first_row]))] if top is None else list(rows[top])
    values = [
        [cell for row in rows[first_row:] for cell in row[n : n + 1] if cell.strip()]
        for n in range(len(headers))
    ]
    label = _label_column(headers, values, options.labelled)
    if options.labelled and label is None:
        raise UserError(
            f"{places[first_row if top is None else top]}: has no label column; "
            "add one named label, holding fact, reported and author, or subj and obj"
        )
    if options.column is None:
        text = _text_column(headers, values, label, name)
    else:
        text = _named_column(headers, options.column, name)
    return Columns(headers, first_row, text, label)


def _label_column(headers: Sequence[str], values: Rows, required: bool) -> int | None:
    holding_labels = [n for n, cells in enumerate(values) if cells and all(map(is_label, cells))]
    for n, header in enumerate(headers):
        if key_of(header) == "label" and (required or n in holding_labels):
            return n
    return holding_labels[0] if required and len(holding_labels) == 1 else None


def _named_column(headers: Sequence[str], column: str, name: str) -> int:
    exact = [n for n, header in enumerate(headers) if header == column]
    found = exact or [n for n, header in enumerate(headers) if key_of(header) == key_of(column)]
    if len(found) > 1:
        numbers = " or ".join(str(n + 1) for n in found)
        raise UserError(f"{name}: several columns are named {column!r}; pass --column {numbers}")
    if found:
        return found[0]
    if column.isdecimal() and 1 <= int(column) <= len(headers):
        return int(column) - 1
    has_other_text = any(names_text(header, None) for header in headers)
    error = UserError if has_other_text else NoTextColumnError
    raise error(f"{name}: has no column {column!r}; {_choices(headers)}")


def _text_column(headers: Sequence[str], values: Rows, label: int | None, name: str) -> int:
    if len(headers) == 1:
        return 0
    words = {
        n: fmean(map(word_count, cells[:100]))
        for n, cells in enumerate(values)
        if cells and n != label and not _is_scale(cells[:100])
    }
    named = [n for n, header in enumerate(headers) if names_text(header, None)]
    prose = sorted((n for n in words if words[n] >= _PROSE_WORDS), key=words.__getitem__)
    if len(prose) > 1 and words[prose[-2]] < min(5, words[prose[-1]] / 2):
        prose = prose[-1:]  # The others are names, places or titles.
    worded = [n for n in words if words[n] >= 1]
    asked = [n for n in prose if n in named or is_question(headers[n])]
    for candidates in (asked if set(asked) & set(named) else prose, named, worded):
        if len(candidates) == 1:
            return candidates[0]
        if candidates:
            break
    error = UserError if prose else NoTextColumnError
    raise error(f"{name}: it is not clear which column holds the text; {_choices(headers)}")


def _is_scale(cells: Sequence[str]) -> bool:
    """Whether these are ticks on a scale, such as "Not at all satisfied", and no one's words."""
    return sum(bool(_TICK_BOX.fullmatch(cell.strip())) for cell in cells) > len(cells) / 2


def _choices(headers: Sequence[str]) -> str:
    names = [" ".join(header.split()) or str(n + 1) for n, header in enumerate(headers)]
    return f"pass --column with one of: {', '.join(repr(name) for name in names[:50])}"
