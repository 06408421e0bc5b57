"""Exporting from the app, through the same writers as the commands."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from textual.app import App

from engine.errors import UserError
from engine.export.files import refuse_input, replacing
from engine.export.records import Request, Scope, correction_records
from engine.findings import Findings
from engine.views.shares import column_names
from tui.app.session import Session
from tui.app.widgets.status import Announce

LANE = "export"
SCOPES = {"all": "All sentences", "opinions": "Opinions", "relevant": "Sentences"}


class Kind(NamedTuple):
    title: str
    file_name: str
    write: Callable[[TextIO, Findings], None]
    needs_evidence: bool = True
    why_not: str = ""


def kinds(scope: Scope, by: str, has_topic: bool, has_corrections: bool) -> list[Kind]:
    from engine.export import patterns
    from engine.export.formats import export
    from engine.export.jsonl import write_jsonl

    def extract(format: str, request: Request) -> Callable[[TextIO, Findings], None]:
        return lambda out, findings: export(out, format, [findings], request)

    def with_cells(format: str) -> Callable[[TextIO, Findings], None]:
        def write(out: TextIO, findings: Findings) -> None:
            columns = tuple(column_names(findings.corpus.documents))
            export(out, format, [findings], replace(sentences, keep=columns))

        return write

    def corrections(out: TextIO, findings: Findings) -> None:
        write_jsonl(out, correction_records(findings))

    why_not = "" if has_corrections else "The open files have no corrections; a, r or f makes one."
    sentences = Request(scope, explain=True)
    which = SCOPES[scope] + " on the topic" * (has_topic and scope != "all")
    return [
        Kind("Report with highlights, HTML", "opinions.html", extract("html", sentences)),
        Kind(f"{which}, CSV", "opinions.csv", with_cells("csv")),
        Kind(f"{which}, JSONL", "opinions.jsonl", with_cells("jsonl")),
        Kind(f"Shares by {by}, CSV", "shares.csv", extract("csv", Request(by=by))),
        Kind("Kept patterns, TSV", "patterns.tsv", patterns.WRITERS["tsv"]),
        Kind("Kept patterns, CSV", "patterns.csv", patterns.WRITERS["csv"]),
        Kind("Kept patterns, for spaCy", "patterns.json", patterns.WRITERS["json"]),
        Kind("Your corrections, labelled JSONL", "corrections.jsonl", corrections, False, why_not),
    ]


class Exports:
    """An export asked for during loading waits for it, so that no file holds half a result."""

    def __init__(self, app: App[Any], session: Session) -> None:
        self._app, self._session = app, session
        self._waiting: list[tuple[Kind, Path]] = []
        self._failures: dict[Path, UserError] = {}
        """Those that the user has not yet been told of."""

    @property
    def are_waiting(self) -> bool:
        return bool(self._waiting)

    def ask(self, scope: Scope, by: str) -> None:
        from tui.app.dialogs.export import ExportDialog

        session = self._session
        has_corrections = bool(session.ledger.decisions.corrections) or not session.has_restored
        offered = kinds(scope, by, session.relevance is not None, has_corrections)
        self._app.push_screen(ExportDialog(offered, self._refuse_inputs), self._chosen)

    def write_waiting(self) -> None:
        session = self._session
        for kind, path in self._waiting[:]:
            if session.is_complete if kind.needs_evidence else session.has_restored:
                self._waiting.remove((kind, path))
                job = partial(self._write, kind, path, session.wanted())
                session.lanes.run(f"{LANE} {path}", job, partial(self._written, path))

    def finish(self) -> list[str]:
        """After the app has closed: wait for the files in hand, and say which were not written."""
        if self._session.is_gathered:
            for kind, path in self._waiting:
                self._write(kind, path, self._session.wanted())
            self._waiting.clear()
        while any(lane.startswith(LANE) for lane in self._session.lanes.busy):
            time.sleep(0.05)
        unstarted = [f"{path}: not written, as loading had not ended" for _, path in self._waiting]
        return [*map(str, self._failures.values()), *unstarted]

    def _refuse_inputs(self, path: Path) -> None:
        documents = self._session.findings.corpus.documents
        refuse_input(path, [*self._session.choices.named_files(), *(doc.path for doc in documents)])

    def _chosen(self, choice: tuple[Kind, Path] | None) -> None:
        if choice:
            self._waiting.append(choice)
            when = "" if self._session.is_gathered else " once loading is done"
            self._say(f"Writing {choice[1]}{when}…")
            self.write_waiting()

    def _write(self, kind: Kind, path: Path, findings: Findings) -> None:
        try:
            self._refuse_inputs(path)  # It may be an input that had not been read when asked.
            with replacing(path) as out:
                kind.write(out, findings)
        except UserError as error:
            self._failures[path] = error

    def _written(self, path: Path, _: None) -> None:
        if error := self._failures.pop(path, None):
            self._session.report(error)
        else:
            self._say(f"Wrote {path}.")

    def _say(self, text: str) -> None:
        self._app.screen_stack[0].post_message(Announce(text))
