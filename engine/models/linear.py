"""A linear model on hashed words and word pairs, worked out on bytes with no loop over words."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Ints, run_of_each
from engine.models import Scores, read_manifest
from engine.odds import chance_of

WEIGHTS = "weights.npy"
SLOTS = 2_000_000
_BATCH = 512
"""Sentences at a time: few enough for their arrays to stay in the processor's cache."""

_Hashes = NDArray[np.uint64]
_FIRST_BYTES = np.array([2 ** (8 * count) - 1 for count in range(9)], np.uint64)
_MIX = np.uint64(0x9E3779B97F4A7C15)
_START = "\0"


@dataclass(frozen=True)
class Features:
    slots: list[Ints]
    """For each kind of feature, the row of weights that each token uses."""
    edges: Ints
    """Where each sentence's tokens start, then where the last one's end."""

    @property
    def norms(self) -> Floats:
        """What each sentence's sum is divided by, so that length alone does not make it sure."""
        return np.sqrt(np.diff(self.edges))


def features(texts: Sequence[str]) -> Features:
    first_bytes, heads, tails = _tokens(texts)
    edges = np.append(np.flatnonzero(first_bytes == ord(_START)), len(heads))
    words = _mixed(_mixed(heads) + tails)
    # A sentence's start pairs with its length, and never with the sentence before.
    before = np.roll(words, 1)
    before[edges[:-1]] = np.minimum(np.diff(edges) // 3, 30)
    marks = np.cumsum(first_bytes == ord('"'))
    quoted = ((marks - marks[edges[:-1]][run_of_each(edges)]) & 1).astype(np.uint64)
    kinds = (
        words,
        _mixed(before) + words,
        (heads & _FIRST_BYTES[5]) + (quoted << np.uint64(40)),
        heads | ~_FIRST_BYTES[7],
    )
    return Features([_slots(kind) for kind in kinds], edges)


def _tokens(texts: Sequence[str]) -> tuple[NDArray[np.uint8], _Hashes, _Hashes]:
    """The first byte, first eight bytes and next eight bytes of each word or punctuation mark."""
    joined = "".join([_START + text.replace(_START, " ") for text in texts])
    encoded = joined.replace("—", "--").replace("–", "-").encode(errors="replace") + b" " * 16
    data = np.frombuffer(encoded, np.uint8)
    in_word = (data - np.uint8(ord("a")) < 26) | (data - np.uint8(ord("0")) < 10) | (data > 127)
    continues = in_word[1:] & in_word[:-1]
    visible = data != ord(" ")
    starts = np.flatnonzero(visible & np.append(True, ~continues))
    lengths = np.flatnonzero(visible & np.append(~continues, True)) + 1 - starts
    eight_bytes = np.ndarray(len(data) - 7, "<u8", encoded, strides=(1,))
    heads = eight_bytes[starts] & _FIRST_BYTES.take(lengths, mode="clip")
    tails = eight_bytes[starts + 8] & _FIRST_BYTES.take(lengths - 8, mode="clip")
    return data[starts], heads, tails


def _mixed(hashes: _Hashes) -> _Hashes:
    product: _Hashes = hashes * _MIX
    return product ^ (product >> np.uint64(32))


def _slots(hashes: _Hashes) -> Ints:
    half = np.uint64(32)
    return ((hashes * _MIX >> half) * np.uint64(SLOTS) >> half).view(np.int64)


@dataclass(frozen=True, eq=False)
class Linear:
    weights: NDArray[np.int8]
    """A row for each slot: anyone's opinion, and the author's. Whole numbers add up exactly."""
    scale: Sequence[float]
    bias: Sequence[float]

    def score(self, texts: Sequence[str]) -> Scores:
        sums = np.empty((len(texts), 2))
        for start in range(0, len(texts), _BATCH):
            found = features(texts[start : start + _BATCH])
            tokens = sum(self.weights.take(slots, axis=0).astype(np.int64) for slots in found.slots)
            totals = np.add.reduceat(tokens, found.edges[:-1])
            sums[start : start + _BATCH] = totals / found.norms[:, None]
        scores = chance_of(sums * self.scale + self.bias).astype(np.float32)
        return Scores(scores[:, 0].copy(), scores.min(axis=1), np.empty((len(texts), 0), np.int8))


def load(folder: Path) -> Linear:
    manifest = read_manifest(folder)
    return Linear(np.load(folder / WEIGHTS), manifest["scale"], manifest["bias"])
