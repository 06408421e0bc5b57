"""A control for one setting, built from its declaration."""

from collections.abc import Iterator
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import BindingType
from textual.geometry import Size
from textual.strip import Strip

from engine.printable import one_line
from engine.settings import SPECS
from tui.app import keys
from tui.app.cells import ending, two_places
from tui.app.palette import BOLD, FOUND, PLAIN
from tui.app.session import Session
from tui.app.widgets.lines import Lines

LONGEST_VALUE = 14


class Stepper(Lines, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [*keys.STEPPING]

    def __init__(self, session: Session, setting: str) -> None:
        super().__init__(session, f"set-{setting}")
        self._setting, self._spec = setting, SPECS[setting]
        self.tooltip = self._spec.help
        # A folder or URL given on the command line stays among the choices.
        self._choices = list(dict.fromkeys([*self._spec.choices, self._value]))

    @property
    def _value(self) -> str | float:
        return getattr(self.session.settings, self._setting)

    def action_step(self, steps: int) -> None:
        value, spec = self._value, self._spec
        if isinstance(value, str):
            value = self._choices[(self._choices.index(value) + steps) % len(self._choices)]
        else:
            assert spec.low is not None
            assert spec.high is not None
            stepped = max(min(value + steps * spec.step, spec.high), spec.low)
            value = round(stepped) if spec.step == 1 else round(float(stepped), 4)
        width = self._text().cell_len
        self.session.change(**{self._setting: value})
        self.repaint()
        if self._text().cell_len != width:
            self.refresh(layout=True)

    def on_click(self, event: events.Click) -> None:
        self.action_step(-1 if event.x <= len(self._spec.title) + 1 else 1)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(1)

    def on_mouse_scroll_down(self) -> None:
        self.action_step(-1)

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self._text().cell_len

    def draw(self, width: int, height: int) -> Iterator[Strip]:
        yield self.strip(self._text())

    def _text(self) -> Text:
        value = self._value
        if isinstance(value, str):
            shown = ending(one_line(value), LONGEST_VALUE)
        elif self._spec.step == 1:
            shown = "auto" if self._setting == "topic_window" and not value else str(value)
        else:
            shown = two_places(value)
        return Text.assemble(
            (f"{self._spec.title} ", self.palette.faint),
            (f"‹{shown}›", BOLD + (FOUND if self.has_focus else PLAIN)),
        )
