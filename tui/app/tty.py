"""Fitting the app to the terminal that it finds."""

import codecs
import io
import locale
import os
import select
import signal
import sys
from functools import partial
from threading import Thread
from unicodedata import normalize

from engine.errors import UserError

_STAND_INS = {
    **dict.fromkeys("╭╮╰╯┌┐└┘├┤", "+"),
    **dict.fromkeys("─▔−–—", "-"),
    **dict.fromkeys("│┃▏▎▊▕", "|"),
    **dict(zip("▁▂▃▄▅▆▇█", "_.,:;+x#", strict=True)),
    **dict(zip("░▒▓━▌•·‹›θ…↑↓→✓✗“”‘’", ".:%=>*.<>t~^v>+x\"\"''", strict=True)),
}


def reopen_keyboard(keep_text: bool) -> None:
    """Take in all the piped text, then put the terminal in the pipe's place so that keys work."""
    text = sys.stdin.buffer.read() if keep_text else b""
    try:
        os.dup2(os.open("/dev/tty", os.O_RDWR), 0)
    except OSError as error:
        raise UserError("the app needs a terminal; `subjtui extract` does not") from error
    sys.stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO(text)))


def watch_for_hang_up() -> None:
    """Not every shell passes SIGHUP on, and Textual would spin on the dead terminal for ever."""

    def watch() -> None:
        terminal = select.poll()
        terminal.register(0, select.POLLHUP)
        if terminal.poll()[0][1] & select.POLLHUP:
            os.kill(os.getpid(), signal.SIGHUP)

    Thread(target=watch, name="hang-up", daemon=True).start()


def fit_locale() -> None:
    """Where the locale is not UTF-8, what it cannot show becomes ASCII of the same width."""
    from textual.drivers import linux_driver

    codecs.register_error("stand-ins", _stand_ins)
    assert isinstance(sys.__stderr__, io.TextIOWrapper)  # Textual draws on it.
    sys.__stderr__.reconfigure(encoding=locale.getencoding(), errors="stand-ins")
    # Textual reads keys as strict UTF-8, and would stop at the first é typed in Latin-1.
    decoder = partial(codecs.getincrementaldecoder(locale.getencoding()), errors="replace")
    vars(linux_driver)["getincrementaldecoder"] = lambda _: decoder


def _stand_ins(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


def _stand_in(character: str) -> str:
    from rich.cells import cell_len

    base = normalize("NFKD", character)[0]
    plain = _STAND_INS.get(character, base if base.isascii() and base.isprintable() else "?")
    return plain.ljust(2)[: cell_len(character)]
