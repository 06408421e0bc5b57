"""A private SQLite file. Each decision is a row, so two copies of the app never undo each other."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_state_path

from engine.corpus import Corpus
from engine.decisions import NO_DECISIONS, Decisions
from engine.errors import UserError
from engine.store.anchors import Anchor, anchor_of, locate

FORMAT = 1
LOCK_WAIT_SECONDS = 3
_SCHEMA = (
    """CREATE TABLE corrections (
        turn INTEGER PRIMARY KEY AUTOINCREMENT,
        text TEXT, before TEXT, after TEXT, file TEXT, document TEXT, position INTEGER,
        label TEXT CHECK (label IN ('fact', 'reported', 'author')),
        UNIQUE (text, before, after, file, document, position))""",
    """CREATE TABLE patterns (
        pattern TEXT PRIMARY KEY, verdict TEXT CHECK (verdict IN ('pinned', 'rejected')))""",
    f"PRAGMA user_version = {FORMAT}",
)
_ANCHOR = ", ".join(Anchor._fields)
_SAVE_CORRECTION = f"REPLACE INTO corrections ({_ANCHOR}, label) VALUES (?, ?, ?, ?, ?, ?, ?)"


class Store:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_state_path("subjtui") / "decisions.sqlite"

    def load(self, corpus: Corpus) -> Decisions:
        """The corrections that belong to this corpus, and every decision on a pattern."""
        with self._reporting("read"):
            if not self.path.exists():
                return NO_DECISIONS
            with self._transaction("DEFERRED") as (database, is_new):
                if is_new:
                    return NO_DECISIONS
                query = f"SELECT {_ANCHOR}, label FROM corrections ORDER BY turn"
                rows = database.execute(query).fetchall()
                verdicts = database.execute("SELECT pattern, verdict FROM patterns").fetchall()
        return Decisions(
            locate(corpus, [(Anchor(*anchor), label) for *anchor, label in rows]),
            pinned=frozenset(key for key, verdict in verdicts if verdict == "pinned"),
            rejected=frozenset(key for key, verdict in verdicts if verdict == "rejected"),
        )

    def save(self, corpus: Corpus, verdicts: Mapping[int | str, str | None]) -> None:
        """Write all these verdicts, on sentences by number and on patterns by key, or none."""
        with self._reporting("save"):
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
            with self._transaction("IMMEDIATE") as (database, is_new):
                for statement in _SCHEMA if is_new else ():
                    database.execute(statement)
                for subject, verdict in verdicts.items():
                    if isinstance(subject, str):
                        database.execute("REPLACE INTO patterns VALUES (?, ?)", (subject, verdict))
                    else:
                        database.execute(_SAVE_CORRECTION, (*anchor_of(corpus, subject), verdict))

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[tuple[sqlite3.Connection, bool]]:
        connection = sqlite3.connect(self.path, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
        with closing(connection) as database:
            database.execute(f"BEGIN {kind}")
            [version] = database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise UserError(f"{self.path}: a newer subjtui wrote this file; upgrade to use it")
            yield database, version == 0
            database.execute("COMMIT")

    @contextmanager
    def _reporting(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise UserError(f"{self.path}: cannot {verb} your decisions ({cause})") from error
