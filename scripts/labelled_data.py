"""The labelled sentences that shipped models learn from, in any language.

They come from the data folder's `train/`, and from the model-labelled files in `scripts/data/`:
`CODE-*.tsv` (document id, start, end and letter, pointing into the corpus) and `CODE-written/*.txt`
(letter and sentence, with a blank line between passages).
"""

import json
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from engine.documents import GivenLabel
from scripts.corpus_texts import corpus_texts

OWN_DATA = Path(__file__).parent / "data"
LETTERS: dict[str, GivenLabel] = {"f": "fact", "r": "reported", "a": "author"}
LEANING = 0.75
"""How far to believe a label that is marked as not sure."""


class Example(NamedTuple):
    text: str
    """As written, not yet canonical."""
    label: GivenLabel
    sure: bool = True

    @property
    def opinion(self) -> float | None:
        """The target for anyone's opinion. `obj` covers reported opinions too, so it gives none."""
        return None if self.label == "obj" else self._target(self.label != "fact")

    @property
    def author(self) -> float:
        """The target for the author's own opinion."""
        if self.label in ("author", "subj"):
            return self._target(True)
        return 0.0 if self.sure else (1 - LEANING) / 2

    def _target(self, yes: bool) -> float:
        belief = 1.0 if self.sure else LEANING
        return belief if yes else 1 - belief


class LabelledPassage(NamedTuple):
    source: str
    """The name of the file or folder that holds its labels."""
    document: str
    examples: list[Example]
    """Consecutive sentences."""


def training_passages(data: Path, code: str) -> list[LabelledPassage]:
    """Everything labelled for training in the language with this code."""
    passages: list[LabelledPassage] = []
    for path in sorted((data / "train").glob(f"{code}-*.jsonl")):
        passages += labelled_file(path)
    texts = corpus_texts(data, code)
    for path in sorted(OWN_DATA.glob(f"{code}-*.tsv")):
        passages += _corpus_labels(path, texts)
    for path in sorted(OWN_DATA.glob(f"{code}-written/*.txt")):
        passages += _written(path)
    return passages


def labelled_file(path: Path) -> list[LabelledPassage]:
    """A labelled JSONL file of `train/` or `dev/`."""
    return [
        LabelledPassage(
            path.stem,
            record["id"],
            [Example(s["text"], s["label"], s.get("sure", True)) for s in record["sentences"]],
        )
        for record in map(json.loads, path.read_bytes().splitlines())
    ]


def _example(letter: str, text: str) -> Example:
    return Example(" ".join(text.split()), LETTERS[letter.lower()], letter.isupper())


def _corpus_labels(path: Path, texts: dict[str, str]) -> Iterator[LabelledPassage]:
    _, *rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
    for document, spans in groupby(rows, key=lambda row: row[0]):
        text = texts[document]
        examples: list[Example] = []
        reached = 0
        for _, start, end, letter in spans:
            if examples and (int(start) < reached or text[reached : int(start)].strip()):
                yield LabelledPassage(path.stem, document, examples)
                examples = []
            examples.append(_example(letter, text[int(start) : int(end)]))
            reached = int(end)
        yield LabelledPassage(path.stem, document, examples)


def _written(path: Path) -> Iterator[LabelledPassage]:
    source = path.parent.name
    for number, block in enumerate(path.read_text(encoding="utf-8").strip().split("\n\n")):
        examples = [_example(*line.split("\t", 1)) for line in block.strip().splitlines()]
        yield LabelledPassage(source, f"{source}/{path.stem}#{number}", examples)
