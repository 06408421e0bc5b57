"""The base of every pane: it draws only what is visible, and sends only the lines that changed."""

from collections.abc import Iterable
from functools import lru_cache

from rich.console import Console
from rich.style import Style
from rich.text import Span, Text
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from tui.app.cells import line_breaks
from tui.app.palette import Palette, palette_of
from tui.app.session import Session

SCROLL_LINES = 3
REMEMBERED_LINES = 1000


class Lines(Widget):
    ALLOW_SELECT = False
    auto_links = False

    def __init__(self, session: Session, id: str | None = None) -> None:
        super().__init__(id=id)
        self.session = session
        self._strips: list[Strip] = []
        self._drawn_at = Size()
        self._background = Style()

    @property
    def palette(self) -> Palette:
        return palette_of(self.app)

    def draw(self, width: int, height: int) -> Iterable[Strip]:
        raise NotImplementedError

    def repaint(self) -> None:
        width, height = self.size
        if not (width and height):
            return
        old, self._strips = self._strips, list(self.draw(width, height))
        self._drawn_at = self.size
        changed = [y for y in range(height) if old[y : y + 1] != self._strips[y : y + 1]]
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def on_resize(self) -> None:
        if self._drawn_at != self.size:
            self.repaint()

    def watch_has_focus(self, _has_focus: bool) -> None:
        super().watch_has_focus(_has_focus)
        self.repaint()

    def render_lines(self, crop: Region) -> list[Strip]:
        if not self._drawn_at:  # Waiting to hear its size would leave the first frame blank.
            self._strips, self._drawn_at = list(self.draw(*self.size)), self.size
        self._background = self.rich_style  # It is slow to work out for each line.
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        strip = self._strips[y] if y < len(self._strips) else Strip([])
        return strip.adjust_cell_length(self.size.width).apply_style(self._background)

    def strip(self, text: Text) -> Strip:
        return _strip(self.app.console, text.plain, text.style, *text.spans)

    def note(self, words: str, width: int) -> list[Strip]:
        """A faint remark, such as why a pane is empty."""
        lines = self.wrapped(Text(words, self.palette.faint), width - 2)
        return [self.strip(Text.assemble(" ", line)) for line in lines]

    def wrapped(self, text: Text, width: int) -> list[Text]:
        parts = text.divide(line_breaks(text.plain, width))
        lines = [line for part in parts for line in part.wrap(self.app.console, max(width, 2))]
        for line in lines:
            line.rstrip()
        return lines


@lru_cache(REMEMBERED_LINES)
def _strip(console: Console, plain: str, style: str | Style, *spans: Span) -> Strip:
    """Most lines come out the same after a change, and a strip is slow to make."""
    text = Text(plain, spans=list(spans))
    return Strip(text.render(console, end="")).apply_style(console.get_style(style))
