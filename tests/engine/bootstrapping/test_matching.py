import pytest

from engine.bootstrapping.matching import match_templates
from engine.bootstrapping.templates import SLOT, Node, Shape, Template, like, none_of
from tests.engine.trees import matches, tree

VERB = Node("verb").where(POS="VERB")
OBJECT = Node(SLOT, ">", "verb").where(DEP="dobj")
TAKES = Template("verb <x>", [Shape("{verb:LEMMA} <x>", (VERB, OBJECT))])
CATS = "cats/NNS/nsubj/1 Likes/VBZ/ROOT/1 warm/JJ/amod/3 milk/NN/dobj/1 ././punct/1"


def found(text, *templates):
    docs = [tree(text)]
    return [match[1:] for match in matches(match_templates(docs, templates), docs)]


def test_tokens_and_matches_are_numbered_within_their_own_sentence():
    parses = match_templates([tree(CATS), tree("no/UH/ROOT/0"), tree(CATS)], [TAKES])
    assert parses.token_edges.tolist() == [0, 5, 6, 11]
    assert parses.token_start[5:].tolist() == [0, 0, 5, 11, 16, 21]
    assert parses.lexemes[parses.token_lexeme[6]] == "cats\tcat\tNOUN"
    assert len(parses.lexemes) == 6
    assert parses.patterns == ["verb <x>\tLike <x>"]
    assert parses.match_edges.tolist() == [0, 1, 1, 2]
    assert parses.match_words.tolist() == [[1, -1, -1]] * 2
    assert parses.match_slot.tolist() == [[2, 4]] * 2


def test_no_sentences_give_empty_tables():
    parses = match_templates([], [TAKES])
    assert parses.token_edges.tolist() == parses.match_edges.tolist() == [0]
    assert parses.match_words.shape == (0, 3)
    assert parses.match_slot.shape == (0, 2)


@pytest.mark.parametrize(
    ("relation", "of", "word"),
    [
        (">--", "likes", "cats"),
        (">++", "likes", "milk"),
        (">", "milk", "warm"),
        ("<", "warm", "milk"),
        ("<", "likes", None),
        (".", "likes", "warm"),
        (";", "likes", "cats"),
        (";", "cats", None),
    ],
)
def test_relations_mean_what_they_do_in_spacy(relation, of, word):
    nodes = Node("a").where(LOWER=of), Node(SLOT, relation, "a").where(POS=none_of("PUNCT"))
    parses = match_templates([tree(CATS)] * 2, [Template("t", [Shape("{slot}", nodes)])])
    spelled = [parses.patterns[pattern] for pattern in parses.match_pattern]
    assert spelled == ([f"t\t{word}"] * 2 if word else [])


def test_the_first_shape_to_find_a_pattern_gives_its_slot():
    subject = Node(SLOT, ">", "verb").where(DEP=like("subj"))
    shapes = [Shape("{verb}", (VERB, OBJECT)), Shape("{verb}", (VERB, subject))]
    assert found(CATS, Template("t", shapes)) == [("likes", "warm milk")]
    assert found(CATS, Template("t", shapes[::-1])) == [("likes", "cats")]


def test_an_extraction_leaves_out_the_patterns_own_words():
    shape = Shape("<x>{case}{verb}", (VERB, OBJECT, Node("case", ">", SLOT).where(DEP="case")))
    text = "高い/JJ/amod/1 税/NN/dobj/4 を/P/case/1 、/./punct/1 嫌う/VB/ROOT/4"
    assert found(text, Template("t", [shape])) == [("<x>を嫌う", "高い 税")]


@pytest.mark.parametrize(
    ("rest", "extraction"),
    [
        ('"/./punct/2 tax/NN/dobj/0 ,/./punct/2 "/./punct/2', "tax"),
        ("tax/NN/dobj/0 or/CC/cc/1", "tax"),
        ("tax/NN/dobj/0 (/./punct/3 vat/NN/appos/1 )/./punct/1", "tax ( vat )"),
        ('"/./punct/0 fair/JJ/amod/4 "/./punct/4 tax/NN/dobj/0', '" fair " tax'),
    ],
)
def test_an_extraction_keeps_only_the_punctuation_that_it_needs(rest, extraction):
    assert found(f"cut/VB/ROOT/0 {rest}", TAKES) == [("cut <x>", extraction)]


def test_an_extraction_reaches_the_bottom_of_a_deep_phrase():
    chain = " ".join(f"w/NN/nmod/{head}" for head in range(1, 40))
    [(_, extraction)] = found(f"cut/VB/ROOT/0 tax/NN/dobj/0 {chain}", TAKES)
    assert len(extraction.split()) == 40
