import io
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

SCHEMAS = "http://schemas.openxmlformats.org"
RELATIONS = f"{SCHEMAS}/officeDocument/2006/relationships"


def workbook(**sheets):
    """Each sheet maps cell references to values."""

    def cell(reference, value):
        inner = f"<is><t>{value}</t></is>" if isinstance(value, str) else f"<v>{value}</v>"
        kind = "inlineStr" if isinstance(value, str) else "n"
        return f'<row><c r="{reference}" t="{kind}">{inner}</c></row>'

    def relations(targets, kind):
        links = (
            f'<Relationship Id="{i}" Type="{RELATIONS}/{kind}" Target="{t}"/>' for i, t in targets
        )
        namespace = f"{SCHEMAS}/package/2006/relationships"
        return f'<Relationships xmlns="{namespace}">{"".join(links)}</Relationships>'

    listing = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    parts = {
        "_rels/.rels": relations([("book", "xl/workbook.xml")], "officeDocument"),
        "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONS}"><sheets>{listing}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": relations(
            [(name, f"worksheets/{name}.xml") for name in sheets], "worksheet"
        ),
    }
    for name, cells in sheets.items():
        rows = "".join(cell(*item) for item in cells.items())
        parts[f"xl/worksheets/{name}.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def test_a_sheet_is_a_table_whose_cells_stay_as_typed(read_file):
    cells = {"B2": "Survey", "B4": "id", "C4": "comment", "D4": "stars"}
    cells |= {"B5": "007", "C5": "It rained. Awful.", "D5": 4, "B6": "NA", "D6": 0.1 + 0.2}
    found = read_file(workbook(Answers=cells), "file.xlsx")
    assert [(one.text, one.line) for one in found.sentences] == [("It rained.", 5), ("Awful.", 5)]
    assert [dict(document.cells) for document in found.documents] == [
        {"id": "007", "comment": "It rained. Awful.", "stars": "4"},
        {"id": "NA", "comment": "", "stars": "0.3"},
    ]


def test_every_sheet_with_text_is_read(read_file):
    sums = {"A1": "month", "B1": "total", "A2": 1, "B2": 2}
    notes = {"A1": "Exported on 1 July"}
    may, june = ({"A1": "text", "A2": text} for text in ("It rained.", "It cleared."))
    found = read_file(workbook(Notes=notes, Sums=sums, May=may, Blank={}, June=june), "file.xlsx")
    assert (found.texts, found.errors) == (["It rained.", "It cleared."], [])
    assert found.documents[1].name.endswith("file.xlsx[June]#2")
    assert [document.other_cells for document in found.documents] == [
        {"sheet": "May"},
        {"sheet": "June"},
    ]


def test_a_far_off_cell_is_refused_before_it_takes_the_memory(read_file):
    assert "cells" in read_file(workbook(Far={"A1": "text", "XFD1048576": 1}), "file.xlsx").error


def test_an_archive_that_unpacks_past_the_limit_is_refused(read_file, monkeypatch):
    monkeypatch.setattr("engine.reading.limits.UNPACKED_BYTES", 10_000)
    content = workbook(Big={"A1": "a" * 20_000})
    for name in ("file.xlsx", "file.docx"):
        assert "unpacks to more than" in read_file(content, name).error


@pytest.mark.parametrize("name", ["file.xlsx", "file.docx"])
def test_a_damaged_file_gets_a_message(read_file, name):
    assert "damaged" in read_file(workbook(Cut={"A1": "text"})[:-40], name).error


def test_a_word_document_gives_its_body_in_order_with_changes_accepted(read_file):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Running head"
    document.add_heading("Pier to close")
    paragraph = document.add_paragraph("It shuts on\nthe first. It is ")
    for change in (
        "<w:del {}><w:r><w:delText>fine</w:delText></w:r></w:del>",
        "<w:ins {}><w:r><w:t>awful.</w:t></w:r></w:ins>",
    ):
        paragraph._p.append(parse_xml(change.format(nsdecls("w"))))
    document.add_table(1, 2).cell(0, 1).text = "Far too cold"
    document.add_paragraph("•\tLights fail")
    content = io.BytesIO()
    document.save(content)
    assert read_file(content.getvalue(), "file.docx").texts == [
        *("Pier to close", "It shuts on the first.", "It is awful.", "Far too cold", "Lights fail")
    ]


def test_notes_follow_the_body_and_their_numbers_and_deleted_breaks_go(read_file):
    document = docx.Document()
    paragraph = document.add_paragraph("It shut.")
    paragraph.add_run("3").font.superscript = True
    paragraph.add_run(" The plan is ")
    paragraph._p.insert(0, parse_xml(f"<w:pPr {nsdecls('w')}><w:rPr><w:del/></w:rPr></w:pPr>"))
    document.add_paragraph("Hull's worst.")
    note = "<w:footnote><w:p><w:r><w:t>A shameful day.</w:t></w:r></w:p></w:footnote>"
    notes = f"<w:footnotes {nsdecls('w')}>{note}</w:footnotes>".encode()
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, notes)
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    content = io.BytesIO()
    document.save(content)
    assert read_file(content.getvalue(), "file.docx").texts == [
        *("It shut.", "The plan is Hull's worst.", "A shameful day.")
    ]


def test_no_sheet_of_answers_is_passed_over_in_silence(read_file):
    may = {"A1": "id", "B1": "comment", "A2": 1, "B2": "It rained."}
    june = {"A1": "How was it?", "A2": "It cleared."}
    assert read_file(workbook(May=may, June=june), "a.xlsx").texts == ["It rained.", "It cleared."]
    content = workbook(May=may, June=may | {"B1": "comments"})
    assert "[June]: has no column" in read_file(content, "a.xlsx", column="comment").error
