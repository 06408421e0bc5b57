"""Fit the linear model to the teachers' lessons: a logistic regression, by Adagrad."""

from argparse import ArgumentParser
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats
from engine.languages import ENGLISH
from engine.models import linear, write_manifest
from engine.odds import chance_of
from scripts.english_models.lessons import lesson_array, lesson_texts
from scripts.english_models.rounding import rounded

BATCH = 32_768
EPOCHS = 6
RATE = 1.0
PENALTY = 1.0
"""On the squared weights."""
SHIFTS = (0.0, 0.5)
"""Added to the two logits so that 0.5 is the right threshold. Chosen on the development sets."""


def matrix_of(texts: list[str]) -> csr_array:
    found = linear.features(texts)
    edges = found.edges * len(found.slots)
    values = np.repeat(1 / found.norms, np.diff(edges)).astype(np.float32)
    slots = np.stack(found.slots, axis=1).ravel()
    parts = values, slots.astype(np.int32), edges.astype(np.int32)
    return csr_array(parts, shape=(len(texts), linear.SLOTS))


def fitted(batches: list[tuple[csr_array, Floats]]) -> tuple[Floats, Floats]:
    """The weights and the bias."""
    weights, bias = np.zeros((linear.SLOTS, 2), np.float32), np.zeros(2, np.float32)
    squares = np.full_like(weights, 0.01)
    steps = batches * EPOCHS
    for step, (matrix, targets) in enumerate(steps):
        rate = RATE * min(1, 2 * (1 - step / len(steps)))
        errors = chance_of(matrix @ weights + bias) - targets
        slopes = matrix.T @ errors + 2 * PENALTY / len(batches) * weights
        squares += slopes**2
        weights -= rate * slopes / np.sqrt(squares)
        bias -= rate * errors.mean(axis=0)
    return weights, bias


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--output", type=Path, default=ENGLISH.data / "linear")
    options = parser.parse_args()
    texts = lesson_texts(options.work)
    targets = chance_of(lesson_array(options.work, "logits").astype(np.float32))
    parts = np.array_split(
        np.random.default_rng(0).permutation(len(texts)), len(texts) // BATCH + 1
    )
    weights, bias = fitted([(matrix_of([texts[n] for n in rows]), targets[rows]) for rows in parts])

    table, scales = rounded(weights.T, 127)
    options.output.mkdir(exist_ok=True)
    np.save(options.output / linear.WEIGHTS, np.ascontiguousarray(table.T))
    shifted = np.add(bias, SHIFTS).tolist()
    write_manifest(options.output, "linear", "en", scale=scales.tolist(), bias=shifted)


if __name__ == "__main__":
    main()
