"""Plain text → prose: no colour codes, mail quoting, scrapers' leavings or page furniture."""

import re

from engine.reading.decoding import decode
from engine.reading.pages import page_breaks
from engine.reading.prose import Piece, Prose, edited
from engine.reading.sources import ReadOptions, Source

_TERMINAL_CODE = re.compile(
    r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|\][^\x07\x1b\n]*+(?:\x07|\x1b\\)|[()][0-9A-B]|[=>78])"
)
_MAIL_QUOTING = re.compile(r"(?<![^\r\n])>[> ]*+(?<!>(?=[\d=]))")
_QUOTED_LINE = re.compile(r">(?<=[\r\n]>)")
_REACH = 200_000
"""How far to look for a sign of trouble that is slow to look for."""
_SCRAPED_PARAGRAPH_END = re.compile(r"(?:<br ?/?> ?){2,}+")
_MANGLED = {
    **dict.fromkeys(("&quot;", "&#34;", "&#034;", "&#x22;"), '"'),
    **dict.fromkeys(("&apos;", "&#39;", "&#039;", "&#x27;"), "'"),
    **{"&lsquo;": "‘", "&rsquo;": "’", "&ldquo;": "“", "&rdquo;": "”"},
    **{f"&#{ord(mark)};": mark for mark in "‘’“”"},
    **{mark.encode().decode("cp1252", "ignore"): mark for mark in "‘’“–—…•£é”"},
}
"""Marks as scrapers leave them, and as Excel saves them once it has misread UTF-8."""
_MANGLED_MARK = re.compile("|".join(_MANGLED))


def prose(source: Source, options: ReadOptions) -> Prose:
    return plain_prose(decode(source.content(), source.name, options.encoding))


def plain_prose(text: str) -> Prose:
    edits: list[Piece] = []
    if "\x1b" in text:
        edits += (("", *code.span()) for code in _TERMINAL_CODE.finditer(text))
    if text.startswith(">") or _QUOTED_LINE.search(text, 0, _REACH):
        edits += (("", *signs.span()) for signs in _MAIL_QUOTING.finditer(text))
    if "<br" in text:
        edits += (("\n\n", *tags.span()) for tags in _SCRAPED_PARAGRAPH_END.finditer(text))
    if _MANGLED_MARK.search(text, 0, _REACH):
        edits += ((_MANGLED[mark[0]], *mark.span()) for mark in _MANGLED_MARK.finditer(text))
    if "\f" in text:
        edits += page_breaks(text)
    return edited(text, edits) if edits else Prose(text, text)


def without_terminal_codes(text: str) -> str:
    return _TERMINAL_CODE.sub("", text) if "\x1b" in text else text
