import pytest

SMALL_PRINT = "/F 9 Tf 11 TL 0 -30 Td"


def raised(mark, then, size=11):
    return f"/F 7 Tf 4 Ts ({mark}) Tj 0 Ts /F {size} Tf ({then}) Tj"


def pdf(*pages):
    """Each page is a list of lines and font operators, or None for a picture."""
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for n, lines in enumerate(pages):
        shown = (line if line.startswith("/") else f"({line})'" for line in lines or ())
        drawn = f"BT /F 11 Tf 14 TL 50 750 Td {' '.join(shown)} ET"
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


def test_footnotes_leave_the_sentence_whole_and_follow_the_text(read_file):
    first = [
        "The council closed the pier on Monday.",
        raised("1", " That is a disgrace to the"),
        *(SMALL_PRINT, "", raised("1", "See the minutes, which the clerk wrote up from", size=9)),
    ]
    second = [
        "town, whose 40 km",
        raised("2", " of shore have no other landing place."),
        *(SMALL_PRINT, "Memory, and which nobody signed."),
    ]
    found = read_file(pdf(first, second), "a.pdf").sentences
    assert [(one.text, one.page) for one in found] == [
        ("The council closed the pier on Monday.", 1),
        ("That is a disgrace to the town, whose 40 km2 of shore have no other landing place.", 1),
        ("See the minutes, which the clerk wrote up from Memory, and which nobody signed.", 1),
    ]


def test_a_caption_leaves_the_sentence_whole(read_file):
    page = [
        "The council closed the pier on Monday, which is a disgrace to the",
        *(SMALL_PRINT, "Figure 1: The pier at low tide."),
        *(
            "/F 11 Tf 14 TL 0 -30 Td",
            "town. The cracks in its columns can be seen quite clearly in",
        ),
        "Figure 1. They are old.",
    ]
    assert read_file(pdf(page), "a.pdf").texts == [
        "The council closed the pier on Monday, which is a disgrace to the town.",
        "The cracks in its columns can be seen quite clearly in Figure 1.",
        "They are old.",
        "Figure 1: The pier at low tide.",
    ]


def test_a_numbered_list_is_no_footnote(read_file):
    page = ["We ask two things.", raised("1", ""), "1. Open the pier.", "2. Mend the ferry."]
    texts = read_file(pdf(page), "a.pdf").texts
    assert texts == ["We ask two things.", "Open the pier.", "Mend the ferry."]


def test_a_broken_word_keeps_its_hyphen_only_if_it_has_one_anyway(read_file):
    first = [
        "The ferry is a lot more comfort-",
        "able than the much better-",
        "known pier was re-",
        "1",
    ]
    assert read_file(pdf(first, ["opened to be.", "2"]), "a.pdf").texts == [
        "The ferry is a lot more comfortable than the much better-known pier was re-opened to be."
    ]


FIGURES = "Prices rose by 3.5 per cent, to 1,250 pounds, and we lost 40 jobs."


@pytest.mark.parametrize(
    ("pages", "texts"),
    [
        ([["/F 11 Tf 0 1 -1 0 100 50 Tm", FIGURES]], [FIGURES]),
        ([["/F 11 Tf 0 -1 1 0 100 750 Tm", FIGURES]], [FIGURES]),
        ([["We lost", "/F 11 Tf 3 Ts ( 40) Tj 0 Ts ( jobs.) Tj"]], ["We lost 40 jobs."]),
        (
            [["It is *really* bad, utter sh** too."]],
            ["It is *really* bad, utter sh** too."],
        ),
        (
            [["The cracks in the columns can be seen in"], ["Figure 1. They are old."]],
            ["The cracks in the columns can be seen in Figure 1.", "They are old."],
        ),
        (
            [
                ["It shut.", SMALL_PRINT, "Figure 1: The pier at low tide"],
                ["He called it this:", SMALL_PRINT, "a disgrace."],
            ],
            ["It shut.", "He called it this:", "a disgrace.", "Figure 1: The pier at low tide"],
        ),
    ],
    ids=["landscape", "other way", "crooked scan", "emphasis", "figure", "quotation"],
)
def test_what_only_looks_like_a_note_or_its_mark_stays_in_place(read_file, pages, texts):
    assert read_file(pdf(*pages), "a.pdf").texts == texts


def test_a_fraction_keeps_its_numerator(read_file):
    texts = read_file(pdf(["Add about ", raised("1", "/2 cup.")]), "a.pdf").texts
    assert "".join(texts) == "Add about 1/2 cup."


def test_a_quotation_in_small_type_does_not_go_on_with_a_note(read_file):
    first = ["It shut.", raised("1", ""), SMALL_PRINT, "", raised("1", "See the minutes", size=9)]
    second = ["He said:", SMALL_PRINT, "This is a disgrace.", "/F 11 Tf 0 -9 Td", "Then he left."]
    texts = read_file(pdf(first, second), "a.pdf").texts
    assert texts == [
        "It shut.",
        "He said:",
        "This is a disgrace.",
        "Then he left.",
        "See the minutes",
    ]
