"""Background work that never queues up behind a held key."""

from collections.abc import Callable
from functools import partial
from threading import Lock, Thread
from typing import Any, TypeVar

T = TypeVar("T")
Callback = Callable[[], object]


class Lanes:
    """A lane runs one job at a time, and of those that wait, only the newest.

    Jobs run on threads and touch no widget. What follows them is handed to the UI thread.
    """

    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._waiting: dict[str, tuple[Callable[[], Any], Callable[[Any], object]] | None] = {}
        self._early: list[Callback] = []
        self._to_ui: Callable[[Callback], object] = self._early.append
        self._lock = Lock()

    @property
    def busy(self) -> set[str]:
        with self._lock:
            return set(self._waiting)

    def connect(self, to_ui: Callable[[Callback], object]) -> None:
        """Work may start before there is a UI; what it had to say is passed on now."""
        with self._lock:
            self._to_ui = to_ui
            for callback in self._early:
                to_ui(callback)

    def post(self, callback: Callback) -> None:
        with self._lock:
            self._to_ui(callback)

    def run(self, lane: str, job: Callable[[], T], then: Callable[[T], object]) -> None:
        with self._lock:
            if lane not in self._waiting:
                Thread(target=self._work, args=[lane], name=lane, daemon=True).start()
            self._waiting[lane] = job, then

    def _work(self, lane: str) -> None:
        while True:
            with self._lock:
                waiting, self._waiting[lane] = self._waiting[lane], None
                if waiting is None:
                    del self._waiting[lane]
                    return
            job, then = waiting
            try:
                self.post(partial(then, job()))
            except Exception as error:
                self.post(partial(self._on_error, error))
