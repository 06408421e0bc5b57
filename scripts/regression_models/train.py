"""Train a language's shipped regression with the code behind `subjtui train`.

python -m scripts.regression_models.train ja --data DIR
"""

from pathlib import Path

import click

from engine.languages import LANGUAGES
from engine.models.training import train
from engine.settings import PUBLISHED
from scripts.regression_models.documents import split_documents

IMPORTANCE = {"jawikinews": 0.3, "aozora": 0.5}
"""By the start of a document's name. News is half of the Japanese labels, and mostly plain facts;
at full weight it makes the model miss the opinions in blogs."""


@click.command(help=__doc__)
@click.argument("code", type=click.Choice(list(LANGUAGES)))
@click.option("--data", type=click.Path(exists=True, path_type=Path), required=True)
def main(code: str, data: Path) -> None:
    language = LANGUAGES[code]
    documents, _ = split_documents(data, language)
    importance = {
        passage.document: share
        for passage in documents
        for prefix, share in IMPORTANCE.items()
        if passage.document.name.startswith(prefix)
    }
    folder = language.data / language.models["regression"]
    report = train(documents, folder, PUBLISHED["window"], importance)
    for notice in (data / "train").glob(f"{code}-*.LICENSE.txt"):
        (folder / notice.name).write_bytes(notice.read_bytes())
    click.echo(f"{report.documents} documents, {report.labels}")
    for whose, confusion in (("anyone", report.anyone), ("author", report.author)):
        measures = confusion.measures().items() if confusion else ()
        click.echo(f"{whose}: " + ", ".join(f"{name} {value:.1%}" for name, value in measures))


if __name__ == "__main__":
    main()
