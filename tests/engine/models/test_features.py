import pytest

from engine.canonical import canonical
from engine.languages import ENGLISH, JAPANESE
from engine.models import features
from engine.models.analysis import analyse

QUOTING = "市長は「この計画は無責任だ」と述べた。"


def group(function, text, language=JAPANESE):
    [sentence] = analyse([canonical(text)], language)
    return list(function(sentence))


def surfaces(function, text, language):
    return [name[2:] for name in group(function, text, language) if name.startswith("s=")]


def test_a_word_gives_its_base_form_part_of_speech_and_surface():
    assert {"b=述べる", "p=VERB", "s=述べ"} <= set(group(features.words, QUOTING))


def test_clauses_have_attributes_and_clue_strength():
    found = group(features.clause_attributes, QUOTING)
    assert {"clue=strong", "main reporting", "main tense=past"} <= set(found)
    assert "main clue=strong" not in found


def test_attributes_pair_up_along_a_dependency():
    pairs = group(features.attribute_pairs, QUOTING)
    assert "clue=strong > reporting" in pairs
    assert "reporting > clue=strong" not in pairs


@pytest.mark.parametrize(
    ("text", "language", "whole", "before", "inside", "after"),
    [
        ("彼は「『本』だ」と言う", JAPANESE, "yes", "彼は", "「『本』だ", "」と言う"),
        ("本だ」と言う", JAPANESE, "no", "", "本だ", "」と言う"),
        ("彼は「本だ。", JAPANESE, "no", "彼は", "「本だ。", ""),
        ("本を読む", JAPANESE, "no", "", "", ""),
        ("He said “no way” today", ENGLISH, "yes", "hesaid", '"noway', '"today'),
        ("He said ‘no way’ today", ENGLISH, "yes", "hesaid", "'noway", "'today"),
        ('No way," he said', ENGLISH, "no", "", "noway,", '"hesaid'),
        ("The girls' school won't open", ENGLISH, "no", "", "", ""),
    ],
)
def test_words_are_placed_around_a_quotation(text, language, whole, before, inside, after):
    assert group(features.whole_quotation, text, language) == [whole]
    assert "".join(surfaces(features.before_quotation, text, language)) == before
    assert "".join(surfaces(features.inside_quotation, text, language)) == inside
    assert "".join(surfaces(features.after_quotation, text, language)) == after


def test_every_group_reaches_the_regression():
    [found] = features.extract_features([QUOTING], JAPANESE)
    assert {name.split(":")[0] for name in found.named} >= {g.__name__ for g in features.GROUPS}
    assert found.dense.any()
