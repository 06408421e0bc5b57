"""The sentences that the recipes share, kept as one file in their work folder."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

FILE = "sentences.json"


@dataclass(frozen=True)
class Sentences:
    labelled: list[str]
    targets: list[tuple[float | None, float]]
    """For each labelled sentence: anyone's opinion, where known, and the author's."""
    unlabelled: list[str]

    def save(self, work: Path) -> None:
        (work / FILE).write_text(json.dumps(asdict(self)), encoding="utf-8")


def load_sentences(work: Path) -> Sentences:
    return Sentences(**json.loads((work / FILE).read_bytes()))
