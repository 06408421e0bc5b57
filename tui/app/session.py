"""The app's state, and the work that keeps its findings up to date. It runs on the UI thread."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import IntEnum, auto
from functools import partial
from shutil import get_terminal_size
from typing import Any, NamedTuple, Protocol, TypeVar

from engine.decisions import Decisions
from engine.errors import UserError
from engine.findings import LAST_ROUND, Findings
from engine.settings import Settings
from engine.sliding_window.topic import Relevance, find_relevant
from engine.store.database import Store
from engine.store.ledger import Change, Ledger
from engine.study import Needs
from engine.work.standby import Standby
from tui.app.lanes import Lanes
from tui.app.loader import Loader, Progress
from tui.choices import Choices

T = TypeVar("T")
SENTENCES_PER_SECOND_OF_CALM = 60_000
"""While loading, findings are redone less often the more sentences there are."""


class Bookmark(NamedTuple):
    """What a reload keeps."""

    settings: Settings
    round: int = 0
    sentence: int = 0
    dark: bool = True


class Stage(IntEnum):
    """How far loading has come. Another model or a first topic takes it back to `ANALYSING`."""

    FIRST_SCREEN = auto()
    READING = auto()
    ANALYSING = auto()
    GATHERED = auto()


class Listener(Protocol):
    def show_findings(self) -> None: ...
    def show_relevance(self) -> None: ...
    def show_progress(self) -> None: ...
    def show_error(self, message: str) -> None: ...


class Session:
    def __init__(
        self, choices: Choices, bookmark: Bookmark | None = None, standby: Standby | None = None
    ) -> None:
        self.settings, self.wanted_round, self.opens_at, _ = bookmark or Bookmark(choices.settings)
        self.choices = choices = replace(choices, settings=self.settings)
        self.lanes = Lanes(self.report)
        self.loader = Loader(choices, lambda at: self.lanes.post(partial(self._progressed, at)))
        self._store = Store()
        self.ledger = Ledger(self._store)
        self.progress: Progress | None = Progress("reading", 0)
        self.relevance: Relevance | None = None
        self._listener: Listener | None = None
        self._stage = Stage.FIRST_SCREEN
        self._search_failed = self.has_restored = False
        self._related_to = self.settings
        self._next_snapshot = 0.0

        self.loader.read_first_screen()
        self._evidence = self.loader.study.evidence()
        self.findings = self.wanted().worked_out()
        first_screen = get_terminal_size().lines // 2  # Most sentences take two lines or more.
        sentences = range(min(first_screen, len(self._evidence.corpus)))
        job = self.loader.study.head_start(sentences, self.settings.sentence_model, standby)
        self.lanes.run("hurry", job, lambda _: self._take_snapshot())

    @property
    def is_gathered(self) -> bool:
        return self._stage is Stage.GATHERED

    @property
    def is_complete(self) -> bool:
        """Whether the findings cover every sentence, under the settings on screen."""
        findings = self.findings
        shown = findings.evidence, findings.settings, findings.decisions, findings.wanted_round
        wanted = self._evidence, self.settings, self.ledger.decisions, self.wanted_round
        return self.is_gathered and self.has_restored and shown == wanted

    @property
    def is_counting(self) -> bool:
        """Whether the last parses are in, but not yet the rounds that follow from them."""
        return self.is_gathered and self.findings.incidence is not self._evidence.incidence

    @property
    def findings_lag(self) -> bool:
        """Whether a change of setting or round has yet to show."""
        findings = self.findings
        return findings.settings is not self.settings or findings.wanted_round != self.wanted_round

    @property
    def relevance_lags(self) -> bool:
        return self._related_to is not self.settings and not self._search_failed

    def connect(self, listener: Listener, to_ui: Callable[[Callable[[], object]], object]) -> None:
        self._listener = listener
        self._evidence = self.loader.study.evidence()
        self.findings = self.wanted().worked_out()
        self.lanes.connect(to_ui)

    def load_the_rest(self) -> None:
        """Not called until the first screen is judged, which would otherwise wait for this."""
        if self._stage is Stage.FIRST_SCREEN:
            self._stage = Stage.READING
            self.lanes.run("load", self.loader.read_the_rest, lambda _: self._restore_decisions())

    def hurry(self, sentences: Sequence[int]) -> None:
        job = partial(self.loader.study.hurry, sentences, self.settings.sentence_model)
        self.lanes.run("hurry", job, lambda _: self._take_snapshot())

    def change(self, **values: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **values)
        if values.keys() & {"topic", "expand"}:
            self._search_failed = False
        same_model = before.sentence_model == self.settings.sentence_model
        if not same_model or bool(self.settings.topic) > bool(before.topic):
            self.loader.needs = Needs(self.settings, parses=True)
            if self._stage >= Stage.ANALYSING:
                self._gather()
        self._refresh()

    def step(self, steps: int) -> None:
        """While more evidence is to come, a step is remembered even if it cannot be taken yet."""
        start, findings = self.wanted_round, self.findings
        if findings.has_rounds and findings.stopped and (self.is_gathered or steps < 0):
            start = min(start, findings.round.number)
        self.go_to_round(0 if start == LAST_ROUND and steps < 0 else start + steps)

    def go_to_round(self, number: int) -> None:
        self.wanted_round = min(max(number, 0), LAST_ROUND)
        self._refresh()

    def record(self, change: Change | None) -> None:
        if change:
            self._refresh()
            try:
                self.ledger.save(self._evidence.corpus)
            except UserError as error:
                self.report(UserError(f"{error}. You can still export them with e."))
            self._ui.show_progress()

    def _restore_decisions(self) -> None:
        self._take_snapshot()
        problems = self.loader.problems
        if problems:
            more = f" ({len(problems) - 1:,} more, listed when you quit)" * (len(problems) > 1)
            self.report(UserError(f"Skipped {problems[0]}{more}"))

        def adopt(stored: Decisions | UserError) -> None:
            self.has_restored = True
            if isinstance(stored, UserError):
                self.report(stored)
            else:
                self.ledger.adopt(stored)
            self._refresh()

        self.lanes.run("store", _or_error(self._store.load, self._evidence.corpus), adopt)
        self._gather()

    def _gather(self) -> None:
        self._stage = Stage.ANALYSING
        self.lanes.run("load", _or_error(self.loader.gather, self.loader.needs), self._gathered)

    def _gathered(self, outcome: Needs | UserError) -> None:
        self._stage = Stage.GATHERED if outcome is self.loader.needs else Stage.ANALYSING
        if isinstance(outcome, UserError):
            self.report(outcome)
        self._next_snapshot = 0
        self._progressed(None)

    def _progressed(self, progress: Progress | None) -> None:
        self.progress = progress
        if progress is None or progress.done == 0 or time.monotonic() >= self._next_snapshot:
            self._take_snapshot()
        self._ui.show_progress()

    def _take_snapshot(self) -> None:
        self._evidence = self.loader.study.evidence()
        calm = len(self._evidence.corpus) / SENTENCES_PER_SECOND_OF_CALM
        self._next_snapshot = time.monotonic() + calm
        self._refresh()

    def _refresh(self) -> None:
        self.lanes.run("judge", self.wanted().worked_out, self._judged)
        # A search engine may be slow, so it has a lane to itself, and is not pestered if it fails.
        if not self._search_failed:
            job = _or_error(find_relevant, self._evidence, self.settings)
            self.lanes.run("topic", job, partial(self._related, self.settings))

    def wanted(self) -> Findings:
        return Findings(self._evidence, self.settings, self.ledger.decisions, self.wanted_round)

    def _judged(self, findings: Findings) -> None:
        self.findings = findings
        self._ui.show_findings()
        self._ui.show_progress()

    def _related(self, settings: Settings, outcome: Relevance | UserError | None) -> None:
        self._related_to = settings
        if isinstance(outcome, UserError):
            self._search_failed = True
            self.report(outcome)
            outcome = None
        if outcome is not self.relevance:
            self.relevance = outcome
            self._ui.show_relevance()

    def report(self, error: Exception) -> None:
        if not isinstance(error, UserError):
            raise error
        self._ui.show_error(str(error))

    @property
    def _ui(self) -> Listener:
        assert self._listener is not None
        return self._listener


def _or_error(job: Callable[..., T], *arguments: object) -> Callable[[], T | UserError]:
    def attempt() -> T | UserError:
        try:
            return job(*arguments)
        except UserError as error:
            return error

    return attempt
