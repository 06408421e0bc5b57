"""The boxes under the panes: one searches the text or filters the patterns, one takes the topic."""

from functools import partial

from textual.message import Message

from tui.app.session import Session
from tui.app.widgets.patterns import Patterns
from tui.app.widgets.reader import Reader
from tui.app.widgets.text_box import TextBox


class SearchBox(TextBox):
    class Accepted(Message):
        """Enter ended a search of the text."""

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
        elif not self._filters_patterns:
            self.post_message(self.Accepted())
        self.screen.set_focus(self._patterns if self._filters_patterns else self._reader.document)


class TopicBox(TextBox):
    class Accepted(Message):
        """Enter ended the typing."""

    def __init__(self, session: Session, reader: Reader) -> None:
        self._session, self._reader = session, reader
        super().__init__("topic", session.settings.topic, "t, then a subject")

    def on_focus(self) -> None:
        from engine.sliding_window.topic.scoring import prepare

        evidence, window = self._session.findings.evidence, self._session.settings.topic_window
        job = partial(prepare, evidence.corpus, evidence.vectors, window)
        self._session.lanes.run("topic index", job, lambda _: None)

    def on_input_changed(self) -> None:
        # Half-typed topics are not sent to a search engine.
        if self.has_focus and not (self._session.settings.searches_remotely and self.value):
            self._change()

    async def action_submit(self) -> None:
        self._change()
        self.screen.set_focus(self._reader.document)
        self.post_message(self.Accepted())

    def _change(self) -> None:
        """The words dropped from one topic have no bearing on the next."""
        topic, settings = self.value.strip(), self._session.settings
        is_another = settings.topic and not topic.startswith(settings.topic)
        self._session.change(topic=topic, drop_words="" if is_another else settings.drop_words)
