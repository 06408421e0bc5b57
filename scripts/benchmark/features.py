"""Every other feature, on one article and on the corpus. These have no peer."""

import io
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from engine.documents import Passage
from engine.export import patterns
from engine.export.formats import export
from engine.export.records import Request
from engine.findings import Findings
from engine.reading import read
from engine.settings import Settings
from engine.sliding_window.topic.scoring import prepare
from engine.study import Needs
from engine.views.concordance import fillers, occurrences
from engine.views.pattern_table import Query, pattern_numbers
from engine.views.search import sentences_holding
from engine.views.shares import shares
from engine.views.why import weighty_words
from scripts.benchmark.bench import Bench, subjtui
from scripts.corpus_evidence import evidence_on


def features(bench: Bench) -> Iterator[str]:
    inputs = [[bench.text_file(300)], [bench.text_file(10_000)], bench.copies_of_corpus(2)]
    columns = []
    for paths in inputs:
        findings = _findings(paths)
        timed = {name: f"{_seconds(work) * 1000:,.0f}" for name, work in _work(findings).items()}
        columns.append({"ms on this many sentences": f"{len(findings.corpus):,}", **timed})
    for name in columns[0]:
        yield f"{name:28}" + "".join(f"{column[name]:>10}" for column in columns)
    labelled = bench.data / "dev" / "en-mpqa.jsonl"
    yield f"evaluate, MPQA: {subjtui('evaluate', labelled, '--no-cache').seconds:.1f} s"
    training = subjtui("train", labelled, "--output", bench.folder / "model")
    yield f"train, MPQA: {training.seconds:.1f} s"


def _findings(paths: list[Path]) -> Findings:
    passages = (item for item in read(list(map(str, paths))) if isinstance(item, Passage))
    evidence = evidence_on(Needs(Settings(), parses=True), passages, keeps_vectors=True)
    return Findings(evidence, Settings()).worked_out()


def _work(findings: Findings) -> dict[str, Callable[[], object]]:
    def changed(**settings: str) -> Findings:
        return replace(findings, settings=replace(findings.settings, **settings))  # type: ignore[arg-type]

    def exported(format: str) -> Callable[[], None]:
        return lambda: export(io.StringIO(), format, [findings], Request("all"))

    commonest = int(findings.incidence.here.argmax())
    return {
        "Why's words": lambda: weighty_words(findings, 7),
        "first search": lambda: sentences_holding(findings.corpus, "tax"),
        "next search": lambda: sentences_holding(findings.corpus, "taxes"),
        "topic index": lambda: prepare(findings.corpus, findings.evidence.vectors),
        "first topic": lambda: changed(topic="school reform").relevance,
        "next topic": lambda: changed(topic="tax cuts").relevance,
        "pattern table": lambda: pattern_numbers(findings, Query()),
        "concordance": lambda: occurrences(findings, commonest),
        "slot fillers": lambda: fillers(findings, commonest),
        "Documents tab": lambda: shares(findings, "document"),
        "bootstrap model": lambda: changed(model="bootstrap").judgement,
        **{f"export {format}": exported(format) for format in ("jsonl", "csv", "html")},
        "export patterns": lambda: patterns.as_tsv(io.StringIO(), findings),
    }


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
