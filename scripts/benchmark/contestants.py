"""Reads sentences as JSON, and prints how many a second the named contestant gets through.

It runs in the peers' environment too, so each contestant imports only what it needs.
"""

import json
import sys
import time
from collections.abc import Callable
from typing import Any

Work = Callable[[list[str]], Any]
CHUNK = 500
"""About what subjtui's workers get at a time."""
BERT_BATCH = 16


def ours(language: str, model: str, parses: bool) -> Work:
    from engine.languages import LANGUAGES
    from engine.work.jobs import Job, Parsing, scoring

    jobs: list[Job] = [scoring(LANGUAGES[language], model)] if model else []
    jobs += [Parsing(language)] * parses
    return lambda texts: [
        job.run(texts[n : n + CHUNK]) for n in range(0, len(texts), CHUNK) for job in jobs
    ]


def bert(batch_size: int) -> Work:
    """The head is untrained, which does not change its speed."""
    import torch
    import transformers

    torch.set_num_threads(1)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    classify = transformers.pipeline("text-classification", "google-bert/bert-base-uncased")
    return lambda texts: classify(sorted(texts, key=len), batch_size=batch_size, truncation=True)


def textblob() -> Work:
    from textblob import TextBlob

    return lambda texts: [TextBlob(text).subjectivity for text in texts]


def spacy_pipeline(name: str, *exclude: str) -> Work:
    import spacy

    pipeline = spacy.load(name, exclude=exclude)
    return lambda texts: list(pipeline.pipe(texts))


CONTESTANTS: dict[str, Callable[[], Work]] = {
    "encoder": lambda: ours("en", "encoder", parses=False),
    "parser": lambda: ours("en", "", parses=True),
    "japanese": lambda: ours("ja", "regression", parses=True),
    "bert": lambda: bert(1),
    "bert-batched": lambda: bert(BERT_BATCH),
    "textblob": textblob,
    "en_core_web_sm": lambda: spacy_pipeline("en_core_web_sm", "ner"),
    "ja_ginza": lambda: spacy_pipeline("ja_ginza"),
    "ja_ginza-without-ner": lambda: spacy_pipeline("ja_ginza", "ner"),
}

if __name__ == "__main__":
    sentences, work = json.load(sys.stdin), CONTESTANTS[sys.argv[1]]()
    work(sentences[:3])
    start = time.perf_counter()
    work(sentences)
    print(len(sentences) / (time.perf_counter() - start))
