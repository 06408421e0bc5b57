"""Which row of a table is its header, and which columns hold the text and the labels."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from engine.canonical import canonical
from engine.errors import UserError
from engine.reading.labels import is_label
from engine.reading.sources import ReadOptions

Rows = Sequence[Sequence[str]]

_TITLE_ROWS = 20
_PROSE_WORDS = 2.5
_TEXT_HEADER = re.compile(
    r"(?:(?:full|review|comment|free|raw) )?"
    r"(?:text|sentence|comment|review|feedback|answer|response|body|content|message|tweet|opinion)s?"
    r"|本文|文|テキスト|コメント|感想|回答|ご?意見|自由記述"
)
_WORD = re.compile(r"[A-Za-zÀ-῿][\w'’]*|[぀-힣]{1,2}")
_ADDRESS = re.compile(r"\S+[@/]\S+")
_NUMBER = re.compile(r"[-+]?\d[\d.,:/ -]*")


class NoTextColumnError(UserError):
    """The table has nothing to read, which is no fault in one sheet among several."""


class Columns(NamedTuple):
    headers: list[str]
    first_row: int
    text: int
    label: int | None


def find_columns(rows: Rows, name: str, places: Sequence[str], options: ReadOptions) -> Columns:
    """From a table's first rows, each of which `places` names for messages."""
    top = _header_row(rows, options.column)
    headers = list(rows[top])
    if _is_data(headers, rows[top + 1 :], options.column):
        headers, first_row = [str(n + 1) for n in range(len(headers))], top
    else:
        first_row = top + 1
    values = [
        [cell for row in rows[first_row:] for cell in row[n : n + 1] if cell.strip()]
        for n in range(len(headers))
    ]
    label = _label_column(headers, values, options.labelled)
    if options.labelled and label is None:
        raise UserError(
            f"{places[top]}: has no label column; add one named label, "
            "holding fact, reported and author, or subj and obj"
        )
    if options.column is None:
        text = _text_column(headers, values, label, name)
    else:
        text = _named_column(headers, options.column, name)
    return Columns(headers, first_row, text, label)


def _key(header: str) -> str:
    return " ".join(canonical(header).replace("_", " ").split())


def names_text(cell: str, column: str | None) -> bool:
    return _key(cell) == _key(column) if column else bool(_TEXT_HEADER.fullmatch(_key(cell)))


def _header_row(rows: Rows, column: str | None) -> int:
    """Titles and notes above the header fill fewer cells than the table's rows do."""
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    counts = Counter(filter(None, filled))
    usual = max(counts, key=lambda count: (counts[count], count))
    if filled[0] == 1 and names_text(rows[0][0], column) and len(rows[0]) == 1:
        return 0
    needed = max(
        usual, min(2, max(filled[:_TITLE_ROWS])) if counts[1] < 4 or len(rows[0]) > 1 else 1
    )
    for n, row in enumerate(rows[:_TITLE_ROWS]):
        if filled[n] >= min(needed, 2) and any(names_text(cell, column) for cell in row):
            return n
    for n, row in enumerate(rows[:_TITLE_ROWS]):
        has_unnamed_index = filled[n] > 1 and not row[0].strip()
        if filled[n] + has_unnamed_index >= needed:
            return n
    return 0


def _is_data(row: Sequence[str], below: Rows, column: str | None) -> bool:
    """Whether the table has no header. A survey's headers can be sentences, but not numbers."""
    if any(names_text(cell, column) for cell in row) or max(map(_words, row)) < 2:
        return False
    if len(row) == 1:
        return row[0].rstrip().endswith((".", "!", "。", "！")) or not below
    others = [cell.strip() for cell in row if _words(cell) < 2]
    values = sum(bool(_NUMBER.fullmatch(cell)) or is_label(cell) for cell in others)
    return values > 0 and (values >= len(others) / 2 or bool(_NUMBER.fullmatch(row[0])))


def _words(cell: str) -> int:
    return len(_WORD.findall(_ADDRESS.sub("", cell[:300]) if cell.isascii() else cell[:300]))


def _label_column(headers: Sequence[str], values: Rows, required: bool) -> int | None:
    holding_labels = [n for n, cells in enumerate(values) if cells and all(map(is_label, cells))]
    for n, header in enumerate(headers):
        if _key(header) == "label" and (required or n in holding_labels):
            return n
    return holding_labels[0] if required and len(holding_labels) == 1 else None


def _named_column(headers: Sequence[str], column: str, name: str) -> int:
    exact = [n for n, header in enumerate(headers) if header == column]
    found = exact or [n for n, header in enumerate(headers) if _key(header) == _key(column)]
    if len(found) > 1:
        numbers = " or ".join(str(n + 1) for n in found)
        raise UserError(f"{name}: several columns are named {column!r}; pass --column {numbers}")
    if found:
        return found[0]
    if column.isdecimal() and 1 <= int(column) <= len(headers):
        return int(column) - 1
    raise NoTextColumnError(f"{name}: has no column {column!r}; {_choices(headers)}")


def _text_column(headers: Sequence[str], values: Rows, label: int | None, name: str) -> int:
    if len(headers) == 1:
        return 0
    words = {
        n: fmean(map(_words, cells[:100])) for n, cells in enumerate(values) if cells and n != label
    }
    named = [n for n, header in enumerate(headers) if names_text(header, None)]
    prose = sorted((n for n in words if words[n] >= _PROSE_WORDS), key=words.__getitem__)
    if len(prose) > 1 and words[prose[-2]] < min(5, words[prose[-1]] / 2):
        prose = prose[-1:]  # The others are names, places or titles.
    worded = [n for n in words if words[n] >= 1]
    for candidates in ([n for n in prose if n in named], prose, named, worded):
        if len(candidates) == 1:
            return candidates[0]
        if candidates:
            break
    error = UserError if prose else NoTextColumnError
    raise error(f"{name}: it is not clear which column holds the text; {_choices(headers)}")


def _choices(headers: Sequence[str]) -> str:
    names = [" ".join(header.split()) or str(n + 1) for n, header in enumerate(headers)]
    return f"pass --column with one of: {', '.join(repr(name) for name in names[:50])}"
