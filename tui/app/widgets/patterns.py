"""The patterns of the current round."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, cast

import numpy as np
from rich.text import Text
from textual.binding import BindingType

from engine.arrays import Ints
from engine.findings import Findings
from engine.store.ledger import Verdict
from engine.views import pattern_table
from engine.views.pattern_table import PatternRow, Query, is_quick, pattern_numbers, pattern_rows
from tui.app import keys
from tui.app.cells import compact
from tui.app.palette import BOLD, FOUND, PLAIN
from tui.app.widgets.extractions import Extractions
from tui.app.widgets.status import Announce, describe
from tui.app.widgets.table import Column, Table

SIGNS = {"pinned": "✓ ", "rejected": "✗ "}


class Patterns(Table):
    BINDINGS: ClassVar[list[BindingType]] = [*keys.SORTING, *keys.PATTERNS]
    COLUMNS = (
        Column("pattern", "PATTERN"),
        Column("here", "HERE", 5),
        Column("frequency", "FREQ", 5, needs_width=40),
        Column("probability", "%SUBJ", 6),
        Column("rlogf", "RLOGF", 7, needs_width=52),
        Column("round", "RND", 4),
    )

    def __init__(self, extractions: Extractions) -> None:
        super().__init__(extractions.session, "patterns")
        self.sorted_by = "here"
        self._filter = ""
        self._unkept = False
        self._extractions = extractions
        self._findings = self.session.findings
        self._numbers: Ints = np.zeros(0, int)
        self._listed: Query | None = None
        self._wanted = self._findings, self._query

    @property
    def current(self) -> PatternRow | None:
        return self._row(self.cursor) if self.count else None

    @property
    def lags(self) -> bool:
        return self.session.findings.has_rounds and self._listed != self._query

    @property
    def _query(self) -> Query:
        column = cast(pattern_table.Column, self.sorted_by)
        return Query(self._filter, column, self.descending, self._unkept)

    def filter(self, text: str) -> None:
        self._filter = text
        self.update()

    def update(self) -> None:
        findings, query = self.session.findings, self._query
        if not findings.has_rounds:
            return
        self._wanted = findings, query
        if is_quick(findings, query):  # A thread would cost a frame.
            self._list(findings, query, pattern_numbers(findings, query))
        else:
            job = partial(pattern_numbers, findings, query)
            self.session.lanes.run("patterns", job, partial(self._list, findings, query))

    def cells(self, row: int, width: int) -> Sequence[Text | str]:
        found = self._row(row)
        is_new = bool(found.round) and found.round == self._findings.round.number
        style = self.palette.faint if found.status in ("rejected", "unkept") else PLAIN
        return [
            Text(SIGNS.get(found.status, "") + found.pattern, BOLD if is_new else style),
            compact(found.here),
            compact(found.frequency),
            f"{found.probability * 100:.0f}" if found.frequency else "-",
            f"{found.rlogf:.1f}",
            Text("-" if found.round is None else str(found.round), FOUND if is_new else PLAIN),
        ]

    def empty_note(self) -> str:
        if not self._findings.has_rounds:
            return "Parsing…"
        if self._filter:
            return f"No pattern fits “{self._filter}”; Esc clears the filter."
        return "No pattern here reaches θ1 and θ2. Lower them, or press * to list them all."

    def cursor_moved(self) -> None:
        number = int(self._numbers[self.cursor]) if self.count else None
        self._extractions.follow(self._findings, number)

    def action_choose(self) -> None:
        if self.count:
            self._extractions.action_choose()
            self.screen.set_focus(self._extractions)

    def action_decide(self, verdict: Verdict) -> None:
        if found := self.current:
            change = self.session.ledger.toggle(found.key, verdict)
            self.session.record(change)
            self.post_message(Announce(f"{describe(change)} u undoes."))

    def action_unkept(self) -> None:
        self._unkept = not self._unkept
        self.update()

    def _row(self, row: int) -> PatternRow:
        return pattern_rows(self._findings, self._numbers[row : row + 1])[0]

    def _list(self, findings: Findings, query: Query, numbers: Ints) -> None:
        """The cursor keeps to its pattern, unless it is at the top or the query has changed."""
        if is_quick(*self._wanted) and self._wanted != (findings, query):
            return  # A later list has overtaken this one.
        row = 0
        if self.cursor and self.count and self._listed == query:
            same = np.flatnonzero(numbers == self._numbers[self.cursor])
            row = int(same[0]) if len(same) else self.cursor
        self._findings, self._listed = findings, query
        self._numbers, self.count = numbers, len(numbers)
        self.set_cursor(row)
