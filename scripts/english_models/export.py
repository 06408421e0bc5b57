"""Write the student as the folder that `engine.models.encoder` loads."""

import json
from argparse import ArgumentParser
from pathlib import Path

import numpy as np
import onnx
from transformers import AutoTokenizer

from engine.languages import ENGLISH
from engine.models import encoder, write_manifest
from scripts.english_models.graph import build
from scripts.english_models.student import MINILM

# The calibration, chosen on the development sets so that 0.5 suits both kinds of opinion.
MIX = ((1.0, 0.0), (0.4, 0.6))
"""The author's logit borrows from anyone's: a sure opinion with no other holder is the author's."""
SHIFTS = (-0.1, -0.9)
SCALE = 0.7
"""The teachers are surer than people's labels bear out."""


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--output", type=Path, default=ENGLISH.data / "encoder")
    options = parser.parse_args()
    weights = dict(np.load(options.work / "student.npz"))
    weights["judge.weight"] = (SCALE * np.dot(MIX, weights["judge.weight"])).astype(np.float32)
    shifted = np.dot(MIX, weights["judge.bias"]) + SHIFTS
    weights["judge.bias"] = (SCALE * shifted).astype(np.float32)
    options.output.mkdir(exist_ok=True)
    onnx.save(build(weights), options.output / encoder.GRAPH)
    tokenizer = json.loads(AutoTokenizer.from_pretrained(MINILM).backend_tokenizer.to_str())
    # With no added tokens, a sentence that mentions "[SEP]" is read as ordinary text.
    tokenizer |= {"padding": None, "truncation": None, "added_tokens": []}
    compact = json.dumps(tokenizer, ensure_ascii=False, separators=(",", ":"))
    (options.output / encoder.TOKENIZER).write_text(compact, encoding="utf-8")
    write_manifest(options.output, "encoder", "en")


if __name__ == "__main__":
    main()
