"""Print the shipped English models' figures on the development sets, and their worst errors."""

import time
from argparse import ArgumentParser
from pathlib import Path

import numpy as np
from sklearn.metrics import accuracy_score, f1_score, precision_score, recall_score

from engine.canonical import canonical
from engine.languages import ENGLISH
from engine.models import load_model
from scripts.english_models.prepare import dev_examples

SETS = (("mpqa", "opinion"), ("mpqa", "author"), ("checkthat-2023", "author"))


def report(folder: Path, data: Path, errors: int) -> None:
    model = load_model(folder)
    for name, whose in SETS:
        examples = dev_examples(data, name)
        texts = [canonical(example.text) for example in examples]
        started = time.process_time()
        scores = getattr(model.score(texts), whose)
        rate = len(texts) / (time.process_time() - started)
        truth = np.array([getattr(example, whose) for example in examples]) > 0.5
        said = scores >= 0.5
        print(
            f"{folder.name}, {name}, {whose}: accuracy {accuracy_score(truth, said):.1%}, "
            f"macro-F1 {f1_score(truth, said, average='macro'):.3f}, "
            f"precision {precision_score(truth, said):.1%}, "
            f"recall {recall_score(truth, said):.1%}, {rate:,.0f} sentences/s"
        )
        for row in np.argsort(-np.abs(scores - truth))[:errors]:
            print(f"  {scores[row]:.2f} {examples[row].label}: {examples[row].text}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--errors", type=int, default=0, help="how many to list for each set")
    shipped = [ENGLISH.data / "encoder", ENGLISH.data / "linear"]
    parser.add_argument("folders", type=Path, nargs="*", default=shipped)
    options = parser.parse_args()
    for folder in options.folders:
        report(folder, options.data, options.errors)


if __name__ == "__main__":
    main()
