import os
import subprocess
import sys

import numpy as np
import pytest

from engine.languages import ENGLISH
from engine.models import load_model

FOLDER = ENGLISH.data / "encoder"


@pytest.fixture
def encoder():
    return load_model(FOLDER)


def test_speech_that_only_informs_is_a_fact(encoder):
    assert encoder.score(["a spokesman said that the ferry would leave at noon."]).opinion[0] < 0.5


def test_a_long_sentence_is_read_to_its_end(encoder):
    facts = "the ferry left the quay at noon with 40 passengers, " * 60
    verdict = (
        "and it is an utter disgrace that we put up with such a stupid, shameful service, " * 4
    )
    plain, judged = encoder.score([facts, facts + verdict]).opinion
    assert plain < 0.5 < judged


def test_vectors_put_a_topic_nearest_its_sentence_without_a_shared_word(encoder):
    topics = ["harbour closure", "cooking", "medical treatment"]
    sentences = [
        "ships can no longer dock, as the port shut on monday.",
        "fry the onions in butter and add the rice.",
        "the doctor prescribed antibiotics for the infection.",
    ]
    vectors = encoder.score(topics + sentences).vectors
    assert vectors.dtype == np.int8
    assert np.abs(vectors).max(axis=1).tolist() == [127] * 6
    units = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    assert (units[:3] @ units[3:].T).argmax(axis=1).tolist() == [0, 1, 2]


def test_scoring_leaves_no_telemetry_in_the_home_folder(private_home):
    code = (
        "import os, sys, pathlib, engine.models as models;"
        "models.load_model(pathlib.Path(sys.argv[1])).score(['hello']);"
        "print(os.environ['ORT_DISABLE_TELEMETRY'])"
    )
    environment = os.environ | {"ORT_DISABLE_TELEMETRY": "0"}
    printed = subprocess.check_output([sys.executable, "-c", code, FOLDER], env=environment)
    assert printed.strip() == b"1"
    assert list(private_home.iterdir()) == []


def test_punctuation_alone_is_no_opinion(encoder):
    assert encoder.score(["!", "?!", "5/5"]).opinion.tolist() == [0, 0, 0]
