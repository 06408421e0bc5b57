def pdf(*pages):
    """Each page is a list of lines, or None for a picture."""
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for n, lines in enumerate(pages):
        drawn = (
            "BT /F 11 Tf 14 TL 50 750 Td " + "".join(f"({line})' " for line in lines or ()) + "ET"
        )
        drawn += " BI /W 1 /H 1 /BPC 8 /CS /G ID x EI" * (lines is None)
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources{font}"
            f"/Contents {4 + 2 * n} 0 R>>",
            f"<</Length {len(drawn)}>>\nstream\n{drawn}\nendstream",
        ]
    body = "".join(f"{n} 0 obj\n{content}\nendobj\n" for n, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF".encode()


def test_sentences_run_across_lines_and_pages_and_know_their_page(read_file):
    first = [
        "Harbour Review",
        "Pier to close",
        "The authority closed the eastern pier after inspec-",
        "tors found cracks in the columns. It is a short-",
        "sighted plan. Most households said that the",
        "1",
    ]
    third = ["Harbour Review", "new ferry was too far away. Few were surprised.", "3"]
    assert [
        (one.text, one.page) for one in read_file(pdf(first, [], third), "a.pdf").sentences
    ] == [
        ("Pier to close", 1),
        ("The authority closed the eastern pier after inspectors found cracks in the columns.", 1),
        ("It is a short-sighted plan.", 1),
        ("Most households said that the new ferry was too far away.", 1),
        ("Few were surprised.", 3),
    ]


def test_a_scan_gets_a_message(read_file):
    assert "OCR" in read_file(pdf([], []), "a.pdf").error


def test_scanned_pages_among_others_are_named_unless_they_are_few(read_file):
    found = read_file(pdf(["It rained."], None, None), "a.pdf")
    assert (found.texts, "some pages (2, 3)" in found.error) == (["It rained."], True)
    assert read_file(pdf(None, *[["It rained."]] * 3), "a.pdf").errors == []
