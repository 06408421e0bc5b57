"""Token ids in batches of one length, which need no padding and no attention mask."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
import torch

from engine.arrays import Floats, Ints, edges_of
from engine.models.encoder import PIECE

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
INFERENCE_BATCH = 1024

# cuDNN's attention makes a new plan for every length, which costs more than it saves.
torch.backends.cuda.enable_cudnn_sdp(False)


@dataclass(frozen=True)
class Tokens:
    ids: Ints
    edges: Ints

    def batches(self, size: int, random: np.random.Generator | None = None) -> list[Ints]:
        """The rows of each batch, shuffled if there is a source of randomness."""
        lengths = np.diff(self.edges)
        ties = random.random(len(lengths)) if random else 0
        order = np.argsort(lengths + ties, kind="stable")
        runs = np.split(order, np.flatnonzero(np.diff(lengths[order])) + 1)
        found: list[Ints] = [
            rows for run in runs for rows in np.array_split(run, -(-len(run) // size))
        ]
        return [found[at] for at in random.permutation(len(found))] if random else found

    def of(self, rows: Ints) -> torch.Tensor:
        length = self.edges[rows[0] + 1] - self.edges[rows[0]]
        return on_device(self.ids[self.edges[rows, None] + np.arange(length)].astype(np.int64))


def on_device(array: Ints | Floats) -> torch.Tensor:
    return torch.from_numpy(array).to(DEVICE, non_blocking=True)


def tokenize(tokenizer: Any, texts: Sequence[str]) -> Tokens:
    backend = tokenizer.backend_tokenizer
    backend.no_padding()
    backend.enable_truncation(PIECE)
    rows = [encoding.ids for encoding in backend.encode_batch_fast(texts)]
    return Tokens(np.fromiter(chain.from_iterable(rows), np.int32), edges_of(list(map(len, rows))))


def half_precision() -> Any:
    return torch.autocast(DEVICE, torch.bfloat16, enabled=DEVICE == "cuda")


def predict(model: Callable[[torch.Tensor], torch.Tensor], tokens: Tokens) -> Floats:
    """The model's row for each sentence, in their order."""
    batches = tokens.batches(INFERENCE_BATCH)
    with torch.no_grad(), half_precision():
        rows = torch.cat([model(tokens.of(batch)).half() for batch in batches])
    return np.asarray(rows.cpu().numpy()[np.argsort(np.concatenate(batches))])


def training_steps(
    model: torch.nn.Module, tokens: Tokens, *, epochs: float, size: int, rate: float, seed: int
) -> Iterator[tuple[float, Ints]]:
    """The progress and rows of each step. The caller computes gradients, and this applies them."""
    random = np.random.default_rng(seed)
    shuffles = [tokens.batches(size, random) for _ in range(int(np.ceil(epochs)))]
    batches = list(chain.from_iterable(shuffles))[: round(epochs * len(shuffles[0]))]
    optimizer = torch.optim.AdamW(model.parameters(), rate, betas=(0.9, 0.98), fused=True)
    model.train()
    for step, rows in enumerate(batches):
        progress = (step + 0.5) / len(batches)
        yield progress, rows
        optimizer.param_groups[0]["lr"] = rate * min(progress / 0.06, (1 - progress) / 0.94)
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
    model.eval()
