"""A one-line input that is quiet when idle and takes pasted text as text."""

from textual import events
from textual.widgets import Input

from engine.printable import printable

LONGEST_INPUT = 2000


class TextBox(Input):
    def __init__(self, id: str, value: str = "", placeholder: str = "") -> None:
        super().__init__(
            printable(value), placeholder, id=id, compact=True, max_length=LONGEST_INPUT
        )
        self.cursor_blink = False

    def on_paste(self, event: events.Paste) -> None:
        event.text = printable(event.text)
