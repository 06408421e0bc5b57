import subprocess
import sys

import pytest

PROGRAM = """
import os, signal, threading
from engine.work.standby import Standby
parent, prepared = os.getpid(), []
def prepare():
    {prepare}
    prepared.append(True)
def work():
    {work}
    return "child" if prepared else "here"
{before}
standby = Standby(prepare)
{after}
print(standby.begin(work)(), standby.begin(work)())
try:
    os.wait()
except ChildProcessError:
    print("no child is left")
"""
THREAD = "threading.Thread(target=threading.Event().wait, daemon=True).start()"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.parametrize(
    ("lines", "where"),
    [
        ({}, "child"),
        ({"prepare": "1 / 0"}, "here"),
        ({"work": "assert os.getpid() == parent"}, "here"),
        ({"before": THREAD}, "here"),
        ({"before": "signal.signal(signal.SIGCHLD, signal.SIG_IGN)"}, "child"),
        ({"after": "standby.dismiss()"}, "here"),
    ],
)
def test_the_first_work_is_done_in_a_child_unless_that_fails_or_is_unsafe(lines, where):
    blank = dict.fromkeys(("prepare", "work", "before", "after"), "")
    program = PROGRAM.format(**blank | lines)
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (f"{where} here\nno child is left\n", "")
