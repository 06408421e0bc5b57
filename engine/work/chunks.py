"""Grouping passages into chunks, the unit that is computed, cached and sent to a worker."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from engine.documents import Passage
from engine.languages import Language

USUAL_SENTENCES = 160
MOST_SENTENCES = 400
MOST_DOCUMENTS = 1000


@dataclass(frozen=True, eq=False)
class Chunk:
    """Whole documents in one language, or one passage of a long document."""

    passages: tuple[Passage, ...]

    @property
    def language(self) -> Language:
        return self.passages[0].document.language

    @cached_property
    def texts(self) -> list[str]:
        return [sentence.text for passage in self.passages for sentence in passage.sentences]


def chunked(passages: Iterable[Passage | None]) -> Iterator[Chunk | None]:
    """A None is a pause in the input: it ends the chunk in hand, and is passed on."""
    group: list[Passage] = []
    size, mid_document = 0, False
    for passage in passages:
        alone = passage is None or mid_document or not passage.ends_document
        if group and (alone or _changes_language(group[0], passage)):
            yield Chunk(tuple(group))
            group, size = [], 0
        if passage is None:
            yield None
            continue
        group.append(passage)
        size += len(passage.sentences)
        mid_document = not passage.ends_document
        if alone or size >= MOST_SENTENCES or len(group) >= MOST_DOCUMENTS or _is_cut(passage):
            yield Chunk(tuple(group))
            group, size = [], 0
    if group:
        yield Chunk(tuple(group))


def _changes_language(first: Passage, passage: Passage | None) -> bool:
    return passage is not None and passage.document.language is not first.document.language


def _is_cut(passage: Passage) -> bool:
    """Cuts follow the text, not a count, so an edit leaves the later chunks in the cache."""
    last = passage.sentences[-1].text if passage.sentences else ""
    return crc32(last.encode(errors="replace")) % USUAL_SENTENCES < len(passage.sentences)
