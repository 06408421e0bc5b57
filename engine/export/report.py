"""One self-contained HTML page: the whole text, with its highlights."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from html import escape
from itertools import islice
from pathlib import Path
from typing import TextIO

from engine.export.records import Record, Request, sentence_records
from engine.findings import Findings
from engine.printable import counted, one_line
from engine.sliding_window.opinion import AUTHOR, REPORTED
from engine.views.shares import shares

_HEAD = """<!doctype html>
<html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Opinion report</title>
<style>
{style}</style>
<body>
<h1>Opinion report</h1>
"""
_LEGEND = """<p class="note"><span class="author">the author's opinion</span> &nbsp;
<span class="reported">reported opinion</span> &nbsp; <span class="relevant">on the topic</span>
&nbsp; <span class="corrected">corrected</span> &nbsp; Point at a sentence for its score.</p>
"""


@contextmanager
def page(out: TextIO) -> Iterator[None]:
    out.write(_HEAD.format(style=Path(__file__).with_suffix(".css").read_text(encoding="utf-8")))
    yield
    out.write("</body>\n</html>\n")


def as_html(out: TextIO, batches: Iterable[Findings], request: Request) -> None:
    with page(out):
        out.write(_LEGEND)
        for findings in batches:
            out.writelines(_articles(findings, replace(request, scope="all")))


def _articles(findings: Findings, request: Request) -> Iterator[str]:
    corpus, found = findings.corpus, shares(findings, "document")
    totals, author, reported = found.sentences, found.share(AUTHOR), found.share(REPORTED)
    records = sentence_records(findings, request)
    for number, document in enumerate(corpus.documents):
        topic = findings.settings.topic or document.topic
        about = f" on “{escape(one_line(topic))}”" if topic else ""
        count = counted(int(totals[number]), "sentence")
        yield (
            f'<article lang="{document.language.code}">\n'
            f"<h2>{escape(one_line(document.name))}</h2>\n"
            f'<p class="note">{count}{about} · author {author[number]:.0%}'
            f" · reported {reported[number]:.0%}</p>\n<p>"
        )
        span = corpus.span(number)
        for sentence, record in zip(span, islice(records, len(span)), strict=True):
            if sentence != span.start:
                opens = corpus.sentences[sentence].opens_paragraph
                yield "</p>\n<p>" if opens else document.language.word_gap
            yield _sentence(record, bool(findings.judgement.selected[sentence]))
        yield "</p>\n</article>\n"


def _sentence(record: Record, highlighted: bool) -> str:
    classes = [record["label"]] * highlighted + ["relevant"] * record.get("relevant", False)
    classes += ["corrected"] * ("model_label" in record)
    notes = [f"{record['label']}, score {record['score']:.2f}"]
    notes += [f"{clue['strength']} clue: {clue['clue']}" for clue in record.get("clues", ())]
    notes += [f"{mark['pattern']} = {mark['extraction']}" for mark in record.get("patterns", ())]
    title = escape("\n".join(notes))
    return f'<span class="{" ".join(classes)}" title="{title}">{escape(record["text"])}</span>'
