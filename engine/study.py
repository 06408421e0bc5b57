"""The engine object behind the app and the commands: it takes in documents and gathers evidence."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats
from engine.bootstrapping.incidence import IncidenceBuilder
from engine.corpus import CorpusBuilder
from engine.documents import Passage
from engine.evidence import Evidence, OwnScores
from engine.models import Scores
from engine.settings import Settings
from engine.work.chunks import Chunk, chunked
from engine.work.jobs import VECTOR_MODEL, Job, Parsing, scoring
from engine.work.standby import Standby
from engine.work.workers import Delivery, Order, Workers


@dataclass(frozen=True)
class Needs:
    """The slow work that some output calls for; nothing else is done."""

    settings: Settings
    scores: bool = True
    parses: bool = False

    def models(self, chunk: Chunk) -> list[str]:
        has_topic = self.settings.topic or any(p.document.topic for p in chunk.passages)
        for_topic = [VECTOR_MODEL] if has_topic and not self.settings.paper else []
        return [self.settings.sentence_model, *for_topic] if self.scores else []

    def jobs(self, chunk: Chunk) -> dict[str | None, Job]:
        """The jobs by model name, and the parse under None."""
        jobs: dict[str | None, Job] = {
            model: scoring(chunk.language, model) for model in self.models(chunk)
        }
        if self.parses:
            jobs[None] = Parsing(chunk.language.code)
        return jobs


class Study:
    """One thread may read and gather while others hurry sentences or take the evidence."""

    def __init__(self, keeps_vectors: bool = True) -> None:
        self._keeps_vectors = keeps_vectors
        self._corpus = CorpusBuilder()
        self._incidence = IncidenceBuilder()
        self._starts: dict[Chunk, int] = {}
        self._done: set[tuple[Chunk, str | None]] = set()
        self._scores: dict[str, Floats] = {}
        self._score_copies: dict[str, OwnScores] = {}
        self._vectors: dict[int, NDArray[np.int8]] = {}
        self._lock = Lock()

    def __len__(self) -> int:
        return len(self._corpus.sentences)

    def read(self, passages: Iterable[Passage]) -> Iterator[int]:
        """Take in documents, yielding the number of sentences so far."""
        for chunk in filter(None, chunked(passages)):
            self.add(chunk)
            yield len(self)

    def add(self, chunk: Chunk) -> None:
        with self._lock:
            self._starts[chunk] = len(self)
            for passage in chunk.passages:
                self._corpus.add(passage)
            self._score_copies.clear()

    def gather(self, needs: Needs, workers: Workers) -> Iterator[int]:
        """Score and parse what is missing, yielding the number of sentences finished."""
        orders = (_order(chunk, self._missing(chunk, needs)) for chunk in list(self._starts))
        for delivery in workers.deliver(orders):
            self.receive(delivery, needs)
            yield self._starts[delivery.chunk] + len(delivery.chunk.texts)

    def receive(self, delivery: Delivery, needs: Needs) -> None:
        chunk, start = delivery.chunk, self._starts[delivery.chunk]
        with self._lock:
            for model, job in self._missing(chunk, needs).items():
                result = delivery.results[job]
                if not isinstance(result, Scores):
                    self._incidence.add(start, chunk.language, result)
                elif model is not None:
                    self._store(model, list(range(start, start + len(chunk.texts))), result)
                    if self._keeps_vectors and result.vectors.size:
                        self._vectors[start] = result.vectors
                self._done.add((chunk, model))

    def hurry(self, sentences: Iterable[int], model: str) -> None:
        """Score a few sentences now, ahead of their turn."""
        self.head_start(sentences, model)()

    def head_start(
        self, sentences: Iterable[int], model: str, standby: Standby | None = None
    ) -> Callable[[], None]:
        """Returns what finishes scoring them. A standby begins on them at once."""
        with self._lock:
            corpus, opinion = self._corpus.build(), self._scores_of(model)[0]
            pending = [number for number in sentences if np.isnan(opinion[number])]
        begun = []
        for language, run in groupby(pending, lambda number: corpus.document_of(number).language):
            numbers, job = list(run), scoring(language, model)
            work: Callable[[], Scores] = partial(
                job.run, [corpus.sentences[n].text for n in numbers]
            )
            if standby and job.model == VECTOR_MODEL:
                work = standby.begin(work)
            begun.append((numbers, work))

        def finish() -> None:
            for numbers, result in begun:
                scores = result()
                with self._lock:
                    self._store(model, numbers, scores)

        return finish

    def evidence(self) -> Evidence:
        """A snapshot. Its unchanged parts are the same objects as in the last one."""
        with self._lock:
            for model in self._scores.keys() - self._score_copies.keys():
                self._score_copies[model] = OwnScores(
                    *self._scores_of(model)[:, : len(self)].copy()
                )
            return Evidence(
                corpus=self._corpus.build(),
                scores=dict(self._score_copies),
                vectors=tuple(self._vectors.items()),
                incidence=self._incidence.build(),
            )

    def _missing(self, chunk: Chunk, needs: Needs) -> dict[str | None, Job]:
        jobs = needs.jobs(chunk)
        return {name: job for name, job in jobs.items() if (chunk, name) not in self._done}

    def _store(self, model: str, sentences: list[int], scores: Scores) -> None:
        self._scores_of(model)[:, sentences] = scores.opinion, scores.author
        self._score_copies.pop(model, None)

    def _scores_of(self, model: str) -> Floats:
        known = self._scores.get(model, np.zeros((2, 0), np.float32))
        if model not in self._scores or known.shape[1] < len(self):
            room = np.full((2, max(len(self), known.shape[1])), np.nan, np.float32)
            self._scores[model] = np.hstack([known, room])
        return self._scores[model]


def stream(
    passages: Iterable[Passage | None], needs: Needs, workers: Workers
) -> Iterator[Evidence]:
    """Evidence on a few whole documents at a time, so that memory stays flat."""
    study = Study()
    orders = (_order(chunk, needs.jobs(chunk)) if chunk else None for chunk in chunked(passages))
    for delivery in workers.deliver(orders):
        study.add(delivery.chunk)
        study.receive(delivery, needs)
        if delivery.chunk.passages[-1].ends_document:
            yield study.evidence()
            study = Study()


def _order(chunk: Chunk, jobs: dict[str | None, Job]) -> Order:
    """Two names for one model share a job."""
    return Order(chunk, list(dict.fromkeys(jobs.values())))
