"""Messages and progress on standard error."""

import sys
import time
from collections.abc import Iterable
from contextlib import suppress

from engine.printable import one_line

_CLEAR_LINE = "\r\x1b[K"
_BAR_CELLS = 24


def _write(text: str) -> None:
    with suppress(OSError):  # A full log is no reason to lose the results.
        sys.stderr.write(text)
        sys.stderr.flush()


def note(message: str) -> None:
    _write(_CLEAR_LINE * sys.stderr.isatty() + message + "\n")


def complain(message: str) -> None:
    note(f"subjtui: {one_line(message)}")


class Progress:
    """A line that redraws itself on a terminal, and an occasional line in a log."""

    def __init__(self, verb: str, total: int | None = None) -> None:
        self._verb, self._total = verb, total
        self._live = sys.stderr.isatty()
        self._interval = 0.2 if self._live else 10
        self._due = time.monotonic() + self._interval

    def show(self, done: int) -> None:
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + self._interval
        line = f"{self._verb} {done:,} sentences"
        if self._total:
            filled = _BAR_CELLS * done // self._total
            line += f" of {self._total:,} [{'#' * filled:{_BAR_CELLS}}]"
        _write(_CLEAR_LINE + line if self._live else line + "\n")

    def clear(self) -> None:
        if self._live:
            _write(_CLEAR_LINE)

    def follow(self, steps: Iterable[int]) -> None:
        for done in steps:
            self.show(done)
        self.clear()
