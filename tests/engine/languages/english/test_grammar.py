"""The shipped parser, on natural sentences."""

import csv
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.symbols import auxpass, ccomp, dep, nsubj, nsubjpass

from engine.bootstrapping.matching import parse_sentences
from engine.canonical import canonical
from engine.languages import ENGLISH
from engine.languages.english import grammar, network, parser
from engine.languages.english.parser import PIECE_TOKENS, Parser
from tests.engine.trees import matches

with (Path(__file__).parent / "examples.tsv").open(encoding="utf-8") as file:
    EXAMPLES = list(csv.reader(file, delimiter="\t"))
TEXTS = [canonical(text) for _, text, _ in EXAMPLES]
ANNOTATIONS = ["TAG", "POS", "LEMMA", "HEAD", "DEP"]


@cache
def example_matches():
    parses, docs = parse_sentences(TEXTS, ENGLISH), ENGLISH.parse(TEXTS)
    return {text: matches(parses, docs, number) for number, text in enumerate(TEXTS)}


@pytest.mark.parametrize(("pattern", "text", "expected"), EXAMPLES)
def test_the_papers_patterns_are_found_but_not_in_look_alikes(pattern, text, expected):
    patterns = [match[1] for match in example_matches()[canonical(text)]]
    assert (pattern in patterns) == (expected == "found")


def test_the_extraction_is_the_whole_noun_phrase():
    found = example_matches()["the experience dealt a stiff blow to his pride."]
    assert ("<subj> active-verb dobj", "<subj> dealt blow", "the experience") in found


def test_tokens_have_a_lemma_and_a_universal_part_of_speech():
    [doc] = grammar.parse(["mr. lee's children didn't say the u.s. was blorping glorbs."])
    words = {token.text: (token.lemma_, token.pos_) for token in doc}
    assert words["mr."] == ("mr.", "PROPN")
    assert words["u.s."] == ("u.s.", "PROPN")
    assert words["children"] == ("child", "NOUN")
    assert words["n't"] == ("not", "PART")
    assert words["was"] == ("be", "AUX")
    assert words["glorbs"] == ("glorb", "NOUN")


def test_the_subject_of_a_verb_with_a_passive_auxiliary_is_passive():
    labels = np.array([nsubj, dep, nsubj, auxpass, ccomp], np.uint64)
    parser._settle_voice(np.array([1, 1, 4, 4, 1]), labels)
    assert labels.tolist() == [nsubj, dep, nsubjpass, auxpass, ccomp]


def test_a_parse_does_not_depend_on_the_batch():
    for text, doc in list(zip(TEXTS, grammar.parse(TEXTS), strict=True))[::4]:
        [alone] = grammar.parse([text])
        assert np.array_equal(alone.to_array(ANNOTATIONS), doc.to_array(ANNOTATIONS))


def test_the_encoders_vectors_are_the_same_to_the_last_bit_in_any_batch():
    encoder = grammar._parser()._encoder
    features = np.concatenate([doc.to_array(encoder.features) for doc in grammar.parse(TEXTS * 2)])
    edges = np.arange(0, 701, 7)
    _, together = encoder(features[:700], edges)
    alone = [encoder(features[start : start + 7], edges[:2])[1] for start in edges[:-1]]
    assert np.array_equal(together, np.concatenate(alone))


def test_but_for_rounding_the_network_and_transitions_are_spacys(monkeypatch):
    monkeypatch.setattr(network, "_rounded", lambda values, bits=0: values.copy())
    monkeypatch.setattr(parser, "_settle_voice", lambda heads, labels: None)
    texts = [" ".join(TEXTS[start : start + 3]) for start in range(len(TEXTS))]
    stock = spacy.load(ENGLISH.data / "parser")
    docs = [stock.make_doc(text) for text in texts]
    for token in (token for doc in docs for token in doc):
        token.is_sent_start = token.i == 0
    ours = Parser(ENGLISH.data / "parser")(texts)
    for doc, expected in zip(ours, stock.pipe(docs), strict=True):
        assert [(f"{t.tag_} {t.pos_}", t.head.i, t.dep_) for t in doc] == [
            (t.tag_, t.head.i, t.dep_) for t in expected
        ]


@given(st.lists(st.text(st.sampled_from("ab .,'\"!(é語😀{}"), max_size=30), max_size=4))
def test_any_text_becomes_one_tree_that_keeps_its_text(texts):
    parses = parse_sentences(texts, ENGLISH)
    assert len(parses.match_edges) == len(texts) + 1
    for text, doc in zip(texts, ENGLISH.parse(texts), strict=True):
        assert doc.text == text
        assert sum(token.dep_ == "ROOT" for token in doc) == bool(text)


def test_a_very_long_sentence_is_one_tree_and_is_read_to_its_end():
    text = "the council met on tuesday, and " * PIECE_TOKENS + "the neighbours complained."
    parses, [doc] = parse_sentences([text], ENGLISH), ENGLISH.parse([text])
    assert len(list(doc.sents)) == 1
    assert matches(parses, [doc])[-1][1:] == ("<subj> complained", "the neighbours")


def test_a_long_run_of_punctuation_is_one_token():
    assert [len(doc) for doc in grammar.parse(["no" + "!" * 50_000])] == [1]


def test_the_vocabulary_is_bounded_and_earlier_parses_stay_readable(monkeypatch):
    [earlier] = grammar.parse(["zqxes complained"])
    monkeypatch.setattr(grammar, "MAX_WORDS_KNOWN", len(earlier.vocab) - 1)
    [later] = grammar.parse(["they complained"])
    assert "zqxes" not in later.vocab.strings
    assert [token.text for token in earlier] == ["zqxes", "complained"]
