from hypothesis import given
from hypothesis import strategies as st

from engine.languages import ENGLISH, JAPANESE
from engine.work.chunks import chunked
from tests.builders import passage


@given(st.lists(st.tuples(st.integers(0, 150), st.integers(1, 3), st.booleans()), max_size=12))
def test_a_chunk_has_one_language_and_stays_in_a_document_that_it_starts_inside(shapes):
    passages = []
    for number, (size, parts, english) in enumerate(shapes):
        whole = passage(*[str(number)] * size, language=ENGLISH if english else JAPANESE)
        passages += [whole._replace(ends_document=n == parts - 1) for n in range(parts)]
    chunks = list(chunked(passages))
    assert [one for chunk in chunks for one in chunk.passages] == passages
    starts_inside = False
    for chunk in chunks:
        assert {one.document.language for one in chunk.passages} == {chunk.language}
        assert not starts_inside or len({one.document for one in chunk.passages}) == 1
        starts_inside = not chunk.passages[-1].ends_document


def test_the_first_chunk_is_small_and_the_others_are_large_enough_for_the_parser():
    first, *others, _ = chunked(passage(*[f"Sentence {n}."] * 10) for n in range(300))
    assert len(first.texts) == 60
    assert all(400 <= len(chunk.texts) <= 800 for chunk in others)


def test_a_new_first_document_leaves_the_later_chunks_as_they_were():
    passages = [passage(*[f"Sentence {n}."] * 10) for n in range(1000)]
    before, after = ([c.texts for c in chunked(p)] for p in (passages[1:], passages))
    assert len(before) > 5
    assert before[4:] == after[-len(before[4:]) :]


def test_a_pause_ends_the_chunk_in_hand():
    first, pause, second = chunked([passage("One."), None, passage("Two.")])
    assert (first.texts, pause, second.texts) == (["One."], None, ["Two."])
