import numpy as np
import pytest

from engine.documents import Document, Passage, Sentence
from engine.errors import UserError
from engine.languages import ENGLISH, JAPANESE
from engine.models import load_model
from engine.models.training import MAX_LABELS, train

FRAMES = {
    "fact": "The {} opened in 1902.",
    "reported": 'Residents called the {} "an outrage".',
    "author": "What a wonderful {} this is!",
}
THINGS = ["pier", "library", "school", "market", "bridge", "station"]
UNSEEN = [frame.format("theatre").lower() for frame in FRAMES.values()]
TWO_CLASS = {"fact": "obj", "reported": "obj", "author": "subj"}


def document(sentences, name="a.jsonl", language=ENGLISH):
    run = [Sentence(text, label=label) for text, label in sentences]
    return Passage(Document(name, None, language), run, True)


def about(thing, renamed=None):
    labels = ["fact", "fact", "reported", "author"]
    return [(FRAMES[label].format(thing), (renamed or {}).get(label, label)) for label in labels]


def opinions(folder):
    scores = load_model(folder).score(UNSEEN)
    return (scores.opinion > 0.5).tolist(), (scores.author > 0.5).tolist()


@pytest.mark.parametrize("window", [1, 3, 10])
def test_three_labels_give_both_outputs(tmp_path, window):
    report = train([document(about(thing), thing) for thing in THINGS], tmp_path, window)
    assert opinions(tmp_path) == ([False, True, True], [False, False, True])
    assert report.labels == {"fact": 12, "reported": 6, "author": 6}
    assert (report.folds, report.by_document) == (5, True)
    assert report.anyone.accuracy == report.author.accuracy == 1


def test_a_blocks_scores_add_up_to_its_number_of_opinions(tmp_path):
    train([document(about(thing), thing) for thing in THINGS], tmp_path, 3)
    assert load_model(tmp_path).score(UNSEEN).opinion.sum() == pytest.approx(2, abs=0.15)


def test_two_labels_teach_only_the_authors_opinion(tmp_path):
    report = train([document(about(thing, TWO_CLASS), thing) for thing in THINGS], tmp_path, 3)
    assert opinions(tmp_path) == ([False, False, True], [False, False, True])
    assert report.anyone is None


def test_obj_does_not_contradict_reported(tmp_path):
    documents = [document(about(thing, TWO_CLASS), thing) for thing in THINGS * 2]
    train([*documents, document(about("park") + about("road"))], tmp_path, 3)
    assert opinions(tmp_path) == ([False, True, True], [False, False, True])


def test_scattered_corrections_in_one_document_are_learned(tmp_path):
    unlabelled = (FRAMES["author"].format("park"), None)
    sentences = [s for thing in THINGS for labelled in about(thing) for s in (labelled, unlabelled)]
    report = train([document(sentences), document([unlabelled], "b", JAPANESE)], tmp_path, 3)
    assert opinions(tmp_path) == ([False, True, True], [False, False, True])
    assert (report.documents, report.by_document, report.anyone.total) == (1, False, 24)


def test_no_document_is_scored_by_a_model_that_saw_it(tmp_path):
    # The labels can be memorised, but the two documents teach opposite lessons.
    swapped = {"fact": "author", "reported": "fact", "author": "fact"}
    documents = [document(about("pier") * 3), document(about("school", swapped) * 3, "b")]
    assert train(documents, tmp_path, 1).anyone.accuracy == 0


def test_importance_settles_a_disagreement(tmp_path):
    doubter = document(about("pier", {"author": "fact"}) * 3)
    believer = document(about("pier") * 3, "b")
    for ignored, expected in ((doubter, True), (believer, False)):
        train([doubter, believer], tmp_path, 3, {ignored.document: 0.1})
        assert opinions(tmp_path)[1][2] is expected


def test_japanese_trains_through_the_same_code(tmp_path):
    things = ["桟橋", "図書館", "学校", "市場", "公園"]
    frames = {"{}は四月に開いた。": "fact", "この{}は実に素晴らしい。": "author"}
    labelled = [(frame.format(thing), label) for thing in things for frame, label in frames.items()]
    train([document(labelled, language=JAPANESE)], tmp_path, 3)
    scores = load_model(tmp_path).score([frame.format("劇場") for frame in frames])
    assert np.round(scores.opinion).tolist() == [0, 1]


@pytest.mark.parametrize(
    ("documents", "window", "message"),
    [
        ([], 3, "no labels"),
        ([document([("Hello.", None)])], 3, "no labels"),
        ([document(about("pier"))], 3, r"a.jsonl: too few labels \(4\)"),
        ([document(about("pier") * (MAX_LABELS // 4 + 1))], 3, "too many labels"),
        ([document([("It opened.", "fact")] * 12)], 3, "every label is fact"),
        ([document(about("pier")[2:] * 6)], 3, "every label is reported or author"),
        (
            [document(about("pier") * 3), document(about("橋"), "b", JAPANESE)],
            3,
            "b is in Japanese",
        ),
        ([document(about("pier") * 3)], 1000, "--window 1000"),
    ],
)
def test_unusable_input_is_refused_and_nothing_is_written(tmp_path, documents, window, message):
    with pytest.raises(UserError, match=message):
        train(documents, tmp_path / "model", window)
    assert not any(tmp_path.iterdir())
