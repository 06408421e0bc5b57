import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from engine.arrays import edges_of
from engine.sliding_window.blocks import slide


def spans(blocks):
    return list(zip(blocks.start.tolist(), blocks.stop.tolist(), strict=True))


def test_the_posters_example_has_three_blocks_of_three():
    blocks = slide(edges_of([5]), 3)
    assert spans(blocks) == [(0, 3), (1, 4), (2, 5)]
    assert blocks.means([3, 6, 12]).tolist() == [3, 4.5, 7, 9, 12]


def test_a_document_shorter_than_the_window_is_one_block():
    assert spans(slide(edges_of([2, 0, 1]), 3)) == [(0, 2), (2, 3)]


def test_each_document_may_have_its_own_window():
    assert spans(slide(edges_of([2, 3]), np.array([1, 2]))) == [(0, 1), (1, 2), (2, 4), (3, 5)]


@given(st.lists(st.integers(0, 9), min_size=1, max_size=6), st.integers(1, 11))
def test_blocks_stay_in_their_document_and_each_sentence_knows_its_own(lengths, window):
    edges = edges_of(lengths)
    blocks = slide(edges, window)
    assert not any(start < edge < stop for start, stop in spans(blocks) for edge in edges)
    for sentence in range(sum(lengths)):
        holding = [n for n, (start, stop) in enumerate(spans(blocks)) if start <= sentence < stop]
        assert holding
        assert holding == list(range(blocks.first[sentence], blocks.past[sentence]))
    values = np.arange(sum(lengths)) ** 2
    assert blocks.sums(values).tolist() == [values[a:b].sum() for a, b in spans(blocks)]


def test_every_block_of_a_long_document_is_summed():
    sums = slide(edges_of([20_000]), 2).sums(np.arange(20_000))
    assert sums.tolist() == list(range(1, 39_999, 2))
