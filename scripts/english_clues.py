"""Build the English clue list: grade the words in `scripts/data/clues` by the training labels.

Each word gets a force: the chance that it makes an opinion of a sentence that would otherwise
be a fact (a noisy-or model). A word that only keeps the company of opinions gets little, because
the sentence's other words and its document's own bent are credited first.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Ints, joined, run_of_each
from engine.bootstrapping.clues import Clue, ClueList
from engine.bootstrapping.parses import Parses
from engine.documents import LABELS, Document, Passage, Sentence
from engine.languages import ENGLISH
from engine.settings import Settings
from engine.study import Needs
from scripts.corpus_evidence import evidence_on
from scripts.labelled_data import OWN_DATA, training_passages

STRONG_FORCE, WEAK_FORCE = 0.32, 0.3
PRIOR_FORCE = {"strong": 0.65, "weak": 0.35, "other": 0.05}
"""What is expected of a word in each of our lists, and of any other."""
PRIOR_WEIGHT = 40
"""How many sentences that expectation is worth."""
FEWEST_USES = 15
OPEN_CLASSES = ("ADJ", "ADV", "VERB", "NOUN")
STEPS = 60


class Lessons(NamedTuple):
    parses: Sequence[Parses]
    opinion: Floats
    document: Ints
    """Each sentence's."""


def own_words(name: str) -> list[str]:
    lines = (OWN_DATA / "clues" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [word for line in lines if line and line[0] != "#" for word in line.split(", ")]


def lessons_from(data: Path) -> Lessons:
    """Two-class labels are left out, since `obj` does not say whether anyone has an opinion."""
    passages, targets = [], []
    for passage in training_passages(data, ENGLISH.code):
        if examples := [e for e in passage.examples if e.label in LABELS]:
            sentences = [Sentence(example.text) for example in examples]
            passages.append(Passage(Document(passage.document, None, ENGLISH), sentences, True))
            targets += [example.opinion for example in examples]
    parsed = evidence_on(Needs(Settings(), scores=False, parses=True), passages)
    parses = [chunk.parses for chunk in parsed.incidence.chunks]
    return Lessons(parses, np.array(targets, np.float32), run_of_each(parsed.corpus.edges))


def common_words(lessons: Lessons) -> list[str]:
    uses = Counter[str]()
    for parses in lessons.parses:
        for lexeme, count in zip(parses.lexemes, np.bincount(parses.token_lexeme), strict=True):
            _, lemma, part_of_speech = lexeme.split("\t")
            uses[lemma] += count * (part_of_speech in OPEN_CLASSES)
    return sorted(lemma for lemma, count in uses.items() if count >= FEWEST_USES)


def occurrences(lessons: Lessons, candidates: Sequence[str]) -> csr_array:
    """Sentences × candidates, matched just as the finished list will be."""
    numbers = {text: number for number, text in enumerate(candidates)}
    clues = ClueList(Clue(text, strong=True) for text in candidates)
    rows, columns, first = [], [], 0
    for parses in lessons.parses:
        lexemes, hits = [lexeme.split("\t") for lexeme in parses.lexemes], clues.find(parses)
        tokens, starts = parses.token_lexeme.tolist(), parses.token_start.tolist()
        for begin, end in zip(hits.first.tolist(), hits.last.tolist(), strict=True):
            before = ""
            for token in range(begin, end):
                before = (before + lexemes[tokens[token]][0]).ljust(
                    starts[token + 1] - starts[begin]
                )
            text, lemma, _ = lexemes[tokens[end]]
            columns.append(numbers.get(before + text, numbers.get(before + lemma)))
        rows.append(first + hits.sentence)
        first += len(parses.token_edges) - 1
    entries = (np.ones(len(columns)), (joined(rows), columns))
    return csr_array(entries, shape=(first, len(candidates)))


def forces(lessons: Lessons, priors: Mapping[str, float]) -> dict[str, float]:
    """Expectation maximisation, in which each document is one more cause of opinion."""
    words, documents = occurrences(lessons, list(priors)), lessons.document
    prior = np.array(list(priors.values()))
    force, bent = prior, np.full(documents[-1] + 1, 0.1)
    seen, lengths = words.sum(axis=0), np.bincount(documents)
    for _ in range(STEPS):
        expected = 1 - (1 - bent[documents]) * np.exp(words @ np.log1p(-force))
        credit = lessons.opinion / expected
        force = (force * (credit @ words) + PRIOR_WEIGHT * prior) / (seen + PRIOR_WEIGHT)
        bent = (bent * np.bincount(documents, credit) + PRIOR_WEIGHT * bent.mean()) / (
            lengths + PRIOR_WEIGHT
        )
    return dict(zip(priors, force.tolist(), strict=True))


def clue_forces(lessons: Lessons) -> dict[str, float]:
    """Other words, such as topics, take their share of the credit but never become clues."""
    ours = {word: PRIOR_FORCE[name] for name in ("weak", "strong") for word in own_words(name)}
    found = forces(lessons, dict.fromkeys(common_words(lessons), PRIOR_FORCE["other"]) | ours)
    return {word: found[word] for word in sorted(ours)}


def graded(found: Mapping[str, float]) -> dict[str, str]:
    never_strong = set(own_words("never-strong"))
    return {
        word: "strong" if force >= STRONG_FORCE and word not in never_strong else "weak"
        for word, force in found.items()
        if force >= WEAK_FORCE
    }


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--output", type=Path, default=ENGLISH.data / "clues.tsv")
    options = parser.parse_args()
    clues = graded(clue_forces(lessons_from(options.data)))
    lines = [f"{word}\t{strength}\n" for word, strength in clues.items()]
    options.output.write_text("".join(lines), encoding="utf-8")
    print(dict(Counter(clues.values())))


if __name__ == "__main__":
    main()
