import numpy as np

from engine.arrays import edges_of
from engine.bootstrapping.high_precision import hp_obj, hp_subj


def objective(strong, weak, lengths):
    return hp_obj(np.array(strong), np.array(weak), edges_of(lengths)).astype(int).tolist()


def test_hp_subj_needs_two_strong_clues():
    assert hp_subj(np.arange(4)).tolist() == [False, False, True, True]


def test_a_strong_clue_rules_out_its_sentence_and_both_neighbours():
    assert objective([0, 0, 1, 0, 0], [0] * 5, [5]) == [1, 0, 0, 0, 1]


def test_three_sentences_may_share_one_weak_clue_but_not_two():
    assert objective([0] * 5, [1, 0, 1, 0, 0], [5]) == [1, 0, 1, 1, 1]


def test_neighbours_never_cross_a_documents_edge():
    assert objective([0, 1, 0], [0] * 3, [1, 1, 1]) == [1, 0, 1]
