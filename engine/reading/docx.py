"""Word documents: the body, its tables, text boxes and notes, as if every change were accepted."""

from collections.abc import Iterator
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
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
_SUPERSCRIPTS = "//w:r[w:rPr/w:vertAlign/@w:val='superscript']"
_JOINED = "//w:p[w:pPr/w:rPr/w:del]"
_NOTES = (RELATIONSHIP_TYPE.FOOTNOTES, RELATIONSHIP_TYPE.ENDNOTES)
_SECOND_COPY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"


def prose(source: Source, options: ReadOptions) -> Prose:
    with office_file(source, "DOCX") as archive:
        markup = sum(part.file_size for part in archive.infolist() if part.filename.endswith("xml"))
        limits.check_size(source.name, markup, limits.MARKUP_BYTES, "unpacks to")
        document = docx.Document(source.stream)
        for link in document.part.rels.values():
            if link.reltype in _NOTES:
                document.element.append(parse_xml(link.target_part.blob))
        return from_paragraphs(_paragraphs(document.element))


def _paragraphs(document: Any) -> Iterator[str]:
    joined = set(document.xpath(_JOINED))
    hidden = [element for path in _NOT_SHOWN.split(" | ") for element in document.xpath(path)]
    hidden += filter(_is_note_number, document.xpath(_SUPERSCRIPTS))
    for element in [*hidden, *document.iter(_SECOND_COPY)]:
        element.clear()
    text = ""
    for paragraph in document.iter(_PARAGRAPH):
        # A text box's paragraphs lie inside another's, and get their own turn.
        runs = paragraph.iter(_RUN)
        text += "".join(r.text for r in runs if next(r.iterancestors(_PARAGRAPH)) is paragraph)
        if paragraph not in joined:
            yield text
            text = ""
    yield text


def _is_note_number(run: Any) -> bool:
    """A raised number after punctuation. After a letter, it may be a power."""
    before = run.getprevious()
    follows_mark = before is not None and (before.text or "").endswith(tuple('.,;:!?"”'))
    return follows_mark and bool(run.text.strip().isdecimal())
