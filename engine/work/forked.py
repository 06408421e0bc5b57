"""Starting one piece of work on another core at once, where a worker would take too long."""

import os
import pickle
import sys
import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def forked(work: Callable[[], T]) -> Callable[[], T]:
    """Returns what waits for the result. If no child can give it, that does the work itself."""
    if sys.platform != "linux" or threading.active_count() > 1:  # A fork would not be safe.
        return work
    reading, writing = os.pipe()
    try:
        child = os.fork()
    except OSError:
        return work
    if child == 0:
        try:
            os.close(reading)
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(work(), pipe)
        finally:
            os._exit(0)
    os.close(writing)

    def result() -> T:
        with os.fdopen(reading, "rb") as pipe:
            pickled = pipe.read()
        os.waitpid(child, 0)
        return pickle.loads(pickled) if pickled else work()

    return result
