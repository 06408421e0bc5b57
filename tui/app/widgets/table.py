"""A table of any length, whose rows are made only when they come into view."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual import events
from textual.binding import BindingType
from textual.message import Message
from textual.strip import Strip

from tui.app import keys
from tui.app.cells import fitted
from tui.app.palette import BOLD
from tui.app.session import Session
from tui.app.widgets.lines import SCROLL_LINES, Lines


class Column(NamedTuple):
    name: str
    heading: str
    width: int = 0
    """The first column takes what the others leave."""
    needs_width: int = 0
    """It is left out of a table narrower than this."""


class GoToSentence(Message):
    def __init__(self, sentence: int) -> None:
        super().__init__()
        self.sentence = sentence


class Table(Lines, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [*keys.MOVING, *keys.CHOOSING]
    COLUMNS: ClassVar[Sequence[Column]] = ()

    def __init__(self, session: Session, id: str) -> None:
        super().__init__(session, id)
        self.count = self.cursor = self._top = 0
        self.sorted_by: str | None = None
        self.descending = True

    @property
    def lags(self) -> bool:
        """Whether its rows have yet to follow a change of filter, order or grouping."""
        return False

    def update(self) -> None:
        """Catch up with the session."""
        raise NotImplementedError

    def cells(self, row: int, width: int) -> Sequence[Text | str]:
        """One for each column; `width` is the first one's."""
        raise NotImplementedError

    def empty_note(self) -> str:
        return ""

    def heading_of(self, column: Column) -> str:
        return column.heading

    def action_choose(self) -> None:
        """Enter opens what lies behind the row."""

    def cursor_moved(self) -> None:
        """For a table that leads another."""

    def set_cursor(self, row: int) -> None:
        self.cursor = max(min(row, self.count - 1), 0)
        self.repaint()
        self.cursor_moved()

    def action_move(self, steps: int) -> None:
        self.set_cursor(self.cursor + steps)

    def action_page(self, pages: int) -> None:
        self.action_move(pages * max(self.size.height - 1, 1))

    def action_end(self, direction: int) -> None:
        self.action_move(direction * self.count)

    def action_sort(self) -> None:
        names = [column.name for column in self._columns(self.size.width)]
        position = names.index(self.sorted_by) if self.sorted_by in names else 0
        self._sort_by(names[(position + 1) % len(names)])

    def action_reverse(self) -> None:
        self._sort_by(self.sorted_by)

    def on_mouse_scroll_down(self) -> None:
        self.action_move(SCROLL_LINES)

    def on_mouse_scroll_up(self) -> None:
        self.action_move(-SCROLL_LINES)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None:
            return
        row = self._top + offset.y - bool(self.COLUMNS)
        if row < self._top:
            edge = 1
            for column in self._columns(self.size.width):
                if edge <= offset.x < (edge := edge + column.width) and self.sorted_by:
                    self._sort_by(column.name)
        elif row < self.count:
            self.set_cursor(row)
            if event.chain > 1:
                self.action_choose()

    def draw(self, width: int, height: int) -> Iterator[Strip]:
        palette, columns = self.palette, self._columns(width)
        if columns:
            height -= 1
            yield self.strip(Text.assemble(" ", *map(self._heading, columns)))
        if not self.count:
            yield from self.note(self.empty_note(), width)
        self._top = max(
            min(self._top, self.cursor, self.count - height), self.cursor - height + 1, 0
        )
        for row in range(self._top, min(self._top + height, self.count)):
            first, *others = self.cells(row, columns[0].width if columns else width - 1)
            line = Text.assemble(
                "▌" if row == self.cursor else " ",
                fitted(Text.assemble(first), columns[0].width if columns else width - 1),
                *(
                    Text.assemble(" " * (column.width - len(cell)), cell)
                    for column, cell in zip(self.COLUMNS[1:], others, strict=True)
                    if column in columns
                ),
            )
            if row == self.cursor and self.has_focus:
                line.stylize_before(palette.cursor)
            yield self.strip(line)

    def _columns(self, width: int) -> list[Column]:
        others = [column for column in self.COLUMNS[1:] if width >= column.needs_width]
        rest = width - 1 - sum(column.width for column in others)
        return [first._replace(width=rest) for first in self.COLUMNS[:1]] + others

    def _heading(self, column: Column) -> Text:
        is_sorted = column.name == self.sorted_by
        arrow = ("↓" if self.descending else "↑") * is_sorted
        is_first = column.name == self.COLUMNS[0].name
        heading = self.heading_of(column)
        text = heading + arrow if is_first else (arrow + heading).rjust(column.width)
        return fitted(Text(text, BOLD if is_sorted else self.palette.faint), column.width)

    def _sort_by(self, name: str | None) -> None:
        is_text = name == self.COLUMNS[0].name
        self.descending = not (self.descending if name == self.sorted_by else is_text)
        self.sorted_by, self.cursor = name, 0
        self.update()
