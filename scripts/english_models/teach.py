"""Fine-tune one teacher, and have it score the corpus and its own share of variants."""

from argparse import ArgumentParser
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

from engine.canonical import canonical
from scripts.english_models import variants
from scripts.english_models.batches import (
    DEVICE,
    half_precision,
    on_device,
    predict,
    tokenize,
    training_steps,
)
from scripts.english_models.lessons import save_lessons
from scripts.english_models.sentences import Sentences, load_sentences
from scripts.english_models.student import MINILM

ROBERTA = "FacebookAI/roberta-large"
VARIANTS = 170_000
"""Of each kind."""
BATCH = 40
EPOCHS = 2
RATE = 1.5e-5


def fine_tuned(tokenizer: Any, sentences: Sentences, seed: int) -> Any:
    model = AutoModelForSequenceClassification.from_pretrained(ROBERTA, num_labels=2).to(DEVICE)
    tokens = tokenize(tokenizer, sentences.labelled)
    targets = np.array(sentences.targets, np.float32)
    for _, rows in training_steps(model, tokens, epochs=EPOCHS, size=BATCH, rate=RATE, seed=seed):
        wanted = on_device(targets[rows])
        with half_precision():
            logits = model(tokens.of(rows)).logits.float()
        losses = binary_cross_entropy_with_logits(logits, wanted.nan_to_num(), reduction="none")
        ((losses * wanted.isfinite()).sum() / BATCH).backward()
    return model


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--seed", type=int, required=True)
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    random = Random(options.seed)
    sentences = load_sentences(options.work)

    tokenizer = AutoTokenizer.from_pretrained(ROBERTA)
    teacher = fine_tuned(tokenizer, sentences, options.seed)
    dev = predict(lambda ids: teacher(ids).logits, tokenize(tokenizer, sentences.dev))
    print(f"teacher {options.seed}: {sentences.figures(dev)}", flush=True)

    # Labelled sentences are nearest to the texts that users bring, so they are varied most.
    sources = sentences.unlabelled + 2 * sentences.labelled
    texts = [
        *sentences.unlabelled,
        *dict.fromkeys(sentences.labelled),
        *variants.reworded(ROBERTA, random.choices(sources, k=VARIANTS), 2),
        *variants.recombined(random, sources, VARIANTS),
        *variants.phrases(random, sentences.unlabelled, VARIANTS // 3),
    ]
    pieces = AutoTokenizer.from_pretrained(MINILM)
    texts += sorted(word for word in pieces.get_vocab() if word.isalpha())
    logits = predict(lambda ids: teacher(ids).logits, tokenize(tokenizer, texts))

    texts = list(map(canonical, texts))
    tokens = tokenize(pieces, texts)
    minilm = AutoModel.from_pretrained(MINILM).to(DEVICE).eval()
    dev_tokens = tokenize(pieces, list(map(canonical, sentences.dev)))
    vectors, dev_vectors = (
        predict(lambda ids: minilm(ids)[0].mean(1), given) for given in (tokens, dev_tokens)
    )
    save_lessons(
        options.work / f"teacher-{options.seed}",
        texts,
        logits=logits,
        ids=tokens.ids,
        lengths=np.diff(tokens.edges),
        vectors=vectors,
        dev=np.hstack([dev, dev_vectors])[None],
    )


if __name__ == "__main__":
    main()
