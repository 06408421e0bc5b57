"""Every key, and what the marks and terms mean."""

from collections.abc import Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Static

from tui.app.keys import SECTIONS

MARKS = {
    "▁▄█": "The window's score",
    "A R ·": "Author's opinion, reported, neither; * if corrected",
    "s o 2": "Subjective seed, objective seed, round that added it",
    "┃": "On the topic",
    "[b]word[/] [i]word[/]": "A strong clue, a weak clue",
    "[u]word[/]": "Part of a kept pattern",
}
TERMS = {
    "own": "The model's score for a sentence alone",
    "blocks": "The opinions expected in each window that holds it",
    "window": "Its score once its neighbours have had their say",
    "author": "The same, for the author's own opinion",
    "Seeds": "Round 0's labels: the model's surest, or by clues",
    "HERE FREQ": "A pattern's matches in your text, and in training",
    "%SUBJ": "The share of FREQ that is in subjective sentences",
    "RND": "The round that first kept it",
}
KEY_CELLS = 14


class Help(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,q,?", "dismiss"),
        Binding("j", "app.simulate_key('down')"),
        Binding("k", "app.simulate_key('up')"),
        Binding("space", "app.simulate_key('pagedown')"),
    ]

    def compose(self) -> ComposeResult:
        page = VerticalScroll(
            Static(Content("\n").join(self._lines())), id="help", classes="dialog"
        )
        page.border_title, page.border_subtitle = (
            "Help",
            "↑ ↓ scroll · [@click=screen.dismiss]Esc closes[/]",
        )
        yield page

    def _lines(self) -> Iterator[Content]:
        yield Content.styled("Marks", "b")
        for mark, meaning in MARKS.items():
            yield _entry(Content.from_markup(mark), meaning)
        for title, bindings in SECTIONS.items():
            yield Content.styled(f"\n{title}", "b")
            for binding in bindings:
                names = (self.app.get_key_display(one) for one in Binding.make_bindings([binding]))
                yield _entry(Content(" ".join(names)), binding.tooltip)
        yield Content.styled("\nTerms", "b")
        yield from (_entry(Content(term), meaning) for term, meaning in TERMS.items())


def _entry(keys: Content, meaning: str) -> Content:
    return Content.assemble(
        keys.stylize("$accent").pad_right(KEY_CELLS - keys.cell_length), meaning
    )
