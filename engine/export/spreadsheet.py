"""Keeping text from running as a formula when a CSV or TSV file is opened in a spreadsheet."""

import re

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_PLAIN_NUMBER = re.compile(r"\s*[+-]?[\d.,]*(?:[eE][+-]?\d+)?%?\s*")


def guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) and not _PLAIN_NUMBER.fullmatch(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and guarded(cell[1:]) == cell else cell
