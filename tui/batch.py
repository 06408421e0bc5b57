"""What the commands share at run time: their input, their workers and their output."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import chain
from pathlib import Path
from typing import TextIO

import click

from engine.checks import check_settings
from engine.corpus import Corpus
from engine.decisions import NO_DECISIONS, Decisions
from engine.documents import Passage
from engine.errors import UserError
from engine.evidence import Evidence
from engine.export.files import refuse_input, replacing
from engine.reading import ReadOptions, read_with_pauses
from engine.reading.sources import files_in
from engine.study import Needs, Study, stream
from engine.work.cache import Cache
from engine.work.workers import Workers
from tui.options import Choices
from tui.terminal import Progress, complain


def input_paths(choices: Choices) -> tuple[str, ...]:
    if not choices.paths and sys.stdin.isatty():
        raise click.UsageError("name a file or folder to read; `subjtui --help` says more")
    return choices.paths or ("-",)


def named_files(choices: Choices) -> list[Path]:
    """The inputs that the command line names; folders hold more."""
    names = [*input_paths(choices), choices.settings.clues, choices.settings.patterns]
    return [Path("/dev/stdin" if name == "-" else name) for name in names]


def read_options(choices: Choices, labelled: bool = False) -> ReadOptions:
    return ReadOptions(choices.language, choices.column, choices.encoding, labelled)


def start_workers(choices: Choices, interactive: bool = False) -> Workers:
    return Workers(choices.jobs, choices.cluster, Cache() if choices.cache else None, interactive)


def stored_decisions(corpus: Corpus, wanted: bool) -> Decisions:
    from engine.store.database import Store

    return Store().load(corpus) if wanted else NO_DECISIONS


class Batch:
    """One run of a command. A bad file is reported, the rest go on, and `status` shows it."""

    def __init__(self, choices: Choices, labelled: bool = False) -> None:
        check_settings(choices.settings)
        self._choices, self._labelled = choices, labelled
        self._paths = input_paths(choices)
        self.is_piped = self._paths == ("-",)
        self._outputs: list[Path] = []
        self.status = 0

    def output(self, target: Path | None) -> AbstractContextManager[TextIO]:
        """Standard output, or a file that appears only if the command finishes."""
        if target is None or str(target) == "-":
            return nullcontext(sys.stdout)
        if target.resolve() in [output.resolve() for output in self._outputs]:
            raise UserError(f"{target}: two outputs cannot share one file")
        in_folders = (Path(name) for name in files_in(self._paths) if isinstance(name, str))
        refuse_input(target, chain(named_files(self._choices), in_folders))
        self._outputs.append(target)
        return replacing(target)

    def passages(self) -> Iterator[Passage | None]:
        """None marks a moment when a pipe has nothing more to read."""
        read_any = False
        for item in read_with_pauses(self._paths, read_options(self._choices, self._labelled)):
            if isinstance(item, UserError):
                complain(str(item))
                self.status = 1
            else:
                read_any = read_any or item is not None
                yield item
        if not read_any:
            raise click.exceptions.Exit(1)

    def read(self, keeps_vectors: bool = True) -> Study:
        study = Study(keeps_vectors)
        Progress("read").follow(study.read(filter(None, self.passages())))
        return study

    def gather(self, study: Study, needs: Needs) -> Evidence:
        with start_workers(self._choices) as workers:
            Progress("analysed", len(study)).follow(study.gather(needs, workers))
        return study.evidence()

    def streamed(self, needs: Needs) -> Iterator[Evidence]:
        progress, done = Progress("judged"), 0
        with start_workers(self._choices) as workers:
            for evidence in stream(self.passages(), needs, workers):
                if sys.stdout.isatty():
                    progress.clear()
                yield evidence
                sys.stdout.flush()
                done += len(evidence.corpus)
                progress.show(done)
        progress.clear()
