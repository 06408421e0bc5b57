"""Plain text → prose, by taking out colour codes, mail quoting and page furniture."""

import re

from engine.reading.pages import page_breaks
from engine.reading.prose import Piece, Prose, edited

_TERMINAL_CODE = re.compile(
    r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|\][^\x07\x1b\n]*+(?:\x07|\x1b\\)|[()][0-9A-B]|[=>78])"
)
_MAIL_QUOTING = re.compile(r"(?<![^\r\n])>[> ]*+(?<!>(?=[\d=]))")
_QUOTED_LINE = re.compile(r">(?<=[\r\n]>)")
_MAIL_QUOTING_REACH = 200_000
_SCRAPED_PARAGRAPH_END = re.compile(r"(?:<br ?/?> ?){2,}+")


def plain_prose(text: str) -> Prose:
    edits: list[Piece] = []
    if "\x1b" in text:
        edits += (("", *code.span()) for code in _TERMINAL_CODE.finditer(text))
    if text.startswith(">") or _QUOTED_LINE.search(text, 0, _MAIL_QUOTING_REACH):
        edits += (("", *marks.span()) for marks in _MAIL_QUOTING.finditer(text))
    if "<br" in text:
        edits += (("\n\n", *tags.span()) for tags in _SCRAPED_PARAGRAPH_END.finditer(text))
    if "\f" in text:
        edits += page_breaks(text)
    return edited(text, edits) if edits else Prose(text, text)


def without_terminal_codes(text: str) -> str:
    return _TERMINAL_CODE.sub("", text) if "\x1b" in text else text
