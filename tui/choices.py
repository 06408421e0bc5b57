"""What the shared options came to, for the commands and the app alike."""

from __future__ import annotations

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.settings import Settings

if TYPE_CHECKING:
    from engine.reading import ReadOptions
    from engine.work.workers import Workers


@dataclass(frozen=True)
class Choices:
    paths: tuple[str, ...]
    settings: Settings
    language: str | None = None
    column: str | None = None
    encoding: str | None = None
    jobs: int | None = None
    cluster: str | None = None
    cache: bool = True

    def input_paths(self) -> tuple[str, ...]:
        if not self.paths and sys.stdin.isatty():
            raise click.UsageError("name a file or folder to read; `subjtui --help` says more")
        return self.paths or ("-",)

    def named_files(self) -> list[Path]:
        """The inputs that the command line names; folders hold more."""
        names = [*self.input_paths(), self.settings.clues, self.settings.patterns]
        return [Path("/dev/stdin" if name == "-" else name) for name in names]

    def read_options(self, labelled: bool = False) -> ReadOptions:
        from engine.reading import ReadOptions

        return ReadOptions(self.language, self.column, self.encoding, labelled)

    def start_workers(self, interactive: bool = False) -> Workers:
        from engine.work.cache import Cache
        from engine.work.workers import Workers

        return Workers(self.jobs, self.cluster, Cache() if self.cache else None, interactive)
