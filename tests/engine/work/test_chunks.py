from hypothesis import given
from hypothesis import strategies as st

from engine.languages import ENGLISH, JAPANESE
from engine.work.chunks import chunked
from tests.builders import passage


@given(st.lists(st.tuples(st.integers(0, 150), st.integers(1, 3), st.booleans()), max_size=12))
def test_a_chunk_holds_whole_documents_of_one_language_or_one_part_of_one(shapes):
    passages = []
    for number, (size, parts, english) in enumerate(shapes):
        whole = passage(*[str(number)] * size, language=ENGLISH if english else JAPANESE)
        passages += [whole._replace(ends_document=n == parts - 1) for n in range(parts)]
    chunks = list(chunked(passages))
    assert [one for chunk in chunks for one in chunk.passages] == passages
    long = {one.document for one in passages if not one.ends_document}
    for chunk in chunks:
        assert {one.document.language for one in chunk.passages} == {chunk.language}
        assert len(chunk.passages) == 1 or not long & {one.document for one in chunk.passages}


def test_a_new_first_document_leaves_the_later_chunks_as_they_were():
    passages = [passage(*[f"Sentence {n}."] * 10) for n in range(200)]
    before, after = ([c.texts for c in chunked(p)] for p in (passages[1:], passages))
    assert len(before) > 5
    assert before[2:] == after[-len(before[2:]) :]


def test_a_pause_ends_the_chunk_in_hand():
    first, pause, second = chunked([passage("One."), None, passage("Two.")])
    assert (first.texts, pause, second.texts) == (["One."], None, ["Two."])
