"""Sentences as lines for an editor, as JSONL and as CSV."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TextIO

import numpy as np

from engine.documents import SHEET
from engine.export.jsonl import write_jsonl
from engine.export.records import Record, Request, in_scope, sentence_records
from engine.findings import Findings
from engine.printable import one_line, printable
from engine.spreadsheet import write_rows

_LINE_ENDS = str.maketrans("\r\n", "␍␊")
_COLUMNS = (
    *("document", "index", "page", "line", "column", "start", "end", "text", "label"),
    *("model_label", "score", "own_score", "author_score", "relevant", "relevance"),
)


def as_text(out: TextIO, batches: Iterable[Findings], request: Request) -> None:
    for findings in batches:
        numbers = np.flatnonzero(in_scope(findings, request.scope)).tolist()
        for number, record in zip(numbers, sentence_records(findings, request), strict=True):
            document = findings.corpus.document_of(number)
            path = printable(str(document.path or "-"))
            place = f"{path.translate(_LINE_ENDS)}:{record['line']}:{record['column']}"
            notes = [f"{record['label']} {record['score']:.2f}"]
            notes += [f"page {record['page']}"] if "page" in record else []
            notes += ["corrected"] * ("model_label" in record)
            notes += ["on topic"] * record.get("relevant", False)
            cells = dict(cell for cell in document.cells[-1:] if cell[0] == SHEET)
            cells |= record.get("cells", {})
            notes += [one_line(f"{name}={cell}") for name, cell in cells.items() if cell]
            out.write(f"{place}: {', '.join(notes)}: {record['text']}\n")
            if request.explain:
                out.writelines(f"    clue: {clue}\n" for clue in _clues(record))
                out.writelines(f"    pattern: {pattern}\n" for pattern in _patterns(record))


def as_jsonl(out: TextIO, batches: Iterable[Findings], request: Request) -> None:
    for findings in batches:
        write_jsonl(out, sentence_records(findings, request))


def as_csv(out: TextIO, batches: Iterable[Findings], request: Request) -> None:
    def row(record: Record) -> list[object]:
        cells = [record.get(column) for column in _COLUMNS]
        if request.explain:
            cells += [" | ".join(_clues(record)), " | ".join(_patterns(record))]
        return [*cells, *record.get("cells", {}).values()]

    header = [*_COLUMNS, *(("clues", "patterns") if request.explain else ())]
    header += [f"input_{name}" if name in header else name for name in request.keep]
    records = (record for findings in batches for record in sentence_records(findings, request))
    write_rows(out, chain([header], map(row, records)))


def _clues(record: Record) -> Iterator[str]:
    return (f"{clue['clue']} ({clue['strength']})" for clue in record["clues"])


def _patterns(record: Record) -> Iterator[str]:
    return (f"{match['pattern']} = {match['extraction']}" for match in record["patterns"])
