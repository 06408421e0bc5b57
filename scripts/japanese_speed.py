"""Sentences per CPU second for our Japanese scores and patterns, and for stock `ja_ginza`.

OPENBLAS_NUM_THREADS=1 python -m scripts.japanese_speed --data DIR
"""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import click
import spacy

from engine.bootstrapping.matching import parse_sentences
from engine.canonical import canonical
from engine.languages import JAPANESE
from engine.models import load_model
from scripts.labelled_data import labelled_file


def ours(texts: Sequence[str]) -> None:
    plain = [canonical(text) for text in texts]
    load_model(JAPANESE.data / JAPANESE.models["regression"]).score(plain)
    parse_sentences(plain, JAPANESE)


def rate(work: Callable[[Sequence[str]], object], texts: Sequence[str]) -> float:
    work(texts[:5])  # Loading is not counted.
    start = time.process_time()
    work(texts)
    return len(texts) / (time.process_time() - start)


@click.command(help=__doc__)
@click.option("--data", type=click.Path(exists=True, path_type=Path), required=True)
def main(data: Path) -> None:
    passages = labelled_file(data / "dev" / "ja-knbc.jsonl")
    texts = [example.text for passage in passages for example in passage.examples]
    pipeline = spacy.load("ja_ginza")
    stock = rate(lambda batch: list(pipeline.pipe(batch)), texts)
    with pipeline.select_pipes(disable="ner"):
        lean = rate(lambda batch: list(pipeline.pipe(batch)), texts)
    own = rate(ours, texts)
    click.echo(f"subjtui: {own:.0f}/s")
    click.echo(f"ja_ginza: {stock:.0f}/s ({own / stock:.1f} times slower)")
    click.echo(f"ja_ginza without entities: {lean:.0f}/s ({own / lean:.1f} times slower)")


if __name__ == "__main__":
    main()
