"""What the status line says, and for how long."""

from engine.printable import counted, one_line
from tui.app.widgets.rounds import round_summary
from tui.app.widgets.status import StatusLine

ERROR_SECONDS = 12


class Announcer:
    """A message lasts until the next key. One about a round or a topic follows it until then."""

    def __init__(self, status: StatusLine) -> None:
        self._status, self._session = status, status.session
        self.follows_round = self.follows_topic = False
        self._last_error = ""

    def say(self, message: str) -> None:
        self._status.say(message)

    def clear(self) -> None:
        self.follows_round = self.follows_topic = False
        self.say("")

    def error(self, message: str) -> None:
        self.say(message)
        if message != self._last_error:
            self._last_error = message
            self._status.notify(
                one_line(message), severity="error", timeout=ERROR_SECONDS, markup=False
            )

    def findings_changed(self) -> None:
        findings = self._session.findings
        if self.follows_round and findings.wanted_round == self._session.wanted_round:
            self.follows_round = not self._session.is_complete
            self.say(round_summary(findings))

    def relevance_changed(self) -> None:
        relevance = self._session.relevance
        if relevance and self.follows_topic:
            count = int(relevance.relevant.sum())
            found = f"{counted(count, 'sentence')} on the topic; > goes there, v hides the rest."
            self.say(found if count else "Nothing is on the topic.")
        self._status.repaint()
