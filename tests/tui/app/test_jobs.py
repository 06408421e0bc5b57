"""Each job that the app is for, from the keyboard."""

import json
import socket

import pytest

from engine.store.database import Store
from tests.builders import HARBOUR, SAMPLES
from tests.tui.app.driver import User, app_for, opened
from tui.app.keys import SECTIONS
from tui.cli import run

EDITORIALS = SAMPLES / "editorials"


async def test_checking_a_draft():
    async with opened() as user:
        assert " A " in user.pane("document")
        await user.press("n")
        assert user.findings.judgement.selected[user.cursor]
        await user.type(["/", *"DISGRACE", "enter"])
        assert user.sentence == "Closing it is a disgrace to the town."
        why = user.pane("why")
        assert all(part in why for part in ("own ", "blocks ", "author's opinion", "+disgrace"))
        await user.press("h", "y")
        assert "met on Tuesday" not in user.pane("document")
        assert user.app.clipboard == user.sentence == "Closing it is a disgrace to the town."


async def test_every_control_changes_the_text_or_the_table():
    async with opened(EDITORIALS) as user:
        for keys in ("www", "+" * 8, "o", "m", ")" * 12, "{{{{"):
            before = user.pane("document"), user.pane("patterns"), user.findings.round.kept.sum()
            await user.type(keys)
            after = user.pane("document"), user.pane("patterns"), user.findings.round.kept.sum()
            assert after != before, keys


async def test_a_control_answers_the_mouse():
    async with opened() as user:
        await user.pilot.click("#set-window", offset=(9, 0))
        await user.pilot.click("#set-threshold", offset=(10, 0))
        await user.settle()
        assert (user.findings.settings.window, user.findings.settings.threshold) == (4, 0.45)


async def test_studying_a_bootstrap():
    async with opened(EDITORIALS) as user:
        seeds = user.findings.round.subjective.sum()
        await user.press("b")
        assert "round 1" in user.pane("header")
        assert user.findings.round.subjective.sum() > seeds
        await user.press("c", "2")
        last = user.findings.round.number
        assert "Stopped" in user.pane("rounds")
        await user.press("B")
        assert user.findings.round.number == last - 1

        await user.type(["1", "/", *"accused", "enter"])
        row = user.main.sidebar.patterns.current
        assert "accused" in row.pattern
        await user.press("x")
        assert not user.findings.round.kept[user.findings.incidence.number_of(row.key)]
        await user.press("u", "enter")
        assert user.findings.round.kept[user.findings.incidence.number_of(row.key)]
        assert "accused" in user.sentence
        assert (
            len({line.index("│") for line in user.pane("extractions").split("\n") if "│" in line})
            == 1
        )


async def test_a_step_asked_for_during_loading_is_taken():
    async with app_for(EDITORIALS).run_test() as pilot:
        user = User(pilot)
        user.main.action_step(1)
        assert not user.findings.has_rounds
        await user.settle()
        assert "round 1" in user.pane("header")


async def test_comparing_a_collection():
    async with opened(SAMPLES / "news", EDITORIALS, model="linear") as user:
        await user.press("3", "g", "s", "s")
        assert "editorials" in user.pane("documents").splitlines()[1]
        await user.press("enter")
        assert HARBOUR.name in user.pane("header")


async def test_a_correction_shows_seeds_the_bootstrap_and_comes_back():
    async with opened() as user:
        await user.press("down", "r")
        assert "R*s The council met" in user.pane("document").replace("s  ", "s ")
        await user.press("l", "f", "u")
    async with opened() as user:
        assert user.findings.decisions.corrections == {(1, "reported")}


async def test_when_it_cannot_save_it_says_so_and_keeps_working():
    Store().path.mkdir(parents=True)
    async with opened() as user:
        await user.press("down", "a")
        assert "not saved" in user.pane("status")
        assert user.findings.judgement.label(1) == "author"
        await user.press("f")
        assert "confirmed by you" in user.pane("why")


async def test_an_export_equals_the_commands_and_replaces_only_after_asking(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    target = tmp_path / "opinions.jsonl"
    target.write_text("mine")
    async with opened() as user:
        await user.press("e", "down", "down", "enter", "n")
        assert target.read_text() == "mine"
        await user.press("enter", "y")
    capsys.readouterr()
    run(["extract", str(HARBOUR), "--all", "--explain", "--format", "jsonl"])
    assert target.read_text() == capsys.readouterr().out


async def test_an_export_never_replaces_an_input(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "opinions.html").write_text("<p>The council met on Tuesday.</p>")
    async with opened("opinions.html") as user:
        await user.press("e", "enter")
        assert "one of the inputs" in user.screen


async def test_a_topic_marks_its_sentences_as_it_is_typed():
    async with opened(SAMPLES / "news") as user:
        await user.type(["t", *"library"])
        assert user.session.relevance.relevant.any()
        await user.press("enter", "v")
        assert "┃" in user.pane("document").splitlines()[1]
        word = user.session.relevance.added_words[0][0]
        await user.press("4", "x")
        assert word not in dict(user.session.relevance.added_words)


async def test_a_labelled_file_shows_precision_and_recall_as_controls_move(tmp_path):
    labelled = [("The bus leaves at ten.", "author"), ("What a vile, stupid disgrace!", "author")]
    sentences = [{"text": text, "label": label} for text, label in labelled]
    (tmp_path / "a.jsonl").write_text(json.dumps({"id": "a", "sentences": sentences}))
    async with opened(tmp_path / "a.jsonl") as user:
        assert "precision 100% recall 50%" in user.pane("header")
        await user.type("-" * 10)
        assert "recall 100%" in user.pane("header")


async def test_markup_and_escapes_in_a_file_or_its_name_stay_text(tmp_path):
    path = tmp_path / "[red]\x1b[2J.txt"
    path.write_text("A stray [/x] and [bold] tag \x1b]0;title\x07appeared in my post.")
    async with opened(path) as user:
        await user.press("3")
        assert "[/x] and [bold]" in user.screen
        assert "\x1b" not in user.screen


@pytest.mark.parametrize("key", ["pagedown", "down"])
async def test_a_sentence_taller_than_the_pane_can_be_read_to_its_end(tmp_path, key):
    (tmp_path / "a.txt").write_text("and then the boat came in " * 24 + "finally.")
    async with opened(tmp_path / "a.txt", size=(80, 24), model="linear") as user:
        assert "finally" not in user.pane("document")
        await user.type([key] * 5)
        assert "finally" in user.pane("document")


async def test_help_and_the_palette_come_from_the_bindings():
    async with opened(size=(100, 130)) as user:
        offered = "".join(command.title for command in user.app.get_system_commands(user.main))
        assert "Next opinion" in offered
        assert "Reject the pattern" not in offered
        await user.press("?")
        assert all(key.tooltip in user.screen for keys in SECTIONS.values() for key in keys)


async def test_no_control_can_send_the_topic_off_the_machine():
    async with opened(model="linear") as user:
        await user.press("4")
        for _ in range(4):
            user.main.action_control("expand", 1)
            assert user.session.settings.expand in ("corpus", "none")


async def test_a_failed_search_is_shown_and_the_app_stays_usable():
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        async with opened(expand=f"http://127.0.0.1:{silent.getsockname()[1]}/api.php") as user:
            await user.type(["t", *"pier", "enter"])
            assert "search failed" in user.pane("status")
            await user.press("w", "3")
            assert HARBOUR.name in user.pane("documents")
            assert user.findings.settings.window == 4


async def test_a_rows_other_cells_are_shown_and_exported(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "survey.csv").write_text("region,comment\n[b]North,The ferry was late again.\n")
    async with opened("survey.csv", model="linear") as user:
        assert "region [b]North" in user.pane("why")
        await user.press("e", "down", "enter")
    header, row = (tmp_path / "opinions.csv").read_text().splitlines()
    assert (header.rpartition(",")[2], row.rpartition(",")[2]) == ("region", "[b]North")
