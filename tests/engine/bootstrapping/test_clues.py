import pytest

from engine.bootstrapping.clue_files import clues_for
from engine.errors import UserError
from engine.languages import ENGLISH
from tests.builders import parses_of

ANALYSES = {"condemned": "condemn\tVERB", "lies": "lie\tNOUN", "fine": "fine\tNOUN"}


@pytest.fixture
def find(tmp_path):
    def find(clues, *texts, encoding="utf-8"):
        path = tmp_path / "clues.txt"
        path.write_bytes(clues.encode(encoding))
        parses = parses_of(texts, analyses=ANALYSES)
        hits = clues_for(ENGLISH, str(path)).find(parses)
        words = [parses.lexemes[n].split("\t")[0] for n in parses.token_lexeme]
        rows = zip(hits.sentence, hits.first, hits.last, hits.strong, strict=True)
        return [(n, " ".join(words[a : b + 1]), strong) for n, a, b, strong in rows]

    return find


def tff(word, pos="anypos", stemmed="n", strength="strongsubj"):
    return f"type={strength} len=1 word1={word} pos1={pos} stemmed1={stemmed} priorpolarity=both\n"


def test_a_plain_list_matches_inflections_and_is_strong_unless_it_says_weak(find):
    found = find("# mine\nCondemn\nodd\tweak\n", "It is late.", "They condemned an odd plan.")
    assert found == [(1, "condemned", True), (1, "odd", False)]


def test_the_longest_phrase_wins_and_its_words_are_not_counted_again(find):
    found = find("waste\nwaste of\nwaste of time\ntime\n", "A waste of time, a waste.")
    assert found == [(0, "waste of time", True), (0, "waste", True)]


def test_a_phrase_does_not_run_into_the_next_sentence(find):
    assert find("of course\n", "what is it made of", "course work") == []


def test_a_clue_matches_however_the_parser_cuts_it_but_spaces_count(find):
    found = find("half-baked\nnotable\n", "A half-baked plan was not able to work.")
    assert found == [(0, "half - baked", True)]


def test_mpqa_entries_keep_to_their_part_of_speech_and_stemming(find):
    clues = tff("fine", "adj") + tff("lie") + tff("condemn", "verb", "y", "weaksubj")
    assert find(clues, "They condemned the fine and the lies.") == [(0, "condemned", False)]


def test_a_list_saved_by_a_spreadsheet_reads_the_same(find):
    clues = "clue;strength\r\nodd;Weak\r\n;\r\nawful;\r\n"
    assert find(clues, "odd, awful", encoding="utf-16") == [(0, "odd", False), (0, "awful", True)]


@pytest.mark.parametrize("line", ["good, bad, ugly", "type=odd word1=x", tff("x", "article")])
def test_a_bad_line_is_named(find, line):
    with pytest.raises(UserError, match=r"clues\.txt, line 2: "):
        find(f"fine\n{line}", "text")


def test_a_list_may_have_comments_commas_and_more_columns(tmp_path):
    lines = "; From a lexicon; free, to use\nwell , well\tweak\t0.3\nstrong,awful\n"
    (tmp_path / "clues.txt").write_text(lines)
    hits = clues_for(ENGLISH, str(tmp_path / "clues.txt")).find(parses_of(["well , well awful"]))
    assert (hits.last.tolist(), hits.strong.tolist()) == ([2, 3], [False, True])


def test_prose_is_refused_as_a_clue_list(find):
    with pytest.raises(UserError, match="line 1: is too long"):
        find("word " * 200)
