"""One run of a command: its input, its workers and its output."""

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
from engine.reading import read_with_pauses
from engine.reading.sources import files_in
from engine.study import Needs, Study, stream
from tui.choices import Choices
from tui.terminal import Progress, complain


def stored_decisions(corpus: Corpus, wanted: bool) -> Decisions:
    from engine.store.database import Store

    return Store().load(corpus) if wanted else NO_DECISIONS


class Batch:
    """A bad file is reported, the rest go on, and `status` shows it."""

    def __init__(self, choices: Choices, labelled: bool = False) -> None:
        check_settings(choices.settings)
        self._choices, self._labelled = choices, labelled
        self._paths = choices.input_paths()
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
        refuse_input(target, chain(self._choices.named_files(), in_folders))
        self._outputs.append(target)
        return replacing(target)

    def passages(self) -> Iterator[Passage | None]:
        """None marks a moment when a pipe has nothing more to read."""
        read_any = False
        for item in read_with_pauses(self._paths, self._choices.read_options(self._labelled)):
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
        with self._choices.start_workers() as workers:
            Progress("analysed", len(study)).follow(study.gather(needs, workers))
        return study.evidence()

    def streamed(self, needs: Needs) -> Iterator[Evidence]:
        progress, done = Progress("judged"), 0
        with self._choices.start_workers() as workers:
            for evidence in stream(self.passages(), needs, workers):
                if sys.stdout.isatty():
                    progress.clear()
                yield evidence
                sys.stdout.flush()
                done += len(evidence.corpus)
                progress.show(done)
        progress.clear()
