"""A language is data plus templates: a package here, with no branch for it anywhere else.

Its modules are imported on first use, because the grammar brings in spaCy and may need an extra.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

from engine.errors import missing_extra

if TYPE_CHECKING:
    from spacy.tokens import Doc

    from engine.bootstrapping.templates import Template


class Clause(NamedTuple):
    attributes: tuple[str, ...]
    """Modality, negation, tense, question and reporting, such as `negated` or `tense=past`."""
    tokens: Sequence[int]
    head: int | None
    """The number of the clause that this one depends on."""


class Splitter(Protocol):
    """A language's `sentences` module."""

    def split(self, paragraph: str) -> Iterator[tuple[int, int]]:
        """The span of each sentence."""


class Grammar(Protocol):
    """A language's `grammar` module."""

    TEMPLATES: Sequence[Template]

    def parse(self, texts: Sequence[str]) -> Sequence[Doc]:
        """One `Doc` for each canonical sentence, however long, whose text is that sentence."""

    def clauses(self, doc: Doc) -> Sequence[Clause]: ...


class Lexis(Protocol):
    """A language's `terms` module."""

    def terms(self, text: str) -> list[str]:
        """The content words of canonical text, as written."""

    def stems(self, terms: Sequence[str]) -> list[str]:
        """For each term, a form that its inflections share."""


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    word_gap: str
    """What stands between words, and so what joins a wrapped line to the next."""
    quotation_marks: tuple[tuple[str, str], ...]
    models: Mapping[str, str]
    """The folder in `data` that answers to each model name."""
    extra_module: str | None = None
    """A module that only the extra named after `code` installs."""

    @property
    def data(self) -> Path:
        return Path(__file__).parent / self.name.lower() / "data"

    @property
    def splitter(self) -> Splitter:
        return cast(Splitter, self._module("sentences"))

    @property
    def grammar(self) -> Grammar:
        return cast(Grammar, self._module("grammar"))

    @property
    def lexis(self) -> Lexis:
        return cast(Lexis, self._module("terms"))

    def parse(self, texts: Sequence[str]) -> Sequence[Doc]:
        """Remembers its last answer, since a regression and the templates read the same parse."""
        with _PARSING:
            return _parse(self, tuple(texts))

    def require(self) -> None:
        if self.extra_module and not find_spec(self.extra_module):
            raise missing_extra(self.code, self.name)

    def _module(self, name: str) -> object:
        return import_module(f"{__name__}.{self.name.lower()}.{name}")


_PARSING = Lock()
"""Parsers keep state, so threads take turns."""


@lru_cache(maxsize=1)
def _parse(language: Language, texts: tuple[str, ...]) -> Sequence[Doc]:
    return language.grammar.parse(texts)


ENGLISH = Language(
    code="en",
    name="English",
    word_gap=" ",
    quotation_marks=(('"', '"'), ("“", "”"), ("‘", "’")),
    models={"encoder": "encoder", "linear": "linear", "regression": "regression"},
)
JAPANESE = Language(
    code="ja",
    name="Japanese",
    word_gap="",
    quotation_marks=(("「", "」"), ("『", "』")),
    models=dict.fromkeys(("encoder", "linear", "regression"), "regression"),
    extra_module="ja_ginza",
)
LANGUAGES = {language.code: language for language in (ENGLISH, JAPANESE)}
