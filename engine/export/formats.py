"""The formats of `extract`, which the app's exports share."""

from collections.abc import Iterable
from typing import TextIO

from engine.export import groups, report, sentences
from engine.export.records import Request
from engine.findings import Findings

_WRITERS = {
    "text": (sentences.as_text, groups.as_text),
    "jsonl": (sentences.as_jsonl, groups.as_jsonl),
    "csv": (sentences.as_csv, groups.as_csv),
    "html": (report.as_html, groups.as_html),
}


def export(out: TextIO, format: str, batches: Iterable[Findings], request: Request) -> None:
    by_sentence, by_group = _WRITERS[format]
    (by_group if request.by else by_sentence)(out, batches, request)
