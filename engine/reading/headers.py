"""Which row of a table is its header, if it has one."""

import re
from collections import Counter
from collections.abc import Sequence

from engine.canonical import canonical
from engine.reading.labels import is_label

Rows = Sequence[Sequence[str]]

_TITLE_ROWS = 20
_TEXT_HEADER = re.compile(
    r"(?:(?:full|review|comment|free|raw) )?"
    r"(?:text|sentence|comment|review|feedback|answer|response|body|content|message|tweet|opinion)s?"
    r"|本文|文|テキスト|コメント|感想|回答|ご?意見|自由記述"
)
_WORD = re.compile(r"[A-Za-zÀ-῿][\w'’]*|[぀-힣]{1,2}")
_ADDRESS = re.compile(r"\S+[@/]\S+")
_NUMBER = re.compile(r"[-+]?\d[\d.,:/ -]*")
_STOPS = (".", "!", "。", "！")
_PROMPT = re.compile(
    r"(?i)\b(?:please|your?)\b|^(?:tell|describe|explain|give|share|list|add)\b|ください"
)
_FIELD_NAME = re.compile(r"(?i).*\b(?:id|name|date|time|timestamp|email)|q\d+")


def find_header(rows: Rows, column: str | None) -> tuple[int | None, int]:
    """The header's row, or None if the table has none, and the first row of data."""
    column = None if column and column.isdecimal() else column  # Any id could equal a number.
    top = _top_row(rows, column)
    if _is_data(rows[top], rows[top + 1 :], column):
        return None, top
    return top, top + 1 + _subheader_rows(rows[top + 1 : top + 3])


def key_of(header: str) -> str:
    return " ".join(canonical(header).replace("_", " ").split())


def names_text(cell: str, column: str | None) -> bool:
    return key_of(cell) == key_of(column) if column else bool(_TEXT_HEADER.fullmatch(key_of(cell)))


def is_question(header: str) -> bool:
    return header.rstrip().endswith(("?", "？"))


def word_count(cell: str) -> int:
    return len(_WORD.findall(_ADDRESS.sub("", cell[:300]) if cell.isascii() else cell[:300]))


def _top_row(rows: Rows, column: str | None) -> int:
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
            # "Feedback" is also a value, but not in a row that has only titles and notes above it.
            as_full = (rows[above] for above in range(n) if filled[above] >= filled[n])
            if not _is_numbered(row) and all(map(_is_note, as_full)):
                return n
    for n, row in enumerate(rows[:_TITLE_ROWS]):
        has_unnamed_index = filled[n] > 1 and not row[0].strip()
        if filled[n] + has_unnamed_index >= needed:
            return n
    return 0


def _is_numbered(row: Sequence[str]) -> bool:
    return bool(_NUMBER.fullmatch(row[0].strip()))


def _is_note(row: Sequence[str]) -> bool:
    """A title alone, or a name and its value, such as when the table was exported."""
    first, *others = filter(None, map(str.strip, row))
    if not others:
        return word_count(first) > 0 and not first.endswith(_STOPS) and not is_question(first)
    return first.endswith(":") or (len(others) == 1 and any(map(str.isdigit, others[0][:2])))


def _is_data(row: Sequence[str], below: Rows, column: str | None) -> bool:
    """Whether the table has no header. A survey's headers can be sentences, but not numbers."""
    if any(names_text(cell, column) for cell in row) and not _is_numbered(row):
        return False
    if len(row) == 1:
        words = word_count(row[0])
        is_remark = words > 3 and row[0][0].islower() and not is_question(row[0])
        return _is_answer(row[0]) or is_remark or (words > 1 and not below)
    if any(map(_FIELD_NAME.fullmatch, (key_of(cell) for cell in row if word_count(cell) < 3))):
        return False
    if _recurs(row, below) or any(_heads_its_like(row, n, below) for n in range(len(row))):
        return True
    if max(map(word_count, row)) < 2:
        return False
    others = [cell.strip() for cell in row if word_count(cell) < 2]
    values = sum(bool(_NUMBER.fullmatch(cell)) or is_label(cell) for cell in others)
    return values > 0 and (values >= len(others) / 2 or _is_numbered(row))


def _is_answer(cell: str) -> bool:
    return word_count(cell) > 1 and cell.rstrip().endswith(_STOPS) and not _PROMPT.search(cell)


def _recurs(row: Sequence[str], below: Rows) -> bool:
    """Whether a cell is also a value of its column, other than in a repeat of the whole row."""
    others = (other for other in below if other != row)
    return any(a == b and a.strip() for other in others for a, b in zip(row, other, strict=False))


def _heads_its_like(row: Sequence[str], column: int, below: Rows) -> bool:
    """A statement to agree with heads ticks or numbers; an answer heads other answers."""
    cells = (cell for other in below[:_TITLE_ROWS] for cell in other[column : column + 1])
    return _is_answer(row[column]) and any(map(_is_answer, cells))


def _subheader_rows(rows: Rows) -> int:
    """Qualtrics writes two more rows under the header, and SurveyMonkey one."""
    if any(cell.startswith('{"ImportId"') for row in rows[1:] for cell in row):
        return 2
    return int(any("Open-Ended Response" in row for row in rows[:1]))
