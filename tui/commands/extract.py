import sys
from collections.abc import Generator
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Any

import click

from engine.settings import SPECS
from tui.choices import Choices
from tui.options import analysis_command, completing, corrections_option, rounds_option
from tui.terminal import note

FORMATS = ("text", "jsonl", "csv", "html")


@analysis_command("extract", *SPECS)
@click.option(
    "--format", type=click.Choice(FORMATS), help="By default text, or what --output ends in."
)
@click.option("--all", "everything", is_flag=True, help="Write every sentence, facts too.")
@click.option("--relevant", is_flag=True, help="Write every sentence on the topic, facts too.")
@click.option("--explain", is_flag=True, help="Add each sentence's clues and kept patterns.")
@click.option(
    "--by",
    metavar="document|folder|COLUMN",
    shell_complete=completing(("document", "folder")),
    help="Write each group's share of opinion.",
)
@click.option(
    "--keep",
    metavar="COLUMN",
    multiple=True,
    help="Repeat this column of the input beside each sentence; give it once for each.",
)
@click.option("--output", type=click.Path(path_type=Path), help="Write to this file.")
@rounds_option(0, "The bootstrap round behind --explain and --model bootstrap; by default 0.")
@corrections_option
def command(choices: Choices, **options: Any) -> int:
    """Write the opinions in files, folders or standard input."""
    return extract(choices, **options)


def extract(
    choices: Choices,
    format: str | None = None,
    everything: bool = False,
    relevant: bool = False,
    explain: bool = False,
    by: str | None = None,
    keep: tuple[str, ...] = (),
    output: Path | None = None,
    rounds: int = 0,
    corrections: bool = False,
) -> int:
    from engine.export.files import format_for
    from engine.export.formats import export
    from engine.export.records import Request, Scope, in_scope
    from engine.findings import Findings
    from engine.study import Needs
    from engine.views.shares import with_columns
    from tui.batch import Batch, stored_decisions

    settings, batch = choices.settings, Batch(choices)
    needs = Needs(settings, parses=explain or settings.model == "bootstrap")
    scope: Scope = "all" if everything else "relevant" if relevant else "opinions"
    request = Request(scope, explain, by, batch.is_piped, tuple(dict.fromkeys(keep)))
    format = format or (format_for(output, FORMATS) if output else "text")
    if keep and (by or format == "html"):
        raise click.UsageError("--keep is for sentences as text, JSONL or CSV, without --by")
    found_any = False

    def findings() -> Generator[Findings, None, None]:
        nonlocal found_any
        # Patterns, a topic's added words and corrections all depend on the whole input.
        at_once = needs.parses or settings.topic or corrections
        for evidence in [batch.gather(batch.read(), needs)] if at_once else batch.streamed(needs):
            decisions = stored_decisions(evidence.corpus, corrections)
            found = Findings(evidence, settings, decisions, rounds)
            found_any = found_any or bool(in_scope(found, scope).any())
            yield found

    with batch.output(output) as out, closing(findings()) as batches:
        first = next(batches)  # If nothing can be read, not even a header is written.
        on_topic = bool(settings.topic or first.corpus.topics)
        if relevant and not on_topic:
            raise click.UsageError("--relevant needs a --topic")
        export(out, format, with_columns(chain([first], batches), "--keep", keep), request)
    if not found_any and not by and sys.stderr.isatty():
        note(f"no {'sentence' if relevant else 'opinion'}{' on the topic' * on_topic} was found")
    return batch.status
