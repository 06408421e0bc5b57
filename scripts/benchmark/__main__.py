"""python -m scripts.benchmark --data DIR --peers PYTHON [PART]..."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from scripts.benchmark import app, commands, features, models, readers
from scripts.benchmark.bench import Bench

PARTS = {
    "launch": app.launch,
    "encoder": models.encoder,
    "parser": models.parser,
    "japanese": models.japanese,
    "linear": commands.linear,
    "workers": commands.workers,
    "stream": commands.stream,
    "corpus": commands.corpus,
    "keys": app.keys,
    "readers": readers.readers,
    "features": features.features,
}


@click.command(help=__doc__)
@click.option("--data", type=click.Path(exists=True, path_type=Path), required=True)
@click.option("--peers", required=True, help="A Python with transformers, TextBlob and spaCy.")
@click.option("--keep", type=click.Path(path_type=Path), help="Keep inputs and the cache here.")
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(data: Path, peers: str, keep: Path | None, parts: tuple[str, ...]) -> None:
    with TemporaryDirectory() as scratch:
        folder = keep or Path(scratch)
        folder.mkdir(exist_ok=True)
        for kind in ("CACHE", "STATE", "CONFIG"):
            os.environ[f"XDG_{kind}_HOME"] = str(folder / kind.lower())
        os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
        for part in parts or PARTS:
            for line in PARTS[part](Bench(data, peers, folder)):
                click.echo(f"{part:9}{line}")


if __name__ == "__main__":
    main()
