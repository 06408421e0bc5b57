"""Writing a file whole or not at all, never over an input, and in the format that its name says."""

import os
import stat
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import Literal, TextIO

from engine.errors import UserError

_FORMATS = {
    **{f".{name}": name for name in ("csv", "tsv", "json", "jsonl", "html", "xlsx", "docx", "pdf")},
    **{".htm": "html", ".ndjson": "jsonl", ".xls": "xlsx"},
}


def format_for(target: Path, offered: Sequence[str]) -> str:
    """The first on offer, if the name says nothing. Other programs go by a file's name."""
    named = _FORMATS.get(target.suffix.lower(), offered[0])
    if named not in offered:
        endings = " or ".join(f".{name}" for name in offered if name in _FORMATS.values())
        raise UserError(f"{target}: this cannot be written as {named}; end the name in {endings}")
    return named


def refuse_input(target: Path, inputs: Iterable[Path | None]) -> None:
    if os.path.isfile(target):  # noqa: PTH113 - `Path.is_file` raises on a name that is too long.
        for path in set(inputs):
            if path and path.exists() and target.samefile(path):
                raise UserError(f"{target}: this is one of the inputs; write to another file")


@contextmanager
def replacing(target: Path) -> Iterator[TextIO]:
    """What is written takes the target's place, and its permissions, when the block ends well."""
    try:
        if target.exists() and not target.is_file():  # A device or a pipe cannot be replaced.
            with _open(target, "w") as out:
                yield out
            return
        real = target.resolve()
        if real.exists() and not real.stat().st_mode & stat.S_IWUSR:
            raise UserError(f"{target}: is write-protected; write to another file")
        draft = real.with_name(f".subjtui-{token_hex(6)}")
        try:
            with _open(draft, "x") as out:
                if real.exists():
                    draft.chmod(real.stat().st_mode)
                yield out
                out.flush()
                os.fsync(out.fileno())
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(f"{target}: cannot write it ({error.strerror})") from error


def _open(path: Path, mode: Literal["w", "x"]) -> TextIO:
    return path.open(mode, encoding="utf-8", errors="backslashreplace", newline="")
