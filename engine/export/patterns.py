"""Learned patterns as a table that `--patterns` reads back, and as rules for spaCy."""

import json
from collections.abc import Callable, Iterable
from functools import partial
from typing import TextIO

from engine.findings import Findings
from engine.spreadsheet import reversible, write_rows
from engine.views.pattern_table import PatternRow, kept_patterns

_HEADER = (
    "pattern",
    "template",
    "frequency",
    "subjective",
    "probability",
    "rlogf",
    "round",
    "here",
)


def as_tsv(out: TextIO, findings: Findings, delimiter: str = "\t") -> None:
    write_rows(out, [_HEADER, *map(_cells, kept_patterns(findings))], delimiter)


def as_dependency_matcher(out: TextIO, findings: Findings) -> None:
    """An object whose items are the arguments of `DependencyMatcher.add`."""
    from engine.bootstrapping.dependency_matcher import matcher_rules

    incidence = findings.incidence
    templates = {
        template.name: language
        for language in incidence.languages()
        for template in language.grammar.TEMPLATES
    }
    rules = {
        f"{row.pattern} [{row.template}]": matcher_rules(row.key, templates[row.template])
        for row in kept_patterns(findings)
    }
    out.write(json.dumps(rules) + "\n")


WRITERS: dict[str, Callable[[TextIO, Findings], None]] = {
    "tsv": as_tsv,
    "csv": partial(as_tsv, delimiter=","),
    "json": as_dependency_matcher,
}


def _cells(row: PatternRow) -> Iterable[object]:
    figures = (row.frequency, row.subjective, round(row.probability, 4), round(row.rlogf, 3))
    return (reversible(row.pattern), row.template, *figures, row.round, row.here)
