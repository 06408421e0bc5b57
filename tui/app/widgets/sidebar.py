"""The tabs beside the text. Only the one in view is kept up to date."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from tui.app.keys import TABS
from tui.app.session import Session
from tui.app.widgets.documents import Documents
from tui.app.widgets.extractions import Extractions
from tui.app.widgets.patterns import Patterns
from tui.app.widgets.rounds import Rounds
from tui.app.widgets.stepper import Stepper
from tui.app.widgets.table import Table
from tui.app.widgets.topic_words import TopicWords

TOPIC_CONTROLS = ("topic_threshold", "topic_window", "topic_words", "expand")
ROOMY_TITLE_CELLS = 46


class Sidebar(Vertical):
    def __init__(self, session: Session) -> None:
        super().__init__(id="sidebar", classes="frame")
        self._session = session
        extractions = Extractions(session)
        self.patterns, self.documents = Patterns(extractions), Documents(session)
        self._tables = {
            "patterns": self.patterns,
            "rounds": Rounds(session),
            "documents": self.documents,
            "topic": TopicWords(session),
        }
        self._pages = {"patterns": Vertical(self.patterns, extractions)}
        self._tab = "patterns"

    @property
    def table(self) -> Table:
        return self._tables[self._tab]

    def compose(self) -> ComposeResult:
        yield self._pages[self._tab]

    def on_resize(self) -> None:
        self._show_titles()

    async def open(self, tab: str) -> None:
        """A tab is built when first opened, so that the first screen does not wait for it."""
        if tab not in self._pages:
            names = TOPIC_CONTROLS if tab == "topic" else ()
            controls = [Stepper(self._session, name) for name in names]
            self._pages[tab] = Vertical(*controls, self._tables[tab])
            await self.mount(self._pages[tab])
        self._tab = tab
        for name, page in self._pages.items():
            page.display = name == tab
        self._show_titles()
        self.table.update()

    def _show_titles(self) -> None:
        roomy = self.size.width >= ROOMY_TITLE_CELLS
        titles = [
            f"[@click=screen.tab('{tab}')]{f'{number} ' * roomy}"
            f"[{'b reverse' if tab == self._tab else 'not b'}]{tab.title()}[/][/]"
            for number, tab in enumerate(TABS, 1)
        ]
        self.border_title = Content.from_markup(("  " if roomy else " ").join(titles))
