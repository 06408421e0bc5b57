"""The base of every pane: it draws only what is visible, and sends only the lines that changed."""

import re
from collections.abc import Iterable

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tui.app.palette import Palette, palette_of
from tui.app.session import Session

SCROLL_LINES = 3
_SPACELESS = "\u3001-\u30ff\u3400-\u9fff\uff01-\uff60"
_HAS_SPACELESS = re.compile(f"[{_SPACELESS}]")
_UNBROKEN = re.compile(
    rf"[「『（【]*(?:[{_SPACELESS}]|[^\s{_SPACELESS}]+)[。、，．・：！？」』）】…ー々っゃゅょッャュョ]*\s*"
)
"""Japanese may break between any two characters, except inside a bracket or before punctuation."""


class Lines(Widget):
    ALLOW_SELECT = False
    auto_links = False

    def __init__(self, session: Session, id: str | None = None) -> None:
        super().__init__(id=id)
        self.session = session
        self._strips: list[Strip] = []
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
        changed = [y for y in range(height) if old[y : y + 1] != self._strips[y : y + 1]]
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def on_resize(self) -> None:
        self.repaint()

    def watch_has_focus(self, _has_focus: bool) -> None:
        super().watch_has_focus(_has_focus)
        self.repaint()

    def render_lines(self, crop: Region) -> list[Strip]:
        self._background = self.rich_style  # It is slow to work out for each line.
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        strip = self._strips[y] if y < len(self._strips) else Strip([])
        return strip.adjust_cell_length(self.size.width).apply_style(self._background)

    def strip(self, text: Text) -> Strip:
        return Strip(text.render(self.app.console, end="")).apply_style(
            self.app.console.get_style(text.style)
        )

    def wrapped(self, text: Text, width: int) -> list[Text]:
        parts = text.divide(_breaks(text.plain, width))
        lines = [line for part in parts for line in part.wrap(self.app.console, max(width, 2))]
        for line in lines:
            line.rstrip()
        return lines


def _breaks(text: str, width: int) -> list[int]:
    """Rich breaks lines only at spaces, which is right for the scripts that have them."""
    breaks, used = [], 0
    for unit in _UNBROKEN.finditer(text) if _HAS_SPACELESS.search(text) else ():
        if used and used + cell_len(unit[0].rstrip()) > width:
            breaks.append(unit.start())
            used = 0
        used += cell_len(unit[0])
    return breaks


def fitted(text: Text, width: int) -> Text:
    """Exactly this many cells."""
    text.truncate(max(width, 0), overflow="ellipsis" if width > 0 else "crop", pad=True)
    return text


def ending(text: str, width: int) -> str:
    """As much of the end of the text as fits."""
    if cell_len(text) <= width:
        return text
    text = text[-max(width, 1) :]
    while text and cell_len(text) >= width:
        text = text[1:]
    return "…" + text


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def two_places(value: float) -> str:
    return f"{value:.2f}".removeprefix("0")
