"""The `subjtui` process: its threads, streams and signals are set before anything loads."""

import gc
import io
import os
import signal
import sys
from contextlib import nullcontext

from tui.commands import COMMANDS
from tui.signals import Interruption


def main() -> None:
    # The cores are shared out by process, so no library may start threads of its own.
    for library in ("OMP", "OPENBLAS", "MKL", "RAYON"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    gc.set_threshold(50_000, 20, 100)  # A full collection of a large corpus takes a long time.
    _prepare_streams()
    args = sys.argv[1:]
    opens_app = sys.stdout.isatty() and not (args and args[0] in COMMANDS)
    try:
        with nullcontext() if opens_app else Interruption():  # The app answers signals itself.
            from tui.cli import run

            sys.exit(run(args))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # The caller closed it, as with `2>&-`.
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
