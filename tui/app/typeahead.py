"""Keys that arrive together, as they do over a slow link, take effect one after another.

Textual sends each key to whatever has the focus on arrival. In a burst, the letters after `/`
would reach the text pane before the search box opened, and run as commands.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App
from textual.message_pump import MessagePump
from textual.widgets import Input

ORDERED = (events.Key, events.Paste, events.MouseDown, events.MouseUp)
MOVES = ("up", "down", "j", "k", "pageup", "pagedown")
PATIENCE_SECONDS = 3.0
"""How long a key waits for the work that an earlier one started."""
POLL_SECONDS = 0.002
FRAME_SECONDS = 0.012
MOST_PASSES = 5
"""A widget that is closing never empties its queue."""


class Typeahead:
    def __init__(
        self,
        app: App[Any],
        deliver: Callable[[events.Event], Awaitable[None]],
        is_ready_for: Callable[[str], bool],
    ) -> None:
        self._app, self._deliver, self._is_ready_for = app, deliver, is_ready_for
        self._waiting: deque[events.Event] = deque()
        self._feeding: asyncio.Task[None] | None = None

    @property
    def is_busy(self) -> bool:
        return self._feeding is not None

    async def take(self, event: events.Event) -> None:
        if self.is_busy or not self._may_go(event):
            self._waiting.append(event)
        elif not await self._send(event):
            return
        if self._feeding is None:
            self._feeding = asyncio.create_task(self._feed())
            self._feeding.add_done_callback(self._pass_on_failure)

    def _pass_on_failure(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and task.exception():
            self._app.call_later(task.result)

    async def _feed(self) -> None:
        if not self._waiting:
            await asyncio.sleep(FRAME_SECONDS)  # A lone key is drawn first.
        await self._settle()
        while self._waiting:
            event = self._waiting.popleft()
            with suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE_SECONDS):
                    while not self._may_go(event):
                        await asyncio.sleep(POLL_SECONDS)
            if await self._send(event):
                await self._settle()
        self._feeding = None

    async def _send(self, event: events.Event) -> bool:
        """Tells whether the next must wait for it. Typing and moving never shift the focus."""
        is_typing = isinstance(self._app.focused, Input)
        is_plain = isinstance(event, events.Key) and (
            event.is_printable if is_typing else event.key in MOVES
        )
        await self._deliver(event)
        return not is_plain

    def _may_go(self, event: events.Event) -> bool:
        return not isinstance(event, events.Key) or self._is_ready_for(event.key)

    async def _settle(self) -> None:
        """Follow the event up from the focused widget, and then any message that it set off."""
        app, followed = self._app, None
        for _ in range(MOST_PASSES):
            if not app.screen_stack:
                return
            path = (app.focused or app.screen).ancestors_with_self
            if path == followed and not any(node.message_queue_size for node in path):
                return
            for node in path:
                await _emptied(node)
            followed = path


async def _emptied(node: MessagePump) -> None:
    """Wait for the messages that it has now, unless it closes first."""
    reached = asyncio.get_running_loop().create_future()
    if node.is_running and node.call_later(reached.set_result, None):
        closed = [] if isinstance(node, App) else [node.task]
        await asyncio.wait([reached, *closed], return_when=asyncio.FIRST_COMPLETED)
