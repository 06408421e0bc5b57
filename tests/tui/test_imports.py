"""What each entry point loads, seen in a fresh interpreter."""

import subprocess
import sys

import pytest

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


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_a_standby_scores_the_first_screen_so_that_the_app_need_not_load_the_model():
    modules = imported_by(f"""
from engine.work.standby import Standby, load_encoder
standby = Standby(load_encoder)
from engine.reading import read
from engine.study import Study
study = Study()
list(study.read(read([{str(HARBOUR)!r}])))
study.head_start(range(8), "encoder", standby)()
assert study.evidence().scores_of("encoder").opinion[:8].max() > 0.9
""")
    assert "onnxruntime" not in modules
