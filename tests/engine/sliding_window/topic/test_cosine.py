import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.arrays import edges_of
from engine.languages import ENGLISH
from engine.sliding_window.topic import cosine
from engine.sliding_window.topic.index import Indexer
from engine.sliding_window.topic.scopes import Scope

SENTENCES = st.lists(st.sampled_from(["pier", "boat", "crab", "tide"]), min_size=1).map(" ".join)


@given(st.lists(st.lists(SENTENCES, min_size=1, max_size=8), min_size=1), st.integers(1, 5))
def test_f_is_the_cosine_with_the_sum_of_a_blocks_sentences(documents, window):
    texts = [text for sentences in documents for text in sentences]
    index, random = Indexer(ENGLISH).index(texts), np.random.default_rng(0)
    vectors = random.integers(1, 127, (len(texts), 8)).astype(np.int8)
    scope = Scope(np.arange(len(texts)), edges_of([len(d) for d in documents]), index, vectors)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cosine, "_SLAB", 3)
        scale = cosine.scales_of(scope, window).window

    def naive(rows, topic):
        sums = np.array([rows[a:b].sum(0) for a, b in zip(blocks.start, blocks.stop, strict=True)])
        return sums @ topic / np.linalg.norm(sums, axis=1)

    blocks, topic = scale.blocks, np.eye(8, dtype=np.float32)[0]
    tf_idf = np.array([[stem in text for stem in index.stems] for text in texts]) * index.idf
    by_words = scale.word_cosines(index.dot({index.stems[0]: 1}))
    assert by_words == pytest.approx(naive(tf_idf, np.eye(len(index.stems))[0]), abs=1e-5)
    units = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    by_vectors = scale.vector_cosines(cosine.sentence_cosines(scope, topic))
    assert by_vectors == pytest.approx(naive(units, topic), abs=1e-4)


def test_the_window_follows_each_documents_length():
    assert cosine.natural_windows(edges_of([1, 10, 100, 500, 9000])).tolist() == [1, 2, 10, 36, 60]
