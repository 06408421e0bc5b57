from engine.languages import ENGLISH
from engine.sliding_window.topic.extension import from_results
from engine.sliding_window.topic.index import Indexer
from tests.engine.sliding_window.topic.texts import evidence, news, relevance


def added(topic="bus fares", **settings):
    return dict(relevance(evidence(*news(), encoded=False), topic, **settings).added_words)


def test_the_documents_lend_the_words_found_around_the_topic_weightiest_first():
    words = added()
    assert len(words) == 10
    assert "marchline" in words
    assert not words.keys() & {"bus", "buses", "fare", "fares", "pier", "library"}
    assert list(words.values()) == sorted(words.values(), reverse=True)


def test_the_user_sets_how_many_words_are_added():
    assert list(added(topic_words=3)) == list(added())[:3]
    assert added(topic_words=0) == added(expand="none") == {}


def test_a_dropped_word_gives_its_place_to_the_next():
    first, *rest = added(topic_words=11)
    assert list(added(drop_words=first.upper())) == rest


def test_an_absent_topic_gets_no_words():
    assert added("volcanoes") == {}


def test_search_results_lend_the_words_they_share_but_no_cut_off_piece():
    results = ["A ferry left the quay. The harb", "The quay has a crane, 1902"]
    words = from_results(Indexer(ENGLISH).index(["A ferry."]), results, {"crane"}, 10)
    assert [word.spelling for word in words][:2] == ["quay", "ferry"]
    assert not {word.spelling for word in words} & {"harb", "crane", "1902"}
