"""Fine-tune MiniLM on the labels, holding its vectors near the original's, and trim it to size."""

import re
from argparse import ArgumentParser
from pathlib import Path
from random import Random

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from torch.nn.functional import binary_cross_entropy_with_logits, cosine_similarity
from transformers import AutoTokenizer

from engine.arrays import Floats
from engine.canonical import canonical
from scripts.english_models.batches import Tokens, predict, tokenize, training_steps
from scripts.english_models.network import MINILM, Network
from scripts.english_models.pruning import Pruner
from scripts.english_models.sentences import load_sentences

WORKERS = 2
EPOCHS = 1.25
"""For each worker."""
BATCH = 32
RATE = 1e-4
DROPOUT = 0.05
VECTOR_WEIGHT = 1.0
PHRASES = 6000
KEPT = 0.85
"""The share of the layers' work that stays, which brings the model under 22 MB."""
PRUNING = (0.1, 0.4)
"""The part of training in which the model shrinks."""
PRUNE_EVERY = 20


def phrases(texts: list[str]) -> list[str]:
    """Runs of a few words, like the topics that users type. They teach only the vectors."""
    random = Random(0)
    made = []
    for text in random.choices(texts, k=PHRASES):
        words = re.findall(r"\w[\w'-]{2,}", text) or [text]
        start = random.randrange(len(words))
        made.append(" ".join(words[start : start + random.choice((1, 2, 2, 3, 4, 6))]))
    return made


def fit_judge(network: Network, vectors: Floats, targets: Floats) -> None:
    """Start from a head that already works, so that early steps do not wreck the layers."""
    for head, wanted in enumerate(targets.T):
        known = np.isfinite(wanted)
        fitted = LogisticRegression(C=0.01).fit(vectors[known], wanted[known] > 0.5)
        network.judge.weight.data[head] = torch.tensor(fitted.coef_[0])
        network.judge.bias.data[head] = float(fitted.intercept_[0])


def work(seed: int, network: Network, tokens: Tokens, targets: Floats, vectors: Floats) -> None:
    """Workers update the same weights with no lock. The first one also prunes."""
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    pruner = Pruner(network)
    budgets = (pruner.cost, pruner.cost * KEPT)
    steps = training_steps(network, tokens, epochs=EPOCHS, size=BATCH, rate=RATE, seed=seed)
    for step, (progress, rows) in enumerate(steps):
        outputs, wanted = network(tokens.of(rows)), torch.tensor(targets[rows])
        judging = binary_cross_entropy_with_logits(
            outputs[:, :2], wanted.nan_to_num(), wanted.isfinite().float(), reduction="sum"
        )
        drift = (1 - cosine_similarity(outputs[:, 2:], torch.tensor(vectors[rows]))).sum()
        ((judging + VECTOR_WEIGHT * drift) / BATCH).backward()
        pruner.observe()
        if seed == 0 and step % PRUNE_EVERY == 0:
            pruner.prune(float(np.interp(progress, PRUNING, budgets)))
            print(f"{progress:.0%}", end=" ", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, required=True)
    options = parser.parse_args()
    sentences = load_sentences(options.work)
    tokenizer = AutoTokenizer.from_pretrained(MINILM)
    texts = sentences.labelled + phrases(sentences.unlabelled)
    tokens = tokenize(tokenizer, list(map(canonical, texts)))
    targets = np.array(sentences.targets + [(None, None)] * PHRASES, np.float32)
    network = Network(DROPOUT).eval()
    originals = options.work / "vectors.npy"
    if not originals.exists():
        np.save(originals, predict(network, tokens)[:, 2:])
    vectors = np.load(originals).astype(np.float32)
    fit_judge(network, vectors, targets)
    network.share_memory()
    for layer in network.layers:
        layer.heads.share_memory_()
        layer.neurons.share_memory_()
    shared = (network, tokens, targets, vectors)
    torch.multiprocessing.start_processes(work, shared, WORKERS, start_method="fork")
    np.savez(options.work / "network.npz", **network.weights())


if __name__ == "__main__":
    main()
