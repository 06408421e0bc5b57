"""The application: its themes, its command palette, and how it ends."""

import asyncio
import signal
from collections.abc import Iterator
from functools import partial
from typing import Any, ClassVar

from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.theme import Theme

from tui.app.palette import THEMES, has_few_colours
from tui.app.screen import MainScreen
from tui.app.session import Session


class SubjApp(App[None]):
    TITLE = "subjtui"
    CSS_PATH = "app.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, session: Session, dark: bool = True) -> None:
        super().__init__()
        self.session = session
        self.animation_level = "none"  # Every frame is bytes over the connection.
        self.theme = self._theme_name(dark)

    def get_theme(self, theme_name: str) -> Theme | None:
        return THEMES.get(theme_name) or super().get_theme(theme_name)

    def get_default_screen(self) -> Screen[None]:
        return MainScreen(self.session)

    def get_system_commands(self, screen: Screen[Any]) -> Iterator[SystemCommand]:
        """The actions that the keys would run now."""
        offered = set()
        for node, binding, _, _ in screen.active_bindings.values():
            if binding.tooltip and binding.tooltip not in offered and not binding.system:
                offered.add(binding.tooltip)
                run = partial(self.run_action, binding.action, node)
                yield SystemCommand(binding.tooltip, self.get_key_display(binding), run)

    def action_switch_theme(self) -> None:
        self.theme = self._theme_name(not self.current_theme.dark)

    def on_mount(self) -> None:
        if not self.is_headless:
            for ending in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(ending, self.exit)

    def _theme_name(self, dark: bool) -> str:
        return f"{'ansi' if has_few_colours(self) else 'textual'}-{'dark' if dark else 'light'}"
