from math import isnan

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from engine.evaluation.confusion import Confusion


@given(st.lists(st.tuples(st.booleans(), st.booleans()), max_size=30))
def test_the_measures_are_scikit_learns(pairs):
    truth, answers = np.array([(True, True), *pairs]).T
    precision, recall, f, _ = metrics.precision_recall_fscore_support(
        truth, answers, average="binary"
    )
    assert Confusion.of(truth, answers).measures() == pytest.approx(
        {
            "precision": precision,
            "recall": recall,
            "f": f,
            "accuracy": (truth == answers).mean(),
            "macro_f1": metrics.f1_score(truth, answers, average="macro"),
        }
    )


def test_precision_is_undefined_when_nothing_is_found():
    confusion = Confusion.of(np.array([True, False]), np.array([False, False]))
    assert isnan(confusion.precision)
    assert (confusion.recall, confusion.f, confusion.accuracy) == (0, 0, 0.5)
