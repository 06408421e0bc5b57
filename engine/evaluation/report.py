"""Everything that `evaluate` finds, as one record that can be written as JSON or as text."""

from collections.abc import Iterator
from dataclasses import asdict
from math import isnan
from typing import Any

import numpy as np

from engine.arrays import run_of_each
from engine.documents import Sentence
from engine.errors import UserError
from engine.evaluation.bootstrap_tables import high_precision_table, pattern_grid, rounds_table
from engine.evaluation.gold import Gold, topic_gold
from engine.evaluation.intervals import CONFIDENCE, intervals, resampled_units
from engine.evaluation.tasks import Answers, OpinionTask, opinion_task, topic_answers, with_settings
from engine.export.records import DIGITS, Record
from engine.findings import LAST_ROUND, Findings

WINDOWS = (1, 2, 3, 4, 5)
TOPIC_WINDOWS = (0, 1, 2, 3, 5, 10, 20)
ADDED_WORDS = (0, 5, 10, 20, 50)


def evaluate(
    findings: Findings,
    whose_is_chosen: bool = False,
    last_round: int = LAST_ROUND,
    errors: bool = False,
) -> Record:
    """A section for each kind of label in the input. A share of nothing is None.

    Unless `whose_is_chosen`, `subj` and `obj` labels are taken to mean the author's opinion.
    """
    sections = {}
    if (task := opinion_task(findings, whose_is_chosen)).gold.known.any():
        sections["opinion"] = _opinion_section(findings, task, last_round, errors)
    if (gold := topic_gold(findings.corpus)).known.any():
        sections["topic"] = _topic_section(findings, gold, errors)
    if not sections:
        raise UserError(
            f"--topic {findings.settings.topic!r}: no labelled sentence is on this topic; "
            "leave it out to evaluate them all"
        )
    settings = asdict(findings.settings) | {"rounds": findings.wanted_round}
    return _plain({"settings": settings, "confidence": CONFIDENCE, **sections})


def _opinion_section(
    findings: Findings, task: OpinionTask, last_round: int, errors: bool
) -> Record:
    gold, settings, answers = task.gold, findings.settings, task.answers(findings)
    as_author = int(task.as_author.sum())
    whose = "author" if as_author == gold.known.sum() else "mixed" if as_author else settings.whose
    section = {"whose": whose, "two_class_as_author": as_author}
    section |= _summary(findings, gold, answers)
    section["by_window"] = [
        _row(gold, task.answers(with_settings(findings, window=window)), window=window)
        for window in sorted({*WINDOWS, settings.window})
    ]
    section["high_precision"] = list(high_precision_table(findings, gold))
    section["patterns"] = list(pattern_grid(findings, gold))
    section["by_round"] = list(rounds_table(findings, gold, last_round))
    if errors:
        section["errors"] = [
            error | {"label": sentence.label}
            for sentence, error in _errors(findings, gold, answers)
        ]
    return section


def _topic_section(findings: Findings, gold: Gold, errors: bool) -> Record:
    def row(setting: str, value: int) -> Record:
        changed = with_settings(findings, **{setting: value})
        return _row(gold, topic_answers(changed), **{setting: value})

    settings, answers = findings.settings, topic_answers(findings)
    section = _summary(findings, gold, answers)
    added_words = {*ADDED_WORDS, settings.topic_words} if settings.expand != "none" else {0}
    section["by_added_words"] = [row("topic_words", words) for words in sorted(added_words)]
    section["by_window"] = [
        row("topic_window", window) for window in sorted({*TOPIC_WINDOWS, settings.topic_window})
    ]
    if errors:
        section["errors"] = [
            error | {"label": "relevant" if sentence.relevant else "not relevant"}
            for sentence, error in _errors(findings, gold, answers)
        ]
    return section


def _summary(findings: Findings, gold: Gold, answers: Answers) -> Record:
    corpus, confusion = findings.corpus, gold.against(answers.yes)
    resampled, units = resampled_units(corpus.edges, gold.known)
    documents = np.unique(run_of_each(corpus.edges)[gold.known])
    return {
        "documents": len(documents),
        "longest_document": int(np.diff(corpus.edges)[documents].max()),
        "sentences": int(gold.known.sum()),
        "positive": int(gold.yes.sum()),
        "ignored": int((~gold.known).sum()),
        "confusion": asdict(confusion),
        **confusion.measures(),
        "resampled": resampled,
        "intervals": intervals(gold, answers.yes, units),
        "all_yes": confusion.all_yes().measures(),
    }


def _row(gold: Gold, answers: Answers, **setting: int) -> Record:
    return {**setting, **gold.against(answers.yes).measures()}


def _errors(findings: Findings, gold: Gold, answers: Answers) -> Iterator[tuple[Sentence, Record]]:
    """The surest mistakes first."""
    corpus = findings.corpus
    wrong = np.flatnonzero(gold.known & (answers.yes != gold.yes))
    distance = np.abs(answers.score[wrong] - gold.yes[wrong])
    for number in wrong[np.argsort(-distance, kind="stable")].tolist():
        sentence, document = corpus.sentences[number], corpus.document_number(number)
        error = {
            "document": corpus.documents[document].name,
            "index": number - corpus.span(document).start,
            "line": sentence.line,
            "text": sentence.text,
            "error": "missed" if gold.yes[number] else "false alarm",
            "score": float(answers.score[number]),
        }
        yield sentence, error


def _plain(value: Any) -> Any:
    """JSON has no NaN."""
    match value:
        case dict():
            return {key: _plain(item) for key, item in value.items()}
        case list():
            return list(map(_plain, value))
        case float():
            return None if isnan(value) else round(value, DIGITS)
    return value
