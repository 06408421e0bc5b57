"""The real program on a real pseudo-terminal."""

import os
import pty
import re
import select
import signal
import subprocess
import sys
import termios
from contextlib import contextmanager

from tests.builders import HARBOUR


def read_until(terminal, wanted):
    drawn = b""
    while wanted not in drawn:
        assert select.select([terminal], [], [], 60)[0], drawn[-2000:]
        drawn += os.read(terminal, 65536)
    return drawn


@contextmanager
def running(path=HARBOUR, **environment):
    terminal, inside = pty.openpty()
    termios.tcsetwinsize(inside, (24, 80))
    modes = termios.tcgetattr(inside)
    program = [sys.executable, "-c", "from tui.main import main; main()", path, "--model=linear"]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), inside)
    with subprocess.Popen(program, env=os.environ | environment, **streams) as app:
        os.close(inside)
        try:
            yield app, terminal, modes
        finally:
            app.kill()


def test_no_color_means_none_and_a_signal_leaves_the_terminal_as_it_was():
    with running(NO_COLOR="1") as (app, terminal, modes):
        drawn = read_until(terminal, b"Threshold")
        os.write(terminal, b"?")
        drawn += read_until(terminal, b"Esc closes")
        app.send_signal(signal.SIGHUP)
        drawn += read_until(terminal, b"\x1b[?1049l")
        assert app.wait(60) == 128 + signal.SIGHUP
    assert termios.tcgetattr(terminal) == modes
    assert not re.search(rb"[\[;][34]8;[25];", drawn)
    os.close(terminal)


def test_it_ends_when_the_terminal_goes_even_if_no_signal_says_so():
    with running() as (app, terminal, _):
        read_until(terminal, b"Threshold")
        os.close(terminal)
        assert app.wait(60) == 128 + signal.SIGHUP


def test_a_reload_shows_an_edit_and_keeps_the_settings_and_the_place(tmp_path):
    draft = tmp_path / "draft.txt"
    lines = [f"The ferry sailed on day {day}." for day in range(300)]
    draft.write_text("\n".join(lines))
    with running(draft) as (app, terminal, _):
        read_until(terminal, b"300 sentences")
        os.write(terminal, b"wwwG")
        read_until(terminal, b"299")
        draft.write_text("\n".join([*lines[:-1], "It sank in Aberdeen."]))
        os.write(terminal, b"R")
        drawn = read_until(terminal, b"Aberdeen")
        assert "‹6›".encode() in drawn.rpartition(b"\x1b[?1049h")[2]
        os.write(terminal, b"q")
        read_until(terminal, b"\x1b[?1049l")
        assert app.wait(60) == 0
    os.close(terminal)
