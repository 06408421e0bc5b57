import os
import random

from engine.store.database import Store
from tests.builders import SAMPLES
from tests.tui.app.driver import User, app_for
from tui.app.keys import SECTIONS

STEPS = int(os.environ.get("SUBJTUI_STRESS_STEPS", "120"))
SEED = int(os.environ.get("SUBJTUI_STRESS_SEED", "1"))
KEYS = sorted(
    {key for keys in SECTIONS.values() for binding in keys for key in binding.key.split(",")}
    - {"q"}
)
SIZES = [(80, 24), (160, 50), (40, 12), (12, 4), (100, 30)]


async def test_random_keys_clicks_and_resizes_crash_nothing_and_lose_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chance = random.Random(SEED)
    app = app_for(SAMPLES / "reviews")
    app.exit = lambda *_, **__: None  # The palette offers Quit.
    async with app.run_test() as pilot:
        user = User(pilot)
        for _ in range(STEPS):
            roll = chance.random()
            if roll < 0.04:
                await pilot.resize_terminal(*chance.choice(SIZES))
            elif roll < 0.1:
                await pilot.click(offset=tuple(chance.randrange(side) for side in app.size))
            else:
                user.send(["escape" if roll < 0.2 else chance.choice(KEYS)])
                if chance.random() < 0.5:  # The rest arrive in bursts.
                    await user.keys_taken()
        await user.settle()
        assert user.session.is_complete
        assert Store().load(user.findings.corpus) == user.findings.decisions
        del app.exit
