import json

import pytest

from scripts import labelled_data
from scripts.labelled_data import Example, training_passages


def test_all_three_forms_of_labels_become_passages_of_consecutive_sentences(tmp_path, monkeypatch):
    files = {
        "train/en-given.jsonl": json.dumps(
            {"id": "a", "sentences": [{"text": "Hm.", "label": "obj"}]}
        ),
        "train/ja-other.jsonl": "not read",
        "corpus/en/news.jsonl": json.dumps({"id": "b", "text": "It\nshut. Bad! Skip. He wept."}),
        "en-news.tsv": "document\tstart\tend\tletter\nb\t0\t8\tF\nb\t9\t13\tA\nb\t20\t28\tr\n",
        "en-written/01.txt": "F\tOne.\na\tTwo.\n\nR\tThree.\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(labelled_data, "OWN_DATA", tmp_path)
    assert [passage.examples for passage in training_passages(tmp_path, "en")] == [
        [Example("Hm.", "obj")],
        [Example("It shut.", "fact"), Example("Bad!", "author")],
        [Example("He wept.", "reported", sure=False)],
        [Example("One.", "fact"), Example("Two.", "author", sure=False)],
        [Example("Three.", "reported")],
    ]


@pytest.mark.parametrize(
    ("label", "sure", "targets"),
    [
        ("fact", True, (0, 0)),
        ("reported", True, (1, 0)),
        ("author", False, (0.75, 0.75)),
        ("fact", False, (0.25, 0.125)),
        ("subj", True, (1, 1)),
        ("obj", True, (None, 0)),
    ],
)
def test_targets_say_only_what_the_label_knows(label, sure, targets):
    example = Example("", label, sure)
    assert (example.opinion, example.author) == targets


def test_a_mistyped_data_folder_stops_a_recipe(tmp_path):
    with pytest.raises(SystemExit, match="check --data"):
        training_passages(tmp_path, "en")
