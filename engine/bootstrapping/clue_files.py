"""Clue lists on disk: one clue a line, as plain words or in the MPQA lexicon's format."""

import re
from functools import cache
from pathlib import Path

from engine.bootstrapping.clues import Clue, ClueList
from engine.canonical import canonical
from engine.errors import UserError
from engine.languages import Language
from engine.reading import read_text

_STRENGTHS = {"strong": True, "strongsubj": True, "weak": False, "weaksubj": False}
_PARTS_OF_SPEECH = {
    "anypos": frozenset[str](),
    "adj": frozenset({"ADJ"}),
    "adverb": frozenset({"ADV"}),
    "noun": frozenset({"NOUN"}),
    "verb": frozenset({"VERB", "AUX"}),
}
_CELL_BREAK = re.compile(r"[\t,;]")


def clues_for(language: Language, file: str = "") -> ClueList:
    """The user's list if one is named, or else the one shipped for the language."""
    return _load(Path(file) if file else language.data / "clues.tsv")


@cache
def _load(path: Path) -> ClueList:
    clues = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            try:
                clues += _from_tff(line) if "word1=" in line else _from_plain(line, not clues)
            except ValueError as error:
                raise UserError(f"{path}:{number}: {error}") from None
    if not clues:
        raise UserError(f"{path}: no clues; write one word or phrase a line")
    return ClueList(clues)


def _from_plain(line: str, may_be_header: bool) -> list[Clue]:
    cells = [" ".join(canonical(cell).split()).strip('" ') for cell in _CELL_BREAK.split(line)]
    match [cell for cell in cells if cell]:
        case []:
            return []
        case [text]:
            return [Clue(text, strong=True)]
        case [text, strength] if strength in _STRENGTHS:
            return [Clue(text, _STRENGTHS[strength])]
        case [_, "strength" | "type"] if may_be_header:
            return []
    raise ValueError("write one clue a line, then optionally a tab and 'strong' or 'weak'")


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
