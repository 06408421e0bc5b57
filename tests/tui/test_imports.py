"""What each entry point loads, seen in a fresh interpreter."""

import subprocess
import sys

from tests.builders import HARBOUR

SLOW = {"spacy", "sklearn", "scipy", "torch", "distributed", "sudachipy"}


def imported_by(code):
    script = f"import os, sys\n{code}\nprint(*sys.modules, flush=True)\nos._exit(0)"
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    return set(done.stdout.splitlines()[-1].split())


def test_a_plain_extract_neither_parses_nor_draws():
    modules = imported_by(f"from tui.cli import run; run(['extract', {str(HARBOUR)!r}])")
    assert "onnxruntime" in modules
    assert not modules & {*SLOW, "textual", "rich"}


def test_the_first_screen_is_judged_before_anything_slow_is_imported():
    modules = imported_by(f"""
from engine.settings import Settings
from tui.app.app import SubjApp
from tui.app.session import Session
from tui.choices import Choices
session = Session(Choices(({str(HARBOUR)!r},), Settings()))
app = SubjApp(session)
session.load_the_rest = app.exit
app.run(headless=True)
assert session.findings.judgement.selected[:8].any()
""")
    assert "textual" in modules
    assert not modules & SLOW
