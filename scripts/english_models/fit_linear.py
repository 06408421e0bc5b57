"""Fit the linear model to the teachers' lessons."""

from argparse import ArgumentParser
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, embedding_bag

from engine.canonical import canonical
from engine.models import linear, write_manifest
from scripts.english_models.batches import DEVICE, on_device
from scripts.english_models.graph import rounded
from scripts.english_models.lessons import lesson_array, lesson_texts
from scripts.english_models.sentences import load_sentences

BATCH = 8192
EPOCHS = 6
RATE = 0.25
SHIFTS = (0.0, 0.0)
"""Added to the two logits so that 0.5 is the right threshold. Chosen on the development sets."""

Batch = tuple[torch.Tensor, torch.Tensor, torch.Tensor]


def batch_of(texts: list[str]) -> Batch:
    found = linear.features(texts)
    slots = np.stack(found.slots, axis=1).ravel()
    starts = found.edges[:-1] * len(found.slots)
    return on_device(slots), on_device(starts), on_device(found.norms[:, None].astype(np.float32))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--penalty", type=float, default=0.1, help="on the squared weights")
    options = parser.parse_args()
    texts = lesson_texts(options.work)
    targets = on_device(lesson_array(options.work, "logits")).float().sigmoid()
    order = np.random.default_rng(0).permutation(len(texts))
    parts = np.array_split(order, -(-len(texts) // BATCH))
    batches = [(batch_of([texts[row] for row in rows]), targets[rows]) for rows in parts]
    weights = torch.zeros(linear.SLOTS, 2, device=DEVICE, requires_grad=True)
    bias = torch.zeros(2, device=DEVICE, requires_grad=True)

    def logits(slots: torch.Tensor, starts: torch.Tensor, norms: torch.Tensor) -> torch.Tensor:
        return embedding_bag(slots, weights, starts, mode="sum") / norms + bias

    optimizer = torch.optim.Adagrad([weights, bias], RATE, initial_accumulator_value=0.01)
    steps = batches * EPOCHS
    for step, (batch, wanted) in enumerate(steps):
        optimizer.param_groups[0]["lr"] = RATE * min(1, 2 * (1 - step / len(steps)))
        loss = binary_cross_entropy_with_logits(logits(*batch), wanted, reduction="sum")
        (loss + options.penalty / len(batches) * weights.square().sum()).backward()
        optimizer.step()
        optimizer.zero_grad()

    sentences = load_sentences(options.work)
    dev = logits(*batch_of(list(map(canonical, sentences.dev)))).detach().cpu().numpy()
    print(f"linear {options.penalty}, before shifts: {sentences.figures(dev)}")
    table, scales = rounded(weights.detach().cpu().numpy().T, 127)
    options.output.mkdir(exist_ok=True)
    np.save(options.output / linear.WEIGHTS, np.ascontiguousarray(table.T))
    shifted = bias.detach().cpu().numpy() + SHIFTS
    write_manifest(options.output, "linear", "en", scale=scales.tolist(), bias=shifted.tolist())


if __name__ == "__main__":
    main()
