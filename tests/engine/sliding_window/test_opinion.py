import numpy as np
import pytest

from engine.documents import Sentence
from engine.settings import Settings
from engine.sliding_window.opinion import judge, window_scores
from tests.builders import corpus_of, passage


def judged(opinion, author=None, corpus=None, corrections=None, **settings):
    corpus = corpus or corpus_of(passage(*["x"] * len(opinion)))
    scores = np.array([opinion, opinion if author is None else author], np.float32)
    settings = Settings(**settings)
    return judge(window_scores(corpus, *scores, settings), settings, corrections or {})


def labels(judgement):
    return [judgement.label(n) for n in range(len(judgement.labels))]


def test_f_is_the_number_of_opinions_expected_in_a_block():
    assert judged([1, 0.5, 0, 0.25]).block_scores.tolist() == [1.5, 0.75]


def test_with_a_window_of_one_a_sentence_keeps_its_own_score():
    assert judged([0.9, 0.2, 0.6], window=1).score == pytest.approx([0.9, 0.2, 0.6])


def test_neighbours_tip_a_doubtful_sentence_either_way():
    assert judged([0.95, 0.48, 0.95]).selected.tolist() == [True, True, True]
    assert judged([0.05, 0.52, 0.05]).selected.tolist() == [False, False, False]


def test_only_the_posters_g_takes_a_fact_between_opinions_for_one():
    assert judged([1, 0, 1]).selected.tolist() == [True, False, True]
    assert judged([1, 0, 1], paper=True).selected.tolist() == [True, True, True]


def test_the_posters_g_needs_more_than_one_opinion_a_block():
    assert not judged([1, 0, 0], paper=True).selected.any()
    assert judged([1, 0.125, 0], paper=True).selected.all()


def test_another_documents_opinions_have_no_say():
    corpus = corpus_of(passage("x"), passage("y", "z"))
    assert judged([0.48, 1, 1], corpus=corpus).score[0] == pytest.approx(0.48)


def test_an_opinion_belongs_to_whoever_has_the_larger_share_of_it():
    found = judged([0.9, 0.9, 0.6, 0.1], [0.8, 0.1, 0.4, 0.1], window=1)
    assert labels(found) == ["author", "reported", "author", "fact"]


def test_asking_for_the_author_puts_the_threshold_on_the_authors_score():
    found = judged([0.9, 0.9, 0.6], [0.8, 0.1, 0.4], window=1, whose="author")
    assert found.selected.tolist() == [True, False, False]


def test_an_opinion_inside_an_open_quotation_is_reported():
    corpus = corpus_of(passage(Sentence("x"), Sentence("y", quoted=True)))
    assert labels(judged([0.9, 0.9], corpus=corpus, window=1)) == ["author", "reported"]


@pytest.mark.parametrize("paper", [False, True])
def test_a_sentence_not_yet_scored_has_no_label_and_spoils_no_other(paper):
    assert labels(judged([0.9, np.nan, 0.9], paper=paper)) == ["author", None, "author"]


def test_a_correction_overrides_the_label_but_not_the_models_record():
    found = judged([0.9, 0.1], corrections={0: "fact", 1: "reported"}, window=1)
    assert labels(found) == ["fact", "reported"]
    assert found.selected.tolist() == [False, True]
    assert found.model_labels.tolist() == [2, 0]


def test_the_line_between_author_and_reported_is_half_the_score():
    assert labels(judged([0.8, 0.8], [0.39, 0.41], window=1)) == ["reported", "author"]


def test_the_authors_score_never_exceeds_the_score_for_anyone():
    assert judged([0.5], [1.5], paper=True).author_score.tolist() == [0.25]
