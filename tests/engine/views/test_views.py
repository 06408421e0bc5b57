from engine.decisions import Decisions
from engine.findings import Findings
from engine.settings import Settings
from engine.views.concordance import fillers, locate
from engine.views.marks import parsed
from engine.views.pattern_table import Query, pattern_numbers, pattern_rows
from engine.views.search import sentences_holding, spans_of
from engine.views.why import least_certain, tipped, weighty_words
from tests.builders import evidence_of, key, passage

TEXTS = ["I love tea", "We HATE rain", "I hate snow", "They hate Rain", *["He met us"] * 4]
SCORES = [1, 1, 0.49, 1, 0, 0.52, 0, 0]


def findings_of(**decisions):
    evidence = evidence_of(passage(*TEXTS), opinion=SCORES, verbs=["love", "hate", "met"])
    return Findings(evidence, Settings(patterns="none", min_freq=1), Decisions(**decisions))


def listed(findings, **query):
    rows = pattern_rows(findings, pattern_numbers(findings, Query(**query)))
    return [(row.pattern.split()[0], row.status) for row in rows]


def test_the_table_sorts_and_filters():
    findings, hate, love = findings_of(), ("hate", "kept"), ("love", "kept")
    assert listed(findings) == [hate, love]
    assert listed(findings, column="pattern") == [love, hate]
    assert listed(findings, text="LOV active-verb round:0") == [love]
    assert listed(findings, text="round:1") == []
    assert listed(findings, column="here", unkept=True) == [("met", "unkept"), hate, love]


def test_a_rejected_pattern_stays_listed_so_that_it_can_be_taken_back():
    assert ("love", "rejected") in listed(findings_of(rejected=frozenset({key("love")})))


def test_fillers_are_grouped_whatever_their_case():
    findings = findings_of()
    groups = fillers(findings, findings.incidence.number_of(key("hate")))
    sentences = [(name, [locate(findings, m).sentence for m in found]) for name, found in groups]
    assert sentences == [("rain", [1, 3]), ("snow", [2])]


def test_marks_point_into_the_text_as_shown():
    [mark] = parsed(findings_of(), 3).kept_patterns()
    assert (mark.words, mark.slot, mark.extraction) == ([(5, 9)], (10, 14), "Rain")


def test_search_ignores_case_quotes_and_composition():
    assert sentences_holding(findings_of().corpus, "RAIN").nonzero()[0].tolist() == [1, 3]
    assert spans_of("The cafe\u0301’s tea", "CAFÉ's") == [(4, 11)]


def test_why_says_when_the_neighbours_decided():
    assert [tipped(findings_of(), n) for n in (1, 2, 5)] == [None, "opinion", "fact"]


def test_the_least_certain_sentence_is_one_not_yet_seen_or_corrected():
    first = least_certain(findings_of(), [])
    assert {first, least_certain(findings_of(), [first])} == {2, 5}
    assert least_certain(findings_of(corrections=frozenset({(2, "fact")})), []) == 5


def test_the_weightiest_word_is_the_opinion_word():
    evidence = evidence_of(passage("The bus on Tuesday was Disgraceful."), opinion=[1])
    word, weight = weighty_words(Findings(evidence, Settings()), 0)[0]
    assert (word, weight > 0) == ("Disgraceful", True)
