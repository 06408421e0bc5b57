"""The selected pattern's matches: a concordance, or what fills its slot."""

from collections.abc import Sequence
from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual.binding import BindingType

from engine.arrays import Ints
from engine.findings import Findings
from engine.views.concordance import Occurrence, fillers, locate, occurrences
from tui.app import keys
from tui.app.cells import compact, ending
from tui.app.palette import BOLD, PATTERN
from tui.app.session import Session
from tui.app.widgets.table import GoToSentence, Table

Fillers = list[tuple[str, list[int]]]


class Extractions(Table):
    BINDINGS: ClassVar[list[BindingType]] = [*keys.EXTRACTIONS]
    BORDER_TITLE = "Extractions"

    def __init__(self, session: Session) -> None:
        super().__init__(session, "extractions")
        self._findings = session.findings
        self._pattern: int | None = None
        self._grouped = False
        self._occurrences: Ints | list[int] = []
        self._fillers: Fillers | None = None
        self._listed_for: tuple[object, int | None, bool] = None, None, False

    @property
    def lags(self) -> bool:
        return self._grouped and self._pattern is not None and self._fillers is None

    def follow(self, findings: Findings, pattern: int | None) -> None:
        self._findings, self._pattern = findings, pattern
        self.update()

    def update(self) -> None:
        findings, pattern = self._findings, self._pattern
        wanted = findings.incidence, pattern, self._grouped
        if wanted == self._listed_for:
            return
        # More matches arrive during loading; they must not move the cursor.
        row = self.cursor if wanted[1:] == self._listed_for[1:] else 0
        self._listed_for = wanted
        if pattern is None:
            self._list([], None, row)
        elif self._grouped:

            def show(found: Fillers) -> None:
                if self._listed_for == wanted:
                    self._list([], found, row)

            self.session.lanes.run("extractions", lambda: fillers(findings, pattern), show)
        else:
            self._list(occurrences(findings, pattern), None, row)

    def cells(self, row: int, width: int) -> Sequence[Text | str]:
        if self._fillers is not None:
            filler, found = self._fillers[row]
            return [Text.assemble((f"{compact(len(found)):>4} ", self.palette.faint), filler)]
        return [self._concordance_line(self._occurrence(row), width)]

    def action_group(self) -> None:
        self._grouped = not self._grouped
        self.update()

    def action_choose(self) -> None:
        """Enter on a sentence goes to it; on a filler, it lists that filler's sentences."""
        if self.count and self._fillers is not None:
            self._grouped = False
            self._listed_for = self._findings.incidence, self._pattern, False
            self._list(self._fillers[self.cursor][1], None, 0)
        if self.count:
            self.post_message(GoToSentence(self._occurrence(self.cursor).sentence))

    def _occurrence(self, row: int) -> Occurrence:
        return locate(self._findings, int(self._occurrences[row]))

    def _list(self, found: Ints | list[int], grouped: Fillers | None, row: int) -> None:
        self._occurrences, self._fillers = found, grouped
        self.count = len(found if grouped is None else grouped)
        self.border_title = "Extractions" if grouped is None else "Slot fillers"
        self.set_cursor(row)

    def _concordance_line(self, found: Occurrence, width: int) -> Text:
        """The rule stands between the slot and the pattern's words."""
        mark = found.mark(self._findings)
        text = Text(self._findings.corpus.sentences[found.sentence].text)
        text.stylize(self.palette.reported_ink + BOLD, *mark.slot)
        for word in mark.words:
            text.stylize(PATTERN, *word)
        slot_leads = mark.slot[0] <= min(mark.words)[0]
        cut = mark.slot[1] if slot_leads else mark.slot[0]
        left, right = text[:cut], text[cut:]
        left.rstrip()
        room = (width - 3) // 2
        kept = ending(left.plain, room)
        if kept != left.plain:
            left = Text.assemble(("…", self.palette.faint), left[len(left) - len(kept) + 1 :])
        right = right[len(right) - len(right.plain.lstrip()) :]
        return Text.assemble(
            " " * (room - cell_len(kept)), left, (" │ ", self.palette.faint), right
        )
