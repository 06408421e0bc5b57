import os

import numpy as np
import pytest

from engine.bootstrapping.clue_files import clues_for
from engine.languages import ENGLISH
from engine.models import Scores, write_manifest
from engine.work.cache import Cache
from engine.work.jobs import Parsing, Scoring, fingerprint
from tests.builders import parses_of

LINEAR = Scoring("en", "linear")
SCORES = Scores(np.float32([0.75]), np.float32([0.25]), np.ones((1, 400), np.int8))


@pytest.fixture
def cache(tmp_path):
    cache = Cache(tmp_path / "cache")
    cache.put(LINEAR, ["Text."], SCORES)
    return cache


def test_scores_come_back_only_for_the_same_text_and_model(cache):
    assert cache.get(LINEAR, ["Text."]).opinion.tolist() == [0.75]
    assert cache.get(LINEAR, ["Text!"]) is None
    assert cache.get(Scoring("en", "encoder"), ["Text."]) is None


@pytest.mark.parametrize("texts", [["we hate the café"], []])
def test_parses_come_back_whole(cache, texts):
    parses = parses_of(texts, ["hate"] if texts else [])
    cache.put(Parsing("en"), texts, parses)
    np.testing.assert_equal(vars(cache.get(Parsing("en"), texts)), vars(parses))


@pytest.mark.parametrize("damage", [lambda b: b[:-1] + b"\x7f", lambda b: b[:50], lambda b: b""])
def test_a_damaged_entry_is_a_miss(cache, damage):
    [entry] = cache.folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cache.get(LINEAR, ["Text."]) is None


def test_it_is_private(cache):
    assert [path.stat().st_mode & 0o077 for path in [cache.folder, *cache.folder.iterdir()]] == [
        0,
        0,
    ]


def test_it_stays_within_its_bound_by_dropping_the_oldest(tmp_path):
    cache = Cache(tmp_path, most_bytes=20_000)
    for number in range(100):
        cache.put(LINEAR, [str(number)], SCORES)
        for path in tmp_path.iterdir():
            os.utime(path, (0, path.stat().st_mtime - 1))
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 20_000
    assert cache.get(LINEAR, ["0"]) is None
    assert cache.get(LINEAR, ["90"]) is not None


def test_a_folder_that_cannot_be_written_is_no_error(tmp_path):
    (tmp_path / "file").touch()
    cache = Cache(tmp_path / "file" / "cache")
    cache.put(LINEAR, ["Text."], SCORES)
    assert cache.get(LINEAR, ["Text."]) is None


def test_an_entry_that_cannot_be_finished_leaves_nothing_behind(cache):
    [entry] = cache.folder.iterdir()
    entry.unlink()
    entry.mkdir()
    cache.put(LINEAR, ["Text."], SCORES)
    assert list(cache.folder.iterdir()) == [entry]


def test_a_model_trained_again_in_the_same_folder_is_not_served_stale(cache, tmp_path):
    write_manifest(tmp_path, "linear", "en")
    job = Scoring("en", str(tmp_path))
    (tmp_path / "weights").write_bytes(b"first")
    cache.put(job, ["Text."], SCORES)
    (tmp_path / "weights").write_bytes(b"other")
    fingerprint.cache_clear()
    assert cache.get(job, ["Text."]) is None


def test_the_shipped_clues_are_found_with_the_parse_and_kept_with_it(cache):
    texts = ["It shut.", "It is an utter disgrace."]
    cache.put(Parsing("en"), texts, Parsing("en").run(texts))
    parses = cache.get(Parsing("en"), texts)
    found = clues_for(ENGLISH).find(parses)
    assert set(found.sentence) == {1}
    np.testing.assert_equal(parses.shipped_clues, found)
