"""Print the English accuracy figures on the development sets, as `subjtui evaluate` finds them."""

from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from engine.evaluation.layout import percent, table
from engine.evaluation.report import evaluate
from engine.evidence import Evidence
from engine.export.records import Record
from engine.findings import Findings
from engine.languages import ENGLISH
from engine.settings import PUBLISHED, Settings
from engine.study import Needs
from scripts.corpus_evidence import evidence_on, passages_in

ROUNDS = 5
BOOTSTRAPS: dict[str, dict[str, Any]] = {
    "default": {},
    "clue seeds, no starting counts": {"seeds": "clues", "patterns": "none"},
    "--paper": {**PUBLISHED, "model": "bootstrap", "paper": True},
}
Row = list[str]


def gathered(settings: Settings, *paths: Path) -> Evidence:
    return evidence_on(Needs(settings, parses=True), *(passages_in(p, ENGLISH) for p in paths))


def measured(evidence: Evidence, settings: Settings, rounds: int = 0) -> Record:
    return evaluate(Findings(evidence, settings, wanted_round=rounds))["opinion"]


def with_interval(name: str, section: Record, measure: str) -> Row:
    low, high = map(percent, section["intervals"][measure])
    return [name, percent(section[measure]), f"({low} to {high})"]


def judgements(mpqa: Path, checkthat: Path) -> Iterator[Row]:
    choices = {
        "default": Settings(),
        "--model linear": Settings(model="linear"),
        "--model regression": Settings(model="regression"),
        "--model bootstrap": Settings(model="bootstrap"),
        "--paper": Settings(**PUBLISHED, paper=True),
    }
    for name, settings in choices.items():
        section = measured(gathered(settings, mpqa), settings)
        yield with_interval(f"MPQA accuracy, {name}", section, "accuracy")
        yield ["  with window 1", percent(section["by_window"][0]["accuracy"]), ""]
        section = measured(gathered(settings, checkthat), settings)
        yield with_interval("  CheckThat! 2023 macro-F1", section, "macro_f1")


def bootstraps(evidence: Evidence) -> Iterator[Row]:
    def row(name: str, figures: Record) -> Row:
        return [name, percent(figures["precision"]), percent(figures["recall"])]

    sections = {name: measured(evidence, Settings(**given)) for name, given in BOOTSTRAPS.items()}
    yield from (row(seeds["classifier"], seeds) for seeds in sections["default"]["high_precision"])
    for name, section in sections.items():
        steps = section["by_round"]
        for step in [*steps[:-1][: ROUNDS + 1], steps[-1]]:
            yield row(f"{name}: round {step['round']}", step)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--quick", action="store_true", help="skip the bootstrap on the corpus")
    options = parser.parse_args()
    mpqa, checkthat = (options.data / f"dev/en-{n}.jsonl" for n in ("mpqa", "checkthat-2023"))
    print(*table([["", "%", "95% interval"], *judgements(mpqa, checkthat)]), sep="\n", flush=True)
    if options.quick:
        return
    evidence = gathered(Settings(), options.data / "corpus/en", mpqa)
    header = ["Bootstrap on the corpus and MPQA", "precision", "recall"]
    print("", *table([header, *bootstraps(evidence)]), sep="\n")
    section = measured(evidence, Settings(model="bootstrap"), ROUNDS)
    print("", *with_interval(f"--model bootstrap, round {ROUNDS}: accuracy", section, "accuracy"))


if __name__ == "__main__":
    main()
