"""Fit the linear model to the labels, and to the encoder's scores for unlabelled sentences."""

from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import numpy as np
from scipy.sparse import csr_matrix
from scipy.special import logit
from sklearn.linear_model import Ridge

from engine.arrays import Floats, run_of_each
from engine.canonical import canonical
from engine.languages import ENGLISH
from engine.models import linear, load_model, write_manifest
from scripts.english_models.rounding import rounded
from scripts.english_models.sentences import load_sentences

UNLABELLED = 110_000
PENALTY = 3.5
SUREST = 0.97
SHIFTS = (0.0, 0.5)
"""Added to the two logits so that 0.5 is the right threshold. Chosen on the development sets."""


def encoder_scores(texts: list[str]) -> Floats:
    with ThreadPoolExecutor(2) as threads:
        parts = [texts[start : start + 500] for start in range(0, len(texts), 500)]
        scored = threads.map(load_model(ENGLISH.data / "encoder").score, parts)
        return np.vstack([np.column_stack([part.opinion, part.author]) for part in scored])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--output", type=Path, default=ENGLISH.data / "linear")
    options = parser.parse_args()
    sentences = load_sentences(options.work)
    unseen = sorted(set(sentences.unlabelled) - set(sentences.labelled))
    unlabelled = list(map(canonical, Random(0).sample(unseen, UNLABELLED)))
    scored = options.work / "encoder-scores.npy"
    if not scored.exists():
        np.save(scored, encoder_scores(unlabelled))
    targets = np.vstack([np.array(sentences.targets, np.float32), np.load(scored)])

    found = linear.features([*map(canonical, sentences.labelled), *unlabelled])
    rows = np.tile(run_of_each(found.edges), len(found.slots))
    values = (1 / found.norms[rows]).astype(np.float32)
    matrix = csr_matrix((values, (rows, np.concatenate(found.slots))), (len(targets), linear.SLOTS))
    heads = []
    for wanted in logit(targets.clip(1 - SUREST, SUREST)).T:
        known = np.isfinite(wanted)
        heads.append(Ridge(PENALTY, solver="sparse_cg", tol=1e-3).fit(matrix[known], wanted[known]))

    table, scales = rounded(np.array([head.coef_ for head in heads]), 127)
    bias = np.add([head.intercept_ for head in heads], SHIFTS)
    options.output.mkdir(exist_ok=True)
    np.save(options.output / linear.WEIGHTS, np.ascontiguousarray(table.T))
    write_manifest(options.output, "linear", "en", scale=scales.tolist(), bias=bias.tolist())


if __name__ == "__main__":
    main()
