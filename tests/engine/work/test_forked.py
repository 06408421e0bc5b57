import subprocess
import sys

import pytest

PROGRAM = """
import os, threading
from engine.work.forked import forked
parent = os.getpid()
{before}
def work():
    {work}
    return "here" if os.getpid() == parent else "child"
print(forked(work)())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.parametrize(
    ("before", "work", "where"),
    [
        ("", "pass", "child"),
        ("", "assert os.getpid() == parent", "here"),
        ("threading.Thread(target=threading.Event().wait, daemon=True).start()", "pass", "here"),
    ],
)
def test_work_is_done_in_a_child_unless_that_fails_or_is_unsafe(before, work, where):
    program = PROGRAM.format(before=before, work=work)
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (f"{where}\n", "")
