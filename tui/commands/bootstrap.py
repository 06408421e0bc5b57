from contextlib import ExitStack
from pathlib import Path

import click

from tui.choices import Choices
from tui.options import BOOTSTRAP, analysis_command, corrections_option, rounds_option
from tui.terminal import note


@analysis_command("bootstrap", "model", *BOOTSTRAP, "paper")
@rounds_option(None, "Stop after this round; by default, when a round adds nothing.")
@click.option(
    "--output",
    type=click.Path(path_type=Path),
    help="Write the kept patterns here, not to standard output: as TSV, as .csv, or as .json "
    "for spaCy's DependencyMatcher.",
)
@click.option(
    "--sentences", type=click.Path(path_type=Path), help="Write every sentence's label, as JSONL."
)
@corrections_option
def command(
    choices: Choices,
    rounds: int | None,
    output: Path | None,
    sentences: Path | None,
    corrections: bool,
) -> int:
    """Learn which patterns carry opinion in your documents."""
    from engine.export import patterns
    from engine.export.files import format_for
    from engine.export.jsonl import write_jsonl
    from engine.export.records import bootstrap_records
    from engine.findings import LAST_ROUND, Findings
    from engine.study import Needs
    from tui.batch import Batch, stored_decisions

    settings, batch = choices.settings, Batch(choices)
    write_patterns = patterns.WRITERS[format_for(output or Path(), list(patterns.WRITERS))]
    format_for(sentences or Path(), ["jsonl"])
    with ExitStack() as files:
        patterns_out = files.enter_context(batch.output(output))
        sentences_out = files.enter_context(batch.output(sentences)) if sentences else None
        needs = Needs(settings, scores=settings.bootstrap_uses_model, parses=True)
        evidence = batch.gather(batch.read(keeps_vectors=False), needs)
        decisions = stored_decisions(evidence.corpus, corrections)
        findings = Findings(evidence, settings, decisions, LAST_ROUND if rounds is None else rounds)
        for step in findings.rounds:
            note(
                f"round {step.number}: {step.subjective.sum():,} subjective and "
                f"{step.objective.sum():,} objective of {len(evidence.corpus):,} sentences, "
                f"{step.kept.sum():,} patterns kept"
            )
        note(f"stopped: {findings.stopped or 'the last round asked for is done'}")
        write_patterns(patterns_out, findings)
        if sentences_out:
            write_jsonl(sentences_out, bootstrap_records(findings))
    return batch.status
