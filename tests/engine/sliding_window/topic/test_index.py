import pytest

from engine.languages import ENGLISH
from engine.sliding_window.topic.index import Indexer
from engine.sliding_window.topic.query import stems_of


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Fares", "fare"),
        ("buses", "bus"),
        ("children’s", "child"),
        ("fishermen", "fisherman"),
        ("built", "building"),
        ("closure", "closed"),
    ],
)
def test_inflections_share_a_stem(one, other):
    assert stems_of(one, ENGLISH) == stems_of(other, ENGLISH) != []


def test_function_words_and_contractions_are_not_terms():
    assert ENGLISH.lexis.terms("they're sure it won't be the town's") == ["sure", "town"]


def test_a_growing_corpus_has_only_its_new_sentences_read(monkeypatch):
    indexer, terms, seen = Indexer(ENGLISH), ENGLISH.lexis.terms, []
    before = indexer.index(["Piers rust.", "Boats sink."])
    monkeypatch.setattr(ENGLISH.lexis, "terms", lambda text: seen.append(text) or terms(text))
    after = indexer.index(["Piers rust.", "Boats sink.", "A pier, a pier!"])
    assert seen == ["a pier, a pier!"]
    assert before.holding("pier").tolist() == [0]
    assert after.holding("pier").tolist() == [0, 2]


def test_another_corpus_is_indexed_afresh():
    indexer = Indexer(ENGLISH)
    indexer.index(["Piers rust."])
    assert indexer.index(["Boats sink.", "Piers rust."]).holding("pier").tolist() == [1]
