"""Train a student on the teachers' lessons while pruning it, and save what remains of it."""

from argparse import ArgumentParser
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, cosine_similarity
from transformers import AutoTokenizer

from engine.arrays import edges_of
from engine.canonical import canonical
from scripts.english_models.batches import (
    DEVICE,
    Tokens,
    half_precision,
    on_device,
    predict,
    tokenize,
    training_steps,
)
from scripts.english_models.lessons import lesson_array
from scripts.english_models.pruning import Pruner
from scripts.english_models.sentences import load_sentences
from scripts.english_models.student import MINILM, Student

HALVE_BEFORE = (2, 4)
BUDGET = 10_800
"""Rows of weights that an average token meets. In the original MiniLM it is 29,000."""
EPOCHS = 5.75
BATCH = 512
RATE = 4e-4
TEMPERATURE = 2.0
VECTOR_WEIGHT = 5.0
PRUNING = (0.1, 0.55)
"""The part of training in which the student shrinks."""
PRUNE_EVERY = 25


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, required=True)
    work = parser.parse_args().work
    torch.manual_seed(0)
    tokens = Tokens(lesson_array(work, "ids"), edges_of(lesson_array(work, "lengths")))
    targets = (on_device(lesson_array(work, "logits")).float() / TEMPERATURE).sigmoid()
    vectors = on_device(lesson_array(work, "vectors"))
    student = Student(HALVE_BEFORE).to(DEVICE)
    pruner = Pruner(student)
    surplus = pruner.cost - BUDGET

    steps = training_steps(student, tokens, epochs=EPOCHS, size=BATCH, rate=RATE, seed=0)
    for step, (progress, rows) in enumerate(steps):
        with half_precision():
            outputs = student(tokens.of(rows)).float()
        at = on_device(rows)
        logits = outputs[:, :2] / TEMPERATURE
        judging = binary_cross_entropy_with_logits(logits, targets[at], reduction="sum")
        drift = (1 - cosine_similarity(outputs[:, 2:], vectors[at].float())).sum()
        ((TEMPERATURE**2 * judging + VECTOR_WEIGHT * drift) / BATCH).backward()
        pruner.observe()
        if step % PRUNE_EVERY == 0:
            pruner.prune(BUDGET + surplus * np.interp(progress, PRUNING, (1, 0)) ** 3)

    np.savez(work / "student.npz", **student.weights())
    sentences = load_sentences(work)
    tokenizer = AutoTokenizer.from_pretrained(MINILM)
    dev = predict(student, tokenize(tokenizer, list(map(canonical, sentences.dev))))
    print(f"student: {sentences.figures(dev[:, :2])}")
    taught = lesson_array(work, "dev").mean(axis=0)
    gap = np.abs(dev[:, :2] - taught[:, :2]).mean()
    likeness = cosine_similarity(on_device(dev[:, 2:]).float(), on_device(taught[:, 2:]).float())
    print(
        f"logits {gap:.3f} from the teachers'; vectors at cosine {likeness.mean():.3f} to MiniLM's"
    )
    print("heads, neurons:", [(int(x.heads.sum()), int(x.neurons.sum())) for x in student.layers])


if __name__ == "__main__":
    main()
