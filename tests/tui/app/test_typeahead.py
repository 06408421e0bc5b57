"""Keys sent in one burst do what they would do if typed slowly."""

from tests.builders import SAMPLES
from tests.tui.app.driver import opened

EDITORIALS = SAMPLES / "editorials"


async def test_a_searched_word_runs_no_command_and_the_next_key_starts_from_its_match():
    async with opened(model="linear") as user:
        await user.type(["/", *"disgrace", "enter", "f"])
        assert user.sentence == "Closing it is a disgrace to the town."
        assert user.findings.decisions.corrections == {(user.cursor, "fact")}
        assert user.app.current_theme.dark


async def test_keys_wait_for_the_topic_the_filter_and_the_round_before_them():
    async with opened(EDITORIALS, model="linear", min_freq=2, min_prob=0.7) as user:
        await user.type(["t", *"library", "enter", ">"])
        assert user.session.settings.topic == "library"
        assert user.session.relevance.relevant[user.cursor]

        await user.type(["1", "*", "/", *"accused", "enter", "x"])
        [rejected] = user.findings.decisions.rejected
        assert "accused" in rejected

        await user.press("c")
        last = user.findings.round.number
        assert last > 0
        await user.type("B" * last + "cB")
        assert user.findings.round.number == last - 1


async def test_an_export_can_be_typed_blind(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with opened(model="linear") as user:
        await user.type(["e", "down", "enter", "j", "e", *"mine", "enter", "j"])
        assert sorted(path.name for path in tmp_path.iterdir()) == ["mine", "opinions.csv"]
        assert user.cursor == 2
