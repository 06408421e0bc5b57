"""Fitting the student to the teacher's parses."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, cast

from spacy.attrs import NORM, SENT_START
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.pipeline._parser_internals.nonproj import projectivize
from spacy.tokens import Doc
from spacy.training import Alignment, Example
from spacy.training.batchers import minibatch_by_words
from thinc.api import Adam, fix_random_seed

WORDS_PER_BATCH = 1_200
PEAK_RATE = 0.003
WARM_UP = 0.01


class Lesson(Example):
    """An example whose two sides have the same tokens. Aligning them is a third of an update."""

    def __init__(self, taught: Doc) -> None:
        words = [token.text for token in taught]
        bare = Doc(taught.vocab, words, [bool(token.whitespace_) for token in taught])
        columns = [NORM, SENT_START]
        values: Any = taught.to_array([*columns])
        super().__init__(bare.from_array([*columns], values), taught)
        heads, labels = [token.head.i for token in taught], [token.dep_ for token in taught]
        self._parse: tuple[list[int], list[str]] = projectivize(heads, labels)
        self._tags = [token.tag_ for token in taught]

    @property
    def alignment(self) -> Alignment:
        return _one_to_one(len(self))

    def get_aligned_parse(self, projectivize: bool = True) -> tuple[list[int], list[str]]:
        return self._parse if projectivize else super().get_aligned_parse(projectivize)

    def get_aligned(self, field: str, as_string: bool = False) -> list[str]:
        return self._tags if field == "TAG" else super().get_aligned(field, as_string)


def train(student: Language, taught: Sequence[Doc], epochs: int) -> Iterator[dict[str, float]]:
    """Update the student in place, and yield the losses after each epoch."""
    fix_random_seed(0)
    lessons = [Lesson(doc) for doc in taught]
    pipes = [cast(TrainablePipe, pipe) for _, pipe in student.pipeline]
    for tag in sorted({tag for lesson in lessons for tag in lesson.get_aligned("TAG")}):
        cast(TrainablePipe, student.get_pipe("tagger")).add_label(tag)
    student.initialize(lambda: lessons[:30_000])
    optimizer = Adam(PEAK_RATE, L2=0.01, grad_clip=1.0, use_averages=False)
    for epoch in range(epochs):
        losses: dict[str, float] = {}
        batches = _batches(lessons)
        for step, batch in enumerate(batches):
            progress = (epoch + step / len(batches)) / epochs
            optimizer.learn_rate = PEAK_RATE * min(0.1 + progress / WARM_UP, 1 - progress)
            # `Language.update` would copy each lesson into a plain example.
            for pipe in pipes:
                pipe.update(batch, losses=losses)
            for pipe in pipes:
                pipe.finish_update(optimizer)
        yield losses


@cache
def _one_to_one(length: int) -> Alignment:
    positions = [[position] for position in range(length)]
    return Alignment.from_indices(positions, positions)


def _batches(lessons: Sequence[Lesson]) -> list[list[Lesson]]:
    """The parser steps through a batch in unison, so sentences of like length train fastest."""
    by_length = sorted(lessons, key=lambda lesson: len(lesson) * random.uniform(0.8, 1.25))
    batches = list(minibatch_by_words(by_length, WORDS_PER_BATCH))
    random.shuffle(batches)
    return batches
