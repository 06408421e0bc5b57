"""One line for what just happened, for progress, or else for the key to the marks."""

from collections.abc import Iterator

from rich.text import Text
from textual.message import Message
from textual.strip import Strip

from engine.printable import one_line
from engine.store.ledger import Change
from tui.app.cells import fitted
from tui.app.loader import Progress
from tui.app.palette import BOLD, PATTERN, STRONG_CLUE, WEAK_CLUE
from tui.app.session import Session
from tui.app.widgets.lines import Lines

BAR_CELLS = 16


class Announce(Message):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


def describe(change: Change) -> str:
    if isinstance(change.subject, str):
        pattern = change.subject.partition("\t")[2]
        return f"{pattern}: {change.new or 'left to θ1 and θ2'}."
    return f"Marked as {change.new}." if change.new else "Correction withdrawn."


class StatusLine(Lines):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "status")
        self._message = ""

    def say(self, message: str) -> None:
        self._message = one_line(message)
        self.repaint()

    def draw(self, width: int, height: int) -> Iterator[Strip]:
        progress = self.session.progress
        counting = Text(" counting patterns " * self.session.is_counting, self.palette.faint)
        right = self._progress(progress) if progress else counting
        left = Text(f" {self._message}") if self._message or right else self._legend(width)
        if self.session.ledger.has_unsaved:
            right = Text.assemble((" not saved ", BOLD + self.palette.author), right)
        yield self.strip(fitted(left, width - len(right)) + right)

    def _progress(self, progress: Progress) -> Text:
        if progress.total is None:
            return Text(f" {progress.verb} {progress.done:,} sentences ", self.palette.faint)
        filled = BAR_CELLS * progress.done // progress.total
        return Text.assemble(
            (f" {progress.verb} ", self.palette.faint),
            ("━" * filled, self.palette.reported_ink),
            ("─" * (BAR_CELLS - filled), self.palette.faint),
            f" {progress.done / progress.total:4.0%} ",
        )

    def _legend(self, width: int) -> Text:
        palette = self.palette
        entries = [
            Text("A author's", palette.author),
            Text("R reported", palette.reported),
            Text("s/o seed", palette.faint),
            Text("strong clue", STRONG_CLUE + palette.faint),
            Text("weak clue", WEAK_CLUE + palette.faint),
            Text("pattern", PATTERN + palette.faint),
        ]
        if self.session.relevance:
            entries.append(Text("┃ topic", palette.topic_ink))
        while entries and sum(len(entry) + 2 for entry in entries) > width + 1:
            entries.pop()
        return Text(" ") + Text("  ").join(entries)
