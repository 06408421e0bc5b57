"""Bullets and numbers that open a list item, and are no part of its sentence."""

import re
from collections.abc import Sequence

from engine.canonical import Span

_MARKER = re.compile(
    r"""(?: (?P<dash> [-–—]\s+ (?:\[[ xX]\]\s+)? | -(?=[A-Za-z][a-z]|I\b) | ・\s* )
        | \*(?=[A-Z][^*]*$)
        | (?:[*+] | \#{1,6} | o(?=\s+[A-Z])) \s+ (?:\[[ xX]\]\s+)?
        | [•◦▪▫‣⁃∙·●○■□◆◇►▶▸➢➤→✓✔☐☑※\uf0a7\uf0b7①-⑳] \s*
        | (?P<number> (?: \d{1,3}(?:\.\d{1,2})*[.)] | [(\[]\d{1,3}[)\]]
            | \d{1,2}(?:\.\d{1,2})+ (?=\s+[A-Z][a-z]+\b(?!\W*\d))
            | \(?(?:[a-zA-Z]|[ivx]{1,5})\) | (?:[a-h]|[ivx]{1,5}|[IVX]{2,5})\. ) \s+
            | \d{1,2}(?:\ [-–]|:)\ (?=[A-Z][a-z]|I\b)
            | \d{1,2}[.)](?=[A-Z][a-z]|[ぁ-鿿]) | \d{1,2}[．）](?!\d)\s* | （\d{1,2}）\s* )
        )(?=\S)""",
    re.VERBOSE,
)
_CAPITAL_MARKER = re.compile(r"[A-Z]\.\s+(?=\S)")
_NEARBY_LINES = 8
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")


def without_marker(text: str, start: int, end: int) -> Span:
    marker = _MARKER.match(text, start, end)
    return marker.end() if marker else start, end


def marker_lengths(lines: Sequence[str], may_wrap: Sequence[bool]) -> list[int]:
    """For each line; 0 for a dash or number that is first only because the line before wrapped."""
    found = [_MARKER.match(line) for line in lines]
    capitals = [_CAPITAL_MARKER.match(line) for line in lines]
    if "".join(marker[0][0] for marker in capitals if marker).startswith("AB"):  # Not initials.
        found = [marker or capital for marker, capital in zip(found, capitals, strict=True)]
    return [
        marker.end() if marker and not (n and may_wrap[n - 1] and _is_lone(marker, found, n)) else 0
        for n, marker in enumerate(found)
    ]


def _is_lone(marker: re.Match[str], markers: Sequence[re.Match[str] | None], n: int) -> bool:
    """Whether no line nearby has another dash, or the number before or after."""
    nearby = [*markers[max(0, n - _NEARBY_LINES) : n], *markers[n + 1 : n + _NEARBY_LINES]]
    others = [other for other in nearby if other and other.lastgroup == marker.lastgroup]
    if marker.lastgroup == "number":
        steps = (a - b for other in others for a in _ranks(other) for b in _ranks(marker))
        return "\t" not in marker[0] and not any(abs(step) == 1 for step in steps)
    if marker.lastgroup == "dash":
        is_aside = marker.string[marker.end()].islower() and len(others) == 1 and not markers[0]
        return not others or is_aside
    return False


def _ranks(marker: re.Match[str]) -> list[int]:
    """Its place in a list. `i` has two, as a letter and as a numeral."""
    if digits := re.findall(r"\d+", marker[0]):
        return [int(digits[-1])]
    letters = marker[0].strip().strip("().").lower()
    return [ord(letters[0]), *([_ROMAN.index(letters) + 1] if letters in _ROMAN else [])]
