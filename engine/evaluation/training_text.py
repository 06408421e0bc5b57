"""The report of `train`, for a person to read."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from engine.evaluation.layout import MEASURE_TITLES, paragraph, percent, table
from engine.printable import counted, printable

if TYPE_CHECKING:
    from engine.models.training import TrainingReport

FEW_LABELS = 1000


def as_text(report: TrainingReport, folder: Path) -> Iterator[str]:
    labels = ", ".join(f"{count:,} {label}" for label, count in sorted(report.labels.items()))
    yield from paragraph(
        f"Trained on {sum(report.labels.values()):,} {report.language.name} sentences in "
        f"{counted(report.documents, 'document')}: {labels}."
    )
    held_out = "document" if report.by_document else "stretches of the one document"
    yield from ("", f"Cross-validated by {held_out}, in {report.folds} folds")
    header, columns = ["%"], []
    for title, confusion in (("anyone's", report.anyone), ("the author's", report.author)):
        if confusion:
            header += [title, "all yes"]
            columns += [confusion.measures(), confusion.all_yes().measures()]
    rows = [
        [title, *(percent(column[measure]) for column in columns)]
        for measure, title in MEASURE_TITLES.items()
    ]
    yield from table([header, *rows])
    if sum(report.labels.values()) < FEW_LABELS:
        yield ""
        yield from paragraph(
            "With so few labels these figures are rough, and the default model is probably better. "
            "Compare the two with `subjtui evaluate` on labels that neither has seen."
        )
    whose = "" if report.anyone else " --whose author"
    yield from ("", f"Use it with: --model {printable(shlex.quote(str(folder)))}{whose}")
