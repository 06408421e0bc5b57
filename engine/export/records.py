"""A record for each sentence: the one source of every sentence format."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from engine.arrays import Bools, Floats, run_of_each
from engine.bootstrapping.rounds import NEVER
from engine.bootstrapping.seeds import Source
from engine.canonical import canonical
from engine.documents import LABELS
from engine.findings import Findings
from engine.views.marks import ParsedSentence

Record = dict[str, Any]
Scope = Literal["opinions", "relevant", "all"]
DIGITS = 5
_BATCH = 4096


@dataclass(frozen=True)
class Request:
    scope: Scope = "opinions"
    explain: bool = False
    by: str | None = None
    piped: bool = False
    """Whether the input may never end, so that no output can wait for all of it."""
    keep: tuple[str, ...] = ()
    """Columns of the input to repeat beside each sentence."""


def in_scope(findings: Findings, scope: Scope) -> Bools:
    """With a topic, `opinions` are those about it, and `relevant` adds the facts about it."""
    if scope == "all":
        return np.ones(len(findings.corpus), bool)
    on_topic = findings.on_topic
    return on_topic if scope == "relevant" else on_topic & findings.judgement.selected


def sentence_records(findings: Findings, request: Request) -> Iterator[Record]:
    corpus, judgement, relevance = findings.corpus, findings.judgement, findings.relevance
    chosen = np.flatnonzero(in_scope(findings, request.scope))
    document_numbers = run_of_each(corpus.edges)
    for numbers in np.split(chosen, range(_BATCH, len(chosen), _BATCH)):
        documents = document_numbers[numbers]
        columns = zip(
            numbers.tolist(),
            documents.tolist(),
            (numbers - corpus.edges[documents]).tolist(),
            judgement.labels[numbers].tolist(),
            _rounded(judgement.score[numbers]),
            _rounded(judgement.own[numbers]),
            _rounded(judgement.author_score[numbers]),
            strict=True,
        )
        for number, document, index, label, score, own_score, author_score in columns:
            sentence = corpus.sentences[number]
            record = {
                "document": corpus.documents[document].name,
                "index": index,
                "line": sentence.line,
                "column": sentence.column,
                "start": sentence.start,
                "end": sentence.end,
                "text": sentence.text,
                "label": LABELS[label],
                "score": score,
                "own_score": own_score,
                "author_score": author_score,
            }
            if sentence.page is not None:
                record["page"] = sentence.page
            if judgement.corrected[number]:
                record["model_label"] = LABELS[judgement.model_labels[number]]
            if relevance is not None and not np.isnan(relevance.score[number]):
                record["relevant"] = bool(relevance.relevant[number])
                record["relevance"] = round(float(relevance.score[number]), DIGITS)
            if request.keep:
                record["cells"] = corpus.documents[document].cells_under(*request.keep)
            if request.explain:
                record |= _explanation(ParsedSentence(findings, number))
            yield record


def bootstrap_records(findings: Findings) -> Iterator[Record]:
    corpus, current = findings.corpus, findings.round
    rounds, sources = current.labelled_in.tolist(), current.source.tolist()
    titles = [source.title for source in Source]
    for number, document in enumerate(corpus.documents):
        for index, sentence in enumerate(corpus.span(number)):
            labelled = rounds[sentence] != NEVER
            label = "subjective" if current.subjective[sentence] else "objective"
            yield {
                "document": document.name,
                "index": index,
                "text": corpus.sentences[sentence].text,
                "label": label if labelled else None,
                "round": rounds[sentence] if labelled else None,
                "source": titles[sources[sentence]] if labelled else None,
            }


def correction_records(findings: Findings) -> Iterator[Record]:
    """Labelled documents for `train` and `evaluate`. Only corrected sentences carry a label."""
    corpus, corrections = findings.corpus, dict(findings.decisions.corrections)
    for number in sorted({corpus.document_number(sentence) for sentence in corrections}):
        sentences = [
            {"text": corpus.sentences[n].text}
            | ({"label": corrections[n]} if n in corrections else {})
            for n in corpus.span(number)
        ]
        yield {"id": corpus.documents[number].name, "sentences": sentences}


def _explanation(sentence: ParsedSentence) -> Record:
    return {
        "clues": [
            {"clue": canonical(clue.text), "strength": "strong" if clue.strong else "weak"}
            for clue in sentence.clues()
        ],
        "patterns": [
            {"pattern": mark.pattern, "template": mark.template, "extraction": mark.extraction}
            for mark in sentence.kept_patterns()
        ],
    }


def _rounded(scores: Floats) -> list[float]:
    return scores.astype(np.float64).round(DIGITS).tolist()
