"""Gather the labelled and unlabelled sentences, leaving out any that the models are measured on."""

from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path

from engine.canonical import canonical
from engine.errors import UserError
from engine.reading import ReadOptions, read
from scripts.english_models.sentences import Sentences
from scripts.labelled_data import Example, labelled_file, training_passages

REPEATS = {"en-newssd": 3}
"""The only labels by people are few, so they count for more."""


def dev_examples(data: Path, name: str) -> list[Example]:
    passages = labelled_file(data / "dev" / f"en-{name}.jsonl")
    return [example for passage in passages for example in passage.examples]


def corpus_texts(data: Path) -> Iterator[str]:
    for passage in read([str(data / "corpus" / "en")], ReadOptions(language="en")):
        if isinstance(passage, UserError):
            raise passage
        yield from (sentence.text for sentence in passage.sentences)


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
    corpus = dict.fromkeys(corpus_texts(options.data))
    unlabelled = [text for text in corpus if canonical(text) not in measured]
    options.work.mkdir(parents=True, exist_ok=True)
    Sentences(
        labelled=[example.text for example in labelled],
        targets=[(example.opinion, example.author) for example in labelled],
        unlabelled=unlabelled,
    ).save(options.work)
    print(f"{len(labelled):,} labelled and {len(unlabelled):,} unlabelled sentences")


if __name__ == "__main__":
    main()
