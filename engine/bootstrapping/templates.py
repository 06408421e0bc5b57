"""Syntactic templates as data, from which both our matcher and spaCy's rules are derived.

A shape says only what must be present, as spaCy's `DependencyMatcher` can express no absence.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from string import Formatter
from typing import Literal, NamedTuple

Relation = Literal[">", ">--", ">++", "<", ".", ";"]
"""As in spaCy: a child, a child to the left, a child to the right, the head, the next token, and
the previous token."""


class Test(NamedTuple):
    """A condition on a token attribute, in the terms of spaCy's `Matcher`."""

    operator: Literal["IN", "NOT_IN", "REGEX"]
    values: tuple[str, ...]

    def passes(self, strings: Sequence[str]) -> list[bool]:
        if self.operator == "REGEX":
            search = re.compile(self.values[0]).search
            return [search(string) is not None for string in strings]
        listed, wanted = set(self.values), self.operator == "IN"
        return [(string in listed) is wanted for string in strings]


def none_of(*values: str) -> Test:
    return Test("NOT_IN", values)


def like(regex: str) -> Test:
    return Test("REGEX", (regex,))


Wanted = str | Collection[str] | Test
"""One value, any of several, or another test."""


@dataclass(frozen=True)
class Node:
    """One token of a shape. Every node but the first is `relation` of the earlier node `of`."""

    name: str
    relation: Relation | None = None
    of: str = ""
    tests: tuple[tuple[str, Test], ...] = ()
    marked: bool = False
    """Whether it counts among the pattern's words although the spelling does not name it."""

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Nodes key every join, and their tests can be long."""
        return hash((self.name, self.relation, self.of, self.tests))

    def where(self, **attributes: Wanted) -> "Node":
        """Sets the one test on each attribute named, such as `DEP`, `TAG`, `POS` or `LEMMA`."""
        tests = dict(self.tests) | {name: _test(wanted) for name, wanted in attributes.items()}
        return replace(self, tests=tuple(tests.items()))


def _test(wanted: Wanted) -> Test:
    if isinstance(wanted, Test):
        return wanted
    return Test("IN", (wanted,) if isinstance(wanted, str) else tuple(sorted(wanted)))


SLOT = "slot"
"""The name of the node that heads the extraction."""


class Field(NamedTuple):
    node: str
    attribute: str


@dataclass(frozen=True)
class Shape:
    spelling: str
    """The pattern's text: `{verb}` is that node in lower case, and `{verb:LEMMA}` its lemma."""
    nodes: tuple[Node, ...]

    @cached_property
    def fields(self) -> list[Field]:
        parts = Formatter().parse(self.spelling)
        return [Field(node, attribute or "LOWER") for _, node, attribute, _ in parts if node]

    @cached_property
    def literals(self) -> list[str]:
        """The text before each field, and after the last."""
        return re.split(r"\{.*?\}", self.spelling)

    @cached_property
    def words(self) -> list[str]:
        """The nodes to mark in the text, most telling first."""
        marked = [node.name for node in self.nodes if node.marked]
        return list(dict.fromkeys([field.node for field in self.fields] + marked))


@dataclass(frozen=True)
class Template:
    name: str
    shapes: Sequence[Shape]
    """Where several find the same pattern in the same words, the first one gives the slot."""
    antecedents: Sequence[tuple[Node, ...]] = ()
    """Paths from a pronoun in the slot to the noun that is extracted in its place."""


SPELLABLE = like(r"^\S+$")
"""White space never fills a field, so a pattern's text can be taken apart again."""
