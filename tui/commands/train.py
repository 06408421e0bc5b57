from pathlib import Path

import click

from tui.choices import Choices
from tui.options import analysis_command


@analysis_command("train", "window", workers=False)
@click.option(
    "--output",
    type=click.Path(path_type=Path),
    required=True,
    metavar="DIR",
    help="The folder to write the model to, for --model DIR.",
)
def command(choices: Choices, output: Path) -> int:
    """Fit the poster's function F to labelled files, and score it by cross-validation."""
    from engine.evaluation.training_text import as_text
    from tui.batch import Batch

    batch = Batch(choices, labelled=True)
    passages = [passage for passage in batch.passages() if passage]
    if batch.status:  # A model of a part of the input would pass for a model of the whole.
        return batch.status

    from engine.models.training import train

    print(*as_text(train(passages, output, choices.settings.window), output), sep="\n")
    return 0
