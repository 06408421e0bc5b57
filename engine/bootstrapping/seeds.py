"""Round 0: the labels that the loop starts from."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.bootstrapping.high_precision import hp_obj, hp_subj, surest
from engine.bootstrapping.training_set import shuffled
from engine.documents import Label


class Source(IntEnum):
    """What gave a sentence its label."""

    NONE = 0
    MODEL = 1
    HP_SUBJ = 2
    HP_OBJ = 3
    CORRECTION = 4
    PATTERN = 5
    HP_SUBJ_PATTERNS = 6

    @property
    def title(self) -> str:
        return self.name.lower().replace("_", "-")


@dataclass(frozen=True, eq=False)
class Seeds:
    subjective: Ints
    objective: Ints
    """Sentence numbers, in the order in which they enter the training set."""
    source: Ints
    """A `Source` for every parsed sentence."""


def model_seeds(scores: Floats, corrections: Mapping[int, Label]) -> Seeds:
    subjective, objective = surest(scores)
    return _seeds(subjective, (subjective | objective) * Source.MODEL, corrections)


def clue_seeds(strong: Ints, weak: Ints, edges: Ints, corrections: Mapping[int, Label]) -> Seeds:
    subjective, objective = hp_subj(strong), hp_obj(strong, weak, edges)
    return _seeds(subjective, subjective * Source.HP_SUBJ + objective * Source.HP_OBJ, corrections)


def _seeds(subjective: Bools, source: Ints, corrections: Mapping[int, Label]) -> Seeds:
    for sentence, label in sorted(corrections.items()):
        if sentence < len(source):
            subjective[sentence], source[sentence] = label != "fact", Source.CORRECTION
    seeds = shuffled(np.flatnonzero(source))
    corrected = source[seeds] == Source.CORRECTION
    seeds = np.concatenate([seeds[corrected], seeds[~corrected]])
    return Seeds(seeds[subjective[seeds]], seeds[~subjective[seeds]], source.astype(np.int8))
