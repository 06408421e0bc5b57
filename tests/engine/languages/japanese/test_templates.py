import pytest

from engine.bootstrapping.matching import parse_sentences
from engine.languages import JAPANESE
from tests.engine.trees import keys_by_sentence, keys_by_spacy, matches

CASES = [
    ("市長は計画を批判した。", "<subj>が批判する", "市長"),
    ("大臣が野党に批判された。", "<subj>が批判される", "大臣"),
    ("先生が生徒に本を読ませた。", "<subj>が読ませる", "先生"),
    ("市民団体が計画を批判した。", "<subj>が計画を批判する", "市民団体"),
    ("政府は増税について説明すべきだ。", "<subj>が説明すべき", "政府"),
    ("この店の料理は素晴らしかった。", "<subj>が素晴らしい", "この店の料理"),
    ("問題は予算だ。", "<subj>が予算だ", "問題"),
    ("市民が無謀な計画を批判した。", "<dobj>を批判する", "無謀な計画"),
    ("彼は財布を盗まれた。", "<dobj>を盗まれる", "財布"),
    ("先生が生徒に本を読ませた。", "<dobj>を読ませる", "本"),
    ("計画についての意見を聞きたい。", "<dobj>を聞きたい", "計画についての意見"),
    ("問題は予算だ。", "問題が<np>だ", "予算"),
    ("政府は増税について説明した。", "<np>について説明する", "増税"),
    ("その説明には納得できない。", "<np>に納得できる", "その説明"),
    ("大臣が野党に批判された。", "<np>に批判される", "野党"),
    ("私は映画に考えさせられた。", "<np>に考えさせられる", "映画"),
    ("政府は増税について説明すべきだ。", "<np>について説明すべき", "増税"),
    ("この街は歩行者に優しい。", "<np>に優しい", "歩行者"),
    ("市長の責任を問う。", "<np>の責任", "市長"),
    ("住民への説明が行われた。", "<np>への説明", "住民"),
    ("政府に対する不信が強い。", "<np>に対する不信", "政府"),
]


def found(text):
    return matches(parse_sentences([text], JAPANESE), JAPANESE.parse([text]))


def patterns(text):
    return {pattern for _, pattern, _ in found(text)}


@pytest.mark.parametrize(("text", "pattern", "extraction"), CASES)
def test_a_pattern_extracts_its_case_marked_argument(text, pattern, extraction):
    assert (pattern, extraction) in [match[1:] for match in found(text)]


def test_tense_politeness_and_topic_do_not_split_a_pattern():
    assert patterns("市長が計画を批判した。") == patterns("市長は計画を批判しています。")


def test_voice_splits_a_pattern():
    assert patterns("市長が批判された。") == {"<subj>が批判される"}
    assert patterns("市長が批判した。") == {"<subj>が批判する"}


def test_a_longer_particle_hides_the_short_one_inside_it():
    assert patterns("増税について説明した。") == {"<np>について説明する"}
    assert "<np>の説明" not in patterns("住民への説明が行われた。")


def test_every_template_matches_and_its_exported_rules_agree():
    texts = [text for text, _, _ in CASES]
    parses = parse_sentences(texts, JAPANESE)
    used = {key.split("\t")[0] for key in parses.patterns}
    assert used == {template.name for template in JAPANESE.grammar.TEMPLATES}
    by_spacy = keys_by_spacy(parses.patterns, JAPANESE.parse(texts), JAPANESE)
    assert by_spacy == keys_by_sentence(parses)
