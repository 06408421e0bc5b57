"""Each document, folder or column value with its share of opinion."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

import numpy as np
from rich.text import Text
from textual.binding import BindingType

from engine.arrays import Ints
from engine.findings import Findings
from engine.printable import one_line
from engine.sliding_window.opinion import AUTHOR, REPORTED
from engine.views.shares import Shares, shares, useful_groupings
from tui.app import keys
from tui.app.cells import compact, path_ending
from tui.app.session import Session
from tui.app.widgets.status import Announce
from tui.app.widgets.table import Column, GoToSentence, Table


class Documents(Table):
    BINDINGS: ClassVar[list[BindingType]] = [*keys.SORTING, *keys.DOCUMENTS]
    COLUMNS = (
        Column("name", "NAME"),
        Column("sentences", "SENT", 5),
        Column("author", "AUTH", 5),
        Column("reported", "REP", 5),
    )

    def __init__(self, session: Session) -> None:
        super().__init__(session, "documents")
        self.by = "document"
        self.sorted_by, self.descending = "order", False
        self._shares: Shares | None = None
        self._order: Ints = np.zeros(0, int)
        self._listed: tuple[str, str | None, bool] | None = None

    @property
    def lags(self) -> bool:
        return self._listed != (self.by, self.sorted_by, self.descending)

    def update(self) -> None:
        query = self.by, self.sorted_by, self.descending
        findings = self.session.findings
        if findings.settings.topic and not self.session.relevance:  # Its search failed, or is slow.
            findings = replace(findings, settings=replace(findings.settings, topic=""))
        job = partial(_sorted_shares, findings, *query)
        self.session.lanes.run("documents", job, partial(self._list, query))

    def cells(self, row: int, width: int) -> Sequence[Text | str]:
        assert self._shares is not None
        group = self._order[row]
        counts = self._shares.counts[group]
        total = int(counts.sum())

        def share(label: int, name: str) -> Text:
            return Text(f"{counts[label] / total:.0%}" if total else "-", self.palette.ink(name))

        name = path_ending(one_line(self._shares.groups.names[group]) or "(blank)", width)
        return [name, compact(total), share(AUTHOR, "author"), share(REPORTED, "reported")]

    def heading_of(self, column: Column) -> str:
        if column.name != "name":
            return column.heading
        return one_line(self.by).upper() + " (on topic)" * bool(self.session.relevance)

    def action_group(self) -> None:
        ways = useful_groupings(self.session.findings.corpus)
        following = ways.index(self.by) + 1 if self.by in ways else 0
        self.by, self.cursor = ways[following % len(ways)], 0
        self.post_message(Announce(f"Grouped by {self.by}."))
        self.update()

    def action_choose(self) -> None:
        if self._shares and self.count:
            document = self._shares.groups.first_document[self._order[self.cursor]]
            self.post_message(GoToSentence(int(self.session.findings.corpus.edges[document])))

    def _list(self, query: tuple[str, str | None, bool], found: tuple[Shares, Ints]) -> None:
        self._listed = query
        self._shares, self._order = found
        self.count = len(self._order)
        self.set_cursor(self.cursor)


def _sorted_shares(
    findings: Findings, by: str, column: str | None, descending: bool
) -> tuple[Shares, Ints]:
    found = shares(findings, by)
    names = found.groups.names
    if column == "name":
        order = np.array(sorted(range(len(names)), key=names.__getitem__, reverse=descending))
        return found, order
    values = {
        "sentences": found.sentences,
        "author": found.share(AUTHOR),
        "reported": found.share(REPORTED),
    }.get(column or "", np.arange(len(names)))
    return found, np.lexsort((-values if descending else values, found.sentences == 0))
