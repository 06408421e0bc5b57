"""Word documents: the body, with its tables and text boxes, as if every change were accepted."""

from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn

from engine.reading import limits
from engine.reading.office import office_file
from engine.reading.prose import Prose, from_paragraphs
from engine.reading.sources import ReadOptions, Source

_PARAGRAPH, _RUN = qn("w:p"), qn("w:r")
_NOT_SHOWN = (
    "//w:del | //w:moveFrom | //w:rt | //w:r[w:rPr/w:vanish[not(@w:val='0' or @w:val='false')]]"
    " | //w:p[starts-with(w:pPr/w:pStyle/@w:val, 'TOC')]"
)
_SECOND_COPY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"


def prose(source: Source, options: ReadOptions) -> Prose:
    with office_file(source, "DOCX") as archive:
        markup = sum(part.file_size for part in archive.infolist() if part.filename.endswith("xml"))
        limits.check_size(source.name, markup, limits.MARKUP_BYTES, "unpacks to")
        return from_paragraphs(_paragraphs(docx.Document(source.stream).element))


def _paragraphs(document: Any) -> Iterator[str]:
    hidden = [element for path in _NOT_SHOWN.split(" | ") for element in document.xpath(path)]
    for element in [*hidden, *document.iter(_SECOND_COPY)]:
        element.clear()
    for paragraph in document.iter(_PARAGRAPH):
        # A text box's paragraphs lie inside another's, and get their own turn.
        runs = paragraph.iter(_RUN)
        yield "".join(run.text for run in runs if next(run.iterancestors(_PARAGRAPH)) is paragraph)
