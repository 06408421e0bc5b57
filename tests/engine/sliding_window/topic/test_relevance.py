from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.languages import JAPANESE
from engine.settings import PUBLISHED
from tests.engine.sliding_window.topic.texts import (
    document,
    evidence,
    news,
    relevance,
    sample,
    shares,
)

PAPER = {**PUBLISHED, "paper": True}
LIBRARY, BUSES = 1, 3
ABSENT = [
    "chess",
    "volcanoes",
    "dentistry",
    "penguins",
    "cryptocurrency",
    "quantum computing",
    "sourdough baking",
    "malaria vaccine",
    "ancient Egypt",
    "tennis tournament",
    "the migration of monarch butterflies",
    "compiler optimisation and register allocation",
    "xqzzy",
    "図書館",
    "?!",
]


@pytest.mark.parametrize("blank", ["", "  \t"])
def test_a_blank_topic_is_no_topic(blank):
    assert relevance(evidence(document(["The pier shut."], blank)), blank) is None


@pytest.mark.parametrize("encoded", [True, False])
@pytest.mark.parametrize(("topic", "article"), [("library", LIBRARY), ("bus fares", BUSES)])
def test_in_a_folder_the_article_on_the_topic_is_marked_and_no_other(topic, article, encoded):
    marked = shares(evidence(*news(), encoded=encoded), topic)
    assert marked.pop(article) > 0.7
    assert max(marked) < 0.1


def test_alone_an_article_wholly_on_the_topic_is_marked():
    assert shares(evidence(news()[LIBRARY]), "library")[0] > 0.9


def test_in_a_long_document_the_passage_on_the_topic_is_marked():
    articles = news()
    relevant = relevance(evidence(sum(articles, ())), "bus fares").relevant
    start = sum(map(len, articles[:BUSES]))
    inside = relevant[start : start + len(articles[BUSES])]
    assert inside.mean() > 0.5
    assert inside.sum() > 0.7 * relevant.sum()


@pytest.mark.parametrize("encoded", [True, False])
def test_a_lone_sentence_on_the_topic_is_found_in_a_long_document(encoded):
    texts = list(sum(news(), ()))
    texts.insert(100, "The chess club won its tournament.")
    relevant = relevance(evidence(texts, encoded=encoded), "chess tournament").relevant
    assert relevant[100]
    assert not relevant[:70].any()


def test_vectors_find_a_passage_that_never_uses_the_topics_words_and_the_paper_does_not():
    folder = evidence(*news())
    assert not any("commut" in s.text or "transit" in s.text for s in folder.corpus.sentences)
    marked = shares(folder, "commuter transit")
    assert marked[BUSES] == max(marked) > 0.2
    assert not any(shares(folder, "commuter transit", **PAPER))


@pytest.mark.parametrize("settings", [{}, PAPER], ids=["default", "paper"])
@pytest.mark.parametrize("topic", ABSENT)
def test_a_topic_that_the_text_is_not_about_marks_almost_nothing(topic, settings):
    articles = news()
    for text in [*map(evidence, articles), evidence(*articles), evidence(sum(articles, ()))]:
        assert relevance(text, topic, **settings).relevant.mean() <= 0.01


def test_a_lower_threshold_marks_more_and_changes_no_score():
    text = evidence(sum(news(), ()))
    found = [relevance(text, "bus fares", topic_threshold=t) for t in (0.1, 0.5, 0.8, 1)]
    counts = [one.relevant.sum() for one in found]
    assert counts[0] > counts[1] > counts[2] > counts[3] == 0
    assert all(one.score is found[0].score for one in found)


def test_a_wider_window_marks_more_around_a_mention():
    texts = [f"Item {n} was noted." for n in range(60)]
    texts[30] = "The pier shut."
    text = evidence(texts, encoded=False)
    counts = [relevance(text, "pier", topic_window=w, paper=True).relevant.sum() for w in (1, 5)]
    assert counts[0] == 1 < counts[1] <= 9


@pytest.mark.parametrize("settings", [{}, PAPER], ids=["default", "paper"])
def test_a_document_shorter_than_the_window_can_be_relevant(settings):
    assert relevance(evidence(["The pier shut."]), "pier", **settings).relevant.all()


def test_a_documents_own_topic_is_judged_on_that_document_alone():
    mine = document(sample("editorials/08"), "home delivery of books")
    other, plain = document(news()[LIBRARY], "opening hours"), document(news()[0])
    alone, together = relevance(evidence(mine)), relevance(evidence(plain, other, mine))
    assert alone.relevant.any()
    assert np.array_equal(alone.score, together.score[-len(mine.sentences) :])
    assert np.isnan(together.score[: len(plain.sentences)]).all()
    assert not together.added_words


def test_the_settings_topic_replaces_a_documents_own():
    assert shares(evidence(document(news()[LIBRARY], "library")), "volcanoes") == [0]


def test_sentences_still_without_vectors_are_judged_by_their_words():
    whole = evidence(*news())
    loading = replace(whole, vectors=whole.vectors[:2])
    assert shares(loading, "bus fares")[BUSES] > 0.7
    assert shares(loading, "library")[LIBRARY] > 0.7


def test_each_language_answers_to_its_own_words():
    japanese = [document(sample(f"ja/0{n}"), language=JAPANESE) for n in (1, 3)]
    mixed = evidence(japanese[0], news()[LIBRARY], japanese[1])
    assert [share > 0.7 for share in shares(mixed, "図書館")] == [False, False, True]
    assert [share > 0.7 for share in shares(mixed, "library")] == [False, True, False]


@pytest.mark.parametrize("typed", ["LIBRARY", "libraries", "Library's", "libr", "library h"])
def test_case_inflection_and_half_typed_words_find_the_same_article(typed):
    marked = shares(evidence(*news()), typed)
    assert marked[LIBRARY] == max(marked) > 0.7


def test_a_whole_word_is_not_taken_for_the_start_of_another():
    text = evidence(["Judith Carbery spoke.", "It rained.", "The vote was lost."], encoded=False)
    assert not relevance(text, "car").relevant.any()
    assert relevance(text, "carbe").relevant[0]


WORDS = st.lists(st.sampled_from(["pier", "piers", "shut", "the", "7", "!"]), max_size=3)
SENTENCES = WORDS.map(" ".join)


@given(
    st.lists(st.lists(SENTENCES, max_size=5), max_size=3),
    SENTENCES.filter(bool),
    st.integers(0, 6),
    st.booleans(),
)
def test_every_sentence_gets_a_score_from_0_to_1(documents, topic, window, paper):
    text = evidence(*documents)
    with np.errstate(all="raise"):
        score = relevance(text, topic, topic_window=window, paper=paper).score
    assert len(score) == len(text.corpus)
    assert ((score >= 0) & (score <= 1)).all()


def test_a_passing_mention_does_not_put_its_surroundings_on_the_topic():
    articles = news()
    aside = (*articles[0][:9], "A retired gardener opened the meeting.", *articles[0][9:])
    for text in (evidence(aside, *articles[1:]), evidence(sum(articles[1:], aside))):
        assert relevance(text, "gardening").relevant.sum() <= 4
