import pytest

from engine.languages import ENGLISH, Clause
from engine.languages.english.clauses import clauses
from tests.engine.trees import tree


def test_each_token_belongs_to_the_nearest_verb_above_it():
    doc = tree(
        "we/PRP/nsubj/1 say/VBP/ROOT/1 it/PRP/nsubj/5 must/MD/aux/5 not/RB/neg/5 close/VB/ccomp/1"
        " ././punct/1"
    )
    assert clauses(doc) == [
        Clause(("tense=present", "reporting"), [0, 1, 6], None),
        Clause(("tense=present", "modality=duty", "negated"), [2, 3, 4, 5], 0),
    ]


@pytest.mark.parametrize(
    ("text", "attributes"),
    [
        ("the pier was built in 1902.", {"tense=past", "passive"}),
        ("it won't work.", {"tense=future", "negated"}),
        ("did anyone notice?", {"tense=past", "question"}),
        (
            "perhaps they seem happy.",
            {"tense=present", "modality=conjecture", "modality=appearance", "describing"},
        ),
        ("we have to leave.", {"tense=present", "modality=duty"}),
        ("no minister resigned.", {"tense=past", "negated"}),
        ("read the report!", {"modality=request", "modality=exclamation"}),
        ("a short headline", set()),
    ],
)
def test_a_clause_shows_its_modality_negation_tense_and_question(text, attributes):
    [clause] = clauses(ENGLISH.parse([text])[0])
    assert set(clause.attributes) == attributes
