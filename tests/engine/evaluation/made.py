"""Findings made of given labels, scores and pattern matches, so that no model has a say."""

from typing import NamedTuple

from engine.documents import Sentence
from engine.findings import Findings
from engine.settings import Settings
from tests.builders import evidence_of, passage


class Row(NamedTuple):
    label: str | None
    opinion: float
    author: float = 0.0
    text: str = "plain"


def findings_of(*documents, **settings):
    passages = [
        passage(*(Sentence(row.text, label=row.label) for row in rows), name=f"d{number}")
        for number, rows in enumerate(documents)
    ]
    _, opinion, author, _ = zip(*(row for rows in documents for row in rows), strict=True)
    evidence = evidence_of(*passages, opinion=opinion, author=author, verbs=("slams", "opens"))
    return Findings(evidence, Settings(**{"window": 1, "patterns": "none", **settings}))
