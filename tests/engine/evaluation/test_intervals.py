import numpy as np
import pytest

from engine.evaluation.gold import Gold
from engine.evaluation.intervals import intervals, resampled_units


def accuracy_interval(right, edges):
    everything = np.ones(len(right), bool)
    _, units = resampled_units(np.array(edges), everything)
    return intervals(Gold(everything, everything), np.array(right), units)["accuracy"]


def test_independent_sentences_get_the_binomial_interval():
    interval = accuracy_interval([True] * 800 + [False] * 200, range(1001))
    assert interval == pytest.approx([0.775, 0.825], abs=0.005)


def test_errors_that_cluster_in_documents_widen_the_interval():
    low, high = accuracy_interval([True] * 800 + [False] * 200, range(0, 1001, 50))
    assert low < 0.7 < 0.9 < high


def test_a_single_document_is_resampled_in_stretches():
    right = np.random.default_rng(1).random(1000) < 0.8
    assert resampled_units(np.array([0, 1000]), right)[0] == "stretches"
    low, high = accuracy_interval(right, [0, 1000])
    assert 0.03 < high - low < 0.07


def test_ten_right_out_of_ten_is_no_certainty():
    low, high = accuracy_interval([True] * 10, [0, 10])
    assert 0.6 < low < 0.9
    assert high == 1


def test_every_run_gives_the_same_interval():
    right = [True, False, True] * 20
    assert accuracy_interval(right, range(61)) == accuracy_interval(right, range(61))
