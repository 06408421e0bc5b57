"""What a teacher leaves for students: texts, with its logits and the original MiniLM's vectors."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray


def save_lessons(folder: Path, texts: list[str], **arrays: NDArray[Any]) -> None:
    folder.mkdir(exist_ok=True)
    (folder / "texts.json").write_text(json.dumps(texts), encoding="utf-8")
    for name, array in arrays.items():
        np.save(folder / f"{name}.npy", array)


def lesson_texts(work: Path) -> list[str]:
    """Every teacher's canonical texts, in the order of `lesson_array`."""
    paths = sorted(work.glob("teacher-*/texts.json"))
    return [text for path in paths for text in json.loads(path.read_bytes())]


def lesson_array(work: Path, name: str) -> NDArray[Any]:
    return np.concatenate([np.load(path) for path in sorted(work.glob(f"teacher-*/{name}.npy"))])
