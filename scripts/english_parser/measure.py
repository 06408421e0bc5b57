"""Agreement with the teacher: python -m scripts.english_parser.measure FILE"""

import argparse
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path

import spacy
from spacy.tokens import Doc, Token

from engine.bootstrapping.matching import match_templates
from engine.canonical import canonical
from engine.languages import ENGLISH
from scripts.english_parser.sentences import shuffled_sentences
from scripts.english_parser.teacher import TEACHER, as_written

PEER = "en_core_web_sm"
ANSWERS: dict[str, Callable[[Token], object]] = {
    "labelled arcs": lambda token: (token.head.i, token.dep_),
    "part of speech": lambda token: token.pos_,
    "lemma": lambda token: canonical(token.lemma_),
}


def main() -> None:
    command = argparse.ArgumentParser(description=__doc__)
    command.add_argument("file", type=Path, help="text that the parser has not learned from")
    command.add_argument("--sentences", type=int, default=3_000)
    options = command.parse_args()
    texts = shuffled_sentences(options.file)
    aligned = (text for text in texts if len(canonical(text)) == len(text))
    sentences = list(islice(aligned, options.sentences))
    _print_agreement(sentences)


def _print_agreement(sentences: Sequence[str]) -> None:
    ours = ENGLISH.parse([canonical(text) for text in sentences])

    def parsed_by(name: str) -> list[Doc]:
        nlp = spacy.load(name, exclude=["ner"])
        pairs = zip(sentences, ours, strict=True)
        return list(nlp.pipe(as_written(text, doc, nlp) for text, doc in pairs))

    taught = parsed_by(TEACHER)
    expected = _instances(taught)
    for name, docs in (("ours", ours), (PEER, parsed_by(PEER))):
        tokens = zip(*([t for doc in side for t in doc] for side in (docs, taught)), strict=True)
        pairs = [pair for pair in tokens if not pair[1].is_punct]
        for what, answer in ANSWERS.items():
            agreed = sum(answer(token) == answer(truth) for token, truth in pairs)
            print(f"{name}: {what} {agreed / len(pairs):.1%}")
        found = _instances(docs)
        print(f"{name}: patterns F {2 * len(found & expected) / (len(found) + len(expected)):.1%}")


def _instances(docs: Sequence[Doc]) -> set[tuple[int, str]]:
    parses = match_templates(docs, ENGLISH.grammar.TEMPLATES)
    edges = parses.match_edges
    return {
        (sentence, parses.patterns[pattern])
        for sentence in range(len(docs))
        for pattern in parses.match_pattern[edges[sentence] : edges[sentence + 1]]
    }


if __name__ == "__main__":
    main()
