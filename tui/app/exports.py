"""Exporting from the app, through the same writers as the commands."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TextIO

from textual.screen import Screen

from engine.export.files import refuse_input, replacing
from engine.export.records import Request, Scope, correction_records
from engine.findings import Findings
from tui.app.session import Session
from tui.app.widgets.status import Announce
from tui.batch import named_files

LANE = "export"
SCOPES = {"all": "All sentences", "opinions": "Opinions", "relevant": "Sentences on the topic"}


class Kind(NamedTuple):
    title: str
    file_name: str
    write: Callable[[TextIO, Findings], None]
    needs_evidence: bool = True


def kinds(scope: Scope, by: str) -> list[Kind]:
    from engine.export import patterns
    from engine.export.formats import export
    from engine.export.jsonl import write_jsonl

    def extract(format: str, request: Request) -> Callable[[TextIO, Findings], None]:
        return lambda out, findings: export(out, format, [findings], request)

    def corrections(out: TextIO, findings: Findings) -> None:
        write_jsonl(out, correction_records(findings))

    sentences = Request(scope, explain=True)
    return [
        Kind("Report with highlights, HTML", "opinions.html", extract("html", sentences)),
        Kind(f"{SCOPES[scope]}, CSV", "opinions.csv", extract("csv", sentences)),
        Kind(f"{SCOPES[scope]}, JSONL", "opinions.jsonl", extract("jsonl", sentences)),
        Kind(f"Shares by {by}, CSV", "shares.csv", extract("csv", Request(by=by))),
        Kind("Kept patterns, TSV", "patterns.tsv", patterns.as_tsv),
        Kind("Kept patterns, for spaCy", "patterns.json", patterns.as_dependency_matcher),
        Kind("Your corrections, labelled JSONL", "corrections.jsonl", corrections, False),
    ]


class Exports:
    """An export asked for during loading waits for it, so that no file holds half a result."""

    def __init__(self, screen: Screen[None], session: Session) -> None:
        self._screen, self._session = screen, session
        self._waiting: list[tuple[Kind, Path]] = []

    def ask(self, scope: Scope, by: str) -> None:
        from tui.app.dialogs.export import ExportDialog

        dialog = ExportDialog(kinds(scope, by), self._refuse_inputs)
        self._screen.app.push_screen(dialog, self._chosen)

    def write_waiting(self) -> None:
        session = self._session
        for kind, path in self._waiting[:]:
            if session.is_complete or not kind.needs_evidence:
                self._waiting.remove((kind, path))
                findings = session.findings if kind.needs_evidence else session.wanted()
                job = partial(_write, kind, path, findings)
                session.lanes.run(f"{LANE} {path}", job, self._say)

    def _refuse_inputs(self, path: Path) -> None:
        documents = self._session.findings.corpus.documents
        refuse_input(path, [*named_files(self._session.choices), *(doc.path for doc in documents)])

    def _chosen(self, choice: tuple[Kind, Path] | None) -> None:
        if choice:
            self._waiting.append(choice)
            when = "" if self._session.is_complete else " once loading is done"
            self._say(f"Writing {choice[1]}{when}…")
            self.write_waiting()

    def _say(self, text: str) -> None:
        self._screen.post_message(Announce(text))


def _write(kind: Kind, path: Path, findings: Findings) -> str:
    with replacing(path) as out:
        kind.write(out, findings)
    return f"Wrote {path}."
