"""CSV and TSV, with whichever delimiter they turn out to have."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from engine.documents import Passage
from engine.errors import UserError
from engine.reading import limits
from engine.reading.decoding import decode
from engine.reading.sources import ReadOptions, Source
from engine.reading.tables import Row, Table, read_table
from engine.reading.wraps import stops

_DELIMITERS = "\t;,|"
_DECLARED = re.compile(r'"?sep=([^\r\n"])"?[\r\n]')
_LINE = re.compile(r"[^\r\n]*+(?:\r\r\n|\r\n|[\r\n])|[^\r\n]++")
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_SAMPLE = 100_000


def read(source: Source, options: ReadOptions) -> Iterator[Passage | UserError]:
    csv.field_size_limit(limits.RECORD_CHARACTERS)
    text = decode(source.content(), source.name, options.encoding).rstrip("\x1a")
    declared = _DECLARED.match(text)
    delimiter = declared[1] if declared else _delimiter(text[:_SAMPLE], source.name)
    rows = islice(_rows(text, delimiter), bool(declared), None)
    return read_table(Table(source.name, rows, delimiter), source, options)


def _delimiter(sample: str, name: str) -> str:
    """The one that gives the most rows the same number of cells, from the header down."""
    usual = "," if name.lower().endswith(".csv") else "\t"

    def evenness(delimiter: str) -> tuple[float, bool]:
        rows = [row for row in islice(_rows(sample, delimiter), 50) if any(row.cells)]
        widths = [len(row.cells) for row in rows if not row.fault]
        width, agreeing = max(
            Counter(width for width in widths if width > 1).items(),
            key=lambda tally: tally[::-1],
            default=(0, 0),
        )
        header = next((row.cells for row in rows if len(row.cells) == width), [])
        # Prose has a space after its commas, and a header seldom does.
        is_prose = any(cell.startswith(" ") and cell.count(" ") > 1 for cell in header)
        is_spaced = bool(header) and all(cell[:1] == " " for cell in header[1:])
        if is_spaced and ((is_prose and len(rows[0].cells) == 1) or _is_sentence(rows[0].cells)):
            return -1, False
        is_even = agreeing > len(rows) / 4
        return is_even * agreeing * (0.5 if is_prose else 1), delimiter == usual

    return max(_DELIMITERS, key=evenness)


def _is_sentence(cells: list[str]) -> bool:
    """Whether a first row is one answer that was cut at its commas."""
    goes_on = all(cell[1:2].islower() for cell in cells[1:])
    return goes_on and " " in cells[0] and stops(cells[-1])


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    """A row whose quotation marks break the rules is taken as one line with no quoting."""
    position, line, width = 0, 1, 0
    for number in count(1):
        first = _LINE.match(text, position)
        if not first:
            return
        bare = first[0].rstrip("\r\n")
        cells, taken, fault = bare.split(delimiter), [first], None
        if '"' in bare:
            parsed, spanned = _quoted_row(first, delimiter)
            # Many TSV files quote nothing, so a mark in a line that is complete opens nothing.
            is_stray = delimiter == "\t" and len(spanned) > 1 and len(cells) == width
            if parsed and not (is_stray and _is_row(spanned[1][0], width)):
                cells, taken = parsed, spanned
            else:
                cells = [_unquoted(cell) for cell in cells]
                if len(cells) != width > 1:
                    fault = "has a quotation mark that does not pair up"
        if bare.strip(" "):
            width = width if width > 1 else len(cells)
            yield Row(number, line, cells, fault)
        position, line = taken[-1].end(), line + len(taken)


def _quoted_row(first: re.Match[str], delimiter: str) -> tuple[list[str], list[re.Match[str]]]:
    """The cells of the row that starts here, or none if it is malformed, and the lines it took."""
    taken: list[re.Match[str]] = []

    def lines() -> Iterator[str]:
        for line in _LINE.finditer(first.string, first.start()):
            taken.append(line)
            yield line[0]

    opens_after_space = f'{delimiter} "' in first[0]
    reader = csv.reader(
        lines(), delimiter=delimiter, strict=True, skipinitialspace=opens_after_space
    )
    try:
        return next(reader), taken
    except csv.Error:
        return [], taken


def _is_row(line: str, width: int) -> bool:
    return line.count("\t") + 1 == width


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if '""' in cell and _QUOTED.fullmatch(cell) else cell
