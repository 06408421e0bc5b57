"""Which sentences begin inside a quotation.

A quotation counts only once it is seen to close, or to go on in the newspaper way, with a new
opening mark on its next paragraph. So a stray mark changes nothing.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from engine.canonical import canonical, spellings
from engine.documents import Sentence
from engine.languages import Language

_LONGEST = 40
"""Sentences after which an unclosed mark is taken for a stray."""
_LONGEST_UNMARKED_PARAGRAPH = 4
"""Where input gives no paragraphs, a new opening mark this soon is taken to start the next."""
_BEFORE_OPENING = " ([{—–-:\"“‘'`"
_ELISION = re.compile(r"(?i)\d\d|(?:em|tis|twas|til|cause|n)\b")

_Roles = dict[str, tuple[str, bool | None]]
_Mark = tuple[str, bool, int]
"""Its kind, whether it opens, and its position."""


def mark_quoted(sentences: Iterable[Sentence], language: Language) -> Iterator[Sentence]:
    pattern, roles = _pattern(language), _roles(language)
    held: list[Sentence] = []
    open_kind = None
    for sentence in sentences:
        if open_kind:
            held.append(sentence)
        else:
            yield sentence
        marks = _marks(first, roles) if (first := pattern.search(sentence.text)) else ()
        for kind, opens, position in marks:
            if kind == open_kind:
                inside = not opens or (position == 0 and _carries_on(held))
                yield from (one._replace(quoted=True) for one in held) if inside else held
                held, open_kind = [], kind if opens else None
            elif opens and (not open_kind or _shows_a_stray(kind, marks, open_kind)):
                yield from held
                held, open_kind = [], kind
        if len(held) >= _LONGEST:
            yield from held
            held, open_kind = [], None
    yield from held


def _shows_a_stray(kind: str, marks: Sequence[_Mark], open_kind: str) -> bool:
    """Single marks are often apostrophes, and yield to a quotation that outlasts a sentence."""
    closes = any(mark[:2] == (kind, False) for mark in marks[-_LONGEST:])
    return open_kind == "'" and not closes


def _carries_on(held: list[Sentence]) -> bool:
    if not held or any(sentence.opens_paragraph for sentence in held[:-1]):
        return False
    return held[-1].opens_paragraph or len(held) <= _LONGEST_UNMARKED_PARAGRAPH


@cache
def _pattern(language: Language) -> re.Pattern[str]:
    """Quotation marks however they are typed, but no apostrophe inside a word."""
    marks = "".join(spellings(mark) for pair in language.quotation_marks for mark in pair)
    single = spellings("'")
    return re.compile(rf"[{marks}](?:(?<=``)|(?<=`)`|(?<=')'|(?<!\w[{single}])|(?!\w))")


@cache
def _roles(language: Language) -> _Roles:
    """Each mark's kind, and whether it opens; None where only its neighbours can tell."""
    roles: _Roles = {}
    for opening, closing in (map(canonical, pair) for pair in language.quotation_marks):
        for mark in spellings(opening) + spellings(closing):
            roles[mark] = opening, None if opening == closing else canonical(mark) == opening
    return roles | {"``": ('"', True), "''": ('"', None)}


def _marks(first: re.Match[str], roles: _Roles) -> list[_Mark]:
    marks = []
    text = first.string
    for found in first.re.finditer(text, first.start()):
        start, end = found.span()
        kind, opens = roles[found[0]]
        if opens is None:
            opens = _opens(text, start, end, kind)
        if opens is not None:
            marks.append((kind, opens, start))
    return marks


def _opens(text: str, start: int, end: int, kind: str) -> bool | None:
    """By its neighbours; None for an apostrophe, or a straight mark with space on both sides."""
    before, after = text[start - 1 : start], text[end : end + 1]
    if before == after == " ":
        return {"“": True, "”": False}.get(text[start])
    opens = before in _BEFORE_OPENING and after != "" and (start == 0 or after not in " ,)")
    if kind == "'" and (_ELISION.match(text, end) if opens else before in "sS" and after == " "):
        return None
    return opens
