"""Small files as people really save them, and properties of any text."""

import json
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_bytes())
PIECES = [
    *("The", "plan", "is", "awful", "Dr.", "U.S.", "café", "😍", "雨", "だ", "well-", "the"),
    *(" ", " ", " ", "  ", "\xa0", "\t", "\n", "\n", "\n\n", "\r\n", "\r", "\n- "),
    *(".", ". ", "? ", "!", "...", "。", ",", '"', "“", "”", "'", "(", ")", "「", "」"),
]
texts = st.lists(st.sampled_from(PIECES), max_size=80).map("".join)
languages = st.sampled_from(["en", "ja"])


def letters(text):
    return [character for character in text if character.isalpha()]


@pytest.mark.parametrize("name", EXPECTED)
def test_each_case_gives_its_sentences(name, reading):
    found = reading(CASES / name)
    assert (found.texts, found.errors) == (EXPECTED[name], [])


@given(texts, languages)
def test_sentences_never_overlap_and_cover_all_the_prose(read_file, text, language):
    found = read_file(text, language=language)
    assert all(one.end <= following.start for one, following in pairwise(found.sentences))
    assert letters("".join(found.texts)) == letters(text)


@given(texts, languages)
def test_offsets_lines_and_columns_give_back_the_text(read_file, text, language):
    for sentence in read_file(text, language=language).sentences:
        original = text[sentence.start : sentence.end]
        assert original == original.strip()
        assert "".join(original.split()) == sentence.text.replace(" ", "")
        lines_before = (text[: sentence.start] + "x").splitlines()
        assert (sentence.line, sentence.column) == (len(lines_before), len(lines_before[-1]))


@given(st.text(max_size=200), st.sampled_from(["txt", "md", "html", "csv", "tsv", "jsonl"]))
def test_any_text_gives_a_message_or_sentences_that_are_safe_to_show(read_file, text, suffix):
    found = read_file(text, f"file.{suffix}")
    assert found.passages or found.errors
    assert not any(ord(character) < 32 for character in "".join(found.texts))
