"""Paths as typed → the files behind them."""

import os
import select
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path
from typing import NamedTuple, cast

from engine.errors import UserError
from engine.reading import limits

STANDARD_INPUT = "-"
_HIDDEN_PREFIXES = (".", "~$")  # The second marks Office's lock files.
_HIDDEN_NAMES = {"Thumbs.db", "desktop.ini", "__MACOSX"}


@dataclass(frozen=True)
class ReadOptions:
    language: str | None = None
    column: str | None = None
    encoding: str | None = None
    labelled: bool = False
    """Whether a table must have labels, as for `evaluate` and `train`."""


class Source(NamedTuple):
    """An open file."""

    name: str
    path: Path | None
    stream: BufferedReader
    folder: str | None = None
    """As in `Document`."""

    def content(self, limit: int = limits.FILE_BYTES) -> bytes:
        """All of it, unless it is empty or too large."""
        size = self.path.stat().st_size if self.path else 0
        limits.check_size(self.name, size, limit)
        content = self.stream.read(size) if size else self._piped(limit)
        if not content:
            raise no_text(self.name)
        return content

    def is_idle(self) -> bool:
        """Whether it is a pipe with nothing to read just now."""
        return not self.stream.seekable() and not select.select([self.stream], [], [], 0)[0]

    def _piped(self, limit: int) -> bytes:
        content = bytearray()
        while piece := self.stream.read1():
            content += piece
            limits.check_size(self.name, len(content), limit)
        return bytes(content)


def no_text(name: str) -> UserError:
    return UserError(f"{name}: is empty; give a file that has text in it")


@contextmanager
def opened(name: str) -> Iterator[Source]:
    """A failure to open or read becomes a message."""
    try:
        if name == STANDARD_INPUT:
            yield Source("stdin", None, _standard_input())
        else:
            path = Path(name)
            with path.open("rb") as stream:
                yield Source(name, path, stream)
    except OSError as error:
        raise _unreadable(name, error) from error


def files_in(paths: Sequence[str]) -> Iterator[str | UserError]:
    """Each file as given, and each folder's visible files, recursively and sorted by name."""
    for path in paths:
        if not path:
            yield UserError("a path is empty; name a file or folder")
            continue
        if path == STANDARD_INPUT or not os.path.isdir(path):  # noqa: PTH112 (never raises)
            yield path
            continue
        found = _walk(path, set())
        yield next(found, UserError(f"{path}: this folder has no files; give one that has"))
        yield from found


def _walk(folder: str, visited: set[str]) -> Iterator[str | UserError]:
    real = os.path.realpath(folder)
    if real in visited:  # A link has led back to it.
        return
    visited.add(real)
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
    except OSError as error:
        yield _unreadable(folder, error)
        return
    # A browser saves a page's scripts and pictures in a folder beside it.
    pages = (entry.name.rpartition(".") for entry in entries)
    hidden = _HIDDEN_NAMES | {f"{name}_files" for name, _, kind in pages if kind in ("html", "htm")}
    for entry in entries:
        if entry.name.startswith(_HIDDEN_PREFIXES) or entry.name in hidden:
            continue
        try:
            if entry.is_dir():
                yield from _walk(entry.path, visited)
            elif entry.is_file():
                if not _is_output(entry):
                    yield entry.path
            else:
                entry.stat()  # Reports a broken link. Pipes and devices would block: skip them.
        except OSError as error:
            yield _unreadable(entry.path, error)


def _is_output(entry: os.DirEntry[str]) -> bool:
    """In `extract . > out.jsonl`, reading the records that it writes would never end."""
    output = os.fstat(1)
    return entry.inode() == output.st_ino and os.path.samestat(entry.stat(), output)


def _standard_input() -> BufferedReader:
    stream = sys.stdin.buffer
    return cast(BufferedReader, stream if hasattr(stream, "peek") else BufferedReader(stream))


def _unreadable(name: str, error: OSError) -> UserError:
    if isinstance(error, FileNotFoundError):
        return UserError(f"{name}: no such file or folder; check the path")
    cause = (error.strerror or str(error)).lower()
    return UserError(f"{name}: cannot be read ({cause}); check the path and its permissions")
