"""Whole commands, from launch to exit."""

import json
from collections.abc import Iterator

from scripts.benchmark.bench import Bench, subjtui

MANY = 100_000


def linear(bench: Bench) -> Iterator[str]:
    arguments = "--model", "linear", "--format", "jsonl", "--all", "--no-cache", "--jobs", 1
    ours = MANY / subjtui("extract", bench.text_file(MANY), *arguments).seconds
    theirs = bench.rate("textblob", bench.sentences(MANY), peer=True)
    yield f"{ours / theirs:.1f}× TextBlob ({ours:,.0f} and {theirs:,.0f} sentences/s)"


def workers(bench: Bench) -> Iterator[str]:
    for count in (10_000, 40_000):
        command = "extract", bench.text_file(count), "--no-cache", "--jobs"
        one, two = (subjtui(*command, jobs).seconds for jobs in (1, 2))
        yield f"{one / two:.2f}× with two workers on {count:,} ({one:.1f} and {two:.1f} s)"


def stream(bench: Bench) -> Iterator[str]:
    # The corpus quotes a few foreign sentences, which would be refused as documents of their own.
    options = "--model", "linear", "--language", "en", "--no-cache", "--jobs", 1
    for count in (MANY // 10, MANY, 5 * MANY):
        records = (json.dumps({"id": n, "text": t}) for n, t in enumerate(bench.sentences(count)))
        path = bench.write("stream.jsonl", "\n".join(records))
        run = subjtui("extract", path, *options)
        yield f"{count:,} documents: {run.megabytes:.0f} MB, {run.seconds:.1f} s"


def corpus(bench: Bench) -> Iterator[str]:
    subjtui("cache", "--clear")
    first, again = (subjtui("bootstrap", bench.corpus) for _ in range(2))
    gain = first.seconds / again.seconds
    yield f"{gain:.0f}× the second time ({first.seconds:.0f} and {again.seconds:.1f} s)"
    tenfold = subjtui("bootstrap", *bench.copies_of_corpus(10))
    yield f"peak {first.megabytes:.0f} MB; on ten copies, {tenfold.megabytes:,.0f} MB"
