import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from spacy.schemas import validate_token_pattern

from engine.bootstrapping.dependency_matcher import matcher_rules
from engine.bootstrapping.matching import match_templates, parse_sentences
from engine.bootstrapping.templates import SLOT, Node, Shape, Template
from engine.canonical import canonical
from engine.languages import ENGLISH
from tests.engine.languages.english.test_templates import CASES
from tests.engine.trees import keys_by_sentence, keys_by_spacy, tree


def test_exported_rules_match_the_same_hand_built_sentences():
    docs = [tree(text) for text, _ in CASES.values()]
    parses = match_templates(docs, ENGLISH.grammar.TEMPLATES)
    assert keys_by_spacy(parses.patterns, docs, ENGLISH) == keys_by_sentence(parses)


def test_exported_rules_match_the_same_parsed_sentences():
    lines = (Path(__file__).parents[1] / "languages/english/examples.tsv").read_text("utf-8")
    texts = [canonical(line.split("\t")[1]) for line in lines.splitlines()]
    parses = parse_sentences(texts, ENGLISH)
    assert len({key.split("\t")[0] for key in parses.patterns}) == 13
    assert keys_by_spacy(parses.patterns, ENGLISH.parse(texts), ENGLISH) == keys_by_sentence(parses)


def test_rules_are_plain_json_in_spacys_schema():
    rules = matcher_rules("passive-verb prep <np>\twas worried about <np>", ENGLISH)
    assert rules
    assert json.loads(json.dumps(rules)) == rules
    for rule in rules:
        assert validate_token_pattern([node["RIGHT_ATTRS"] for node in rule]) == []


@pytest.mark.parametrize(
    "key",
    [
        "",
        "no such template\t<subj> ran",
        "<subj> active-verb\tran <dobj>",
        "<subj> aux noun\t<subj> ran race",
    ],
)
def test_a_key_that_no_template_spells_has_no_rules(key):
    assert matcher_rules(key, ENGLISH) == []


def test_a_pattern_without_spaces_is_read_in_every_possible_way():
    nodes = Node("noun"), Node(SLOT, ">", "noun"), Node("case", ".", SLOT).where(DEP="case")
    templates = [Template("t", [Shape("<x>{case}{noun:LEMMA}", nodes)])]
    language = SimpleNamespace(grammar=SimpleNamespace(TEMPLATES=templates))
    docs = [
        tree("税/NN/nmod/2 への/P/case/0 不満/NN/ROOT/2"),
        tree("税/NN/nmod/2 へ/P/case/0 の不満/NN/ROOT/2"),
        tree("税/NN/nmod/2 の/P/case/0 不満/NN/ROOT/2"),
    ]
    parses = match_templates(docs, templates)
    assert len(parses.patterns) == 2
    assert keys_by_spacy(parses.patterns, docs, language) == keys_by_sentence(parses)
