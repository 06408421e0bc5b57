"""The real program on a real pseudo-terminal."""

import os
import pty
import re
import select
import signal
import subprocess
import sys
import termios

from tests.builders import HARBOUR


def read_until(terminal, wanted):
    drawn = b""
    while wanted not in drawn:
        assert select.select([terminal], [], [], 60)[0], drawn[-2000:]
        drawn += os.read(terminal, 65536)
    return drawn


def test_no_color_means_none_and_a_signal_leaves_the_terminal_as_it_was():
    terminal, inside = pty.openpty()
    termios.tcsetwinsize(inside, (24, 80))
    modes = termios.tcgetattr(inside)
    program = [sys.executable, "-c", "from tui.main import main; main()"]
    with subprocess.Popen(
        [*program, HARBOUR, "--model", "linear"],
        stdin=inside,
        stdout=inside,
        stderr=inside,
        env=os.environ | {"NO_COLOR": "1"},
    ) as app:
        os.close(inside)
        try:
            drawn = read_until(terminal, b"Threshold")
            os.write(terminal, b"?")
            drawn += read_until(terminal, b"Esc closes")
            app.send_signal(signal.SIGHUP)
            drawn += read_until(terminal, b"\x1b[?1049l")
            app.wait(60)
        finally:
            app.kill()
    assert app.returncode == 128 + signal.SIGHUP
    assert termios.tcgetattr(terminal) == modes
    assert not re.search(rb"[\[;][34]8;[25];", drawn)
    os.close(terminal)
