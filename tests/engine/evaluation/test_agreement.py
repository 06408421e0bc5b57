import subprocess
import sys
from dataclasses import replace
from math import nan

from engine.decisions import Decisions
from engine.evaluation.agreement import agreement
from tests.engine.evaluation.made import Row, findings_of

ROWS = [Row("author", 0.9, 0.9), Row("reported", 0.7), Row("fact", 0.6), Row(None, 0.9, 0.9)]


def test_it_follows_the_threshold():
    assert agreement(findings_of(ROWS)).precision == 2 / 3
    strict = agreement(findings_of(ROWS, threshold=0.8))
    assert (strict.precision, strict.recall) == (1, 0.5)


def test_whose_chooses_both_the_labels_and_the_highlights():
    found = agreement(findings_of(ROWS, whose="author"))
    assert (found.true_yes, found.true_no, found.total) == (1, 2, 3)


def test_sentences_still_to_be_scored_do_not_count():
    found = agreement(findings_of([Row("author", 0.9), Row("author", nan, nan)]))
    assert (found.total, found.recall) == (1, 1)


def test_a_correction_does_not_flatter_the_model():
    corrected = replace(findings_of(ROWS), decisions=Decisions(frozenset({(2, "fact")})))
    assert (corrected.judgement.selected[2], agreement(corrected).precision) == (False, 2 / 3)


def test_there_is_none_without_labels():
    assert agreement(findings_of([Row(None, 0.9)])) is None


def test_it_imports_nothing_heavy():
    code = "import sys, engine.evaluation.agreement; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"scipy", "sklearn", "spacy"} & set(loaded.stdout.split())
