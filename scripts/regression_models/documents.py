"""The labelled data as the documents that `subjtui train` takes."""

import zlib
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from engine.documents import Document, Passage, Sentence
from engine.languages import Language
from engine.reading.quotations import mark_quoted
from scripts.labelled_data import LabelledPassage, training_passages

_GAP = Sentence("")
"""Has no label, so that no block joins two passages of a document."""
_MEASURED_ASIDE = ("jawikinews", "aozora", "ja-written")


def as_documents(passages: Iterable[LabelledPassage], language: Language) -> list[Passage]:
    sentences: dict[str, list[Sentence]] = defaultdict(list)
    for passage in passages:
        found = sentences[passage.document]
        found += [_GAP] if found else []
        found += mark_quoted((Sentence(e.text, label=e.label) for e in passage.examples), language)
    return [Passage(Document(name, None, language), run, True) for name, run in sentences.items()]


def split_documents(
    data: Path, language: Language
) -> tuple[list[Passage], dict[str, list[Passage]]]:
    """The documents to train on, and by source the sixth of those that `dev/` has nothing like."""
    training: list[Passage] = []
    aside: dict[str, list[Passage]] = defaultdict(list)
    for passage in as_documents(training_passages(data, language.code), language):
        name = passage.document.name
        source = next(filter(name.startswith, _MEASURED_ASIDE), None)
        if source and zlib.crc32(name.encode()) % 6 == 0:
            aside[source].append(passage)
        else:
            training.append(passage)
    return training, aside
