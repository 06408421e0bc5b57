"""Driving the app as a user would, waiting for its lanes and never for the clock."""

import asyncio
from contextlib import asynccontextmanager

from textual.events import Key
from textual.keys import _character_to_key

from engine.settings import Settings
from tests.builders import HARBOUR
from tui.app.app import SubjApp
from tui.app.session import Session
from tui.choices import Choices


def app_for(*paths, dark=True, **settings):
    choices = Choices(tuple(map(str, paths or [HARBOUR])), Settings(**settings), jobs=1)
    return SubjApp(Session(choices), dark)


class User:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.session, self.main = self.app.session, self.app.screen_stack[0]

    @property
    def findings(self):
        return self.session.findings

    @property
    def sentence(self):
        return self.findings.corpus.sentences[self.main.reader.document.cursor].text

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    def pane(self, id):
        pane = self.main.query_one(f"#{id}")
        return "\n".join(pane.render_line(y).text for y in range(pane.size.height))

    @property
    def cursor(self):
        return self.main.reader.document.cursor

    async def settle(self):
        async with asyncio.timeout(120):
            calm = 0
            while calm < 2:
                await self.pilot.pause(0)
                calm += 1
                while (
                    self.session.lanes.busy or self.session.progress or self.app.typeahead.is_busy
                ):
                    calm = 0
                    await asyncio.sleep(0.005)

    async def keys_taken(self):
        await self.pilot.pause(0)
        while self.app.typeahead.is_busy:
            await asyncio.sleep(0.002)

    async def press(self, *keys):
        for key in keys:
            await self.type([key])

    async def type(self, keys):
        self.send(keys)
        await self.settle()

    def send(self, keys):
        """All at once, as a slow link delivers them."""
        for key in keys:
            character = key if len(key) == 1 else None
            self.app.post_message(Key(_character_to_key(key) if character else key, character))


@asynccontextmanager
async def opened(*paths, size=(120, 40), **settings):
    app = app_for(*paths, **settings)
    async with app.run_test(size=size) as pilot:
        user = User(pilot)
        await user.settle()
        yield user
    app.session.loader.stop()
