"""Grouping passages into chunks, the unit that is computed, cached and sent to a worker."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from engine.documents import Passage
from engine.languages import Language

FIRST_SENTENCES = 60
"""The first chunk is small, since the first screen and the first records wait for it."""
FEWEST_SENTENCES = 400
"""Below this, the parser's fixed cost for a call begins to tell."""
SENTENCES_PER_CUT = 160
MOST_SENTENCES = 800
MOST_DOCUMENTS = 1000


@dataclass(frozen=True, eq=False)
class Chunk:
    """Consecutive passages in one language. If it starts inside a document, it stays inside it."""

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
    size, is_first, starts_inside = 0, True, False
    for passage in passages:
        if group and (
            passage is None or passage.document.language is not group[0].document.language
        ):
            yield Chunk(tuple(group))
            group, size, starts_inside = [], 0, not group[-1].ends_document
        if passage is None:
            yield None
            continue
        group.append(passage)
        size += len(passage.sentences)
        if (
            size >= (FIRST_SENTENCES if is_first else MOST_SENTENCES)
            or (size >= FEWEST_SENTENCES and _is_cut(passage))
            or (starts_inside and passage.ends_document)  # So a stream can let the document go.
            or len(group) >= MOST_DOCUMENTS
        ):
            yield Chunk(tuple(group))
            group, size, is_first, starts_inside = [], 0, False, not passage.ends_document
    if group:
        yield Chunk(tuple(group))


def _is_cut(passage: Passage) -> bool:
    """Cuts follow the text, not a count, so an edit leaves the later chunks in the cache."""
    last = passage.sentences[-1].text if passage.sentences else ""
    return crc32(last.encode(errors="replace")) % SENTENCES_PER_CUT < len(passage.sentences)
