"""Print the figures of a language's shipped regression, on documents that it never trained on.

python -m scripts.regression_models.measure ja --data DIR
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
import numpy as np

from engine.arrays import Bools
from engine.canonical import canonical
from engine.corpus import corpus_from
from engine.documents import LABELS, Passage
from engine.evaluation.confusion import Confusion
from engine.languages import LANGUAGES
from engine.models import SentenceModel, load_model
from engine.settings import Settings
from engine.sliding_window.opinion import Judgement, judge, window_scores
from scripts.labelled_data import labelled_file
from scripts.regression_models.documents import as_documents, split_documents


def report(documents: Sequence[Passage], model: SentenceModel) -> None:
    corpus = corpus_from(documents)
    labelled = np.array([sentence.label is not None for sentence in corpus.sentences])
    given = np.array([sentence.label for sentence in corpus.sentences if sentence.label])
    scores = model.score([canonical(sentence.text) for sentence in corpus.sentences])
    opinion, author = np.where(labelled, [scores.opinion, scores.author], np.nan)
    three_class = bool(np.isin(given, LABELS).all())
    truth = ~np.isin(given, ("fact", "obj"))

    def judged(**chosen: Any) -> Judgement:
        settings = Settings(whose="anyone" if three_class else "author", **chosen)
        return judge(window_scores(corpus, opinion, author, settings), settings, {})

    def row(name: str, answers: Bools) -> None:
        found = Confusion.of(truth, answers)
        click.echo(
            f"  {name:<20} P {found.precision:6.1%}  R {found.recall:6.1%}  F {found.f:6.1%}"
            f"  accuracy {found.accuracy:6.1%}  macro-F1 {found.macro_f1:.2f}"
        )

    row("default", judged().selected[labelled])
    for window in range(1, 6):
        row(f"--paper --window {window}", judged(paper=True, window=window).selected[labelled])
    row("all yes", np.ones(len(given), bool))
    if three_class:
        answers = np.array(LABELS)[judged().labels[labelled]]
        for label in LABELS:
            f = Confusion.of(given == label, answers == label).f
            click.echo(f"  {label:<20} F {f:6.1%} on {(given == label).sum()} sentences")


@click.command(help=__doc__)
@click.argument("code", type=click.Choice(list(LANGUAGES)))
@click.option("--data", type=click.Path(exists=True, path_type=Path), required=True)
def main(code: str, data: Path) -> None:
    language = LANGUAGES[code]
    model = load_model(language.data / language.models["regression"])
    development = {
        f"dev/{path.name}": as_documents(labelled_file(path), language)
        for path in sorted((data / "dev").glob(f"{code}-*.jsonl"))
    }
    for name, documents in (development | split_documents(data, language)[1]).items():
        click.echo(f"{name}: {len(documents)} documents")
        report(documents, model)


if __name__ == "__main__":
    main()
