"""Build the shipped parser: python -m scripts.english_parser --data DIR"""

import argparse
from pathlib import Path

from thinc.api import NumpyOps, set_current_ops

from engine.languages import ENGLISH
from scripts.english_parser.lemma_table import learn_lemma_table
from scripts.english_parser.saving import save
from scripts.english_parser.sentences import shuffled_sentences
from scripts.english_parser.student import blank_student
from scripts.english_parser.teacher import teach
from scripts.english_parser.training import train


def main() -> None:
    command = argparse.ArgumentParser(description=__doc__)
    command.add_argument("--data", type=Path, required=True, help="the folder that holds corpus/en")
    command.add_argument("--output", type=Path, default=ENGLISH.data / "parser")
    command.add_argument("--epochs", type=int, default=5)
    command.add_argument("--sentences", type=int, help="learn from only this many")
    options = command.parse_args()

    set_current_ops(NumpyOps(use_blis=False))
    student = blank_student()
    sentences = shuffled_sentences(options.data / "corpus" / "en")
    taught = list(teach(sentences[: options.sentences], student))
    print(f"The teacher parsed {len(taught):,} sentences.", flush=True)
    for epoch, losses in enumerate(train(student, taught, options.epochs), 1):
        print(f"Epoch {epoch}: tagger {losses['tagger']:.0f}, parser {losses['parser']:.0f}")
    save(student, learn_lemma_table(taught), options.output)


if __name__ == "__main__":
    main()
