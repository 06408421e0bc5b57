import pytest

from engine.languages.japanese.sentences import split

# A bar marks each boundary.
EXAMPLES = """
雨が降った。|本当か？|驚いた！|それだけだ
彼は「行かない。絶対に！」と言った。|私は黙った。
『こころ。』を読み、「先生は『死ぬ。』と書いた。悲しい。」と思った。|以上だ。
「もう遅い。帰ろう。」|彼は立ち上がった。
「もう遅い。」と彼は言った。|誰も答えない。
「もう遅い。」そう言って彼は去った。
「行くの？」|「行かない。」|二人は別れた。
「安い」「うまい」と評判だ。|私も行った。
本当にいいのか？と思った。|ところが違った。
えっ！？|まさか！！|ところで昼は何にする？
会議（十時開始。雨天中止）に出た。|疲れた。
（これは余談だ。）|本題に戻る。
彼は「と言いかけた。|閉じ忘れても困らない。|次の文だ。
閉じすぎた」こともある。|「次は大丈夫。」と言う。
円周率は３．１４だ．|次に進む．
詳細はhttps://example.jp/a?b=1を見よ。|Yahoo!ニュースにも出た。
すごい!|また来たい。
楽しかった。（笑）|また行く。
１．はじめに
""".strip().splitlines()


@pytest.mark.parametrize("example", EXAMPLES)
def test_sentences_end_outside_quotations_and_brackets(example):
    paragraph = example.replace("|", "")
    assert [paragraph[start:end] for start, end in split(paragraph)] == example.split("|")


def test_wide_spaces_around_a_sentence_are_left_out():
    assert list(split("\u3000雨だ！\u3000寒い。\u3000")) == [(1, 4), (5, 8)]
