"""Print the figures of docs/topics.md: F, the poster's two tables, absent topics and speed.

python -m scripts.topic_figures --data DIR
"""

import time
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from engine.arrays import Bools
from engine.bootstrapping.incidence import IncidenceBuilder
from engine.corpus import corpus_from
from engine.documents import Passage
from engine.evaluation.confusion import Confusion
from engine.evaluation.gold import topic_gold
from engine.evaluation.layout import percent, table
from engine.evidence import Evidence
from engine.languages import ENGLISH
from engine.settings import PUBLISHED, Settings
from engine.sliding_window.topic import find_relevant
from engine.sliding_window.topic.scopes import Rows
from engine.sliding_window.topic.scoring import prepare
from engine.work.jobs import scoring
from scripts.corpus_evidence import passages_in

SETS = ("qmsum", "wikisections", "aspectnews")
PAPER = Settings(**PUBLISHED, paper=True)
VARIANTS = {
    "default": Settings(),
    "--paper": PAPER,
    **{f"{n} added words": Settings(topic_words=n) for n in (0, 5, 50)},
    **{f"window {n}": Settings(topic_window=n) for n in (1, 2, 3, 5, 20)},
    **{f"--paper, {n} added words": replace(PAPER, topic_words=n) for n in (0, 10, 50)},
    **{f"--paper, window {n}": replace(PAPER, topic_window=n) for n in (1, 2, 3, 20)},
}
ABSENT = """
    pottery; snooker; tattoos; glaciers; insomnia; parrots; sewing; vaccination of cattle
    cake decorating; wind surfing; olive oil; hearing aids; laptop repair; wedding dresses
    string theory; tropical fish; learning Portuguese; the price of cocoa; bus fares
    how to descale a kettle; the mating habits of hedgehogs; advice on choosing a mattress
    Discussion about the colour of the packaging; database indexing and query planning
    """
Row = list[str]


@cache
def vector_of(text: str) -> Rows:
    """The sets repeat each document for each of its topics."""
    return scoring(ENGLISH, "encoder").run([text]).vectors[0]


def evidence_of(passages: Iterable[Passage]) -> Evidence:
    corpus = corpus_from(passages)
    vectors = np.array([vector_of(sentence.text) for sentence in corpus.sentences])
    return Evidence(corpus, {}, [(0, vectors)], IncidenceBuilder().build())


def marked(evidence: Evidence, settings: Settings) -> Bools:
    relevance = find_relevant(evidence, settings)
    assert relevance is not None
    return relevance.relevant


def distinct_documents(evidence: Evidence) -> list[Passage]:
    corpus, found = evidence.corpus, {}
    for number, document in enumerate(corpus.documents):
        sentences = [corpus.sentences[n] for n in corpus.span(number)]
        found[tuple(s.text for s in sentences)] = Passage(document, sentences, True)
    return list(found.values())


def accuracy(sets: Sequence[Evidence]) -> Iterator[Row]:
    for name, settings in VARIANTS.items():
        results = (Confusion.of(topic_gold(e.corpus).yes, marked(e, settings)) for e in sets)
        yield [name, *(" / ".join(map(percent, (c.precision, c.recall, c.f))) for c in results)]


def absent_topics(name: str, documents: Sequence[Passage]) -> Row:
    topics = [topic.strip() for line in ABSENT.strip().splitlines() for topic in line.split(";")]
    alone = [
        marked(evidence, Settings(topic=topic))
        for evidence in (evidence_of([document]) for document in documents)
        for topic in topics
    ]
    corpus = evidence_of(documents)
    together = [marked(corpus, Settings(topic=topic)).mean() for topic in topics]
    over = np.mean([relevant.mean() > 0.01 for relevant in alone])
    figures = np.concatenate(alone).mean(), over, np.mean(together), max(together)
    return [name, *(f"{100 * figure:.2f}" for figure in figures)]


def speed(documents: Sequence[Passage], size: int) -> Row:
    count = round(size / np.mean([len(one.sentences) for one in documents]))
    copies = (one._replace(document=replace(one.document)) for one in cycle(documents))
    evidence = evidence_of(islice(copies, count))
    topic = Settings(topic="early life and education")
    clock = [time.process_time()]
    prepare(evidence.corpus, evidence.vectors)
    for settings in (topic, replace(topic, topic_threshold=0.3), replace(topic, topic_window=7)):
        clock.append(time.process_time())
        marked(evidence, settings)
    clock.append(time.process_time())
    return [f"{len(evidence.corpus):,}", *(f"{1000 * spent:,.0f}" for spent in np.diff(clock))]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="The folder that holds dev/.")
    dev = parser.parse_args().data / "dev"
    sets = [evidence_of(passages_in(dev / f"topic-{name}.jsonl", ENGLISH)) for name in SETS]
    documents = dict(zip(SETS, map(distinct_documents, sets), strict=True))
    print(*table([["Precision / recall / F", *SETS], *accuracy(sets)]), "", sep="\n", flush=True)
    header = ["Absent topics, %", "marked alone", "runs over 1%", "marked together", "at worst"]
    print(*table([header, *(absent_topics(*one) for one in documents.items())]), "", sep="\n")
    header = ["Sentences; CPU ms", "prepare", "new topic", "threshold", "window"]
    rows = (speed(documents["wikisections"], size) for size in (10_000, 300_000))
    print(*table([header, *rows]), sep="\n")


if __name__ == "__main__":
    main()
