import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.canonical import canonical
from engine.languages import JAPANESE
from engine.languages.japanese.morphemes import morphemes, pieces

parse, clauses = JAPANESE.grammar.parse, JAPANESE.grammar.clauses


def main_attributes(text):
    [doc] = parse([canonical(text)])
    [main] = [clause for clause in clauses(doc) if clause.head is None]
    return set(main.attributes)


@settings(max_examples=20)
@given(st.lists(st.text("私は本を読んだ。「」 \taｱ1…㍿゙😀", max_size=12), max_size=3))
def test_a_parse_keeps_the_text_and_puts_every_word_in_one_clause(texts):
    texts = [canonical(text) for text in texts]
    docs = parse(texts)
    assert [doc.text for doc in docs] == texts
    for doc in docs:
        assert sorted(at for c in clauses(doc) for at in c.tokens) == list(range(len(doc)))


@pytest.mark.parametrize("unit", ["図書館で本を読んだ、", "図書館"])
def test_text_past_sudachis_limit_keeps_every_character(unit):
    text = unit * 6000
    assert len(text.encode()) > 49_149
    assert "".join(morpheme.surface() for morpheme in morphemes(text)) == text


def test_a_long_sentence_is_cut_after_punctuation_and_parsed_as_one_doc():
    text = "国際連合安全保障理事会が開かれ、" * 70 + "閉会した。"
    assert [piece[-1] for piece in pieces(text)] == ["、", "。"]
    [doc] = parse([text])
    assert doc.text == text
    assert [str(token.morph) for token in doc if token.lemma_ == "閉会"] == ["Voice=Act"]


def test_a_sentence_past_sudachis_limit_is_parsed():
    text = "本を読んだ。" + "a" * 50_000
    assert parse([text])[0].text == text


@pytest.mark.parametrize(
    ("text", "attribute"),
    [
        ("市は計画を撤回すべきだ。", "modality=duty"),
        ("すぐに説明しなければならない。", "modality=duty"),
        ("明日は雨が降るだろう。", "modality=conjecture"),
        ("早く直してほしい。", "modality=wish"),
        ("バスは来なかった。", "negated"),
        ("バスは来ません。", "negated"),
        ("本を読んだ。", "tense=past"),
        ("誰が払うのか。", "question"),
        ("市長は「撤回しない」と述べた。", "reporting"),
        ("良い案だと思う。", "thinking"),
        ("橋が閉鎖された。", "passive"),
    ],
)
def test_a_clauses_ending_gives_its_attributes(text, attribute):
    assert attribute in main_attributes(text)
    assert attribute not in main_attributes("バスは駅に止まる。")


def test_a_quoted_clause_depends_on_the_one_that_reports_it():
    [doc] = parse(["市長は「計画を撤回すべきだ」と述べた。"])
    quoted, main = clauses(doc)
    assert (quoted.head, main.head) == (1, None)
    assert "modality=duty" in set(quoted.attributes) - set(main.attributes)
