"""Clue lists on disk: one clue a line, as plain words or in the MPQA lexicon's format."""

import re
from functools import cache
from pathlib import Path

from engine.bootstrapping.clues import Clue, ClueList
from engine.canonical import canonical
from engine.errors import UserError
from engine.languages import Language
from engine.reading import read_text
from engine.reading.plain import without_terminal_codes

_STRENGTHS = {"strong": True, "strongsubj": True, "weak": False, "weaksubj": False}
_PARTS_OF_SPEECH = {
    "anypos": frozenset[str](),
    "adj": frozenset({"ADJ"}),
    "adverb": frozenset({"ADV"}),
    "noun": frozenset({"NOUN"}),
    "verb": frozenset({"VERB", "AUX"}),
}
_COMMENT_MARKS = ("#", ";")
LONGEST_LINE = 500


def clues_for(language: Language, file: str = "") -> ClueList:
    """The user's list if one is named, or else the one shipped for the language."""
    return _load(Path(file) if file else language.data / "clues.tsv")


@cache
def _load(path: Path) -> ClueList:
    clues: list[Clue] = []
    for number, line in enumerate(without_terminal_codes(read_text(path)).splitlines(), 1):
        if line.strip() and not line.lstrip().startswith(_COMMENT_MARKS):
            try:
                if len(line) > LONGEST_LINE:
                    raise ValueError("is too long for a clue; write one word or phrase a line")
                clues += _from_tff(line) if "word1=" in line else _from_plain(line, not clues)
            except ValueError as error:
                raise UserError(f"{path}, line {number}: {error}") from None
    if not clues:
        raise UserError(f"{path}: no clues; write one word or phrase a line")
    return ClueList(clues)


def _from_plain(line: str, may_be_header: bool) -> list[Clue]:
    pieces = line.split("\t") if "\t" in line else re.split("[,;]", line)
    cells = [" ".join(canonical(piece).split()).strip('" \0') for piece in pieces]
    match [cell for cell in cells if cell]:
        case []:
            return []
        case [text]:
            return [Clue(text, strong=True)]
        case [text, strength, *_] if strength in _STRENGTHS:
            return [Clue(text, _STRENGTHS[strength])]
        case [strength, text] if strength in _STRENGTHS:
            return [Clue(text, _STRENGTHS[strength])]
        case names if may_be_header and {"strength", "type"} & set(names):
            return []
    raise ValueError(
        f"cannot read {line.strip()[:60]!r}; "
        "write one clue a line, then optionally a tab and 'strong' or 'weak'"
    )


def _from_tff(line: str) -> list[Clue]:
    entry = dict(pair.split("=", 1) for pair in canonical(line).split() if "=" in pair)
    words = [value for name, value in entry.items() if re.fullmatch(r"word\d+", name) and value]
    if entry.get("type") not in _STRENGTHS or not words:
        raise ValueError("an MPQA entry needs word1 and type=strongsubj or type=weaksubj")
    part_of_speech = entry.get(f"pos{len(words)}", "anypos")
    if part_of_speech not in _PARTS_OF_SPEECH:
        raise ValueError(f"unknown part of speech; use one of {', '.join(_PARTS_OF_SPEECH)}")
    inflects = entry.get(f"stemmed{len(words)}", "n") != "n"
    strong = _STRENGTHS[entry["type"]]
    return [Clue(" ".join(words), strong, inflects, _PARTS_OF_SPEECH[part_of_speech])]
