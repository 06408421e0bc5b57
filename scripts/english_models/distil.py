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

BATCH = 384
TEMPERATURE = 2.0
PRUNING = (0.1, 0.55)
"""The part of training in which the student shrinks."""
PRUNE_EVERY = 25


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--name", default="student")
    parser.add_argument("--minilm", default=MINILM)
    parser.add_argument("--halve-before", type=int, nargs="*", default=[2, 4], metavar="LAYER")
    parser.add_argument("--budget", type=float, default=9600, help="rows of weights per token")
    parser.add_argument("--epochs", type=float, default=4)
    parser.add_argument("--rate", type=float, default=3e-4)
    parser.add_argument("--vector-weight", type=float, default=1.0)
    options = parser.parse_args()
    torch.manual_seed(0)
    work = options.work
    tokens = Tokens(lesson_array(work, "ids"), edges_of(lesson_array(work, "lengths")))
    targets = (on_device(lesson_array(work, "logits")).float() / TEMPERATURE).sigmoid()
    vectors = on_device(lesson_array(work, "vectors"))
    student = Student(options.minilm, options.halve_before).to(DEVICE)
    pruner = Pruner(student)
    surplus = pruner.cost - options.budget

    steps = training_steps(
        student, tokens, epochs=options.epochs, size=BATCH, rate=options.rate, seed=0
    )
    for step, (progress, rows) in enumerate(steps):
        with half_precision():
            outputs = student(tokens.of(rows)).float()
        at = on_device(rows)
        logits = outputs[:, :2] / TEMPERATURE
        judging = binary_cross_entropy_with_logits(logits, targets[at], reduction="sum")
        drift = (1 - cosine_similarity(outputs[:, 2:], vectors[at].float())).sum()
        ((TEMPERATURE**2 * judging + options.vector_weight * drift) / BATCH).backward()
        pruner.observe()
        if step % PRUNE_EVERY == 0:
            pruner.prune(options.budget + surplus * np.interp(progress, PRUNING, (1, 0)) ** 3)

    np.savez(work / f"{options.name}.npz", **student.weights())
    sentences = load_sentences(work)
    tokenizer = AutoTokenizer.from_pretrained(options.minilm)
    dev = predict(student, tokenize(tokenizer, list(map(canonical, sentences.dev))))
    print(f"{options.name}: {sentences.figures(dev[:, :2])}")
    taught = lesson_array(work, "dev").mean(axis=0)
    gap = np.abs(dev[:, :2] - taught[:, :2]).mean()
    likeness = cosine_similarity(on_device(dev[:, 2:]).float(), on_device(taught[:, 2:]).float())
    print(
        f"logits {gap:.3f} from the teachers'; vectors at cosine {likeness.mean():.3f} to MiniLM's"
    )
    print("heads, neurons:", [(int(x.heads.sum()), int(x.neurons.sum())) for x in student.layers])


if __name__ == "__main__":
    main()
