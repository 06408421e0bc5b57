"""Every match of one pattern, in reading order or grouped by what fills its slot."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from engine.arrays import Ints
from engine.findings import Findings
from engine.views.marks import ParsedSentence, PatternMark


class Occurrence(NamedTuple):
    sentence: int
    position: int
    """Which of the sentence's matches it is."""

    def mark(self, findings: Findings) -> PatternMark:
        return ParsedSentence(findings, self.sentence).match(self.position)


def occurrences(findings: Findings, pattern: int) -> Ints:
    """The pattern's matches, as rows of the corpus's."""
    return np.flatnonzero(findings.incidence.match_pattern == pattern)


def locate(findings: Findings, match: int) -> Occurrence:
    edges = findings.incidence.match_edges
    sentence = int(edges.searchsorted(match, side="right")) - 1
    return Occurrence(sentence, int(match - edges[sentence]))


def fillers(findings: Findings, pattern: int) -> list[tuple[str, list[int]]]:
    """Who accuses, or what is condemned, each with its matches: the commonest first."""
    groups = defaultdict(list)
    for match in occurrences(findings, pattern).tolist():
        sentence, position = locate(findings, match)
        groups[ParsedSentence(findings, sentence).filler(position)].append(match)
    return sorted(groups.items(), key=lambda group: -len(group[1]))
