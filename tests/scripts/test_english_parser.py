import pytest
from spacy.tokens import Doc

from engine.languages.english.lemmas import lemma
from engine.languages.english.parser import Parser
from scripts.english_parser.lemma_table import learn_lemma_table
from scripts.english_parser.saving import save
from scripts.english_parser.student import blank_student
from scripts.english_parser.training import train

PAST = {"walked": "walk", "talked": "talk", "kicked": "kick", "went": "go", "liked": "like"}


@pytest.fixture(scope="module")
def student():
    return blank_student()


@pytest.fixture(scope="module")
def taught(student):
    return [
        Doc(
            student.vocab,
            words=["they", word, "home"],
            lemmas=["they", base, "home"],
            tags=["PRP PRON", "VBD VERB", "RB ADV"],
            heads=[1, 1, 1],
            deps=["nsubj", "ROOT", "advmod"],
        )
        for word, base in PAST.items()
    ]


def test_the_lemma_table_recalls_every_word_but_generalises_only_from_rules(taught):
    edits = learn_lemma_table(taught)["VBD VERB"]
    assert {word: lemma(word, edits) for word in PAST} == PAST
    assert lemma("jumped", edits) == "jump"
    assert lemma("spent", edits) == "spent"


def test_a_trained_student_is_saved_in_the_form_that_the_parser_loads(student, taught, tmp_path):
    list(train(student, taught * 8, epochs=20))
    save(student, learn_lemma_table(taught), tmp_path)
    [doc] = Parser(tmp_path)(["they went home"])
    assert [(token.lemma_, token.pos_, token.dep_) for token in doc] == [
        ("they", "PRON", "nsubj"),
        ("go", "VERB", "ROOT"),
        ("home", "ADV", "advmod"),
    ]
