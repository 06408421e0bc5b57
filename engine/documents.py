"""What reading yields: documents, a passage of sentences at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from engine.languages import Language

Label = Literal["fact", "reported", "author"]
LABELS: tuple[Label, ...] = ("fact", "reported", "author")

GivenLabel = Label | Literal["subj", "obj"]
"""A label in an input file. Two-class sets call the author's opinion `subj`, and the rest `obj`."""

SHEET = "sheet"
"""The column that a row gains in a workbook of several sheets."""


class Sentence(NamedTuple):
    text: str
    """As shown: white space collapsed; no list marker, colour code or control character."""
    start: int = 0
    end: int = 0
    """`start` and `end` index the decoded file if it is plain text, or else the document's text."""
    line: int = 1
    column: int = 1
    page: int | None = None
    opens_paragraph: bool = False
    quoted: bool = False
    """Whether it begins inside a quotation that an earlier sentence opened."""
    label: GivenLabel | None = None
    relevant: bool | None = None


@dataclass(frozen=True, eq=False, slots=True)
class Document:
    name: str
    """The path as given, a JSONL record's id, or `path#row` for a row of a table."""
    path: Path | None
    """None for standard input."""
    language: Language
    topic: str | None = None
    cells: Sequence[tuple[str, str]] = ()
    """A table row's headers and cells, unchanged, or a JSONL record's other plain fields."""
    text_cell: int | None = None
    """Which of them holds the text."""
    folder: str | None = None
    """Of several folders that were named, the one that it was found in."""

    @property
    def other_cells(self) -> dict[str, str]:
        """Those besides the text. A blank or repeated header gains its column's number."""
        cells: dict[str, str] = {}
        for number, (header, cell) in enumerate(self.cells):
            if number != self.text_cell:
                name = header.strip()
                cells[f"{name} {number + 1}".strip() if name in cells or not name else name] = cell
        return cells

    def cells_under(self, *columns: str) -> dict[str, str | None]:
        """Failing an exact match, a name matches in any case."""
        cells = self.other_cells
        folded = {name.casefold(): cell for name, cell in cells.items()}
        return {name: cells.get(name, folded.get(name.strip().casefold())) for name in columns}

    @property
    def is_row(self) -> bool:
        """Whether it is known only by its place in a table or a JSONL file."""
        _, mark, number = self.name.rpartition("#")
        return bool(mark) and number.isdecimal() and self.name != str(self.path)


class Passage(NamedTuple):
    """Consecutive sentences of one document, so that a long one shows before it is all split.

    Every document yields at least one passage, even if it has no sentences.
    """

    document: Document
    sentences: Sequence[Sentence]
    ends_document: bool
