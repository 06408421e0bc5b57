"""Whole screens, on the linear model, whose scores are the same on every processor."""

import pytest

from tests.builders import SAMPLES
from tests.tui.app.driver import User, app_for

SCREENS = {
    "small": ((80, 24), True, ["n", "b"]),
    "large-light": ((140, 40), False, ["n", "b", "1"]),
    "rounds": ((80, 24), True, ["c", "2"]),
    "documents": ((80, 24), True, ["3", "z"]),
    "help": ((80, 24), True, ["?"]),
    "export": ((80, 24), True, ["e"]),
}


@pytest.mark.parametrize("name", SCREENS)
def test_screen(name, snap_compare, monkeypatch):
    size, dark, keys = SCREENS[name]
    monkeypatch.chdir(SAMPLES)

    async def use(pilot):
        user = User(pilot)
        await user.settle()
        await user.press(*keys)

    app = app_for("editorials", dark=dark, model="linear")
    assert snap_compare(app, terminal_size=size, run_before=use)
