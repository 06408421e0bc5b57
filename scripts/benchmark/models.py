"""Each model against its peers, on one core."""

from collections.abc import Iterator

from scripts.benchmark.bench import Bench


def encoder(bench: Bench) -> Iterator[str]:
    return _race(bench, "encoder", ["bert", "bert-batched"], bench.sentences(320))


def parser(bench: Bench) -> Iterator[str]:
    return _race(bench, "parser", ["en_core_web_sm"], bench.sentences(5000))


def japanese(bench: Bench) -> Iterator[str]:
    peers = ["ja_ginza", "ja_ginza-without-ner"]
    return _race(bench, "japanese", peers, bench.sentences(600, "ja"), elsewhere=False)


def _race(
    bench: Bench, contestant: str, peers: list[str], sentences: list[str], elsewhere: bool = True
) -> Iterator[str]:
    ours = bench.rate(contestant, sentences)
    for peer in peers:
        theirs = bench.rate(peer, sentences, elsewhere)
        yield f"{ours / theirs:.1f}× {peer} ({ours:,.0f} and {theirs:,.1f} sentences/s)"
