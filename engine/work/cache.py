"""Scores and parses on disk, a file for each chunk, named by its text and the models used."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import mkstemp
from typing import Any

import numpy as np
from platformdirs import user_cache_path
from safetensors.numpy import load, save

from engine.bootstrapping.parses import Parses
from engine.models import Scores
from engine.work.jobs import Job, Parsing, Result, fingerprint

MOST_BYTES = 2 << 30
_STRINGS = ("lexemes", "patterns")
_CHECKSUM_BYTES = sha256().digest_size


class Cache:
    """It only ever saves time: an entry that cannot be read or written is passed over."""

    def __init__(self, folder: Path | None = None, most_bytes: int = MOST_BYTES) -> None:
        self.folder = folder or user_cache_path("subjtui")
        self._most_bytes = most_bytes
        self._bytes_until_trim = 0

    def get(self, job: Job, texts: Sequence[str]) -> Result | None:
        path = self._path(job, texts)
        try:
            entry = path.read_bytes()
        except OSError:
            return None
        checksum, payload = entry[:_CHECKSUM_BYTES], entry[_CHECKSUM_BYTES:]
        if checksum != _checksum(path, payload):
            return None
        with suppress(OSError):
            os.utime(path)
        return _decode(job, payload)

    def put(self, job: Job, texts: Sequence[str], result: Result) -> None:
        path, payload = self._path(job, texts), _encode(result)
        with suppress(OSError):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            handle, draft = mkstemp(dir=self.folder)
            try:
                with os.fdopen(handle, "wb") as out:
                    out.write(_checksum(path, payload) + payload)
                Path(draft).replace(path)
            finally:
                Path(draft).unlink(missing_ok=True)
            self._bytes_until_trim -= _CHECKSUM_BYTES + len(payload)
            if self._bytes_until_trim < 0:
                self._trim()

    def clear(self) -> None:
        """The folder stays, as it may be a link to another disk or in use by another run."""
        for _, path in self._entries():
            path.unlink(missing_ok=True)

    def size(self) -> int:
        return sum(stat.st_size for stat, _ in self._entries())

    def _entries(self) -> Iterator[tuple[os.stat_result, Path]]:
        for path in self.folder.glob("*"):
            with suppress(FileNotFoundError):  # Another run has dropped it.
                yield path.stat(), path

    def _trim(self) -> None:
        """Drop the entries used longest ago, leaving a tenth of the room free."""
        self._bytes_until_trim = self._most_bytes // 10
        room = self._most_bytes - self._bytes_until_trim
        for stat, path in sorted(self._entries(), key=lambda entry: -entry[0].st_mtime):
            room -= stat.st_size
            if room < 0:
                path.unlink(missing_ok=True)

    def _path(self, job: Job, texts: Sequence[str]) -> Path:
        content = "\n".join([fingerprint(job), *texts]).encode(errors="surrogatepass")
        return self.folder / sha256(content).hexdigest()


def _checksum(path: Path, payload: bytes) -> bytes:
    return sha256(path.name.encode() + payload).digest()


def _encode(result: Result) -> bytes:
    def as_array(name: str, value: Any) -> Any:
        if name in _STRINGS:
            return np.frombuffer("\n".join([*value, ""]).encode(), np.uint8)
        return np.ascontiguousarray(value)

    fields = vars(result)
    return save(
        {name: as_array(name, value) for name, value in fields.items() if value is not None}
    )


def _decode(job: Job, payload: bytes) -> Result:
    arrays: dict[str, Any] = load(payload)
    if not isinstance(job, Parsing):
        return Scores(**arrays)
    for name in _STRINGS:
        arrays[name] = arrays[name].tobytes().decode().split("\n")[:-1]
    return Parses(**arrays)
