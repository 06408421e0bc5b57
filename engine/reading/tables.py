"""Rows of cells → one document a row."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from engine.documents import SHEET, Document, Passage, Sentence
from engine.errors import UserError
from engine.languages import ENGLISH, Language
from engine.reading.columns import Columns, NoTextColumnError, find_columns
from engine.reading.identify import language_of, unsupported, usual_language
from engine.reading.labels import given_label
from engine.reading.passages import passages, sentences_of, shown
from engine.reading.plain import plain_prose, without_terminal_codes
from engine.reading.sources import ReadOptions, Source, no_text

_SAMPLED_ROWS = 1000
_LANGUAGE_ROWS = 50


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    line: int
    cells: list[str]
    fault: str | None = None
    """Why its cells could not be told apart."""


class Table(NamedTuple):
    name: str
    rows: Iterable[Row]
    delimiter: str = ""
    unit: str = "line"
    """What messages call a row's place."""
    sheet: str | None = None
    """Its name, if the file has others."""


def read_table(table: Table, source: Source, options: ReadOptions) -> Iterator[Passage | UserError]:
    """Raises at once if the table as a whole is unusable; a bad row is yielded as an error."""
    rows = _without_empty_ends(table.rows)
    sample = list(islice(rows, _SAMPLED_ROWS))
    if not sample:
        raise no_text(table.name)
    places = [f"{table.name}, {table.unit} {row.line}" for row in sample]
    columns = find_columns([row.cells for row in sample], table.name, places, options)
    body = sample[columns.first_row :]
    if not body:
        raise NoTextColumnError(f"{table.name}: has a header but no rows; give a table with text")
    texts = [text for row in body for text in row.cells[columns.text : columns.text + 1] if text]
    usual = ENGLISH if options.language else usual_language(texts[:_LANGUAGE_ROWS])
    if isinstance(usual, str):
        raise unsupported(table.name, usual)
    usual = language_of("", table.name, options.language, usual)
    return chain.from_iterable(
        _read_row(row, table, columns, source, options, usual) for row in chain(body, rows)
    )


def _without_empty_ends(rows: Iterable[Row]) -> Iterator[Row]:
    empty: list[Row] = []
    has_begun = False
    for row in rows:
        if "".join(row.cells).strip():
            yield from empty
            yield row
            empty, has_begun = [], True
        elif has_begun:
            empty.append(row)


def _read_row(
    row: Row, table: Table, columns: Columns, source: Source, options: ReadOptions, usual: Language
) -> Iterator[Passage | UserError]:
    """A row that cannot be judged is still yielded, without sentences, so none goes missing."""
    place = f"{table.name}, {table.unit} {row.line}"
    width = len(columns.headers)
    cells = row.cells + [""] * (width - len(row.cells))
    fault = row.fault
    if "".join(cells[width:]).strip():
        if columns.text < width - 1:
            fault = fault or f"has {len(cells)} cells but the header has {width}"
        cells[width - 1 :] = [table.delimiter.join(cells[width - 1 :])]
    text, language = cells[columns.text], usual
    sentences: Iterable[Sentence] = ()
    try:
        if fault:
            raise UserError(f'{place}: {fault}; put its text in "quotes", doubling any inside')
        language = language_of(text, place, options.language, usual)
        if columns.label is None:
            sentences = sentences_of(plain_prose(text), language, row.line)
        elif words := shown(without_terminal_codes(text), language):
            label = given_label(cells[columns.label], place)
            sentences = [Sentence(words, 0, len(text), row.line, opens_paragraph=True, label=label)]
    except UserError as error:
        yield error
    named_cells = list(zip(columns.headers, cells, strict=False))
    named_cells += [(SHEET, table.sheet)] if table.sheet else []
    name = f"{table.name}#{row.number}"
    document = Document(name, source.path, language, None, named_cells, columns.text, source.folder)
    yield from passages(document, sentences)
