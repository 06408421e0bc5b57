import numpy as np

from engine.findings import Findings
from engine.settings import Settings
from tests.builders import evidence_of, passage

SURE, UNSURE, PLAIN = 0.999, 0.5, 0.001


def classifier(rows):
    texts, scores = zip(*rows, strict=True)
    return Findings(
        evidence_of(passage(*texts), opinion=scores), Settings(patterns="none")
    ).classifier


def test_without_both_kinds_of_seed_the_clues_decide():
    rows = [("a disgraceful plan", UNSURE), ("a wooden pier", UNSURE), ("a wooden hut", SURE)]
    fitted = classifier(rows)
    assert (fitted.scores > 0.5).tolist() == [True, False, False]
    assert not fitted.word_weights.any()


def test_one_seed_does_not_make_opinions_of_sentences_that_share_its_plain_words():
    rows = [("the pier is a disgrace", SURE), ("it opened", PLAIN), ("the pier is a mile", UNSURE)]
    assert (classifier(rows).scores > 0.5).tolist() == [True, False, False]


def test_many_seeds_teach_a_word_that_is_no_clue():
    seeds = [("so zorky", SURE), ("so wooden", PLAIN)] * 100
    fitted = classifier([("zorky", UNSURE), ("wooden", UNSURE), *seeds])
    assert fitted.scores[0] > 0.7 > 0.3 > fitted.scores[1]
    assert np.argmax(fitted.token_weights(2)) == 1
