import json

import click
from click.core import ParameterSource

from engine.settings import SPECS
from tui.choices import Choices
from tui.options import analysis_command, corrections_option, rounds_option


@analysis_command("evaluate", *SPECS)
@click.option("--format", type=click.Choice(("text", "json")), default="text", show_default=True)
@click.option("--errors", is_flag=True, help="List the wrongly judged sentences, surest first.")
@rounds_option(
    None,
    "The last round of the table, and the one behind the patterns' table and --model bootstrap; "
    "by default every round, and round 0.",
)
@corrections_option
def command(
    choices: Choices, format: str, errors: bool, rounds: int | None, corrections: bool
) -> int:
    """Measure the judgements against labelled files.

    Sentences without a label do not count, but they do take part in the bootstrap.
    """
    from engine.evaluation.report import evaluate
    from engine.evaluation.tasks import needs_of
    from engine.evaluation.text import as_text
    from engine.findings import LAST_ROUND, Findings
    from tui.batch import Batch, stored_decisions

    settings, batch = choices.settings, Batch(choices, labelled=True)
    study = batch.read()
    if batch.status:  # Figures for a part of the input could be taken for those of the whole.
        return batch.status
    evidence = batch.gather(study, needs_of(study.evidence().corpus, settings))
    decisions = stored_decisions(evidence.corpus, corrections)
    whose = click.get_current_context().get_parameter_source("whose")
    report = evaluate(
        Findings(evidence, settings, decisions, rounds or 0),
        whose_is_chosen=whose is ParameterSource.COMMANDLINE,
        last_round=LAST_ROUND if rounds is None else rounds,
        errors=errors,
    )
    lines = as_text(report) if format == "text" else [json.dumps(report, indent=2)]
    print(*lines, sep="\n")
    return 0
