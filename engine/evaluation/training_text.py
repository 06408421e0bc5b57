"""The report of `train`, for a person to read."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from engine.evaluation.layout import MEASURE_TITLES, counted, paragraph, percent, table
from engine.export.printable import printable

if TYPE_CHECKING:
    from engine.models.training import TrainingReport


def as_text(report: TrainingReport, folder: Path) -> Iterator[str]:
    labels = ", ".join(f"{count:,} {label}" for label, count in sorted(report.labels.items()))
    yield from paragraph(
        f"Trained on {sum(report.labels.values()):,} {report.language.name} sentences in "
        f"{counted(report.documents, 'document')}: {labels}."
    )
    held_out = "document" if report.by_document else "stretches of the one document"
    yield from ("", f"Cross-validated by {held_out}, in {report.folds} folds")
    found = {"anyone's opinion": report.anyone, "the author's": report.author}
    columns = {title: figures for title, figures in found.items() if figures}
    rows = [
        [title, *(percent(getattr(figures, measure)) for figures in columns.values())]
        for measure, title in (MEASURE_TITLES | {"majority_accuracy": "commoner answer"}).items()
    ]
    yield from table([["%", *columns], *rows])
    whose = "" if report.anyone else " --whose author"
    yield from ("", f"Use it with: --model {printable(shlex.quote(str(folder)))}{whose}")
