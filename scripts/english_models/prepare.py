"""Gather the labelled, unlabelled and development sentences, keeping the last out of the others."""

from argparse import ArgumentParser
from pathlib import Path

from engine.canonical import canonical
from engine.languages import ENGLISH
from scripts.corpus_evidence import distinct_sentences
from scripts.english_models.sentences import Sentences
from scripts.labelled_data import Example, labelled_file, training_passages

REPEATS = {"en-newssd": 3}
"""The only labels by people are few, so they count for more."""


def dev_examples(data: Path, name: str) -> list[Example]:
    passages = labelled_file(data / "dev" / f"en-{name}.jsonl")
    return [example for passage in passages for example in passage.examples]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True)
    options = parser.parse_args()
    mpqa, checkthat = (dev_examples(options.data, name) for name in ("mpqa", "checkthat-2023"))
    measured = {canonical(example.text) for example in mpqa + checkthat}
    labelled = [
        example
        for passage in training_passages(options.data, "en")
        for example in passage.examples * REPEATS.get(passage.source, 1)
        if canonical(example.text) not in measured
    ]
    corpus = distinct_sentences(options.data / "corpus" / "en", ENGLISH)
    unlabelled = [text for text in corpus if canonical(text) not in measured]
    options.work.mkdir(parents=True, exist_ok=True)
    Sentences(
        labelled=[example.text for example in labelled],
        targets=[(example.opinion, example.author) for example in labelled],
        unlabelled=unlabelled,
        mpqa=[(example.text, example.label != "fact") for example in mpqa],
        checkthat=[(example.text, example.label == "subj") for example in checkthat],
    ).save(options.work)
    print(f"{len(labelled):,} labelled and {len(unlabelled):,} unlabelled sentences")


if __name__ == "__main__":
    main()
