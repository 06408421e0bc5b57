"""Each reader, on the same sentences saved in its format."""

import csv
import io
import json
import time
from collections.abc import Callable, Iterator
from email.message import EmailMessage
from html import escape
from itertools import chain
from textwrap import fill, wrap
from zipfile import ZipFile

import docx

from engine.documents import Passage
from engine.reading import read
from scripts.benchmark.bench import Bench

SIZES = (300, 10_000, 100_000)
LINES_PER_PAGE = 50
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def readers(bench: Bench) -> Iterator[str]:
    yield f"{'ms on this many sentences':28}" + "".join(f"{size:>10,}" for size in SIZES)
    for name, saved in FORMATS.items():
        cells = []
        for size in SIZES:
            content, path = saved(bench.paragraphs(size)), bench.folder / name
            path.write_bytes(content.encode() if isinstance(content, str) else content)
            start = time.perf_counter()
            found = sum(len(p.sentences) for p in read([str(path)]) if isinstance(p, Passage))
            cells.append(f"{(time.perf_counter() - start) * 1000:>10,.0f}")
            if found < 0.9 * size:
                raise SystemExit(f"{name}: only {found:,} of {size:,} sentences were read")
        yield f"{name:28}{''.join(cells)}"


def _csv(paragraphs: list[str]) -> str:
    out = io.StringIO()
    csv.writer(out).writerows([("id", "text"), *enumerate(paragraphs)])
    return out.getvalue()


def _mail(paragraphs: list[str]) -> bytes:
    message = EmailMessage()
    message.set_content("\n\n".join(paragraphs))
    return message.as_bytes()


def _subtitles(paragraphs: list[str]) -> str:
    lines = chain.from_iterable(wrap(paragraph, 80) for paragraph in paragraphs)
    return "".join(f"{n}\n00:00:01,000 --> 00:00:02,000\n{s}\n\n" for n, s in enumerate(lines))


def _docx(paragraphs: list[str]) -> bytes:
    document, out = docx.Document(), io.BytesIO()
    last = document.add_paragraph()  # Adding at the end takes time that grows with the square.
    for paragraph in paragraphs:
        last.insert_paragraph_before(paragraph)
    document.save(out)
    return out.getvalue()


def _xlsx(paragraphs: list[str]) -> bytes:
    def link(kind: str, target: str) -> str:
        one = f'<Relationship Id="a" Type="{_OFFICE}/{kind}" Target="{target}"/>'
        return f"<Relationships>{one}</Relationships>"

    cell = '<row><c r="A{}" t="inlineStr"><is><t>{}</t></is></c></row>'.format
    rows = "".join(cell(n, escape(text)) for n, text in enumerate(["text", *paragraphs], 1))
    sheets = '<sheets><sheet name="A" r:id="a"/></sheets>'
    out = io.BytesIO()
    with ZipFile(out, "w") as book:
        book.writestr("_rels/.rels", link("officeDocument", "xl/workbook.xml"))
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="{_OFFICE}">{sheets}</workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/a.xml"))
        book.writestr(
            "xl/worksheets/a.xml", f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
        )
    return out.getvalue()


def _pdf(paragraphs: list[str]) -> str:
    lines = [line for paragraph in paragraphs for line in wrap(paragraph, 90)]
    pages = [lines[at : at + LINES_PER_PAGE] for at in range(0, len(lines), LINES_PER_PAGE)]
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>>>"
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for page in pages:
        shown = "".join(f"<{line.encode('cp1252', 'replace').hex()}>' " for line in page)
        drawn = f"BT /F 10 Tf 14 TL 50 780 Td {shown}ET"
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources{font}"
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(drawn)}>>\nstream\n{drawn}\nendstream",
        ]
    body = "".join(f"{n} 0 obj\n{content}\nendobj\n" for n, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF"


FORMATS: dict[str, Callable[[list[str]], str | bytes]] = {
    "plain.txt": "\n\n".join,
    "wrapped.txt": lambda paragraphs: "\n\n".join(map(fill, paragraphs)),
    "prose.md": "\n\n".join,
    "page.html": lambda paragraphs: "".join(f"<p>{escape(text)}</p>\n" for text in paragraphs),
    "records.jsonl": lambda paragraphs: "\n".join(json.dumps({"text": t}) for t in paragraphs),
    "table.csv": _csv,
    "table.xlsx": _xlsx,
    "letter.eml": _mail,
    "talk.srt": _subtitles,
    "report.docx": _docx,
    "report.pdf": _pdf,
}
