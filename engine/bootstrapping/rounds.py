"""The loop: patterns label sentences, and sentences teach patterns."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.arrays import Bools, Floats, Ints
from engine.bootstrapping.counts import Counts
from engine.bootstrapping.high_precision import hp_subj_with_patterns
from engine.bootstrapping.incidence import Incidence
from engine.bootstrapping.seeds import Seeds, Source
from engine.bootstrapping.training_set import TrainingSet, shuffled

if TYPE_CHECKING:
    from scipy.sparse import csr_array

NEVER = -1
STRONGEST = (10, 1.0)
"""θ1 and θ2 of the patterns that join HP-Subj."""
LEANS_SUBJECTIVE = (0.77, 0.69, 0.62)
"""How far a sentence must lean before patterns may label it, from round 1 on.

The surest go first, so each step trades precision for recall, and the last score ends the trade.
"""
ODDS_PER_CLUE = 1.6
"""What each strong clue, up to three, makes of the model's odds. One is the norm."""


@dataclass(frozen=True, eq=False)
class Start:
    """All that the loop takes from the documents. No threshold or pattern decision changes it."""

    incidence: Incidence
    seeds: Seeds
    training: TrainingSet
    strong_clues: Ints
    scores: Floats | None
    """The model's, which keep the loop from drifting. The paper has none."""

    @cached_property
    def leaning(self) -> Floats | None:
        """The model's scores, tempered by the clues, which make other mistakes than it does."""
        if self.scores is None:
            return None
        chance = self.scores.clip(0, 1)
        raised = chance * ODDS_PER_CLUE ** (np.minimum(self.strong_clues, 3) - 1)
        return raised / (raised + 1 - chance)

    @cached_property
    def is_subjective(self) -> Bools:
        return _changed(np.zeros(self.incidence.size, bool), self.seeds.subjective, True)

    @cached_property
    def candidates(self) -> Ints:
        """The only sentences that a round could ever label."""
        unlabelled = self.seeds.source == Source.NONE
        if self.leaning is not None:
            unlabelled &= self.leaning >= LEANS_SUBJECTIVE[-1]
        return np.flatnonzero(unlabelled)

    @cached_property
    def _candidates_by_pattern(self) -> csr_array:
        return self.incidence.matrix[self.candidates].T.tocsr()

    def matched(self, patterns: Bools) -> tuple[Ints, Ints]:
        """The candidates that hold any of these patterns, and how many matches each has."""
        places = self._candidates_by_pattern[np.flatnonzero(patterns)].indices
        matches = np.bincount(places, minlength=len(self.candidates))
        found = np.flatnonzero(matches > 0)
        return self.candidates[found], matches[found]


@dataclass(frozen=True)
class Rules:
    min_freq: int
    min_prob: float
    pinned: frozenset[str] = frozenset()
    rejected: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False)
class Round:
    number: int
    source: Ints
    labelled_in: Ints
    """For each parsed sentence, the round that labelled it, or `NEVER`."""
    subjective: Bools
    training: TrainingSet
    kept: Bools
    first_kept_in: Ints
    """For each pattern, the first round that kept it, or `NEVER`."""

    @property
    def counts(self) -> Counts:
        return self.training.counts

    @property
    def objective(self) -> Bools:
        return (self.labelled_in != NEVER) & ~self.subjective

    @property
    def new_sentences(self) -> Ints:
        return np.flatnonzero(self.labelled_in == self.number)

    @property
    def new_patterns(self) -> Ints:
        return np.flatnonzero(self.first_kept_in == self.number)


def first_round(start: Start, rules: Rules) -> Round:
    kept = _select(start, rules, start.training.counts, rules.min_freq, rules.min_prob)
    return Round(
        number=0,
        source=start.seeds.source,
        labelled_in=_zero_or_never(start.seeds.source != 0),
        subjective=start.is_subjective,
        training=start.training,
        kept=kept,
        first_kept_in=_zero_or_never(kept),
    )


def _zero_or_never(from_the_start: Bools) -> Ints:
    return np.multiply(~from_the_start, NEVER, dtype=np.int16)


def can_go_on(start: Start, rules: Rules, last: Round) -> bool:
    """Quicker than working out the round that would follow."""
    return bool(len(_by_kept_patterns(start, last)) or len(_by_hp_subj(start, rules, last)))


def next_round(start: Start, rules: Rules, last: Round) -> Round | None:
    """None once no sentence can be added, after which nothing would change again."""
    offers = np.zeros_like(last.source)
    offers[_by_kept_patterns(start, last)] = Source.PATTERN
    offers[_by_hp_subj(start, rules, last)] = Source.HP_SUBJ_PATTERNS
    added = np.flatnonzero(offers != 0)
    if not len(added):
        return None
    if start.leaning is not None:
        leaning = start.leaning[added]
        added = added[leaning >= _least_score(last.number, leaning.max())]

    number = last.number + 1
    training = last.training.with_subjective(shuffled(added), start.incidence)
    kept = _select(start, rules, training.counts, rules.min_freq, rules.min_prob)
    return Round(
        number=number,
        source=_changed(last.source, added, offers[added]),
        labelled_in=_changed(last.labelled_in, added, number),
        subjective=_changed(last.subjective, added, True),
        training=training,
        kept=kept,
        first_kept_in=_changed(last.first_kept_in, kept & (last.first_kept_in == NEVER), number),
    )


def _by_kept_patterns(start: Start, last: Round) -> Ints:
    """The first feedback path: the unlabelled candidates that hold a kept pattern."""
    sentences, _ = start.matched(last.kept)
    return sentences[last.labelled_in[sentences] == NEVER]


def _by_hp_subj(start: Start, rules: Rules, last: Round) -> Ints:
    """The second: those that HP-Subj labels, now that the strongest patterns are clues."""
    sentences, matches = start.matched(_select(start, rules, last.counts, *STRONGEST))
    found = hp_subj_with_patterns(start.strong_clues[sentences], matches)
    return sentences[found & (last.labelled_in[sentences] == NEVER)]


def _changed(array: NDArray[Any], where: Ints | Bools, values: ArrayLike) -> NDArray[Any]:
    copy = array.copy()
    copy[where] = values
    return copy


def why_stopped(last: Round) -> str:
    if last.kept.any():
        if (last.labelled_in != NEVER).all():
            return "every sentence has a label"
        return "the kept patterns can label no more sentences"
    if not last.counts.frequency.any() and not last.training.size:
        return "there are not both subjective and objective seeds to count patterns on"
    return "no pattern reaches both θ1 and θ2"


def _least_score(rounds_done: int, best: float) -> float:
    """A step that would let no sentence in is skipped."""
    steps = LEANS_SUBJECTIVE[rounds_done:]
    return next((least for least in steps if best >= least), LEANS_SUBJECTIVE[-1])


def _select(start: Start, rules: Rules, counts: Counts, min_freq: int, min_prob: float) -> Bools:
    selected = counts.select(min_freq, min_prob) | start.incidence.mask_of(rules.pinned)
    return selected & ~start.incidence.mask_of(rules.rejected)


class Loop:
    """The rounds from one start under one set of rules, each worked out when first asked for."""

    def __init__(self, start: Start, rules: Rules) -> None:
        self.start, self.rules = start, rules
        self._rounds = [first_round(start, rules)]
        self._stopped = False

    def up_to(self, number: int) -> list[Round]:
        """Rounds 0 to `number`, or as many as there are."""
        while len(self._rounds) <= number and not self._stopped:
            if following := next_round(self.start, self.rules, self._rounds[-1]):
                self._rounds.append(following)
            else:
                self._stopped = True
        return self._rounds[: number + 1]
