"""List the English words that the unlabelled corpus nearly always writes in lower case.

python -m scripts.ordinary_words --data DIR
"""

import re
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path

from engine.reading.vocabulary import ORDINARY_WORDS
from scripts.corpus_texts import corpus_texts

FEWEST_USES = 3
MOST_CAPITALISED = 0.15
# Between lower-case words, a capital marks a name and not a sentence's start or a title.
_MID_SENTENCE = re.compile(r"(?<=[a-z]{2} )[A-Za-z][a-z]+(?= [a-z]|[,.;] )")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="The folder that holds corpus/.")
    uses = Counter[str]()
    for text in corpus_texts(parser.parse_args().data, "en").values():
        uses.update(_MID_SENTENCE.findall(text))
    words = [
        word
        for word, count in sorted(uses.items())
        if word.islower() and count >= max(FEWEST_USES, uses[word.title()] / MOST_CAPITALISED)
    ]
    ORDINARY_WORDS.write_text("\n".join(words) + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
