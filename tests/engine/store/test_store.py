import sqlite3
from pathlib import Path

import pytest

from engine.documents import Document, Passage, Sentence
from engine.errors import UserError
from engine.languages import ENGLISH
from engine.store.database import Store
from engine.store.ledger import Ledger
from tests.builders import corpus_of, key, passage

TEXT = ("It rained.", "Yes.", "We left.", "Yes.", "It was late.")


def text(*sentences, name="a.txt"):
    return corpus_of(passage(*sentences, name=name))


@pytest.fixture
def store():
    store = Store()
    store.save(text(*TEXT), {3: "author", key("hate"): "rejected"})
    return store


def test_decisions_come_back_and_only_their_owner_can_read_them(store):
    decisions = Store().load(text(*TEXT))
    assert (decisions.corrections, decisions.rejected) == ({(3, "author")}, {key("hate")})
    assert store.path.stat().st_mode & 0o077 == store.path.parent.stat().st_mode & 0o077 == 0


def test_a_correction_follows_its_sentence_through_edits(store):
    edited = text("New start.", "Yes.", *TEXT[:4], "A new end.")
    assert store.load(edited).corrections == {(5, "author")}
    assert store.load(text("All new.", "YES.", "Also new.")).corrections == {(1, "author")}


def test_it_follows_a_moved_file_but_not_into_an_unrelated_one(store):
    assert store.load(text(*TEXT, name="moved.txt")).corrections == {(3, "author")}
    assert not store.load(text("Is it Monday?", "Yes.", "Good.", name="other.txt")).corrections


def survey(*rows, name="survey.csv"):
    """A row is its cells, of which the last is the answer."""
    return corpus_of(
        *(
            Passage(
                Document(f"{name}#{n}", Path(name), ENGLISH, cells=[("", cell) for cell in row]),
                [Sentence(row[-1])],
                True,
            )
            for n, row in enumerate(rows, 2)
        )
    )


def test_a_correction_keeps_to_its_row_among_equal_answers_when_rows_are_inserted_or_sorted():
    rows = [(str(n), "Good.") for n in range(5)]
    Store().save(survey(*rows), {1: "author", 2: "fact"})
    inserted = survey(("8", "Good."), ("9", "Good."), *rows)
    assert Store().load(inserted).corrections == {(3, "author"), (4, "fact")}
    assert Store().load(survey(*rows[::-1])).corrections == {(3, "author"), (2, "fact")}
    assert Store().load(survey(*rows[:2])).corrections == {(1, "author")}


def test_so_it_does_where_the_answers_are_the_only_column():
    rows = [("Bad.",), *[("Good.",)] * 5]
    Store().save(survey(*rows), {2: "author", 3: "fact"})
    inserted = survey(("New.",), ("Newer.",), *rows)
    assert Store().load(inserted).corrections == {(4, "author"), (5, "fact")}


def test_it_follows_a_moved_survey_but_not_into_another_with_the_same_answer():
    rows = [("1", "Bad."), ("2", "Good."), ("3", "Fine.")]
    Store().save(survey(*rows), {1: "author"})
    assert Store().load(survey(*rows, name="moved.csv")).corrections == {(1, "author")}
    other = survey(("a", "Late."), ("b", "Good."), ("c", "Cold."), name="other.csv")
    assert not Store().load(other).corrections


def test_a_withdrawn_correction_stays_withdrawn_after_an_edit(store):
    edited = text("New start.", *TEXT)
    store.save(edited, {4: None})
    assert not store.load(edited).corrections


def test_two_copies_of_the_app_keep_each_others_work():
    corpus, first, second = text(*TEXT), Ledger(Store()), Ledger(Store())
    for ledger, sentence in ((first, 0), (second, 2), (first, 4)):
        ledger.toggle(sentence, "reported")
        ledger.save(corpus)
    assert sorted(dict(Store().load(corpus).corrections)) == [0, 2, 4]


def test_undo_and_redo_are_saved_like_any_change():
    corpus, ledger = text(*TEXT), Ledger(Store())
    ledger.toggle(0, "author")
    ledger.toggle(0, "fact")
    for act, label in ((ledger.undo, "author"), (ledger.undo, None), (ledger.redo, "author")):
        act()
        ledger.save(corpus)
        assert dict(Store().load(corpus).corrections).get(0) == label


def test_what_could_not_be_saved_is_saved_next_time(tmp_path):
    (tmp_path / "state").touch()
    store = Store(tmp_path / "state" / "decisions.sqlite")
    ledger = Ledger(store)
    ledger.toggle(0, "author")
    with pytest.raises(UserError, match="cannot save"):
        ledger.save(text(*TEXT))
    (tmp_path / "state").unlink()
    ledger.save(text(*TEXT))
    assert store.load(text(*TEXT)).corrections == {(0, "author")}


def from_the_future(path):
    database = sqlite3.connect(path)
    database.execute("PRAGMA user_version = 2")
    database.close()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [(from_the_future, "newer subjtui"), (lambda p: p.write_text("junk" * 99), "not a database")],
)
def test_a_file_that_it_does_not_understand_is_refused_unharmed(store, spoil, message):
    spoil(store.path)
    before = store.path.read_bytes()
    with pytest.raises(UserError, match=message):
        store.load(text(*TEXT))
    with pytest.raises(UserError, match=message):
        store.save(text(*TEXT), {0: "fact"})
    assert store.path.read_bytes() == before
