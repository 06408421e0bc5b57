"""Excel workbooks: each visible sheet is a table."""

import re
from collections.abc import Iterator
from datetime import datetime, time
from itertools import count
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from engine.documents import Passage
from engine.errors import UserError
from engine.reading import limits
from engine.reading.columns import NoTextColumnError
from engine.reading.headers import is_question, names_text
from engine.reading.office import office_file
from engine.reading.sources import ReadOptions, Source, no_text
from engine.reading.tables import Row, Table, read_table

_FILLED_CELL = re.compile(rb' r="([A-Z]{1,9})(\d{1,12})"[^>/]*+>')
_LONGEST_NOTE = 10
_PIECE_BYTES = 1 << 20


def read(source: Source, options: ReadOptions) -> Iterator[Passage | UserError]:
    with office_file(source, "XLSX") as archive:
        _check_extent(archive, source.name)
        source.stream.seek(0)
        book = CalamineWorkbook.from_filelike(source.stream)
        sheets = [
            book.get_sheet_by_name(sheet.name, load_merged_cells=False)
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        ]
    sheets = [sheet for sheet in sheets if sheet.start]
    if any(sheet.width > 1 for sheet in sheets):
        sheets = [sheet for sheet in sheets if not _is_note(sheet, options)]
    without_text: list[UserError] = []
    for sheet in sheets:
        title = sheet.name if len(sheets) > 1 else None
        name = f"{source.name}[{title}]" if title else source.name
        try:
            table = Table(name, _rows(sheet), unit="row", sheet=title)
            yield from read_table(table, source, options)
        except NoTextColumnError as error:
            without_text.append(error)
        except UserError as error:
            yield error
    if len(without_text) == len(sheets):
        raise without_text[0] if sheets else no_text(source.name)


def _is_note(sheet: CalamineSheet, options: ReadOptions) -> bool:
    """A few lines in one column with no header, such as when the data was exported."""
    if sheet.width > 1 or sheet.height > _LONGEST_NOTE:
        return False
    cells = [cell for row in _rows(sheet) for cell in row.cells]
    return not any(names_text(cell, options.column) or is_question(cell) for cell in cells)


def _check_extent(archive: ZipFile, name: str) -> None:
    """A sheet is loaded as a full rectangle, so one far-off cell could take all the memory."""
    for member in archive.namelist():
        if "sheets/" not in member or not member.endswith(".xml"):
            continue
        rows = columns = 0
        with archive.open(member) as sheet:
            tail = b""
            while piece := sheet.read(_PIECE_BYTES):
                if cells := _FILLED_CELL.findall(tail + piece):
                    letters, numbers = map(set, zip(*cells, strict=True))
                    rows = max(rows, *map(int, numbers))
                    columns = max(columns, *map(_column_number, letters))
                tail = piece[-200:]
        if rows * columns > limits.SHEET_CELLS:
            raise UserError(
                f"{name}: a sheet spans more than the limit of {limits.SHEET_CELLS:,} cells; "
                "delete any stray cells, or save it as CSV"
            )


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("@")) * 26**power for power, letter in enumerate(letters[::-1]))


def _rows(sheet: CalamineSheet) -> Iterator[Row]:
    for number, values in zip(count(1), sheet.iter_rows()):
        yield Row(number, number, [_as_shown(value) for value in values])


def _as_shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"  # Excel's own precision.
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value)
