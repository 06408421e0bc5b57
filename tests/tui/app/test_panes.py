import pytest
from rich.cells import cell_len

from tests.builders import SAMPLES
from tests.tui.app.driver import opened


async def test_japanese_fills_each_line_and_starts_none_with_punctuation(tmp_path):
    (tmp_path / "a.txt").write_text("No. 1 " + "市は桟橋を閉鎖し、" * 8 + "話した。", "utf-8")
    async with opened(tmp_path / "a.txt", size=(80, 24), model="linear") as user:
        lines = [line[8:].rstrip() for line in user.pane("document").splitlines() if line.strip()]
    assert len(lines) > 4
    assert not any(line.startswith(("、", "。")) for line in lines)
    assert all(cell_len(line) >= 26 for line in lines[:-1])


async def test_a_survey_is_summed_up_as_a_whole_and_grouped_by_its_named_columns(tmp_path):
    rows = ",region,answer\n1,North,The bus leaves at ten.\n2,South,It stops twice on the way.\n"
    (tmp_path / "a.csv").write_text(rows)
    async with opened(tmp_path / "a.csv", model="linear") as user:
        await user.press("a")
        assert "2 sentences in all  author 50%" in user.pane("header")
        await user.type("3g")
        assert user.pane("documents").split()[0] == "REGION"


async def test_slot_fillers_can_be_listed_again_after_one_is_opened():
    async with opened(SAMPLES / "editorials", model="linear") as user:
        await user.type(["1", "*", "enter", "g", "enter"])
        assert "Slot fillers" not in user.screen
        await user.press("g")
        assert "Slot fillers" in user.screen


async def test_the_text_comes_back_into_view_when_a_key_acts_on_it():
    async with opened(model="linear") as user:
        for key in "n]a":
            await user.type("1z")
            assert "Why" not in user.screen
            await user.press(key)
            assert "Why" in user.screen


async def test_a_search_says_when_its_matches_are_hidden_or_there_are_none():
    async with opened(model="linear") as user:
        await user.type(["j", "f", "h", "/", *"met on Tuesday"])
        assert "1 found, all hidden" in user.pane("status")
        await user.press("x")
        assert "Not found" in user.pane("status")
        assert "Enter accepts" in user.pane("footer")


async def test_a_saved_correction_is_not_called_unsaved():
    async with opened(model="linear") as user:
        await user.press("a")
        assert user.pane("status").strip() == "Marked as author. u undoes."
        await user.press("u")
        assert user.pane("status").strip() == "Undone. Correction withdrawn. U redoes."


async def test_a_sentence_corrected_out_of_the_view_stays_until_the_cursor_leaves_it():
    async with opened(model="linear") as user:
        await user.press("h", "f")
        corrected = user.cursor
        await user.press("f")
        assert not user.findings.decisions.corrections
        await user.press("f", "j")
        assert corrected not in user.main.reader.document.shown
        assert "opinions only" in user.screen


async def test_a_topic_says_what_it_found_and_forgets_the_last_ones_dropped_words():
    async with opened(SAMPLES / "news") as user:
        await user.type(["v", "t", *"library", "enter"])
        assert "sentences on the topic" in user.pane("status")
        assert not user.main.reader.only_relevant
        await user.type(["4", "x", "t", *"pottery", "enter"])
        assert "Nothing is on the topic" in user.pane("status")
        assert user.session.settings.drop_words == ""


async def test_a_search_counts_its_way_through_the_matches():
    async with opened(model="linear") as user:
        await user.type(["/", *"the", "enter"])
        await user.press(".")
        assert "2 of " in user.pane("status")


async def test_an_export_that_would_mislead_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with opened(model="linear") as user:
        await user.press("e", "up", "enter")
        assert "no corrections" in user.screen
        await user.type(["down", *"mine.csv", "enter"])
        assert "cannot be written as csv" in user.screen
    assert not list(tmp_path.glob("*.*"))


@pytest.mark.parametrize("size", [(12, 4), (80, 5), (3, 24)])
async def test_the_palette_can_be_paged_in_a_terminal_with_no_room_for_it(size):
    async with opened(size=size, model="linear") as user:
        await user.press(":")
        await user.app.workers.wait_for_complete()
        await user.press("down", "pagedown", "pageup")
        assert user.app.screen.query_one("CommandList").highlighted is not None
