"""Hand-built parses, and the matches in them in a form that is easy to compare."""

from itertools import pairwise

from spacy.lang.en import English
from spacy.matcher import DependencyMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from engine.bootstrapping.dependency_matcher import matcher_rules

VOCAB: Vocab = English().vocab
_UNIVERSAL = {"VB": "VERB", "NN": "NOUN", "PR": "PRON", "JJ": "ADJ", "CC": "CCONJ", ".": "PUNCT"}


def tree(text):
    """Each token is `word/tag/label/position of its head`; the tag `.` is any punctuation."""
    words, tags, deps, heads = zip(*(token.split("/") for token in text.split()), strict=True)
    return Doc(
        VOCAB,
        words=list(words),
        lemmas=[word.removesuffix("s") for word in words],
        tags=list(tags),
        pos=[_UNIVERSAL.get(tag[:2], "X") for tag in tags],
        deps=list(deps),
        heads=[int(head) for head in heads],
    )


def matches(parses, docs, sentence=0):
    """Each match's template, pattern and extraction."""
    rows = range(*parses.match_edges[sentence : sentence + 2])
    return [
        (
            *parses.patterns[parses.match_pattern[row]].split("\t"),
            docs[sentence][slice(*parses.match_slot[row])].text,
        )
        for row in rows
    ]


def keys_by_sentence(parses):
    edges = parses.match_edges
    return [
        {parses.patterns[pattern] for pattern in parses.match_pattern[start:end]}
        for start, end in pairwise(edges)
    ]


def keys_by_spacy(keys, docs, language):
    """For each Doc, the keys whose exported rules match it."""
    vocab = docs[0].vocab
    matcher = DependencyMatcher(vocab)
    for key in keys:
        matcher.add(key, matcher_rules(key, language))
    return [{vocab.strings[key] for key, _ in matcher(doc)} for doc in docs]
