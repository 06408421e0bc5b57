"""What both shipped English models promise."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.canonical import canonical
from engine.languages import ENGLISH
from engine.models import load_model

FACTS = [
    "the council met on tuesday.",
    "the pier was built in 1902 and is 300 metres long.",
    "the ferry leaves the quay at noon.",
]
REPORTED = [
    'the union accused the mayor of "vandalism".',
    '"this plan is a disgrace," she said.',
    "residents fear that the closure will ruin the town.",
]
AUTHORS = [
    "closing it is a disgrace to the town.",
    "we should be ashamed of this foolish and shabby plan.",
    "the soup was wonderful, easily the best i have ever eaten.",
]
TEXTS = FACTS + REPORTED + AUTHORS


@pytest.fixture(params=["encoder", "linear"], scope="module")
def model(request):
    return load_model(ENGLISH.data / request.param)


def rows(scores):
    return np.column_stack([scores.opinion, scores.author, scores.vectors]).tolist()


@pytest.mark.parametrize(
    ("texts", "opinion", "author"),
    [(FACTS, False, False), (REPORTED, True, False), (AUTHORS, True, True)],
)
def test_plain_cases_get_their_label(model, texts, opinion, author):
    scores = model.score(texts)
    assert (scores.opinion >= 0.5).tolist() == [opinion] * len(texts)
    assert (scores.author >= 0.5).tolist() == [author] * len(texts)


@given(texts=st.lists(st.text(max_size=20).map(canonical) | st.sampled_from(TEXTS), max_size=4))
def test_a_score_depends_on_its_sentence_alone(model, texts):
    together = model.score(texts)
    assert rows(together) == [rows(model.score([text]))[0] for text in texts]
    assert np.all((together.author >= 0) & (together.author <= together.opinion))
    assert np.all(together.opinion <= 1)


@pytest.mark.parametrize("text", ["", " ", "\0", "\ud83d", '"', "x" * 5000, "桟橋は閉鎖された。"])
def test_text_with_no_english_in_it_is_no_opinion(model, text):
    assert model.score([text]).opinion[0] < 0.5


def test_threads_can_share_a_model(model):
    with ThreadPoolExecutor(2) as threads:
        found = list(threads.map(lambda _: rows(model.score(TEXTS)), range(4)))
    assert found == [rows(model.score(TEXTS))] * 4
