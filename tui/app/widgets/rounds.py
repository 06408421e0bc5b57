"""A plot of the subjective sentences and the kept patterns, round by round."""

from collections.abc import Iterator, Sequence

import numpy as np
from rich.style import Style
from rich.text import Text
from textual.message import Message
from textual.strip import Strip

from engine.findings import Findings
from engine.printable import counted
from tui.app.cells import compact, fitted
from tui.app.session import Session
from tui.app.widgets.table import Column, Table

EIGHTHS = " ▏▎▍▌▋▊▉"
NUMBER_CELLS = 4


class Rounds(Table):
    COLUMNS = (Column("round", ""),)

    class Opened(Message):
        def __init__(self, number: int) -> None:
            super().__init__()
            self.number = number

    def __init__(self, session: Session) -> None:
        super().__init__(session, "rounds")
        self._totals: list[tuple[int, int]] = []

    def update(self) -> None:
        findings = self.session.findings
        self._totals = [
            (int(np.count_nonzero(step.subjective)), int(np.count_nonzero(step.kept)))
            for step in (findings.rounds if findings.has_rounds else ())
        ]
        self.count = len(self._totals)
        self.set_cursor(self.count)

    def empty_note(self) -> str:
        return "Parsing…"

    def action_choose(self) -> None:
        if self.count:
            self.post_message(self.Opened(self.cursor))

    def cells(self, row: int, width: int) -> Sequence[Text | str]:
        half = (width - NUMBER_CELLS) // 2
        inks = self.palette.author_ink, self.palette.reported_ink
        bars = (
            _bar(total, max(column), half, ink)
            for total, column, ink in zip(
                self._totals[row], zip(*self._totals, strict=True), inks, strict=True
            )
        )
        return [Text.assemble(f"{row:>3} ", *bars)]

    def draw(self, width: int, height: int) -> Iterator[Strip]:
        strips = list(super().draw(width, height))
        half = (width - 1 - NUMBER_CELLS) // 2
        heading = Text.assemble(" RND ", fitted(Text("SUBJECTIVE"), half), "PATTERNS KEPT")
        heading.stylize(self.palette.faint)
        yield from [self.strip(heading), *strips[1:]]
        findings = self.session.findings
        if self.count and findings.has_rounds:
            objective = np.count_nonzero(findings.round.objective)
            outlook = (
                f"Stopped: {findings.stopped}."
                if findings.stopped
                else "b steps, c runs to the end."
            )
            size = findings.incidence.size
            note = f"\nObjective seeds: {objective:,} of {counted(size, 'sentence')}. {outlook}"
            yield from self.note(note, width)


def _bar(value: int, largest: int, width: int, ink: Style) -> Text:
    cells, rest = divmod(max(width - 6, 1) * 8 * value // max(largest, 1), 8)
    return fitted(Text.assemble(f"{compact(value):>4} ", ("█" * cells + EIGHTHS[rest], ink)), width)


def round_summary(findings: Findings) -> str:
    if not findings.has_rounds:
        return "The step will be taken once there are parses."
    current = findings.round
    if findings.stopped and current.number < findings.wanted_round:
        return f"Stopped at round {current.number}: {findings.stopped}."
    sentences = counted(len(current.new_sentences), "sentence")
    patterns = counted(len(current.new_patterns), "pattern")
    if current.number == 0:
        return f"The seeds: {sentences} labelled, {patterns} kept."
    dropped = np.count_nonzero(findings.rounds[-2].kept & ~current.kept)
    fallen = f"; {dropped:,} fell below θ1 or θ2" * bool(dropped)
    return f"Round {current.number} added {sentences} and {patterns}{fallen}."
