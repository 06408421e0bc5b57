"""What is asked for while the text is still being read."""

import json
from threading import Event

import pytest

from engine.store.database import Store
from tests.builders import corpus_of, passage
from tests.tui.app.driver import User, app_for
from tui.app import screen
from tui.app.loader import Loader

LINES = 3000


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The first screen is read long before the last file, and nothing needs parsing."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Loader, "gather", lambda self, needs: needs)
    (tmp_path / "a.txt").write_text("\n\n".join(f"Bus {n} left at ten." for n in range(LINES)))
    (tmp_path / "b.txt").write_text("The zebra arrived.")
    return tmp_path


@pytest.fixture
def go_on(monkeypatch):
    """Reading stops after the first screen until this is set."""
    gate, read = Event(), Loader.read_the_rest
    monkeypatch.setattr(Loader, "read_the_rest", lambda self: gate.wait() and read(self))
    yield gate
    gate.set()


async def test_loading_goes_on_when_a_filter_leaves_the_first_screen_empty(folder, monkeypatch):
    monkeypatch.setattr(screen, "LOAD_ANYWAY_SECONDS", 0.05)
    app = app_for("b.txt", model="linear", threshold=1)
    app.get_default_screen = lambda made=app.get_default_screen: hiding_facts(made())
    async with app.run_test() as pilot:
        await User(pilot).settle()
        assert app.session.is_complete


def hiding_facts(main):
    main.reader.hides_facts = True
    return main


async def test_a_search_and_an_export_take_in_what_is_read_after_them(folder, go_on):
    Store().save(corpus_of(passage("The zebra arrived.", name="b.txt")), {0: "author"})
    async with app_for(folder, model="linear").run_test() as pilot:
        user = User(pilot)
        user.send(["/", *"zebra", "enter", "e", "up", "enter", "e", *"b.txt", "enter", "y"])
        await user.keys_taken()
        go_on.set()
        await user.settle()
        assert "one of the inputs" in str(list(user.app._notifications))
        await user.press(".")
        assert user.sentence == "The zebra arrived."
    [record] = map(json.loads, (folder / "corrections.jsonl").read_text().splitlines())
    assert "zebra" in str(record)
    assert (folder / "b.txt").read_text() == "The zebra arrived."


async def test_an_export_cut_short_by_quitting_is_reported(folder, go_on):
    app = app_for(folder, model="linear")
    async with app.run_test() as pilot:
        user = User(pilot)
        user.send(["e", "enter"])
        await user.keys_taken()
    assert app.wind_up() == ["opinions.html: not written, as loading had not ended"]
