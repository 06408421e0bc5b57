"""A child process that loads the encoder while the app starts, and scores the first screen.

A thread would hold up the app's imports, and a worker takes too long to start.
"""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn, TypeVar

T = TypeVar("T")


class Standby:
    """It takes one piece of work. Whatever it cannot do is left to the caller's process."""

    def __init__(self, prepare: Callable[[], object]) -> None:
        self._child = 0
        if sys.platform == "linux" and threading.active_count() == 1:  # Else a fork is not safe.
            orders, self._orders = os.pipe()
            self._results, results = os.pipe()
            with suppress(OSError):
                self._child = os.fork() or self._serve(prepare, orders, results)
            os.close(orders)
            os.close(results)

    def begin(self, work: Callable[[], T]) -> Callable[[], T]:
        """Returns what waits for the result."""
        child, self._child = self._child, 0
        if not child:
            return work
        with suppress(OSError), os.fdopen(self._orders, "wb") as pipe:
            pickle.dump(work, pipe)

        def result() -> T:
            with os.fdopen(self._results, "rb") as pipe:
                pickled = pipe.read()
            _reap(child)
            return pickle.loads(pickled) if pickled else work()

        return result

    def dismiss(self) -> None:
        """For when there turns out to be no work for it."""
        child, self._child = self._child, 0
        if child:
            with suppress(ProcessLookupError):
                os.kill(child, signal.SIGKILL)
            _reap(child)
            os.close(self._orders)
            os.close(self._results)

    def _serve(self, prepare: Callable[[], object], orders: int, results: int) -> NoReturn:
        try:
            os.close(self._orders)
            os.close(self._results)
            prepare()
            with os.fdopen(orders, "rb") as order, os.fdopen(results, "wb") as pipe:
                pickle.dump(pickle.load(order)(), pipe)
        finally:
            os._exit(0)


def _reap(child: int) -> None:
    with suppress(ChildProcessError):  # It is gone already if our parent left SIGCHLD ignored.
        os.waitpid(child, 0)


def load_encoder() -> None:
    from engine.languages import ENGLISH
    from engine.work.jobs import VECTOR_MODEL, scoring

    scoring(ENGLISH, VECTOR_MODEL).run(["The first call is the slowest."])
