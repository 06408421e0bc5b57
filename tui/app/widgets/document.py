"""The text: every document in one scroll, of which only the visible sentences are laid out."""

from collections.abc import Iterator
from itertools import islice
from typing import ClassVar

import numpy as np
from rich.segment import Segment
from rich.text import Text
from textual import events
from textual.binding import BindingType
from textual.message import Message
from textual.strip import Strip

from engine.arrays import Bools, Ints
from engine.printable import one_line
from tui.app import keys
from tui.app.cells import path_ending
from tui.app.palette import BOLD
from tui.app.session import Session
from tui.app.widgets.lines import SCROLL_LINES, Lines
from tui.app.widgets.sentence_text import GUTTER_CELLS, gutter, marked

MARGIN_CELLS = GUTTER_CELLS + 2
"""The gutter, between a cell for the cursor and one for the topic."""
MOST_LAID_OUT = 500


class DocumentPane(Lines, can_focus=True):
    """Positions are (place in `shown`, line of that sentence), so nothing above is ever wrapped."""

    BINDINGS: ClassVar[list[BindingType]] = [*keys.MOVING]

    class Moved(Message):
        """The cursor or the visible sentences changed."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, "document")
        self.cursor = 0
        self.search = ""
        self.shown: Ints = np.arange(len(session.findings.corpus))
        self.visible_sentences: list[int] = []
        """The sentence on each line."""
        self._top_sentence, self._top_line = 0, 0
        self._laid_out: dict[int, tuple[list[Strip], list[Strip]]] = {}

    def show(self, shown: Ints) -> None:
        """Draw afresh, with these sentences listed."""
        self.shown = shown
        self._laid_out.clear()
        self._settle_on(self._place(self.cursor))

    def go_to(self, sentence: int, at_top: bool = False) -> None:
        """Unless `at_top`, a jump out of sight lands a third of the way down."""
        place = self._place(sentence)
        if len(self.shown) and (at_top or sentence not in self.visible_sentences):
            self._set_top(self._stepped((place, 0), 0 if at_top else -(self.size.height // 3)))
        self._settle_on(place)

    def jump(self, among: Bools, forward: bool, inclusive: bool = False) -> bool:
        """Go to the next listed sentence of a set, round the end if need be."""
        listed = self.shown[: self.shown.searchsorted(len(among))]
        found = listed[among[listed]]
        if len(found):
            after = found.searchsorted(
                self.cursor, "right" if forward and not inclusive else "left"
            )
            self.go_to(int(found[(after if forward else after - 1) % len(found)]))
        return bool(len(found))

    def action_move(self, steps: int) -> None:
        place = self._place(self.cursor)
        too_tall = len(self.shown) and self._height(place) > self.size.height
        unseen = self._top_line if steps < 0 else self.visible_sentences[-1:] == [self.cursor]
        if too_tall and unseen and self._scroll(steps * SCROLL_LINES):
            return
        self._settle_on(place + steps)

    def action_page(self, pages: int) -> None:
        if not self._scroll(pages * max(self.size.height - 1, 1)):
            self.action_end(pages)

    def action_end(self, direction: int) -> None:
        self._settle_on(len(self.shown) if direction > 0 else 0)

    def on_mouse_scroll_down(self) -> None:
        self._scroll(SCROLL_LINES)

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-SCROLL_LINES)

    def on_click(self, event: events.Click) -> None:
        if 0 <= event.y < len(self.visible_sentences):
            self.go_to(self.visible_sentences[event.y])

    def on_resize(self) -> None:
        self.show(self.shown)

    def draw(self, width: int, height: int) -> Iterator[Strip]:
        lines = list(islice(self._lines_from(self._top), height))
        self.visible_sentences = [sentence for sentence, _ in lines]
        if not lines:
            yield from self.note("No sentence fits this view; h or v changes it.", width)
        yield from (strip for _, strip in lines)

    def _lines_from(self, top: tuple[int, int]) -> Iterator[tuple[int, Strip]]:
        cursor, blank = Strip([Segment("▌", BOLD)]), Strip([Segment(" ")])
        for place in range(top[0], len(self.shown)):
            sentence = int(self.shown[place])
            heading, body = self._layout(place)
            lines = heading + [(cursor if sentence == self.cursor else blank) + s for s in body]
            yield from ((sentence, strip) for strip in lines[top[1] * (place == top[0]) :])

    def _layout(self, place: int) -> tuple[list[Strip], list[Strip]]:
        """The lines above a sentence, and its own."""
        if place not in self._laid_out:
            if len(self._laid_out) > MOST_LAID_OUT:
                self._laid_out.clear()
            sentence, findings, palette = (
                int(self.shown[place]),
                self.session.findings,
                self.palette,
            )
            relevance = self.session.relevance
            on_topic = relevance is not None and relevance.relevant[sentence : sentence + 1].any()
            rule = Text("┃" if on_topic else " ", palette.topic_ink)
            margin, body = gutter(findings, sentence, palette), []
            text = marked(findings, sentence, palette, self.search)
            for line in self.wrapped(text, self.size.width - MARGIN_CELLS):
                body.append(self.strip(Text.assemble(margin, rule, line)))
                margin = Text(" " * GUTTER_CELLS)
            self._laid_out[place] = self._heading(place), body
        return self._laid_out[place]

    def _heading(self, place: int) -> list[Strip]:
        corpus, sentence = self.session.findings.corpus, int(self.shown[place])
        document = corpus.document_of(sentence)
        if place and corpus.document_of(int(self.shown[place - 1])) is document:
            roomy = self.size.height >= 20 and corpus.sentences[sentence].opens_paragraph
            return [Strip([])] * roomy
        if len(corpus.documents) == 1:
            return []
        name = path_ending(one_line(document.name), self.size.width - 6)
        return [self.strip(Text(f" ── {name} " + "─" * self.size.width, self.palette.faint))]

    def _height(self, place: int) -> int:
        return sum(map(len, self._layout(place)))

    def _place(self, sentence: int) -> int:
        return max(min(int(self.shown.searchsorted(sentence)), len(self.shown) - 1), 0)

    @property
    def _top(self) -> tuple[int, int]:
        place = self._place(self._top_sentence)
        return place, min(self._top_line, self._height(place) - 1) if len(self.shown) else 0

    def _set_top(self, top: tuple[int, int]) -> None:
        self._top_sentence, self._top_line = int(self.shown[top[0]]), top[1]

    def _stepped(self, start: tuple[int, int], lines: int) -> tuple[int, int]:
        place, line = start[0], start[1] + lines
        while line < 0 and place > 0:
            place -= 1
            line += self._height(place)
        while line >= self._height(place) and place < len(self.shown) - 1:
            line -= self._height(place)
            place += 1
        return place, max(min(line, self._height(place) - 1), 0)

    def _top_that_ends_with(self, place: int) -> tuple[int, int]:
        return self._stepped((place, 0), self._height(place) - self.size.height)

    def _settle_on(self, place: int) -> None:
        """Put the cursor there, and scroll no further than shows it."""
        if len(self.shown) and self.size.width:
            place = max(min(place, len(self.shown) - 1), 0)
            self.cursor = int(self.shown[place])
            earliest, latest = sorted([self._top_that_ends_with(place), (place, 0)])
            if self._height(place) > self.size.height and self._top[0] != place:
                latest = earliest
            self._set_top(self._within_text(max(min(self._top, latest), earliest)))
        self._moved()

    def _within_text(self, top: tuple[int, int]) -> tuple[int, int]:
        near_end = len(self.shown) - top[0] <= self.size.height
        return min(top, self._top_that_ends_with(len(self.shown) - 1)) if near_end else top

    def _scroll(self, lines: int) -> bool:
        """The cursor stays on screen. Tells whether anything moved."""
        if not len(self.shown):
            return False
        before = self._top
        self._set_top(self._within_text(self._stepped(before, lines)))
        last = self._stepped(self._top, self.size.height - 1)[0]
        self.cursor = int(self.shown[max(min(self._place(self.cursor), last), self._top[0])])
        self._moved()
        return self._top != before

    def _moved(self) -> None:
        self.repaint()
        self.post_message(self.Moved())
