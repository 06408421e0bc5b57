import json
from pathlib import Path

import numpy as np
import pytest

from engine.errors import UserError
from engine.languages import ENGLISH
from engine.models import MANIFEST, load_model
from engine.models.regression import Regression, save


def model(weight):
    """Gives every sentence the same score: twice `weight`."""
    return Regression(ENGLISH, {"sentence": 0}, np.array([[weight, 0.0]]), np.empty((0, 2)))


def score(folder):
    return load_model(folder).score(["it rained."]).opinion[0]


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_model_is_saved_in_a_new_or_an_empty_folder(tmp_path):
    (tmp_path / "empty").mkdir()
    for folder in (tmp_path / "empty", tmp_path / "not" / "yet"):
        save(model(0.25), folder)
        assert score(folder) == 0.5
        assert sorted(path.suffix for path in folder.iterdir()) == [".json", ".npz"]


def test_an_earlier_model_is_replaced_but_not_the_files_beside_it(tmp_path):
    save(model(0.25), tmp_path)
    assert score(tmp_path) == 0.5
    (tmp_path / "weights-notes.npz").write_text("mine")
    save(model(0.5), tmp_path)
    assert score(tmp_path) == 1
    assert len(files(tmp_path)) == 3
    assert files(tmp_path)["weights-notes.npz"] == b"mine"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("thesis.txt", "mine"),
        (MANIFEST, '{"layers": 3}'),
        (MANIFEST, '{"format": 1, "kind": "encoder", "language": "en"}'),
    ],
)
def test_nothing_else_is_replaced(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    for target in (tmp_path, tmp_path / name):
        with pytest.raises(UserError, match="choose another --output"):
            save(model(0.25), target)
    assert files(tmp_path) == {name: content.encode()}


def test_a_failed_save_leaves_the_earlier_model_working(tmp_path, monkeypatch):
    save(model(0.25), tmp_path)
    move = Path.replace

    def fail_at_the_manifest(source, target):
        if target.name == MANIFEST:
            raise OSError(28, "No space left on device")
        return move(source, target)

    monkeypatch.setattr(Path, "replace", fail_at_the_manifest)
    with pytest.raises(UserError, match="No space left"):
        save(model(0.5), tmp_path)
    assert score(tmp_path) == 0.5


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_bytes(b"PK\3\4")])
def test_damaged_weights_are_named_as_such(tmp_path, damage):
    save(model(0.25), tmp_path)
    damage(next(tmp_path.glob("*.npz")))
    with pytest.raises(UserError, match="damaged"):
        load_model(tmp_path)


@pytest.mark.parametrize("change", [{"weights": None}, {"language": "xx"}, {"language": []}])
def test_a_damaged_manifest_is_named_as_such(tmp_path, change):
    save(model(0.25), tmp_path)
    manifest = tmp_path / MANIFEST
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | change))
    with pytest.raises(UserError, match="damaged"):
        load_model(tmp_path)


def test_no_sentences_give_no_scores():
    assert model(0.25).score([]).opinion.shape == (0,)


def test_the_shipped_english_regression_tells_all_three_labels_apart():
    scores = load_model(ENGLISH.data / "regression").score(
        [
            "the pier was built in 1902.",
            'the union condemned the plan as "vandalism", a spokesman said.',
            "closing it is a stupid mistake, and we should be ashamed.",
        ]
    )
    assert (scores.opinion > 0.5).tolist() == [False, True, True]
    assert (scores.author > 0.5).tolist() == [False, False, True]
