"""The decisions of one sitting: saved as they are made, and open to undo."""

from typing import Literal, NamedTuple, cast

from engine.corpus import Corpus
from engine.decisions import Corrections, Decisions
from engine.documents import Label
from engine.store.database import Store

Subject = int | str
"""A sentence's number or a pattern's key."""
Verdict = Label | Literal["pinned", "rejected"] | None


class Change(NamedTuple):
    subject: Subject
    old: Verdict
    new: Verdict


class Ledger:
    """A change holds even if saving it raises, and the next save tries it again."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._verdicts: dict[Subject, Verdict] = {}
        self._unsaved: dict[Subject, Verdict] = {}
        self._done: list[Change] = []
        self._undone: list[Change] = []

    @property
    def decisions(self) -> Decisions:
        def patterns(verdict: str) -> frozenset[str]:
            return frozenset(str(key) for key, given in self._verdicts.items() if given == verdict)

        labels = {(n, label) for n, label in self._verdicts.items() if isinstance(n, int) and label}
        return Decisions(
            cast(Corrections, frozenset(labels)), patterns("pinned"), patterns("rejected")
        )

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def adopt(self, stored: Decisions) -> None:
        """Take in what earlier sittings decided, under anything decided since."""
        earlier: dict[Subject, Verdict] = dict(stored.corrections)
        earlier.update((key, "pinned") for key in stored.pinned)
        earlier.update((key, "rejected") for key in stored.rejected)
        self._verdicts = earlier | self._verdicts

    def toggle(self, subject: Subject, verdict: Verdict) -> Change:
        """Giving the same verdict twice withdraws it."""
        old = self._verdicts.get(subject)
        self._undone.clear()
        self._done.append(Change(subject, old, None if old == verdict else verdict))
        return self._apply(self._done[-1])

    def undo(self) -> Change | None:
        return self._reverse(self._done, self._undone)

    def redo(self) -> Change | None:
        return self._reverse(self._undone, self._done)

    def save(self, corpus: Corpus) -> None:
        if self._unsaved:
            self._store.save(corpus, self._unsaved)
            self._unsaved = {}

    def _reverse(self, source: list[Change], target: list[Change]) -> Change | None:
        if not source:
            return None
        subject, old, new = source.pop()
        target.append(Change(subject, new, old))
        return self._apply(target[-1])

    def _apply(self, change: Change) -> Change:
        self._verdicts[change.subject] = self._unsaved[change.subject] = change.new
        return change
