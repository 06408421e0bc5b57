"""The top line: the current document, its shares of opinion, and the round."""

from collections.abc import Iterator
from math import isnan

import numpy as np
from rich.text import Text
from textual.strip import Strip

from engine.findings import Findings
from engine.printable import counted, one_line
from engine.sliding_window.opinion import AUTHOR, PENDING, REPORTED
from engine.views.surroundings import surroundings
from tui.app.cells import fitted, path_ending
from tui.app.palette import BOLD
from tui.app.widgets.document import DocumentPane
from tui.app.widgets.lines import Lines

SHORTEST_NAME = 10


class Header(Lines):
    def __init__(self, document: DocumentPane) -> None:
        super().__init__(document.session, "header")
        self._document = document
        self._agreement = ""

    def update(self) -> None:
        findings = self.session.findings
        self.session.lanes.run("agreement", lambda: _agreement(findings), self._show_agreement)

    def draw(self, width: int, height: int) -> Iterator[Strip]:
        findings, palette = self.session.findings, self.palette
        corpus = findings.corpus
        number = corpus.document_number(self._document.cursor)
        span = surroundings(corpus, self._document.cursor)
        of_all = " in all" * (span != corpus.span(number))
        labels = findings.judgement.labels[span.start : span.stop]
        judged = int(np.count_nonzero(labels != PENDING)) or 1
        right = Text.assemble(
            self._agreement,
            (f"  round {findings.round.number if findings.has_rounds else 0} ", BOLD),
        )
        figures = [
            Text(f"{number + 1:,}/{len(corpus.documents):,}", palette.faint),
            Text(counted(len(span), "sentence") + of_all),
            Text(f"author {np.count_nonzero(labels == AUTHOR) / judged:.0%}", palette.author_ink),
            Text(
                f"reported {np.count_nonzero(labels == REPORTED) / judged:.0%}",
                palette.reported_ink,
            ),
        ]

        def room_for_name() -> int:
            return width - 1 - len(right) - sum(len(figure) + 2 for figure in figures)

        while figures and room_for_name() < SHORTEST_NAME:
            del figures[min(1, len(figures) - 1)]
        name = path_ending(one_line(corpus.documents[number].name), room_for_name())
        left = Text("  ").join([Text(f" {name}", BOLD), *figures])
        yield self.strip(fitted(left, width - len(right)) + right)

    def _show_agreement(self, text: str) -> None:
        self._agreement = text
        self.repaint()


def _agreement(findings: Findings) -> str:
    """Precision and recall against the file's own labels, if it has any."""
    from engine.evaluation.agreement import agreement

    found = agreement(findings)
    if found is None:
        return ""
    precision, recall = ("-" if isnan(x) else f"{x:.0%}" for x in (found.precision, found.recall))
    return f" precision {precision} recall {recall}"
