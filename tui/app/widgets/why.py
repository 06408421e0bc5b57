"""Why the current sentence was judged as it was."""

import time
from collections.abc import Iterator
from math import isnan
from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType
from textual.strip import Strip

from engine.bootstrapping.rounds import NEVER
from engine.bootstrapping.seeds import Source
from engine.documents import LABELS
from engine.printable import one_line
from engine.views.marks import parsed
from engine.views.why import WordWeight, block_scores, tipped, weighty_words
from tui.app import keys
from tui.app.cells import two_places
from tui.app.palette import BOLD, PATTERN, STRONG_CLUE, WEAK_CLUE
from tui.app.session import Session
from tui.app.widgets.lines import Lines

MOST_BLOCKS = 7
MOST_CELLS, LONGEST_CELL = 12, 40
ROOMY_CELLS = 42
REST_SECONDS = 0.08
"""Weighing words runs the model many times, so it waits until the cursor rests."""
SOURCES = {
    Source.MODEL: "the model is sure",
    Source.HP_SUBJ: "HP-Subj",
    Source.HP_OBJ: "HP-Obj",
    Source.CORRECTION: "your correction",
    Source.PATTERN: "a kept pattern",
    Source.HP_SUBJ_PATTERNS: "HP-Subj with patterns",
}


class WhyPane(Lines, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [*keys.MOVING]
    BORDER_TITLE = "Why"

    def __init__(self, session: Session) -> None:
        super().__init__(session, "why")
        self._sentence, self._top = 0, 0
        self._is_blank = False
        self._question: object = None
        self._words: list[WordWeight] | None = None

    def explain(self, sentence: int | None) -> None:
        findings, self._is_blank = self.session.findings, sentence is None
        if sentence is None:
            self.repaint()
            return
        if sentence != self._sentence:
            self._sentence, self._top = sentence, 0
        settings = findings.settings
        fitted_to = (
            findings.round if settings.model == "bootstrap" and findings.has_rounds else None
        )
        question = sentence, settings.model, settings.whose, fitted_to
        if question != self._question and not isnan(findings.judgement.score[sentence]):
            self._question, self._words = question, None

            def weigh() -> list[WordWeight]:
                time.sleep(REST_SECONDS)
                return weighty_words(findings, sentence) if question == self._question else []

            self.session.lanes.run("why", weigh, lambda words: self._weighed(question, words))
        self.repaint()

    def action_move(self, steps: int) -> None:
        self._top += steps
        self.repaint()

    def action_page(self, pages: int) -> None:
        self.action_move(pages * self.size.height)

    def action_end(self, direction: int) -> None:
        self.action_page(direction * 1000)

    def on_mouse_scroll_down(self) -> None:
        self.action_move(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_move(-1)

    def draw(self, width: int, height: int) -> Iterator[Strip]:
        reasons = () if self._is_blank else self._reasons()
        lines = [line for text in reasons for line in self.wrapped(text, width)]
        self._top = max(min(self._top, len(lines) - height), 0)
        visible = lines[self._top : self._top + height]
        if self._top + height < len(lines):
            visible[-1].truncate(max(width - 1, 0), pad=True)
            visible[-1].append("↓", self.palette.faint)
        return map(self.strip, visible)

    def _weighed(self, question: object, words: list[WordWeight]) -> None:
        if question == self._question and (words or self._words is None):
            self._words = words
            self.repaint()

    def _reasons(self) -> Iterator[Text]:
        findings, sentence = self.session.findings, self._sentence
        judgement = findings.judgement
        if isnan(judgement.score[sentence]):
            yield Text("Not scored yet.", self.palette.faint)
            return
        yield self._verdict()
        blocks = [f"{score:.1f}" for score in block_scores(findings, sentence)[: MOST_BLOCKS + 1]]
        blocks[MOST_BLOCKS:] = ["…"] * (len(blocks) > MOST_BLOCKS)
        yield Text(" · " if self.size.width >= ROOMY_CELLS else "  ").join(
            [
                self._named("own", two_places(judgement.own[sentence])),
                self._named("blocks", " ".join(blocks)),
                self._named("window", two_places(judgement.score[sentence])),
            ]
        )
        words = (f"{'+' if weight > 0 else '−'}{word}" for word, weight in self._words or ())
        yield self._named(
            "words", "…" if self._words is None else " ".join(words) or "none stands out"
        )
        yield from self._bootstrap_reasons()
        relevance = self.session.relevance
        if relevance and sentence < len(relevance.score) and not isnan(relevance.score[sentence]):
            on_topic = "on" if relevance.relevant[sentence] else "off"
            yield self._named(
                "relevance", f"{two_places(relevance.score[sentence])}, {on_topic} topic"
            )
        cells = findings.corpus.document_of(sentence).other_cells
        brief = [(name, cell) for name, cell in cells.items() if 0 < len(cell) <= LONGEST_CELL]
        if brief:
            yield Text(" · ").join(self._named(*map(one_line, cell)) for cell in brief[:MOST_CELLS])

    def _verdict(self) -> Text:
        findings, sentence = self.session.findings, self._sentence
        judgement = findings.judgement
        label = judgement.label(sentence)
        name = {"author": "author's opinion", "reported": "reported opinion"}.get(
            label or "", "fact"
        )
        parts = [Text(name, self.palette.ink(label) + BOLD)]
        if judgement.corrected[sentence]:
            was = LABELS[judgement.model_labels[sentence]]
            parts.append(Text("confirmed by you" if was == label else f"corrected from {was}"))
        scores = judgement.author_score[sentence], judgement.score[sentence]
        parts.append(self._named("author", " of ".join(map(two_places, scores))))
        if way := tipped(findings, sentence):
            parts.append(Text(f"its neighbours tipped it to {way}"))
        if findings.corpus.sentences[sentence].quoted:
            parts.append(Text("inside a quotation"))
        return Text(" · ").join(parts)

    def _bootstrap_reasons(self) -> Iterator[Text]:
        findings, sentence = self.session.findings, self._sentence
        parse = parsed(findings, sentence)
        if parse is None:
            return
        if clues := parse.clues():
            styled = (Text(c.text, STRONG_CLUE if c.strong else WEAK_CLUE) for c in clues)
            yield self._named("clues", Text(", ").join(styled))
        for match in parse.kept_patterns():
            yield Text.assemble(
                (match.pattern, PATTERN), (" → ", self.palette.faint), match.extraction
            )
        current = findings.round
        if (since := current.labelled_in[sentence]) != NEVER:
            kind = "subjective" if current.subjective[sentence] else "objective"
            source = SOURCES[Source(int(current.source[sentence]))]
            yield self._named(f"added in round {since}" if since else "seed", f"{kind}: {source}")

    def _named(self, name: str, value: str | Text) -> Text:
        return Text.assemble((f"{name} ", self.palette.faint), value)
