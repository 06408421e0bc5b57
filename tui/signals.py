"""Ending a command tidily on Ctrl-C, `kill` or a hang-up."""

import signal
import sys

_ENDINGS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_GRACE_SECONDS = 5
"""Then the alarm ends the process, in case the tidying is stuck or a library swallowed it."""


class Interruption:
    """The first signal unwinds the command, which stops its workers and deletes its drafts."""

    def __init__(self) -> None:
        self._received: int | None = None

    def __enter__(self) -> None:
        for ending in _ENDINGS:
            if signal.getsignal(ending) != signal.SIG_IGN:  # As `nohup` leaves it.
                signal.signal(ending, self._receive)

    def __exit__(self, *_: object) -> None:
        received, self._received = self._received, 0
        if received:  # Whatever a library made of the interrupt, such as an ImportError.
            sys.exit(128 + received)

    def _receive(self, number: int, _: object) -> None:
        if self._received is None:  # A second would cut the tidying short.
            self._received = number
            signal.alarm(_GRACE_SECONDS)
            raise KeyboardInterrupt
