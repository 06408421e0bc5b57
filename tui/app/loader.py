"""Reading, scoring and parsing behind the app, as jobs for a lane."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from threading import Event
from typing import NamedTuple

from engine.documents import Passage
from engine.errors import UserError
from engine.reading import read
from engine.study import Needs, Study
from engine.work.workers import StoppedError
from tui.choices import Choices

FIRST_SCREEN_SENTENCES = 60
SCORE_FIRST_BELOW = 1000
"""A text this short gets all its highlights before the parser is loaded."""
PROGRESS_SECONDS = 0.25


class Progress(NamedTuple):
    verb: str
    done: int
    total: int | None = None


class Loader:
    def __init__(self, choices: Choices, report: Callable[[Progress], None]) -> None:
        self.study = Study()
        self.problems: list[str] = []
        self.needs = Needs(choices.settings, parses=True)
        """What is wanted now. Replacing it ends the `gather` in hand."""
        self._report = report
        self._workers = choices.start_workers(interactive=True)
        passages = read(choices.input_paths(), choices.read_options())
        self._reading = self.study.read(self._readable(passages))
        self._stopped = Event()

    def read_first_screen(self) -> None:
        for size in self._reading:
            if size >= FIRST_SCREEN_SENTENCES:
                break

    def read_the_rest(self) -> None:
        self._follow("reading", self._reading, None, lambda: True)

    def gather(self, needs: Needs) -> Needs:
        size = len(self.study)
        passes = [replace(needs, parses=False), needs] if size < SCORE_FIRST_BELOW else [needs]
        with suppress(StoppedError):
            for wanted in passes:
                steps = self.study.gather(wanted, self._workers)
                self._follow("analysing", steps, size, lambda: self.needs is needs)
        return needs

    def stop(self) -> None:
        self._stopped.set()
        self._workers.close()

    def _follow(
        self, verb: str, steps: Iterator[int], total: int | None, wanted: Callable[[], bool]
    ) -> None:
        self._report(Progress(verb, 0 if total else len(self.study), total))
        due = time.monotonic() + PROGRESS_SECONDS
        for done in steps:
            if self._stopped.is_set() or not wanted():
                return
            if time.monotonic() >= due:
                self._report(Progress(verb, done, total))
                due = time.monotonic() + PROGRESS_SECONDS

    def _readable(self, items: Iterable[Passage | UserError]) -> Iterator[Passage]:
        for item in items:
            if isinstance(item, UserError):
                self.problems.append(str(item))
            else:
                yield item
