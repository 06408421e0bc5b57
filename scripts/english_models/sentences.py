"""The sentences that the recipes share, kept as one file in their work folder."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score, roc_auc_score

from engine.arrays import Floats

FILE = "sentences.json"


@dataclass(frozen=True)
class Sentences:
    labelled: list[str]
    targets: list[tuple[float | None, float]]
    """For each labelled sentence: anyone's opinion, where known, and the author's."""
    unlabelled: list[str]
    mpqa: list[tuple[str, bool]]
    """For measuring only, as is `checkthat`."""
    checkthat: list[tuple[str, bool]]

    @property
    def dev(self) -> list[str]:
        return [text for text, _ in self.mpqa + self.checkthat]

    def figures(self, logits: Floats) -> str:
        """How well the logits of `dev` do at threshold 0.5, and at the best shift."""
        opinion, author = logits[: len(self.mpqa), 0], logits[len(self.mpqa) :].min(axis=1)
        anyones, authors = ([yes for _, yes in rows] for rows in (self.mpqa, self.checkthat))
        shifts = [quarters / 4 for quarters in range(-8, 9)]
        accuracy = {shift: np.mean((opinion + shift > 0) == anyones) for shift in shifts}
        macro = {shift: f1_score(authors, author + shift > 0, average="macro") for shift in shifts}
        return (
            f"MPQA {_summary(accuracy)}, AUC {roc_auc_score(anyones, opinion):.4f}; "
            f"CheckThat! {_summary(macro)}, AUC {roc_auc_score(authors, author):.4f}"
        )

    def save(self, work: Path) -> None:
        (work / FILE).write_text(json.dumps(asdict(self)), encoding="utf-8")


def _summary(by_shift: dict[float, float]) -> str:
    best = max(by_shift, key=by_shift.__getitem__)
    return f"{by_shift[0]:.3f} ({by_shift[best]:.3f} at {best:+})"


def load_sentences(work: Path) -> Sentences:
    return Sentences(**json.loads((work / FILE).read_bytes()))
