"""Riloff and Wiebe's tables: the seeds, the patterns by θ1 and θ2, and the rounds."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from engine.arrays import Bools
from engine.bootstrapping.high_precision import hp_obj, hp_subj, hp_subj_with_patterns, surest
from engine.bootstrapping.rounds import STRONGEST
from engine.evaluation.confusion import share
from engine.evaluation.gold import Gold
from engine.export.records import Record
from engine.findings import Findings

MIN_FREQS = (2, 5, 10, 20)
MIN_PROBS = (0.6, 0.7, 0.8, 0.9, 0.95, 1.0)


def high_precision_table(findings: Findings, gold: Gold) -> Iterator[Record]:
    """An objective classifier is measured on how well it finds what is not an opinion."""
    incidence, settings = findings.incidence, findings.settings
    strong, weak = incidence.clue_counts(settings.clues)
    strongest = findings.rounds[0].counts.select(*STRONGEST)
    patterns = incidence.matrix @ strongest
    classifiers = [
        ("HP-Subj", gold, hp_subj(strong)),
        ("HP-Subj with patterns", gold, hp_subj_with_patterns(strong, patterns)),
        ("HP-Obj", gold.opposite(), hp_obj(strong, weak, findings.corpus.edges)),
    ]
    if settings.seeds == "model":
        sure = surest(findings.evidence.scores_of(settings.sentence_model).opinion)
        classifiers += [("model, subjective", gold, sure[0])]
        classifiers += [("model, objective", gold.opposite(), sure[1])]
    for name, sought, found in classifiers:
        yield {"classifier": name, **_finding(sought, found)}


def pattern_grid(findings: Findings, gold: Gold) -> Iterator[Record]:
    """The paper's Figure 4, on the counts of the current round.

    Precision is the share of the kept patterns' instances that lie in opinions, and recall the
    share of opinions that hold an instance.
    """
    settings, counts = findings.settings, findings.round.counts
    labelled = np.flatnonzero(gold.known)
    yes, rows = gold.yes[labelled], findings.incidence.matrix[labelled]
    cells = [
        (min_freq, min_prob)
        for min_freq in sorted({*MIN_FREQS, settings.min_freq})
        for min_prob in sorted({*MIN_PROBS, settings.min_prob})
    ]
    for min_freq, min_prob in cells:
        patterns = counts.select(min_freq, min_prob)
        instances = rows @ patterns
        yield {
            "min_freq": min_freq,
            "min_prob": min_prob,
            "patterns": int(patterns.sum()),
            "instances": int(instances.sum()),
            "precision": share(instances[yes].sum(), instances.sum()),
            "recall": share(int(np.count_nonzero(instances[yes])), yes.sum()),
        }


def rounds_table(findings: Findings, gold: Gold, last_round: int) -> Iterator[Record]:
    """The subjective labels after each round."""
    for step in replace(findings, wanted_round=last_round).rounds:
        figures = _finding(gold, step.subjective)
        yield {"round": step.number, "patterns": int(step.kept.sum()), **figures}


def _finding(sought: Gold, found: Bools) -> Record:
    confusion = sought.against(found)
    return {
        "sentences": confusion.true_yes + confusion.false_yes,
        "precision": confusion.precision,
        "recall": confusion.recall,
        "f": confusion.f,
    }
