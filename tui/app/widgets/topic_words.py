"""The words that were added to the topic."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType

from engine.printable import one_line
from tui.app import keys
from tui.app.cells import two_places
from tui.app.session import Session
from tui.app.widgets.table import Column, Table


class TopicWords(Table):
    BINDINGS: ClassVar[list[BindingType]] = [*keys.TOPIC_WORDS]
    COLUMNS = (Column("word", "ADDED WORD"), Column("weight", "WEIGHT", 7))

    def __init__(self, session: Session) -> None:
        super().__init__(session, "topic-words")
        self._words: list[tuple[str, float | None]] = []
        """A dropped word has no weight."""

    def update(self) -> None:
        relevance = self.session.relevance
        dropped = self.session.settings.drop_words.split()
        self._words = [*(relevance.added_words if relevance else ())]
        self._words = [row for row in self._words if row[0] not in dropped]
        self._words += [(word, None) for word in dropped]
        self.count = len(self._words)
        self.set_cursor(self.cursor)

    def cells(self, row: int, width: int) -> Sequence[Text | str]:
        word, weight = self._words[row]
        if weight is None:
            return [Text(f"✗ {one_line(word)}", self.palette.faint), "-"]
        return [one_line(word), two_places(weight)]

    def empty_note(self) -> str:
        return "No word was added." if self.session.settings.topic else "Press t and type a topic."

    def action_drop(self) -> None:
        if self.count:
            dropped = set(self.session.settings.drop_words.split()) ^ {self._words[self.cursor][0]}
            self.session.change(drop_words=" ".join(sorted(dropped)))
            self.update()
