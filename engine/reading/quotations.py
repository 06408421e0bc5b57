"""Which sentences begin inside a quotation.

A quotation counts only once it is seen to close, or to go on in the newspaper way, with a new
opening mark on its next paragraph. So a stray mark changes nothing.
"""

import re
from collections.abc import Iterable, Iterator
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


def mark_quoted(sentences: Iterable[Sentence], language: Language) -> Iterator[Sentence]:
    find_marks = _marks(language).finditer
    held: list[Sentence] = []
    open_kind = None
    for sentence in sentences:
        marks = [_role(mark, language) for mark in find_marks(sentence.text)]
        if not marks and not open_kind:
            yield sentence
            continue
        if open_kind:
            held.append(sentence)
        else:
            yield sentence
        for kind, opens, position in filter(None, marks):
            if kind == open_kind:
                inside = not opens or (position == 0 and _carries_on(held))
                yield from (one._replace(quoted=True) for one in held) if inside else held
                held, open_kind = [], kind if opens else None
            elif opens and open_kind in (None, "'") and not _closes_later(kind, marks, open_kind):
                yield from held
                held, open_kind = [], kind
        if len(held) >= _LONGEST:
            yield from held
            held, open_kind = [], None
    yield from held


_Role = tuple[str, bool, int]


def _closes_later(kind: str, marks: list[_Role | None], open_kind: str | None) -> bool:
    """Whether this is a whole quotation inside single marks, not a sign that those were stray."""
    return open_kind is not None and any(mark and mark[:2] == (kind, False) for mark in marks)


def _carries_on(held: list[Sentence]) -> bool:
    if not held or any(sentence.opens_paragraph for sentence in held[:-1]):
        return False
    return held[-1].opens_paragraph or len(held) <= _LONGEST_UNMARKED_PARAGRAPH


@cache
def _marks(language: Language) -> re.Pattern[str]:
    """Quotation marks however they are typed, but no apostrophe inside a word."""
    marks = "".join(spellings(mark) for pair in language.quotation_marks for mark in pair)
    single = spellings("'")
    return re.compile(rf"[{marks}](?:(?<=``)|(?<=`)`|(?<=')'|(?<!\w[{single}])|(?!\w))")


@cache
def _pairs(language: Language) -> dict[str, tuple[str, bool | None]]:
    """Each mark's kind, and whether it opens; None where only its neighbours can tell."""
    roles: dict[str, tuple[str, bool | None]] = {}
    for opening, closing in (map(canonical, pair) for pair in language.quotation_marks):
        for mark in spellings(opening) + spellings(closing):
            roles[mark] = opening, None if opening == closing else canonical(mark) == opening
    return roles | {"``": ('"', True), "''": ('"', None)}


def _role(mark: re.Match[str], language: Language) -> _Role | None:
    """Its kind, whether it opens, and its position; None for an apostrophe or a loose mark."""
    kind, opens = _pairs(language)[mark[0]]
    text, (start, end) = mark.string, mark.span()
    if opens is None:
        before, after = text[start - 1 : start], text[end : end + 1]
        opens = before in _BEFORE_OPENING and after not in ("", " ", ",", ")")
        if before == " " and after == " ":
            return (kind, mark[0] == "“", start) if mark[0] in "“”" else None
        opens = opens or start == 0 < len(after)
        if kind == "'" and (
            _ELISION.match(text, end) if opens else before in "sS" and after == " "
        ):
            return None
    return kind, opens, start
