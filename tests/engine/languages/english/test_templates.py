"""Each case lists every pattern in a hand-built parse, with its extraction."""

import pytest

from engine.bootstrapping.matching import match_templates
from engine.languages.english.templates import TEMPLATES
from tests.engine.trees import matches, tree

CASES = {
    "any passive auxiliary reads was": (
        "the/DT/det/1 staff/NNS/nsubjpass/4 have/VBP/aux/4 been/VBN/auxpass/4 accused/VBN/ROOT/4"
        " of/IN/prep/4 fraud/NN/pobj/5",
        {"<subj> was accused": "the staff", "was accused of <np>": "fraud"},
    ),
    "get-passive": (
        "he/PRP/nsubjpass/2 got/VBD/auxpass/2 fired/VBN/ROOT/2 by/IN/agent/2 us/PRP/pobj/3",
        {"<subj> was fired": "he", "was fired by <np>": "us"},
    ),
    "participle taken for an adjective": (
        "we/PRP/nsubj/1 're/VBP/ROOT/1 worried/JJ/acomp/1 about/IN/prep/1 costs/NNS/pobj/3",
        {"<subj> was worried": "we", "was worried about <np>": "costs"},
    ),
    "true adjective": ("he/PRP/nsubj/1 was/VBD/ROOT/1 naked/JJ/acomp/1", {}),
    "coordinated adjectives": (
        "we/PRP/nsubj/1 were/VBD/ROOT/1 sad/JJ/acomp/1 but/CC/cc/2 satisfied/JJ/conj/2",
        {"<subj> was satisfied": "we"},
    ),
    "reduced relative": (
        "men/NNS/ROOT/0 accused/VBN/acl/0 of/IN/prep/1 fraud/NN/pobj/2",
        {"was accused of <np>": "fraud"},
    ),
    "object": (
        "it/PRP/nsubj/1 dealt/VBD/ROOT/1 a/DT/det/4 stiff/JJ/amod/4 blow/NN/dobj/1",
        {"<subj> dealt": "it", "<subj> dealt blow": "it", "dealt <dobj>": "a stiff blow"},
    ),
    "perfect": (
        "she/PRP/nsubj/3 has/VBZ/aux/3 not/RB/neg/3 agreed/VBN/ROOT/3 with/IN/prep/3 me/PRP/pobj/4",
        {"<subj> agreed": "she", "agreed with <np>": "me"},
    ),
    "progressive": (
        "they/PRP/nsubj/2 were/VBD/aux/2 complaining/VBG/ROOT/2",
        {"<subj> complaining": "they"},
    ),
    "imperative": ("reject/VB/ROOT/0 them/PRP/dobj/0", {"reject <dobj>": "them"}),
    "particle": (
        "we/PRP/nsubj/1 turned/VBD/ROOT/1 five/CD/dobj/1 down/RP/prt/1",
        {
            "<subj> turned": "we",
            "<subj> turned down": "we",
            "turned <dobj>": "five",
            "turned down <dobj>": "five",
        },
    ),
    "coordinated verbs share a subject": (
        "he/PRP/nsubj/1 came/VBD/ROOT/1 ,/./punct/1 wept/VBD/conj/1 and/CC/cc/3 left/VBD/conj/3",
        {"<subj> came": "he", "<subj> wept": "he", "<subj> left": "he"},
    ),
    "unless they have their own": (
        "he/PRP/nsubj/1 came/VBD/ROOT/1 and/CC/cc/1 she/PRP/nsubj/4 left/VBD/conj/1",
        {"<subj> came": "he", "<subj> left": "she"},
    ),
    "coordinated participles share a passive": (
        "he/PRP/nsubjpass/2 was/VBD/auxpass/2 held/VBN/ROOT/2 and/CC/cc/2 fined/VBN/conj/2",
        {"<subj> was held": "he", "<subj> was fined": "he"},
    ),
    "or a perfect": (
        "he/PRP/nsubj/2 has/VBZ/aux/2 lied/VBN/ROOT/2 and/CC/cc/2 stolen/VBN/conj/2",
        {"<subj> lied": "he", "<subj> stolen": "he"},
    ),
    "passive, then perfect": (
        "he/PRP/nsubjpass/2 was/VBD/auxpass/2 held/VBN/ROOT/2 and/CC/cc/2 has/VBZ/aux/5"
        " confessed/VBN/conj/2",
        {"<subj> was held": "he", "<subj> confessed": "he"},
    ),
    "perfect, then passive": (
        "he/PRP/nsubj/2 has/VBZ/aux/2 lied/VBN/ROOT/2 and/CC/cc/2 been/VBN/auxpass/5"
        " fined/VBN/conj/2",
        {"<subj> lied": "he", "<subj> was fined": "he"},
    ),
    "a relative pronoun stands for its noun": (
        "the/DT/det/1 men/NNS/nsubj/5 ,/./punct/1 who/WP/nsubj/4 lied/VBD/relcl/1 left/VBD/ROOT/5",
        {"<subj> lied": "the men", "<subj> left": "the men , who lied"},
    ),
    "also after a preposition": (
        "views/NNS/ROOT/0 with/IN/prep/4 which/WDT/pobj/1 i/PRP/nsubj/4 agree/VBP/relcl/0",
        {"<subj> agree": "i", "agree with <np>": "views"},
    ),
    "infinitive with an object": (
        "we/PRP/nsubj/1 get/VBP/ROOT/1 to/TO/aux/3 know/VB/xcomp/1 them/PRP/dobj/3",
        {
            "<subj> get": "we",
            "<subj> get to know": "we",
            "get to know <dobj>": "them",
            "to know <dobj>": "them",
        },
    ),
    "passive before an infinitive": (
        "we/PRP/nsubjpass/2 were/VBD/auxpass/2 told/VBN/ROOT/2 to/TO/aux/4 pay/VB/xcomp/2"
        " it/PRP/dobj/4",
        {
            "<subj> was told": "we",
            "<subj> was told to pay": "we",
            "was told to pay <dobj>": "it",
            "to pay <dobj>": "it",
        },
    ),
    "the infinitive is an auxiliary": (
        "they/PRP/nsubj/1 appear/VBP/ROOT/1 to/TO/aux/4 be/VB/aux/4 lying/VBG/xcomp/1",
        {"<subj> appear": "they", "<subj> appear to be": "they"},
    ),
    "coordinated infinitives": (
        "to/TO/aux/1 panic/VB/ROOT/1 and/CC/cc/1 resort/VB/conj/1 to/IN/prep/3 force/NN/pobj/4",
        {"to resort to <np>": "force"},
    ),
    "a preposition taken for the mark of an infinitive": (
        "listen/VB/ROOT/0 to/TO/aux/2 reason/VB/xcomp/0",
        {"listen to <np>": "reason"},
    ),
    "have and a noun": (
        "labour/NN/nsubj/1 has/VBZ/ROOT/1 a/DT/det/3 position/NN/dobj/1",
        {"<subj> has position": "labour", "labour has <dobj>": "a position"},
    ),
    "contracted be": (
        "the/DT/det/1 fact/NN/nsubj/2 's/VBZ/ROOT/2 a/DT/det/4 scandal/NN/attr/2",
        {"<subj> is scandal": "the fact", "fact is <dobj>": "a scandal"},
    ),
    "be and a clause": (
        "fact/NN/nsubj/1 is/VBZ/ROOT/1 that/IN/mark/4 we/PRP/nsubj/4 lost/VBD/ccomp/1",
        {"fact is <dobj>": "that we lost", "<subj> lost": "we"},
    ),
    "be and a comma": (
        "fact/NN/nsubj/1 is/VBZ/ccomp/4 ,/./punct/4 we/PRP/nsubj/4 lost/VBD/ROOT/4",
        {"fact is <dobj>": "we lost", "<subj> lost": "we"},
    ),
    "a preposition after an object may be the verb's or the object's": (
        "give/VB/ROOT/0 opinions/NNS/dobj/0 on/IN/prep/0 it/PRP/pobj/2",
        {"give <dobj>": "opinions", "give on <np>": "it", "opinions on <np>": "it"},
    ),
    "noun and preposition": (
        "my/PRP$/poss/1 opinion/NN/ROOT/1 on/IN/prep/1 the/DT/det/4 war/NN/pobj/2",
        {"opinion on <np>": "the war"},
    ),
}


def found_in(text):
    docs = [tree(text)]
    return matches(match_templates(docs, TEMPLATES), docs)


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_patterns_and_extractions(text, expected):
    assert sorted(match[1:] for match in found_in(text)) == sorted(expected.items())


def test_the_cases_cover_the_papers_thirteen_templates():
    covered = {match[0] for text, _ in CASES.values() for match in found_in(text)}
    assert len(covered) == len(TEMPLATES) == 13
