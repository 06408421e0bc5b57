"""The boxes under the panes: one searches the text or filters the patterns, one takes the topic."""

from functools import partial

from engine.sliding_window.topic import prepare
from tui.app.session import Session
from tui.app.widgets.patterns import Patterns
from tui.app.widgets.reader import Reader
from tui.app.widgets.text_box import TextBox


class SearchBox(TextBox):
    def __init__(self, reader: Reader, patterns: Patterns) -> None:
        super().__init__("search")
        self._reader, self._patterns = reader, patterns
        self._filters_patterns = False

    def open(self, filters_patterns: bool, text: str = "") -> None:
        self.close()
        self._filters_patterns = filters_patterns
        self.placeholder = "words, or round:2" if filters_patterns else "text to find"
        self.value = text
        self.screen.add_class("-searching")
        self.screen.set_focus(self)

    def close(self) -> None:
        self.value = ""
        self.screen.remove_class("-searching")

    def watch_value(self, text: str) -> None:
        if self._filters_patterns:
            self._patterns.filter(text)
        else:
            self._reader.search(text)

    async def action_submit(self) -> None:
        if not self.value:
            self.close()
        self.screen.set_focus(self._patterns if self._filters_patterns else self._reader.document)


class TopicBox(TextBox):
    def __init__(self, session: Session, reader: Reader) -> None:
        self._session, self._reader = session, reader
        super().__init__("topic", session.settings.topic, "t, then a subject")

    def on_focus(self) -> None:
        evidence, window = self._session.findings.evidence, self._session.settings.topic_window
        job = partial(prepare, evidence.corpus, evidence.vectors, window)
        self._session.lanes.run("topic index", job, lambda _: None)

    def on_input_changed(self) -> None:
        # Half-typed topics are not sent to a search engine.
        if self.has_focus and not (self._session.settings.searches_remotely and self.value):
            self._session.change(topic=self.value.strip())

    async def action_submit(self) -> None:
        self._session.change(topic=self.value.strip())
        self.screen.set_focus(self._reader.document)
