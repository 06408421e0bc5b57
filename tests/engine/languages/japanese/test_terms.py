import pytest

from engine.languages import JAPANESE

terms, stems = JAPANESE.lexis.terms, JAPANESE.lexis.stems


def test_terms_are_content_words_as_written():
    assert terms("子どもが本について3回話したことがある。")[:2] == ["子ども", "本"]
    assert terms("それはここにあるということだ。") == []


def test_a_compound_shares_a_term_with_its_part():
    assert terms("総選挙") == ["選挙"]


@pytest.mark.parametrize(
    ("one", "other"),
    [("読んだ", "読む"), ("高かった", "高い"), ("食べました", "食べる"), ("子ども", "子供")],
)
def test_inflections_and_spellings_share_a_stem(one, other):
    assert stems(terms(one)) == stems(terms(other)) != []


def test_text_past_sudachis_limit_has_all_its_terms():
    assert terms("桟橋の閉鎖。" * 3000) == ["桟橋", "閉鎖"] * 3000
