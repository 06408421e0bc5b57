"""The app as a terminal sees it: the time from a launch or a key to the bytes that paint."""

import os
import pty
import re
import select
import subprocess
import sys
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median, quantiles

from scripts.benchmark.bench import SUBJTUI, Bench

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("first frame")
Empty().run()
"""
JUDGED = r"[▁▂▃▄▅▆▇█] [AR·]"
LAUNCHES = 9
QUIET_SECONDS = 0.4
_STYLE = re.compile(r"\x1b\[[\d;]*m")


class Terminal:
    def __init__(self, descriptor: int) -> None:
        self._descriptor, self._since = descriptor, time.perf_counter()

    def press(self, key: str) -> "Terminal":
        self._since = time.perf_counter()
        os.write(self._descriptor, key.encode())
        return self

    def until(self, pattern: str, patience: float = 900) -> float:
        """Seconds from the last key, or the launch, to this text."""
        seen = b""
        while not re.search(pattern, _STYLE.sub("", seen.decode(errors="ignore"))):
            if not select.select([self._descriptor], [], [], patience)[0]:
                raise TimeoutError(pattern)
            seen = seen[-4096:] + os.read(self._descriptor, 1 << 16)
        return time.perf_counter() - self._since

    def until_quiet(self, quiet: float = QUIET_SECONDS) -> float:
        """Seconds from the last key to the last byte that followed it."""
        last = self._since
        while select.select([self._descriptor], [], [], quiet)[0]:
            os.read(self._descriptor, 1 << 16)
            last = time.perf_counter()
        return last - self._since


@contextmanager
def terminal(*command: object) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (40, 120))
    settings = os.environ | {"TERM": "xterm-256color", "LANG": "C.UTF-8"}
    screen = Terminal(ours)
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen(list(map(str, command)), env=settings, **streams) as process:  # type: ignore[call-overload]
        try:
            yield screen
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)


def launch(bench: Bench) -> Iterator[str]:
    small, large = bench.text_file(300), bench.text_file(400_000)
    contestants = [
        ("first frame", sys.executable, "-c", EMPTY_APP),
        (JUDGED, SUBJTUI, small, "--no-cache"),
        (JUDGED, SUBJTUI, large, "--no-cache"),
    ]

    def timed(pattern: str, *command: object) -> float:
        with terminal(*command) as screen:
            return screen.until(pattern)

    turns = [[timed(*contestant) for contestant in contestants] for _ in range(LAUNCHES)]
    empty, short, long = map(median, zip(*turns, strict=True))
    yield f"{short / empty:.2f}× an empty Textual app ({short:.2f} and {empty:.2f} s)"
    yield f"{long / short:.2f}× that for {large.stat().st_size / 1e6:.0f} MB ({long:.2f} s)"


def keys(bench: Bench) -> Iterator[str]:
    """On two copies of the corpus."""

    def moving(screen: Terminal) -> str:
        delays = []
        for key in "j" * 120 + "k" * 40:
            delays.append(screen.press(key).until("▌"))
            screen.until_quiet(0.05)
        return f"p95 {quantiles(delays, n=20)[-1] * 1000:.0f} ms"

    copies = bench.copies_of_corpus(2)
    with terminal(SUBJTUI, *copies, "--no-cache") as screen:
        screen.until("analysing")
        yield f"a move while workers run: {moving(screen)}"
    with terminal(SUBJTUI, *copies) as screen:
        screen.until("analysing")
        screen.until("strong clue")
        screen.until_quiet(2)
        yield f"a move: {moving(screen)}"
        screen.until_quiet()
        changes = {"window": "wwWW", "threshold": "++--", "step": "bbbBBBbbb", "θ": "))(({{}}"}
        for name, presses in changes.items():
            delays = [screen.press(key).until_quiet() * 1000 for key in presses]
            yield f"{name}: median {median(delays):.0f} ms, worst {max(delays):.0f} ms"
