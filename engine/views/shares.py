"""How much of each document, folder or column value is opinion."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from engine.arrays import Floats, Ints, run_of_each
from engine.corpus import Corpus
from engine.documents import LABELS, Document
from engine.errors import UserError
from engine.findings import Findings
from engine.sliding_window.opinion import PENDING

GROUPINGS = ("document", "folder")
"""Besides these, any column of a table groups its rows."""
_FEW_DOCUMENTS, _SAMPLED_DOCUMENTS = 4, 2000


@dataclass(frozen=True, eq=False)
class Groups:
    """In order of first appearance."""

    names: Sequence[str]
    first_document: Ints
    of_sentence: Ints


@dataclass(frozen=True, eq=False)
class Shares:
    groups: Groups
    counts: Ints
    """Groups × `LABELS`: how many of its sentences have each label."""

    @property
    def sentences(self) -> Ints:
        return np.asarray(self.counts.sum(axis=1))

    def share(self, label: int) -> Floats:
        return self.counts[:, label] / np.maximum(self.sentences, 1)


def shares(findings: Findings, by: str) -> Shares:
    """`by` is `document`, `folder` or a column's name. With a topic, only its sentences count."""
    groups, labels = _groups(findings.corpus, by), findings.judgement.labels
    counted = findings.on_topic & (labels != PENDING)
    cells = groups.of_sentence[counted] * len(LABELS) + labels[counted]
    counts = np.bincount(cells, minlength=len(groups.names) * len(LABELS))
    return Shares(groups, counts.reshape(-1, len(LABELS)))


def column_names(documents: Sequence[Document]) -> list[str]:
    return list(dict.fromkeys(name for doc in documents for name in doc.other_cells))


def useful_groupings(corpus: Corpus) -> list[str]:
    """Not those that make one group of all, nor ids and answers, which make one of each."""
    sample = corpus.documents[:: len(corpus.documents) // _SAMPLED_DOCUMENTS + 1]
    most = len(sample) - 1 if len(sample) > _FEW_DOCUMENTS else len(sample)
    headers = dict.fromkeys(name.strip() for document in sample for name, _ in document.cells)
    ways = ["folder", *filter(None, headers)]
    return ["document", *(by for by in ways if 1 < len({_group_of(d, by) for d in sample}) <= most)]


@lru_cache(maxsize=1)
def _groups(corpus: Corpus, by: str) -> Groups:
    if by == "document":
        names = [document.name for document in corpus.documents]
        return Groups(names, np.arange(len(names)), run_of_each(corpus.edges))
    values = [_group_of(document, by) for document in corpus.documents]
    numbers: dict[str, int] = {}
    group = [numbers.setdefault(group_key(value, by), len(numbers)) for value in values]
    first = np.unique(group, return_index=True)[1]
    of_sentence = np.repeat(group, np.diff(corpus.edges)).astype(np.int64)
    return Groups([values[number] for number in first], first, of_sentence)


def group_key(name: str, by: str) -> str:
    """As in a spreadsheet's pivot table, "North" and "north" are one value."""
    return name if by in GROUPINGS else name.casefold()


def _group_of(document: Document, by: str) -> str:
    if by == "folder":
        return str(Path(document.folder or document.path.parent)) if document.path else "-"
    return (document.cells_under(by)[by] or "").strip()


def with_columns(
    batches: Iterable[Findings], option: str, columns: Iterable[str], besides: Sequence[str] = ()
) -> Iterator[Findings]:
    """Passes the batches on. A column that none of them has had is an error at the end."""
    missing, seen = [name for name in columns if name not in besides], dict.fromkeys(besides)
    for findings in batches:
        if missing:
            seen |= dict.fromkeys(column_names(findings.corpus.documents))
            folded = {name.casefold() for name in seen if name not in besides}
            missing = [name for name in missing if name.strip().casefold() not in folded]
        yield findings
    if missing:
        cure = f"choose from {', '.join(seen)}" if seen else "only tables and JSONL have columns"
        raise UserError(f"{option} {missing[0]}: no such column; {cure}")
