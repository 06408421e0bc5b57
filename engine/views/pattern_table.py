"""The patterns of a round, filtered and sorted."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from engine.arrays import Floats, Ints
from engine.bootstrapping.rounds import NEVER
from engine.canonical import canonical
from engine.decisions import Decisions
from engine.findings import Findings

Column = Literal["pattern", "here", "frequency", "probability", "rlogf", "round"]
Status = Literal["kept", "pinned", "rejected", "unkept"]
_FEW_PATTERNS = 20_000


class PatternRow(NamedTuple):
    pattern: str
    template: str
    here: int
    frequency: int
    subjective: int
    probability: float
    rlogf: float
    round: int | None
    """The first round that kept it."""
    status: Status

    @property
    def key(self) -> str:
        return f"{self.template}\t{self.pattern}"


@dataclass(frozen=True)
class Query:
    text: str = ""
    """Words that the pattern or its template must hold; `round:N` picks a round's patterns."""
    column: Column = "rlogf"
    descending: bool = True
    unkept: bool = False
    """Whether to list every pattern that occurs, and not only the kept and the rejected."""


def is_quick(findings: Findings, query: Query) -> bool:
    """Whether `pattern_numbers` takes only a few milliseconds."""
    is_plain = not (query.text or query.unkept or query.column == "pattern")
    return is_plain and int(np.count_nonzero(findings.round.kept)) < _FEW_PATTERNS


def pattern_numbers(findings: Findings, query: Query) -> Ints:
    """Ties keep the order of RlogF, and then of first occurrence."""
    incidence, current = findings.incidence, findings.round
    listed = current.kept | incidence.mask_of(findings.decisions.rejected) | query.unkept
    numbers = np.flatnonzero(listed)
    for word in canonical(query.text).split():
        name, _, value = word.partition(":")
        if name == "round" and value.isdecimal():
            numbers = numbers[current.first_kept_in[numbers] == int(value[:4])]
        else:
            holds = [word in incidence.patterns[number] for number in numbers.tolist()]
            numbers = numbers.compress(holds)
    values = _sort_values(findings, numbers, query.column).astype(np.float64)
    ranks = np.lexsort((-current.counts[numbers].rlogf, -values if query.descending else values))
    return numbers[ranks]


def pattern_rows(findings: Findings, numbers: Ints) -> list[PatternRow]:
    current, decisions, rows = findings.round, findings.decisions, []
    counts = current.counts[numbers]
    columns = (counts.frequency, counts.subjective, counts.probability, counts.rlogf)
    for number, *figures in zip(numbers.tolist(), *(c.tolist() for c in columns), strict=True):
        key = findings.incidence.patterns[number]
        template, pattern = key.split("\t")
        since = int(current.first_kept_in[number])
        frequency, subjective, probability, rlogf = figures
        rows.append(
            PatternRow(
                pattern,
                template,
                int(findings.incidence.here[number]),
                frequency,
                subjective,
                probability,
                rlogf,
                round=None if since == NEVER else since,
                status=_status(decisions, key, current.kept[number]),
            )
        )
    return rows


def kept_patterns(findings: Findings) -> list[PatternRow]:
    """The kept patterns that occur in the documents, best first."""
    numbers = pattern_numbers(findings, Query())
    return pattern_rows(findings, numbers[findings.round.kept[numbers]])


def _status(decisions: Decisions, key: str, is_kept: bool) -> Status:
    if key in decisions.rejected:
        return "rejected"
    if key in decisions.pinned:
        return "pinned"
    return "kept" if is_kept else "unkept"


def _sort_values(findings: Findings, numbers: Ints, column: Column) -> Ints | Floats:
    match column:
        case "pattern":
            keys = findings.incidence.patterns
            texts = [keys[n].partition("\t")[2].removeprefix("<subj> ") for n in numbers]
            return np.argsort(sorted(range(len(texts)), key=texts.__getitem__))
        case "here":
            return findings.incidence.here[numbers]
        case "round":
            return findings.round.first_kept_in[numbers]
        case _:
            return np.asarray(getattr(findings.round.counts[numbers], column))
