"""Every match of one pattern, in reading order or grouped by what fills its slot."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from engine.findings import Findings
from engine.views.marks import ParsedSentence, PatternMark


class Occurrence(NamedTuple):
    sentence: int
    position: int
    """Which of the sentence's matches it is."""

    def mark(self, findings: Findings) -> PatternMark:
        return ParsedSentence(findings, self.sentence).match(self.position)


def occurrences(findings: Findings, pattern: int) -> list[Occurrence]:
    incidence = findings.incidence
    matches = np.flatnonzero(incidence.match_pattern == pattern)
    sentences = incidence.match_edges.searchsorted(matches, side="right") - 1
    positions = matches - incidence.match_edges[sentences]
    return list(map(Occurrence, sentences.tolist(), positions.tolist()))


def fillers(findings: Findings, pattern: int) -> list[tuple[str, list[Occurrence]]]:
    """Who accuses, or what is condemned: the commonest first."""
    groups = defaultdict(list)
    for found in occurrences(findings, pattern):
        groups[ParsedSentence(findings, found.sentence).filler(found.position)].append(found)
    return sorted(groups.items(), key=lambda group: -len(group[1]))
