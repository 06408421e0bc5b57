"""The application: its themes, its command palette, and how it ends."""

import asyncio
import os
import signal
from collections.abc import Iterator
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.theme import Theme

from engine.errors import UserError
from tui.app import keys
from tui.app.dialogs.commands import Commands
from tui.app.exports import Exports
from tui.app.palette import THEMES, has_few_colours
from tui.app.screen import MainScreen
from tui.app.session import Bookmark, Session
from tui.app.tty import watch_for_hang_up
from tui.app.typeahead import ORDERED, Typeahead

COMMAND_CELLS = 46


class SubjApp(App[Bookmark]):
    """It ends with a bookmark if the files are to be read again."""

    TITLE = "subjtui"
    CSS_PATH = "app.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, session: Session, dark: bool = True) -> None:
        # Textual would otherwise answer NO_COLOR with shades of grey.
        super().__init__(ansi_color="NO_COLOR" in os.environ or None)
        self.session = session
        self.exports = Exports(self, session)
        self.typeahead = Typeahead(self, super().on_event, self._is_ready_for)
        self.animation_level = "none"  # Every frame is bytes over the connection.
        self.theme = self._theme_name(dark)

    def get_theme(self, theme_name: str) -> Theme | None:
        return THEMES.get(theme_name) or super().get_theme(theme_name)

    def get_default_screen(self) -> Screen[None]:
        return MainScreen(self.session, self.exports)

    def get_system_commands(self, screen: Screen[Any]) -> Iterator[SystemCommand]:
        """The actions that the keys would run now."""
        offered = {keys.PALETTE.tooltip}
        for node, binding, _, _ in screen.active_bindings.values():
            if binding.tooltip and binding.tooltip not in offered and not binding.system:
                offered.add(binding.tooltip)
                run = partial(self.run_action, binding.action, node)
                title = binding.tooltip.ljust(COMMAND_CELLS) + self.get_key_display(binding)
                yield SystemCommand(title, "", run)

    async def on_event(self, event: events.Event) -> None:
        quits = isinstance(event, events.Key) and event.key == "ctrl+c"
        if isinstance(event, ORDERED) and not event.is_forwarded and not quits:
            await self.typeahead.take(event)
        else:
            await super().on_event(event)

    def action_command_palette(self) -> None:
        if not isinstance(self.screen, Commands):
            self.push_screen(Commands())

    def action_switch_theme(self) -> None:
        self.theme = self._theme_name(not self.current_theme.dark)

    def wind_up(self) -> list[str]:
        """Stop the workers and write what is left to write. Tells what could not be."""
        self.session.loader.stop()
        problems = []
        try:
            self.session.ledger.save(self.session.findings.corpus)
        except UserError as error:
            problems.append(str(error))
        return problems + self.exports.finish()

    def on_mount(self) -> None:
        if not self.is_headless:
            for ending in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(ending, self._signalled, ending)
            self.call_after_refresh(watch_for_hang_up)

    def _signalled(self, ending: signal.Signals) -> None:
        if os.isatty(0):
            self.exit(return_code=128 + ending)
        else:  # The terminal has gone, and Textual would wait for ever to restore it.
            self.wind_up()
            os._exit(128 + ending)

    def _is_ready_for(self, key: str) -> bool:
        top = self.screen_stack[-1:]
        return all(screen.is_ready_for(key) for screen in top if isinstance(screen, MainScreen))

    def _theme_name(self, dark: bool) -> str:
        return f"{'ansi' if has_few_colours(self) else 'textual'}-{'dark' if dark else 'light'}"
