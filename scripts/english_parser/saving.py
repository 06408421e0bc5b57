"""Writing the student as a spaCy pipeline, without the words that it met in training."""

import json
from collections.abc import Mapping
from pathlib import Path

import spacy
from spacy.language import Language

from engine.languages.english import lemmas


def save(student: Language, edits: Mapping[str, Mapping[str, lemmas.Edit]], folder: Path) -> None:
    student.meta.update(name="subjtui_parser", license="MIT")
    student.to_disk(folder, exclude=["vocab"])
    vocab = spacy.blank("en").vocab
    for tag in edits:
        vocab.strings.add(tag)
    vocab.to_disk(folder / "vocab")
    (folder / lemmas.FILE_NAME).write_text(json.dumps(edits, sort_keys=True), encoding="utf-8")
