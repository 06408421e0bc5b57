"""Make the README's picture from the real app: python -m scripts.screenshot"""

import asyncio
import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.settings import Settings
from tui.app.app import SubjApp
from tui.app.session import Session
from tui.choices import Choices

ROOT = Path(__file__).parents[1]
KEYS = ["n", "n", "n", "b", "b"]


async def screenshot() -> str:
    session = Session(Choices(("editorials", "news", "reviews"), Settings(), cache=False))
    app = SubjApp(session)
    async with app.run_test(size=(118, 32)) as pilot:
        for key in ["home", *KEYS]:
            await pilot.press(key)
            while session.lanes.busy or not session.is_complete:
                await pilot.pause(0.1)
        await pilot.pause(0.5)
        session.loader.stop()
        # Without the web fonts that Textual links to, the picture fetches nothing.
        return re.sub(r"\s*@font-face \{.*?\}", "", app.export_screenshot(), flags=re.DOTALL)


if __name__ == "__main__":
    os.chdir(ROOT / "samples")
    with TemporaryDirectory() as state:
        os.environ |= {"XDG_STATE_HOME": state, "COLORTERM": "truecolor"}
        (ROOT / "docs" / "screenshot.svg").write_text(asyncio.run(screenshot()), encoding="utf-8")
