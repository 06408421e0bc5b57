import numpy as np

from engine.languages import ENGLISH
from engine.models import load_model
from engine.models.linear import features


def words(text):
    return features([text]).slots[0].tolist()


def test_words_end_at_spaces_punctuation_and_dashes():
    assert words("well—it's café,open") == words("well - - it ' s café , open")


def test_words_that_differ_only_late_are_told_apart():
    assert len(set(words("internationalism internationally international")[1:])) == 3


def test_a_word_in_quotation_marks_is_a_feature_of_its_own():
    _, outside, _, inside, _, after = features(['awful "awful" awful']).slots[2]
    assert outside == after != inside


def test_scores_hold_across_the_batches_of_a_long_input():
    model = load_model(ENGLISH.data / "linear")
    texts = ['he said "no.', "what a fine day!", "it opened in may."]
    assert np.array_equal(
        model.score(texts * 500).opinion, np.tile(model.score(texts).opinion, 500)
    )
