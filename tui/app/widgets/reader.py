"""The text with its minimap and Why, and the ways of getting around in it."""

from functools import partial

import numpy as np
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from engine.arrays import Bools
from engine.corpus import Corpus
from engine.views.search import sentences_holding
from engine.views.why import least_certain
from tui.app.session import Session
from tui.app.widgets.document import DocumentPane
from tui.app.widgets.minimap import Minimap
from tui.app.widgets.status import Announce
from tui.app.widgets.why import WhyPane


class Reader(Vertical):
    BORDER_TITLE = "Document"

    def __init__(self, session: Session) -> None:
        super().__init__(id="reader", classes="frame")
        self._session = session
        self.document = DocumentPane(session)
        self._minimap, self._why = Minimap(self.document), WhyPane(session)
        self.hides_facts = self.only_relevant = False
        self._matches: Bools = np.zeros(0, bool)
        self._searched: Corpus | None = None
        self.is_searching = False
        """Whether the cursor has yet to go to the first match."""
        self._doubts_seen: set[int] = set()
        self._hurried: object = None
        self._excepted: int | None = None
        """A sentence that the filters would hide, which stays while the cursor is on it."""

    def compose(self) -> ComposeResult:
        yield Horizontal(self.document, self._minimap)
        yield self._why

    def update(self) -> None:
        judgement, relevance = self._session.findings.judgement, self._session.relevance
        listed = np.ones(len(judgement.labels), bool)
        filters = []
        if self.hides_facts:
            listed &= judgement.selected
            filters.append("opinions")
        if self.only_relevant and relevance:
            known = min(len(listed), len(relevance.relevant))
            listed[:known] &= relevance.relevant[:known]
            listed[known:] = False
            filters.append("on topic")
        if self._excepted is not None:
            listed[self._excepted] = True
        title = " ".join(["Document:", *filters, "only"]) if filters else "Document"
        if title != self.border_title:
            self.border_title = title
        self.document.show(np.flatnonzero(listed))
        corpus, query = self._session.findings.corpus, self.document.search
        if query and corpus is not self._searched:
            self._searched = corpus
            job = partial(sentences_holding, corpus, query)
            self._session.lanes.run("search", job, partial(self._found, query))

    def on_document_pane_moved(self) -> None:
        if self._excepted not in (None, self.document.cursor):
            self._excepted = None
            if self.hides_facts or self.only_relevant:
                self.update()
        self._minimap.repaint()
        self._why.explain(self.document.cursor if len(self.document.shown) else None)
        findings = self._session.findings
        own = findings.evidence.scores_of(findings.settings.sentence_model).opinion
        pending = [n for n in dict.fromkeys(self.document.visible_sentences) if np.isnan(own[n])]
        if pending and (pending, findings.settings.sentence_model) != self._hurried:
            self._hurried = pending, findings.settings.sentence_model
            self._session.hurry(pending)
        elif self.document.visible_sentences and not pending:
            self.call_after_refresh(self._session.load_the_rest)

    def return_to_bookmark(self) -> None:
        """After a reload, as soon as the sentence has been read again."""
        session = self._session
        is_there = session.opens_at < len(session.findings.corpus) or session.is_gathered
        if session.opens_at and is_there:
            self.document.go_to(session.opens_at)
            session.opens_at = 0

    def come_into_view(self) -> None:
        self.screen.remove_class("-zoom-sidebar")

    def reveal(self, sentence: int, at_top: bool = False) -> None:
        """Go to a sentence, even if the filters hide it, or are about to."""
        self.come_into_view()
        self._excepted = sentence
        if sentence not in self.document.shown:
            self.update()
        self.document.go_to(sentence, at_top)

    def toggle_facts(self) -> None:
        self.hides_facts, self._excepted = not self.hides_facts, None
        self.update()

    def toggle_off_topic(self) -> None:
        self.only_relevant, self._excepted = not self.only_relevant, None
        self.update()

    def jump(self, among: Bools | None, forward: bool, none_found: str) -> None:
        self.come_into_view()
        if among is None or not self.document.jump(among, forward):
            self.post_message(Announce(none_found))

    def step_document(self, steps: int) -> None:
        self.come_into_view()
        corpus, shown = self._session.findings.corpus, self.document.shown
        if len(shown):
            span = corpus.span(corpus.document_number(self.document.cursor))
            place = (
                shown.searchsorted(span.stop) if steps > 0 else shown.searchsorted(span.start) - 1
            )
            neighbour = corpus.document_number(int(shown[place % len(shown)]))
            self.document.go_to(corpus.span(neighbour).start, at_top=True)

    def search(self, query: str) -> None:
        query = query if query.strip() else ""
        if query != self.document.search:
            self.document.search, self._matches = query, np.zeros(0, bool)
            self._searched, self.is_searching = None, bool(query)
            self.update()

    def next_match(self, forward: bool) -> None:
        self.jump(self._matches, forward, "Nothing found; / searches.")
        self.announce_match()

    def announce_match(self) -> None:
        matches, cursor = self._matches, self.document.cursor
        if matches[cursor : cursor + 1].any():
            place = f"{np.count_nonzero(matches[: cursor + 1]):,} of {np.count_nonzero(matches):,}"
            self.post_message(Announce(f"{place}; . and , go to the next and previous."))

    def go_to_least_certain(self) -> None:
        findings = self._session.findings
        sentence = least_certain(findings, self._doubts_seen)
        if sentence is None:
            self._doubts_seen.clear()
            self.post_message(Announce("No uncertain sentence is left."))
        else:
            self._doubts_seen.add(sentence)
            self.reveal(sentence)
            self.post_message(Announce("Mark it with a, r or f; l goes on to the next."))

    def _found(self, query: str, matches: Bools) -> None:
        """More matches may come as more is read; only the first answer moves the cursor."""
        if query != self.document.search:
            return
        self._matches = matches
        if self.is_searching:
            self.is_searching, count = False, np.count_nonzero(matches)
            if self.document.jump(matches, forward=True, inclusive=True):
                note = f"{count:,} found; . and , go to the next and previous."
            else:
                note = f"{count:,} found, all hidden by h or v." if count else "Not found."
            self.post_message(Announce(note))
