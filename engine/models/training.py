"""From labelled documents to a model folder, with a score cross-validated by document."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.model_selection import GroupKFold

from engine.arrays import Bools, Floats, Ints, run_of_each
from engine.canonical import canonical
from engine.corpus import Corpus, corpus_from
from engine.documents import LABELS, Document, Passage
from engine.errors import UserError
from engine.evaluation.confusion import Confusion
from engine.languages import Language
from engine.models.fitting import Examples, as_model, feature_matrix, fit_weights
from engine.models.regression import check_destination, save
from engine.settings import Settings
from engine.sliding_window.opinion import judge, window_scores

FOLDS = 5
MIN_LABELS = 10
MAX_LABELS = 100_000
MAX_WINDOW = 25
"""Memory grows with the labels times the window."""


@dataclass(frozen=True)
class TrainingReport:
    language: Language
    documents: int
    labels: Mapping[str, int]
    """How many sentences had each label."""
    folds: int
    by_document: bool
    """False for a single document, which is cut into consecutive stretches instead."""
    anyone: Confusion | None
    """None if the labels are only `subj` and `obj`, which mark the author's opinions alone."""
    author: Confusion | None
    """None if no opinion is the author's."""


def train(
    documents: Sequence[Passage],
    output: Path,
    window: int,
    importance: Mapping[Document, float] | None = None,
) -> TrainingReport:
    """Fit F to the labelled sentences. A document's `importance` is 1 unless given."""
    corpus = corpus_from(one for one in documents if any(s.label for s in one.sentences))
    labels = Counter(str(sentence.label) for sentence in corpus.sentences if sentence.label)
    _check_labels(corpus, labels, window)
    check_destination(output)
    language = corpus.documents[0].language
    language.require()

    labelled = np.flatnonzero([sentence.label is not None for sentence in corpus.sentences])
    owner = run_of_each(corpus.edges)[labelled]
    shares = np.array([(importance or {}).get(d, 1) for d in corpus.documents], np.float32)
    given = np.array([sentence.label for sentence in corpus.sentences if sentence.label])
    texts = [canonical(sentence.text) for sentence in corpus.sentences if sentence.label]
    examples = Examples(
        *feature_matrix(texts, language),
        position=labelled + owner,
        author=np.isin(given, ("author", "subj")),
        reported=given == "reported",
        three_class=np.isin(given, LABELS),
        importance=shares[owner],
    )

    by_document = len(corpus.documents) > 1
    groups = owner if by_document else np.arange(len(owner)) * FOLDS // len(owner)
    folds = min(FOLDS, int(groups[-1]) + 1)
    scores = np.full((2, len(corpus)), np.nan, np.float32)
    scores[:, labelled] = _held_out_scores(examples, groups, folds, window).T
    windowed = window_scores(corpus, scores[0], scores[1], Settings(window=window))

    def measure(whose: str, truth: Bools, known: Bools) -> Confusion | None:
        selected = judge(windowed, Settings(whose=whose), {}).selected[labelled]
        return Confusion.of(truth[known], selected[known]) if truth[known].any() else None

    anyone = measure("anyone", examples.author | examples.reported, examples.three_class)
    author = measure("author", examples.author, np.ones(len(given), bool))
    weights = fit_weights(examples, np.ones(len(given), bool), window)
    save(as_model(examples.names, weights, language), output, window=window, labels=labels)
    return TrainingReport(
        language, len(corpus.documents), dict(labels), folds, by_document, anyone, author
    )


def _held_out_scores(examples: Examples, groups: Ints, folds: int, window: int) -> Floats:
    scores = np.empty((len(groups), 2), np.float32)
    for _, held_out in GroupKFold(folds).split(groups, groups=groups):
        used = np.ones(len(groups), bool)
        used[held_out] = False
        scores[held_out] = examples.features[held_out] @ fit_weights(examples, used, window)
    return scores


def _check_labels(corpus: Corpus, labels: Counter[str], window: int) -> None:
    count = labels.total()
    if not 1 <= window <= MAX_WINDOW:
        raise UserError(f"--window {window}: training takes a window from 1 to {MAX_WINDOW}")
    if count == 0:
        raise UserError("the input has no labels; give sentences fact, reported or author")
    first = corpus.documents[0]
    source = first.path or first.name
    if count < MIN_LABELS:
        raise UserError(f"{source}: too few labels ({count}); label at least {MIN_LABELS}")
    if count > MAX_LABELS:
        raise UserError(f"{source}: too many labels ({count:,}); use at most {MAX_LABELS:,}")
    if labels["fact"] + labels["obj"] in (0, count):
        raise UserError(
            f"{source}: every label is {' or '.join(labels)}; label both opinions and facts"
        )
    for other in corpus.documents:
        if other.language is not first.language:
            raise UserError(
                f"{other.name} is in {other.language.name} but {first.name} is in "
                f"{first.language.name}; train one model for each language"
            )
