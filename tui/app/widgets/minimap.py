"""Where the opinions cluster, and which part of the text is on screen."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from rich.text import Text
from textual import events
from textual.strip import Strip

from engine.sliding_window.opinion import AUTHOR
from engine.views.surroundings import surroundings
from tui.app.widgets.document import DocumentPane
from tui.app.widgets.lines import Lines

SHADES = " ░▒▓█"


class Minimap(Lines):
    def __init__(self, document: DocumentPane) -> None:
        super().__init__(document.session, "minimap")
        self._document = document

    def draw(self, width: int, height: int) -> Iterator[Strip]:
        judgement, relevance = self.session.findings.judgement, self.session.relevance
        palette, visible = self.palette, self._document.visible_sentences
        for part in self._parts(height):
            rows = slice(part.start, part.stop)
            opinions = int(np.count_nonzero(judgement.selected[rows]))
            authors = np.count_nonzero(judgement.labels[rows] == AUTHOR)
            shade = SHADES[round(opinions / len(part) * (len(SHADES) - 1))]
            ink = palette.ink("author" if authors * 2 >= opinions else "reported")
            on_screen = bool(visible) and part.start <= visible[-1] and visible[0] < part.stop
            on_topic = relevance is not None and relevance.relevant[rows].any()
            yield self.strip(
                Text.assemble(
                    ("•" if on_topic else " ", palette.topic_ink),
                    (shade, ink),
                    ("▏" if on_screen else " ", palette.faint),
                )
            )

    def on_click(self, event: events.Click) -> None:
        for part in self._parts(self.size.height)[event.y : event.y + 1]:
            self._document.go_to(part.start)

    def _parts(self, height: int) -> list[range]:
        span = surroundings(self.session.findings.corpus, self._document.cursor)
        cuts = [span.start + len(span) * row // height for row in range(height + 1)]
        return [range(start, max(stop, start + 1)) for start, stop in pairwise(cuts)]
