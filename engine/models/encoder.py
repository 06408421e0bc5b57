"""A small transformer in ONNX Runtime: both scores and a vector from one pass over a sentence."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from engine.arrays import Floats
from engine.models import Scores

# ONNX Runtime reports to its maker unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime

GRAPH = "encoder.onnx"
TOKENIZER = "tokenizer.json"
PIECE = 128
"""The most tokens read in one pass, counting the two that mark its ends."""


class Encoder:
    """It keeps nothing between calls, so threads may share it."""

    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        # The graph is stored fused, and looking for more to fuse would delay the first screen.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        # A plan for each sentence length would be kept for ever.
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(
            folder / GRAPH, options, providers=["CPUExecutionProvider"]
        )
        self._tokenizer = Tokenizer.from_file(folder / TOKENIZER).compile()
        self._width: int = self._session.get_outputs()[1].shape[-1]

    def score(self, texts: Sequence[str]) -> Scores:
        scores = np.zeros((2, len(texts)), np.float32)
        vectors = np.zeros((len(texts), self._width), np.int8)
        # One at a time: activations are rounded to the range of whatever shares a call.
        for row, text in enumerate(texts):
            ids = self._tokenizer.encode(text.encode(errors="replace").decode()).ids
            if len(ids) > 2:
                scores[:, row], vector = self._read(ids)
                vectors[row] = np.rint(vector * (127 / np.abs(vector).max()))
        scores *= [any(map(str.isalpha, text)) for text in texts]  # A lone "!" is no opinion.
        return Scores(scores[0], scores.min(axis=0), vectors)

    def _read(self, ids: list[int]) -> Sequence[Floats]:
        """A long sentence is as opinionated as its most opinionated piece."""
        if len(ids) <= PIECE:
            scores, vector = self._session.run(None, {"ids": np.array([ids], np.int64)})
            return scores[0], vector[0]
        first, *words, last = ids
        pieces = np.array_split(words, -(-len(words) // (PIECE - 2)))
        scores, vectors = zip(*(self._read([first, *piece, last]) for piece in pieces), strict=True)
        return np.max(scores, axis=0), np.mean(vectors, axis=0)


def load(folder: Path) -> Encoder:
    return Encoder(folder)
