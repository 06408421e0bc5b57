"""The main keys that apply now. Textual's own footer is a widget a key, and slows the launch."""

from collections.abc import Iterator

from rich.style import Style
from rich.text import Text
from textual.strip import Strip

from tui.app.palette import BOLD
from tui.app.widgets.lines import Lines
from tui.app.widgets.text_box import TextBox

ESSENTIAL_KEYS = 2
"""Help and quit, which stay at the end however narrow the terminal is."""


class Footer(Lines):
    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.repaint())

    def draw(self, width: int, height: int) -> Iterator[Strip]:
        entries = [
            Text.assemble(
                (self.app.get_key_display(binding), BOLD + self.palette.author_ink),
                f" {binding.description}",
                style=Style(meta={"@click": f"app.simulate_key({binding.key!r})"}),
            )
            for _, binding, _, _ in self.screen.active_bindings.values()
            if binding.show
        ]
        if isinstance(self.screen.focused, TextBox):
            entries = [Text("Enter accepts · Esc goes back", self.palette.faint)]
        while len(entries) > ESSENTIAL_KEYS and sum(len(entry) + 2 for entry in entries) > width:
            del entries[-ESSENTIAL_KEYS - 1]
        yield self.strip(Text(" ") + Text("  ").join(entries))
