"""Count each language's word stems in the unlabelled corpus, for weighing a topic's words.

python -m scripts.count_stems --data DIR
"""

import gzip
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from engine.canonical import canonical
from engine.languages import LANGUAGES, Language
from engine.sliding_window.topic.background import TABLE
from scripts.corpus_texts import corpus_texts

PASSAGE_TERMS = 200
FEWEST_PASSAGES = 3


def passages_of(texts: Iterable[str], language: Language) -> Iterator[list[str]]:
    """Runs of equal length, so that a word does not seem to recur because its document is long."""
    lexis = language.lexis
    for text in texts:
        stems = lexis.stems(lexis.terms(canonical(text)))
        for start in range(0, len(stems), PASSAGE_TERMS):
            yield stems[start : start + PASSAGE_TERMS]


def table_of(passages: Iterable[list[str]]) -> str:
    total, holding, occurrences = 0, Counter[str](), Counter[str]()
    for stems in passages:
        total += 1
        holding.update(set(stems))
        occurrences.update(stems)
    rows = [
        f"{stem}\t{count}\t{occurrences[stem]}\n"
        for stem, count in sorted(holding.items())
        if count >= FEWEST_PASSAGES and stem.isprintable()
    ]
    return f"{total}\n{''.join(rows)}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="The folder that holds corpus/.")
    data = parser.parse_args().data
    for code, language in LANGUAGES.items():
        table = table_of(passages_of(corpus_texts(data, code).values(), language))
        (language.data / TABLE).write_bytes(gzip.compress(table.encode(), mtime=0))


if __name__ == "__main__":
    main()
