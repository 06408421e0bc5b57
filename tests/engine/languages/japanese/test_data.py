"""The shipped clue list and regression."""

import numpy as np
import pytest

from engine.bootstrapping.clue_files import clues_for
from engine.bootstrapping.matching import parse_sentences
from engine.canonical import canonical
from engine.languages import JAPANESE
from engine.models import load_model

FOLDER = JAPANESE.data / "regression"
SENTENCES = {
    "市は十二日、市営プールを来月から閉鎖すると発表した。": "fact",
    "駅前の駐輪場には二百台を止められる。": "fact",
    "住民団体は「あまりにも一方的だ」と市を批判した。": "reported",
    "野党は法案の撤回を強く求めている。": "reported",
    "こんな乱暴な決定は、すぐに撤回すべきだ。": "author",
    "ここのカレーは本当においしかった。": "author",
}


@pytest.mark.parametrize(
    ("text", "strong"),
    [
        ("市は話し合うべきだ。", 1),
        ("雨が降るだろう。", 1),
        ("彼は来ると思った。", 1),
        ("景色が素晴らしかった。", 1),
        ("バスは駅に止まる。", 0),
    ],
)
def test_sentence_final_modality_and_inflected_words_are_strong_clues(text, strong):
    assert clues_for(JAPANESE).find(parse_sentences([text], JAPANESE)).strong.sum() == strong


def test_the_regression_tells_all_three_labels_apart():
    scores = load_model(FOLDER).score([canonical(text) for text in SENTENCES])
    whose = np.where(scores.author * 2 > scores.opinion, "author", "reported")
    assert np.where(scores.opinion > 0.5, whose, "fact").tolist() == list(SENTENCES.values())


def test_a_score_does_not_depend_on_the_batch():
    model, texts = load_model(FOLDER), ["", *SENTENCES]
    alone = [model.score([text]).opinion[0] for text in texts]
    assert model.score(texts * 6).opinion.tolist() == alone * 6


def test_the_knb_notice_ships_with_the_model():
    assert "KNBコーパス" in (FOLDER / "ja-knbc.LICENSE.txt").read_text(encoding="utf-8")
