"""Scores and parses for the recipes, through the same workers and cache as the commands."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from engine.documents import Passage
from engine.errors import UserError
from engine.evidence import Evidence
from engine.languages import Language
from engine.reading import ReadOptions, read
from engine.study import Needs, Study
from engine.work.cache import Cache
from engine.work.workers import Workers


def passages_in(path: Path, language: Language) -> Iterator[Passage]:
    for passage in read([str(path)], ReadOptions(language=language.code, labelled=True)):
        if isinstance(passage, UserError):
            raise passage
        yield passage


def distinct_sentences(path: Path, language: Language) -> list[str]:
    texts = (one.text for passage in passages_in(path, language) for one in passage.sentences)
    return list(dict.fromkeys(texts))


def evidence_on(needs: Needs, *parts: Iterable[Passage], keeps_vectors: bool = False) -> Evidence:
    """No chunk spans two parts, so a part that was met before comes from the cache."""
    study = Study(keeps_vectors)
    for part in parts:
        list(study.read(part))
    with Workers(None, None, Cache(), False) as workers:
        list(study.gather(needs, workers))
    return study.evidence()
