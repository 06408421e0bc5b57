import pytest

from engine.reading import read
from engine.reading.limits import SENTENCE_CHARACTERS


@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
def test_a_long_document_comes_in_passages_and_loses_nothing(read_file, gap):
    story = [f"Dr. Lee saw patient number {n} on Monday." for n in range(2050)]
    found = read_file(gap.join(story))
    assert found.texts == story
    assert [len(passage.sentences) for passage in found.passages] == [200] * 10 + [50]
    assert [passage.ends_document for passage in found.passages] == [False] * 10 + [True]


@pytest.mark.parametrize("unit", ["and so on ", "x", "雨の日", "a" + "." * 49_999], ids=range(4))
def test_text_with_no_sentence_ends_is_cut_and_all_kept(read_file, unit):
    text = unit * (100_000 // len(unit))
    found = read_file(text)
    assert max(map(len, found.texts)) <= SENTENCE_CHARACTERS
    assert (" " if " " in unit else "").join(found.texts) == text.strip()


def test_a_later_file_is_not_opened_before_its_turn(tmp_path):
    first, second = tmp_path / "first.txt", tmp_path / "second.txt"
    first.write_text("It rained.")
    items = read([str(first), str(second)])
    next(items)
    second.write_text("It cleared.")
    assert next(items).sentences[0].text == "It cleared."


def test_control_characters_never_reach_the_screen(read_file):
    found = read_file("The bell\x07 rang and the text \u202eturned round. It was\x00 odd.")
    assert found.texts == ["The bell rang and the text turned round.", "It was odd."]
