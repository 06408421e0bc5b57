"""Fitting F: a ridge regression of each block's number of opinions on its summed features."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from sklearn.linear_model import Ridge

from engine.arrays import Bools, Floats, Ints, edges_of, run_of_each
from engine.languages import Language
from engine.models.features import extract_features
from engine.models.regression import Regression
from engine.sliding_window.blocks import slide

MAX_FEATURES = 150_000
"""Only this many named features are kept: those with the largest weights."""
_CHUNK = 256


@dataclass(frozen=True, eq=False)
class Examples:
    """A row for each labelled sentence."""

    names: list[str]
    features: sparse.csr_array
    """A column for each of `names`, followed by the dense features."""
    position: Ints
    """Two sentences are neighbours in a document when their positions differ by one."""
    author: Bools
    reported: Bools
    three_class: Bools
    """False where the label is `subj` or `obj`, which says nothing about reported opinions."""
    importance: Floats


def feature_matrix(texts: Sequence[str], language: Language) -> tuple[list[str], sparse.csr_array]:
    numbers: dict[str, int] = {}
    columns, values, lengths, dense = array("i"), array("f"), [], []
    for start in range(0, len(texts), _CHUNK):
        for found in extract_features(texts[start : start + _CHUNK], language):
            columns.extend([numbers.setdefault(name, len(numbers)) for name in found.named])
            values.extend(found.named.values())
            lengths.append(len(found.named))
            dense.append(found.dense)
    named = sparse.csr_array((values, columns, edges_of(lengths).astype(np.int32)))
    return list(numbers), sparse.hstack([named, sparse.csr_array(np.array(dense))], format="csr")


def fit_weights(examples: Examples, used: Bools, window: int) -> Floats:
    """A row for each feature: its weight for anyone's opinion, and for the author's.

    Anyone's is the author's plus the reported, so two-class and three-class labels can be mixed.
    """
    author = _regress(examples, examples.author, used, window)
    reported = _regress(examples, examples.reported, used & examples.three_class, window)
    return np.column_stack([author + reported, author])


def as_model(names: Sequence[str], weights: Floats, language: Language) -> Regression:
    kept = np.argsort(-np.abs(weights[: len(names)]).sum(axis=1), kind="stable")[:MAX_FEATURES]
    rows = {names[column]: row for row, column in enumerate(kept)}
    return Regression(language, rows, weights[kept], weights[len(names) :])


def _regress(examples: Examples, opinions: Bools, used: Bools, window: int) -> Floats:
    if not opinions[used].any():
        return np.zeros(examples.features.shape[1], np.float32)
    # Single sentences are blocks too: sums alone cannot tell which sentence holds the opinion.
    sizes = sorted({1, window})
    blocks = sparse.vstack([_membership(examples.position, used, size) for size in sizes]).tocsr()
    lengths = blocks.sum(axis=1)
    ridge = Ridge(
        # A few corrections must be followed closely, while thousands of labels can be smoothed.
        alpha=len(sizes) * used.sum() ** 0.5 / 25,
        fit_intercept=False,
        solver="sparse_cg",
        tol=1e-3,
    )
    ridge.fit(
        blocks @ examples.features,
        blocks @ opinions.astype(np.float32),
        sample_weight=blocks @ examples.importance / lengths**2,
    )
    return np.asarray(ridge.coef_)


def _membership(position: Ints, used: Bools, window: int) -> sparse.csr_array:
    """Blocks × examples. No block spans a sentence that has no label or is not to be used."""
    rows = np.flatnonzero(used)
    breaks = np.flatnonzero(np.diff(position[rows]) != 1) + 1
    blocks = slide(np.concatenate([[0], breaks, [len(rows)]]), window)
    edges = edges_of(blocks.sizes)
    members = np.arange(edges[-1]) + (blocks.start - edges[:-1])[run_of_each(edges)]
    return sparse.csr_array(
        (np.ones(len(members), np.float32), rows[members].astype(np.int32), edges.astype(np.int32)),
        shape=(len(edges) - 1, len(used)),
    )
