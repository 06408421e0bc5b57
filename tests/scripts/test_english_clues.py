import numpy as np

from engine.bootstrapping.matching import parse_sentences
from engine.languages import ENGLISH
from scripts.english_clues import Lessons, forces, graded, own_words


def test_a_word_that_only_keeps_the_company_of_opinions_gets_no_force():
    texts = ["the senator is vile", "it is vile", "the senator left", "it left"] * 100
    opinion = np.array([1.0, 1.0, 0.0, 0.0] * 100)
    lessons = Lessons([parse_sentences(texts, ENGLISH)], opinion, np.zeros(400, int))
    found = forces(lessons, {"senator": 0.3, "vile": 0.3})
    assert found["vile"] > 0.8
    assert found["senator"] < 0.1


def test_a_word_with_a_common_factual_sense_is_never_strong():
    assert graded({"vile": 0.9, "boycott": 0.9, "even": 0.1}) == {
        "vile": "strong",
        "boycott": "weak",
    }


def test_the_shipped_clues_all_come_from_our_lists():
    shipped = {
        line.split("\t")[0] for line in (ENGLISH.data / "clues.tsv").read_text().splitlines()
    }
    assert set(own_words("strong")) <= shipped <= {*own_words("strong"), *own_words("weak")}
