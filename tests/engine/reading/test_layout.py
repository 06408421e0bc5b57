import textwrap

import pytest

STORY = [
    "The harbour authority closed the eastern pier on Monday after Dr. Ann Quill of the Northern "
    "Ports Fund found cracks in 14 of its columns.",
    "Repairs - which nobody has costed - will take until 2031.",
    "The short-sighted decision was condemned by Councillor Tom Askerby, who said I was wrong.",
    "Frankly, the delay is a disgrace.",
]
# A bar in the expected text marks each boundary.
LAYOUTS = {
    "Council Closes Pier\nThe pier shut on Monday. Few minded.": (
        "Council Closes Pier|The pier shut on Monday.|Few minded."
    ),
    "Council votes to close the eastern pier\nThe vote was close.": (
        "Council votes to close the eastern pier|The vote was close."
    ),
    "Pier closes after survey\nEngineers found cracks in two of the old\ncolumns on Monday.": (
        "Pier closes after survey|Engineers found cracks in two of the old columns on Monday."
    ),
    "Library Extends Its Weekend Hours Too\nReaders will be able to borrow books on\nSundays.": (
        "Library Extends Its Weekend Hours Too|Readers will be able to borrow books on Sundays."
    ),
    "PIER TO CLOSE\nBy Ann Lee\nEngineers found cracks.": (
        "PIER TO CLOSE|By Ann Lee|Engineers found cracks."
    ),
    "Pier repairs delayed again as steel prices climb\n"
    "Residents of the lower town have waited four years\nfor the work to start.": (
        "Pier repairs delayed again as steel prices climb|"
        "Residents of the lower town have waited four years for the work to start."
    ),
    "The room was spotless and the staff friendly\nParking was far too expensive for what it is\n"
    "Breakfast ends at ten.": (
        "The room was spotless and the staff friendly|Parking was far too expensive for what it is|"
        "Breakfast ends at ten."
    ),
    "The report was presented to the board of the\nHousing Trust by its own chairwoman, Margaret\n"
    "Okafor, who has led it since the merger with\nEastgate Homes.": (
        "The report was presented to the board of the Housing Trust by its own chairwoman, "
        "Margaret Okafor, who has led it since the merger with Eastgate Homes."
    ),
    "- The hinge creaks whenever you open the lid and\n  gets worse in cold weather, as do the keys"
    "\nVerdict: no.": (
        "The hinge creaks whenever you open the lid and gets worse in cold weather, as do the keys|"
        "Verdict: no."
    ),
    "We recommend that they:\n (i) repair the old roof;\n (ii) hire a keeper; and\n (iii) go.": (
        "We recommend that they:|repair the old roof;|hire a keeper; and|go."
    ),
    "-Lights are dim\n*Bins smell\n1 - Doors stick\n2: Taps drip\n\n*Very* bad.": (
        "Lights are dim|Bins smell|Doors stick|Taps drip|*Very* bad."
    ),
    "Results\n=======\nIt worked.\n\n* * *\n\nIt failed.": "Results|It worked.|It failed.",
    "The soup arrived cold\nParking costs three pounds\nService was very slow.": (
        "The soup arrived cold|Parking costs three pounds|Service was very slow."
    ),
    "the soup arrived cold\nour waiter was patient\nparking costs too much\nnever again": (
        "the soup arrived cold|our waiter was patient|parking costs too much|never again"
    ),
    "Great food\nslow service\nLoved it.\nwould go again": (
        "Great food|slow service|Loved it.|would go again"
    ),
    "The battery lasts all day\niPhone users will hate it\nThe screen is too dim": (
        "The battery lasts all day|iPhone users will hate it|The screen is too dim"
    ),
    "THE SOUP ARRIVED COLD\nOUR WAITER WAS PATIENT\nPARKING COSTS TOO MUCH": (
        "THE SOUP ARRIVED COLD|OUR WAITER WAS PATIENT|PARKING COSTS TOO MUCH"
    ),
    "It is not what I paid for\nNothing to complain about\nStaff know what it is made of\nI left": (
        "It is not what I paid for|Nothing to complain about|Staff know what it is made of|I left"
    ),
    "The council met on Tuesday\nand, after a debate that lasted well into the night,\nvoted no.": (
        "The council met on Tuesday and, after a debate that lasted well into the night, voted no."
    ),
    "Dear Sir,\nI am writing to complain about the state of the pier.\nYours,\nAnn": (
        "Dear Sir,|I am writing to complain about the state of the pier.|Yours,|Ann"
    ),
    "Three faults:\n1. The lights fail\n2. Bins overflow. Rats come.\n3) it smells\nFix them.": (
        "Three faults:|The lights fail|Bins overflow.|Rats come.|it smells|Fix them."
    ),
    "• One thing\n  ◦ a smaller thing\n* Another\n(a) First\nb) Second\niv. Fourth\n- [x] Done": (
        "One thing|a smaller thing|Another|First|Second|Fourth|Done"
    ),
    "- The street lights on the road to\n  Ellermouth fail every winter\n- Bins overflow": (
        "The street lights on the road to Ellermouth fail every winter|Bins overflow"
    ),
    "We need these things from you\n- better lights\n- more bins": (
        "We need these things from you|better lights|more bins"
    ),
    "- The lights fail every winter\n- Bins are emptied too rarely\nOfficials promised a reply.": (
        "The lights fail every winter|Bins are emptied too rarely|Officials promised a reply."
    ),
    "A. Close it\nB. Mend it\n\nA. Smith disagreed.": "Close it|Mend it|A. Smith disagreed.",
    "The number of people who came was only\n12. The rest stayed at home that day.": (
        "The number of people who came was only 12.|The rest stayed at home that day."
    ),
    "2.1 Methods\n\n3.5 million people came.\n\n-5 degrees is cold.\n\n1984 was worse.": (
        "Methods|3.5 million people came.|-5 degrees is cold.|1984 was worse."
    ),
    "The harbour authority closed the eastern pier\n\n"
    "after inspectors found cracks in two columns\n\nlast week.": (
        "The harbour authority closed the eastern pier after inspectors found cracks in two "
        "columns last week."
    ),
    "Ann wrote:\n> The plan is a poor one and it will\n> not work.\n>\n>> Why?\nI agree.": (
        "Ann wrote:|The plan is a poor one and it will not work.|Why?|I agree."
    ),
    "Most households said that the\n\n- 1 -\n\f\nnew clinic was too far away.\n\nPage 2 of 2\n\f": (
        "Most households said that the new clinic was too far away."
    ),
    "Annual Report 7\nMost said that the\n\fAnnual Report 8\n\nclinic was far.\n": (
        "Most said that the clinic was far."
    ),
    "I paid 5 pounds\fI paid 6 pounds": "I paid 5 pounds|I paid 6 pounds",
    "The pier was closed by the\ncouncil in May.\f" * 2: "|".join(
        ["The pier was closed by the council in May."] * 2
    ),
    "Most said that the\fclinic was far.\fResults\nIt was.": (
        "Most said that the clinic was far.|Results|It was."
    ),
    "The survey covered twelve villages. Most households blamed\n\n\fNorthern Health for it.": (
        "The survey covered twelve villages.|Most households blamed Northern Health for it."
    ),
    "\x1b[1mIt passed.\x1b[0m \x1b]8;;http://a.example\x1b\\It\x1b]8;;\x1b\\ is rash.\x1b(B": (
        "It passed.|It is rash."
    ),
    "図書館が開館\n市は四月に新しい図書館を開いたが、利用者から\n"
    "は開館時間が短すぎるという声が上がっている。": (
        "図書館が開館|市は四月に新しい図書館を開いたが、利用者から"
        "は開館時間が短すぎるという声が上がっている。"
    ),
    "スープが冷たかった\n店員は親切だった\n・駐車場が高い\n①また行きたい": (
        "スープが冷たかった|店員は親切だった|駐車場が高い|また行きたい"
    ),
}


@pytest.mark.parametrize(("text", "expected"), LAYOUTS.items(), ids=range(len(LAYOUTS)))
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_layout_decides_where_sentences_end(read_file, text, expected, line_end):
    assert read_file(text.replace("\n", line_end)).texts == expected.split("|")


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize("indent", ["", "    "])
def test_wrapping_at_any_width_changes_nothing(read_file, case, indent):
    story = [case(sentence) for sentence in STORY]
    for width in range(24, 121, 3):
        wrapped = textwrap.fill(" ".join(story), width, initial_indent=indent)
        assert read_file(wrapped).texts == story, width


def test_japanese_wrapped_at_any_width_gains_no_spaces(read_file):
    story = ["市は四月に新しい図書館を開いた。", "館長は「大変でした。でも最高です」と語った。"] * 3
    for width in range(14, 41):
        assert read_file(textwrap.fill("".join(story), width)).texts == story, width


def test_one_overlong_line_does_not_unwrap_the_rest(read_file):
    lines = textwrap.wrap(" ".join(STORY), 50)
    lines[1:3] = [" ".join(lines[1:3])]
    assert read_file("\n".join(lines)).texts == STORY


def test_an_indent_opens_a_paragraph(read_file):
    paragraph = textwrap.fill(" ".join(STORY), 60, initial_indent="\t")
    sentences = read_file(f"{paragraph}\n{paragraph}").sentences
    assert [sentence.opens_paragraph for sentence in sentences] == [True, False, False, False] * 2


def test_offsets_pass_over_colour_codes_and_page_numbers(read_file):
    text = "\x1b[1mIt passed.\x1b[0m It is a\n\n7\n\frash plan."
    spans = [text[sentence.start : sentence.end] for sentence in read_file(text).sentences]
    assert spans == ["It passed.", "It is a\n\n7\n\frash plan."]


def test_quotation_marks_that_a_scraper_left_encoded_are_read_as_marks(read_file):
    first, second = read_file(b"I didn&#39;t say &quot;no.&quot; Write &amp; for it.").sentences
    assert (first.text, first.end) == ('I didn\'t say "no."', 32)
    assert second.text == "Write &amp; for it."
