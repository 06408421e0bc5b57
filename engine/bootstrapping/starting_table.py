"""Pattern counts to start from, since one short file has too few sentences to count."""

import csv
import gzip
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from engine.bootstrapping.counts import Counts
from engine.bootstrapping.incidence import Incidence
from engine.errors import UserError
from engine.reading import read_text
from engine.spreadsheet import unguarded

SHIPPED_NAME = "patterns.tsv.gz"
COLUMNS = ("pattern", "template", "frequency", "subjective")
MOST_FREQUENCY = 10**9
_SPREADSHEET_STYLING = re.compile(r"[, ](?=\d{3}\b)|\.00?$")

Table = Mapping[str, tuple[int, int]]
"""Each pattern's frequency and subjective frequency."""


def starting_counts(incidence: Incidence, source: str) -> Counts:
    """`source` is `shipped`, `none` or a file."""
    if source == "shipped":
        tables = [_shipped(language.data / SHIPPED_NAME) for language in incidence.languages()]
    else:
        tables = [] if source == "none" else [read_table(Path(source))]
    counts = np.zeros((len(incidence.patterns), 2), np.int32)
    for table in tables:
        keys = incidence.patterns if len(incidence.patterns) < len(table) else table
        shared = [
            (number, *table[key])
            for key in keys
            if key in table and (number := incidence.number_of(key)) is not None
        ]
        rows = np.array(shared, np.int64).reshape(-1, 3)
        counts[rows[:, 0]] = rows[:, 1:]
    return Counts(counts[:, 0].copy(), counts[:, 1].copy())


@cache
def read_table(path: Path) -> Table:
    if path.suffix.lower() == ".json":
        raise UserError(f"{path}: rules for spaCy hold no counts; export the patterns as TSV")
    return _parse(read_text(path).replace("\xa0", " "), path)


@cache
def _shipped(path: Path) -> Table:
    return _parse(gzip.decompress(path.read_bytes()).decode(), path)


def _parse(text: str, path: Path) -> Table:
    header_end = re.search(r'(?i)\bfrequency"? *([\t,;])|([\t,;]) *"?frequency\b', text)
    delimiter = header_end[1] or header_end[2] if header_end else "\t"
    rows = csv.reader(text.splitlines(), delimiter=delimiter)
    table = {}
    try:
        headers = ([cell.strip().lower() for cell in row] for row in rows)
        header = next((header for header in headers if set(COLUMNS) <= set(header)), None)
        if header is None:
            raise UserError(
                f"{path}: not a pattern table; it needs the columns {', '.join(COLUMNS)}"
            )
        pattern, template, frequency, subjective = map(header.index, COLUMNS)
        for row in rows:
            if "".join(row).strip():
                counts = _count(row[frequency]), _count(row[subjective])
                if not 0 <= counts[1] <= counts[0] <= MOST_FREQUENCY:
                    raise ValueError(counts)
                table[f"{row[template].strip()}\t{unguarded(row[pattern].strip())}"] = counts
    except (ValueError, IndexError, csv.Error):
        raise UserError(
            f"{path}, line {rows.line_num}: frequency and subjective must be whole numbers, "
            "and subjective no larger than frequency"
        ) from None
    return table


def _count(cell: str) -> int:
    return int(cell if cell.isdecimal() else _SPREADSHEET_STYLING.sub("", cell.strip()))
