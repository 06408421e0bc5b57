"""The main screen: it lays out the parts, and passes keys and findings between them."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Label

from engine.documents import Label as OpinionLabel
from engine.export.records import Scope
from engine.findings import LAST_ROUND
from engine.store.ledger import Change
from tui.app import keys
from tui.app.announcer import Announcer
from tui.app.exports import Exports
from tui.app.session import Bookmark, Session
from tui.app.widgets.boxes import SearchBox, TopicBox
from tui.app.widgets.footer import Footer
from tui.app.widgets.header import Header
from tui.app.widgets.lines import Lines
from tui.app.widgets.reader import Reader
from tui.app.widgets.rounds import Rounds
from tui.app.widgets.sidebar import Sidebar
from tui.app.widgets.status import Announce, StatusLine, describe
from tui.app.widgets.stepper import Stepper
from tui.app.widgets.table import GoToSentence, Table
from tui.app.widgets.text_box import TextBox

LOAD_ANYWAY_SECONDS = 2
"""The first screen may never be judged: a filter can empty it, or its model can fail."""


class MainScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [*keys.EVERYWHERE]
    AUTO_FOCUS = "#document"

    def __init__(self, session: Session, exports: Exports) -> None:
        super().__init__()
        self.session, self._exports = session, exports
        self.reader, self.sidebar = Reader(session), Sidebar(session)
        self._header, self._status = Header(self.reader.document), StatusLine(session)
        self._search = SearchBox(self.reader, self.sidebar.patterns)
        self._announcer = Announcer(self._status)

    def compose(self) -> ComposeResult:
        def steppers(*settings: str) -> list[Stepper]:
            return [Stepper(self.session, setting) for setting in settings]

        topic = TopicBox(self.session, self.reader)
        yield self._header
        yield Horizontal(self.reader, self.sidebar, id="panes")
        yield Horizontal(Label("/", id="prompt"), self._search, self._status, id="status-row")
        yield Horizontal(
            *steppers("window", "threshold", "min_freq", "min_prob", "whose"), classes="controls"
        )
        yield Horizontal(*steppers("model", "seeds"), Label("Topic "), topic, classes="controls")
        yield Footer(self.session, "footer")

    def on_mount(self) -> None:
        self.session.connect(self, self.app.call_later)
        self.app.theme_changed_signal.subscribe(self, lambda _: self._restyle())
        self.set_timer(LOAD_ANYWAY_SECONDS, self.session.load_the_rest)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if not self.stack_updates:  # Everything was styled a moment ago, as it was mounted.
            event.refresh_styles = False

    def is_ready_for(self, key: str) -> bool:
        """Whether what this key would act on has caught up with the keys before it."""
        session, focused = self.session, self.focused
        if isinstance(focused, TextBox):
            return True
        if self.reader.is_searching or (isinstance(focused, Table) and focused.lags):
            return False
        awaited = keys.NEED_FINDINGS * session.findings_lag
        awaited += keys.NEED_RELEVANCE * session.relevance_lags
        active = self.active_bindings.get(key) if awaited else None
        return not (active and active.binding.action.startswith(awaited))

    def show_findings(self) -> None:
        self.sidebar.table.update()  # First, so that its rows are ready for the same frame.
        self.reader.update()
        self.reader.return_to_bookmark()
        self._header.update()
        self._announcer.findings_changed()
        self._exports.write_waiting()

    def show_relevance(self) -> None:
        self.reader.update()
        self.sidebar.table.update()
        self._announcer.relevance_changed()

    def show_progress(self) -> None:
        self._status.repaint()

    def show_error(self, message: str) -> None:
        self._announcer.error(message)

    def on_key(self) -> None:
        self.session.opens_at = 0
        self._announcer.clear()

    def on_topic_box_accepted(self) -> None:
        self._announcer.follows_topic = True
        self._announcer.relevance_changed()

    def on_search_box_accepted(self) -> None:
        self.reader.announce_match()

    def on_announce(self, message: Announce) -> None:
        self._announcer.say(message.text)

    def on_document_pane_moved(self) -> None:
        self._header.repaint()

    def on_go_to_sentence(self, message: GoToSentence) -> None:
        opens_document = self.focused is self.sidebar.documents
        self.reader.reveal(message.sentence, at_top=opens_document)
        if opens_document:
            self.set_focus(self.reader.document)

    async def on_rounds_opened(self, message: Rounds.Opened) -> None:
        await self.action_tab("patterns")
        self._search.open(filters_patterns=True, text=f"round:{message.number}")
        self.set_focus(self.sidebar.patterns)

    def action_opinion(self, forward: bool) -> None:
        note = "No opinion found" + ("." if self.session.is_gathered else " yet.")
        self.reader.jump(self.session.findings.judgement.selected, forward, note)

    def action_relevant(self, forward: bool) -> None:
        relevance = self.session.relevance
        note = "Nothing is on the topic." if relevance else "Press t and type a topic first."
        self.reader.jump(relevance.relevant if relevance else None, forward, note)

    def action_match(self, forward: bool) -> None:
        self.reader.next_match(forward)

    def action_document(self, steps: int) -> None:
        self.reader.step_document(steps)

    def action_hide_facts(self) -> None:
        self.reader.toggle_facts()

    def action_only_relevant(self) -> None:
        if self.session.relevance or self.session.settings.topic:
            self.reader.toggle_off_topic()
        else:
            self._announcer.say("Press t and type a topic first.")

    def action_least_certain(self) -> None:
        self.reader.go_to_least_certain()
        self.set_focus(self.reader.document)

    def action_step(self, steps: int) -> None:
        self._announcer.follows_round = True
        self.session.step(steps)

    def action_converge(self) -> None:
        self.action_step(LAST_ROUND)

    def action_control(self, setting: str, steps: int) -> None:
        self.query_one(f"#set-{setting}", Stepper).action_step(steps)

    def action_correct(self, label: OpinionLabel) -> None:
        if len(self.reader.document.shown):
            self._record(
                self.session.ledger.toggle(self.reader.document.cursor, label), "{} u undoes."
            )

    def action_undo(self) -> None:
        self._record(self.session.ledger.undo(), "Undone. {} U redoes.", "Nothing to undo.")

    def action_redo(self) -> None:
        self._record(self.session.ledger.redo(), "Redone. {}", "Nothing to redo.")

    def action_search(self) -> None:
        in_patterns = self.sidebar.table is self.sidebar.patterns and self.sidebar.has_focus_within
        if not in_patterns:
            self.reader.come_into_view()
        self._search.open(in_patterns)

    def action_leave(self) -> None:
        self._search.close()
        self.reader.come_into_view()
        self.set_focus(self.reader.document)

    async def action_topic(self) -> None:
        self.set_focus(self.query_one("#topic"))
        await self.sidebar.open("topic")

    async def action_tab(self, tab: str) -> None:
        self.remove_class("-zoom-reader")
        await self.sidebar.open(tab)
        self.set_focus(self.sidebar.table)

    def action_zoom(self) -> None:
        if self.reader.display and self.sidebar.display:
            self.add_class("-zoom-sidebar" if self.sidebar.has_focus_within else "-zoom-reader")
        else:
            self.remove_class("-zoom-sidebar", "-zoom-reader")

    def action_copy(self) -> None:
        pattern = self.sidebar.patterns.current if self.sidebar.patterns.has_focus else None
        sentence = self.session.findings.corpus.sentences[self.reader.document.cursor]
        self.app.copy_to_clipboard(pattern.pattern if pattern else sentence.text)
        self._announcer.say(f"Copied the {'pattern' if pattern else 'sentence'}.")

    def action_export(self) -> None:
        reader = self.reader
        scope: Scope = (
            "opinions" if reader.hides_facts else "relevant" if reader.only_relevant else "all"
        )
        self._exports.ask(scope, self.sidebar.documents.by)

    def action_reload(self) -> None:
        session = self.session
        if "-" in session.choices.paths:
            self._announcer.say("Standard input cannot be read again.")
        elif session.ledger.has_unsaved or self._exports.are_waiting:
            self._announcer.say("Not reloaded, as that would lose a correction or an export.")
        else:
            cursor, dark = self.reader.document.cursor, self.app.current_theme.dark
            self.app.exit(Bookmark(session.settings, session.wanted_round, cursor, dark))

    def action_help(self) -> None:
        from tui.app.dialogs.help import Help

        self.app.push_screen(Help())

    def _record(self, change: Change | None, wording: str, otherwise: str = "") -> None:
        self._announcer.say(wording.format(describe(change)) if change else otherwise)
        self.session.record(change)
        if change and isinstance(change.subject, int):
            self.reader.reveal(change.subject)

    def _restyle(self) -> None:
        self.reader.update()
        for pane in self.query(Lines):
            pane.repaint()
