"""Build a language's starting table: the pattern counts of our own bootstrap on its corpus.

They are round 0's, so no pattern's count rests on sentences that it labelled itself.
"""

import gzip
import io
from argparse import ArgumentParser
from pathlib import Path

import numpy as np

from engine.bootstrapping.starting_table import COLUMNS, SHIPPED_NAME
from engine.findings import Findings
from engine.languages import LANGUAGES
from engine.settings import Settings
from engine.spreadsheet import write_rows
from engine.study import Needs
from scripts.corpus_evidence import evidence_on, passages_in

MIN_FREQ = 2


def table_of(findings: Findings) -> bytes:
    """The same bytes on every run."""
    counts, keys = findings.round.counts, findings.incidence.patterns
    rows = sorted(
        (*reversed(keys[number].split("\t")), counts.frequency[number], counts.subjective[number])
        for number in np.flatnonzero(counts.frequency >= MIN_FREQ).tolist()
    )
    text = io.StringIO()
    write_rows(text, [COLUMNS, *rows], delimiter="\t")
    return gzip.compress(text.getvalue().encode(), mtime=0)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--language", choices=LANGUAGES, required=True)
    options = parser.parse_args()
    language, settings = LANGUAGES[options.language], Settings(patterns="none")
    passages = passages_in(options.data / "corpus" / language.code, language)
    evidence = evidence_on(Needs(settings, parses=True), passages)
    table = table_of(Findings(evidence, settings))
    (language.data / SHIPPED_NAME).write_bytes(table)
    print(f"{len(evidence.corpus):,} sentences, {len(table):,} bytes")


if __name__ == "__main__":
    main()
