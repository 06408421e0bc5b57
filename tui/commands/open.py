import atexit
import gc
import os
import signal
import sys
from dataclasses import replace
from typing import TYPE_CHECKING, NoReturn

import click

from engine.settings import SPECS, Settings
from engine.work.standby import Standby, load_encoder
from tui.choices import Choices
from tui.options import analysis_command
from tui.terminal import complain

if TYPE_CHECKING:
    from tui.app.session import Bookmark, Session

SWITCH_SECONDS = 0.001
"""How long a background thread may keep the interpreter from the keys."""


@analysis_command("open", *SPECS)
@click.option("--theme", type=click.Choice(["dark", "light"]), default="dark", help="The colours.")
def command(choices: Choices, theme: str) -> int:
    """Open the app; `open` may be left out. If output is piped, this is `extract`."""
    if not sys.stdout.isatty():
        from tui.commands.extract import extract

        return extract(choices)

    os.environ.setdefault("TEXTUAL_FPS", "120")  # A key waits for the next frame.
    gc.disable()  # Starting up makes many objects and little garbage.
    sys.setswitchinterval(SWITCH_SECONDS)
    uses_encoder = choices.settings.sentence_model == Settings.model
    standby = Standby(load_encoder) if uses_encoder else None
    from engine.checks import check_settings
    from tui.app.session import Bookmark, Session
    from tui.app.tty import reopen_keyboard

    check_settings(choices.settings)
    paths = choices.input_paths()
    if not sys.stdin.isatty():
        reopen_keyboard(keep_text="-" in paths)
    bookmark: Bookmark | None = Bookmark(choices.settings, dark=theme == "dark")
    try:
        while bookmark:
            # Made before Textual is imported, so that the first screen is scored meanwhile.
            session = Session(replace(choices, paths=paths), bookmark, standby)
            if standby:
                standby.dismiss()
            has_text = len(session.findings.corpus)
            status, bookmark = _run_app(session, bookmark.dark) if has_text else (1, None)
    except KeyboardInterrupt:
        _exit_now(128 + signal.SIGINT)
    for problem in session.loader.problems:
        complain(problem)
    return _exit_now(status or int(bool(session.loader.problems)))


def _run_app(session: "Session", dark: bool) -> "tuple[int, Bookmark | None]":
    from tui.app.app import SubjApp
    from tui.app.tty import fit_locale

    fit_locale()
    if not sys.stderr.isatty():
        os.dup2(1, 2)  # Textual draws on standard error.
    app = SubjApp(session, dark)
    gc.freeze()
    gc.enable()
    try:
        bookmark = app.run()
    finally:
        session.loader.problems += app.wind_up()
    return app.return_code or 0, bookmark


def _exit_now(status: int) -> NoReturn:
    """A thread may be deep inside a model, and an orderly shutdown would wait for it or crash."""
    atexit._run_exitfuncs()
    sys.stderr.flush()
    os._exit(status)
