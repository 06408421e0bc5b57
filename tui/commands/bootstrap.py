from contextlib import ExitStack
from pathlib import Path

import click

from tui.options import BOOTSTRAP, Choices, analysis_command, corrections_option, rounds_option
from tui.terminal import note


@analysis_command("bootstrap", "model", *BOOTSTRAP, "paper")
@rounds_option(None, "Stop after this round; by default, when a round adds nothing.")
@click.option(
    "--output",
    type=click.Path(path_type=Path),
    help="Write the kept patterns here, not to standard output: as TSV, or if the name ends in "
    ".json, for spaCy's DependencyMatcher.",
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
    from engine.export.jsonl import write_jsonl
    from engine.export.records import bootstrap_records
    from engine.findings import LAST_ROUND, Findings
    from engine.study import Needs
    from tui.batch import Batch, stored_decisions

    settings, batch = choices.settings, Batch(choices)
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
        as_json = output and output.suffix.lower() == ".json"
        (patterns.as_dependency_matcher if as_json else patterns.as_tsv)(patterns_out, findings)
        if sentences_out:
            write_jsonl(sentences_out, bootstrap_records(findings))
    return batch.status
