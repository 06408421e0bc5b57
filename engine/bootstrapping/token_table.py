"""The tokens of many parsed sentences as columns, in which a shape is found by a few joins."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from engine.arrays import Bools, Ints, edges_of, run_of_each
from engine.bootstrapping.templates import Node, Relation, Test

if TYPE_CHECKING:
    from spacy.tokens import Doc

ATTRIBUTES = ("HEAD", "IDX", "ORTH", "LOWER", "NORM", "LEMMA", "POS", "TAG", "DEP", "MORPH")

Bindings = dict[str, Ints]
"""For each node's name, its token in every match."""


class Column(NamedTuple):
    strings: list[str]
    ids: Ints

    def at(self, tokens: Ints) -> list[str]:
        return [self.strings[number] for number in self.ids[tokens].tolist()]


class TokenTable:
    """Tokens are numbered through all sentences. Columns, tests and joins are computed once."""

    def __init__(self, docs: Sequence[Doc]) -> None:
        self._strings: Any = docs[0].vocab.strings if docs else {}
        nothing = np.empty((0, len(ATTRIBUTES)), np.uint64)
        rows = np.concatenate([nothing, *(doc.to_array([*ATTRIBUTES]) for doc in docs)])
        self._values = dict(zip(ATTRIBUTES, rows.T.copy(), strict=True))
        self.edges = edges_of([len(doc) for doc in docs])
        self.sentence = run_of_each(self.edges)
        self.tokens: Ints = np.arange(len(rows))
        self.head: Ints = self.tokens + self._values["HEAD"].view(np.int64)
        self.start: Ints = self._values["IDX"].astype(np.int32)
        self._columns: dict[str, Column] = {}
        self._passing: dict[tuple[str, Test], Bools] = {}
        self._found: dict[tuple[Node, ...], Bindings] = {}

    def column(self, attribute: str) -> Column:
        if attribute not in self._columns:
            values, ids = np.unique(self._values[attribute], return_inverse=True)
            strings = [self._strings[value] for value in values.tolist()]
            self._columns[attribute] = Column(strings, ids)
        return self._columns[attribute]

    def passing(self, attribute: str, test: Test) -> Bools:
        if (attribute, test) not in self._passing:
            strings, ids = self.column(attribute)
            self._passing[attribute, test] = np.array(test.passes(strings), bool)[ids]
        return self._passing[attribute, test]

    def find(self, nodes: tuple[Node, ...]) -> Bindings:
        """Every way to give each node a token. Shapes that begin alike share that work."""
        found = self._found.get(nodes)
        if found is None:
            found = self._found[nodes] = self._join(nodes[:-1], nodes[-1])
        return found

    def _join(self, earlier: tuple[Node, ...], node: Node) -> Bindings:
        bound = self.find(earlier) if earlier else {}
        rows, tokens = self.tokens, self.tokens
        if node.relation:
            if not len(bound[node.of]):
                return bound | {node.name: bound[node.of]}
            rows, tokens = self._related(bound[node.of], node.relation)
        for attribute, test in node.tests:
            fits = self.passing(attribute, test)[tokens]
            rows, tokens = rows[fits], tokens[fits]
        return {name: column[rows] for name, column in bound.items()} | {node.name: tokens}

    def _related(self, tokens: Ints, relation: Relation) -> tuple[Ints, Ints]:
        """Pairs of a position in `tokens` and a token so related to the one there."""
        if relation.startswith(">"):
            children, edges = self._children
            ends = edges[tokens + 1]
            counts = ends - edges[tokens]
            rows = np.arange(len(tokens)).repeat(counts)
            found = children[np.arange(len(rows)) + (ends - counts.cumsum())[rows]]
            if relation == ">":
                return rows, found
            on_side = (found < tokens[rows]) == (relation == ">--")
            return rows[on_side], found[on_side]
        found = self.head[tokens] if relation == "<" else self.neighbour(tokens, relation == ".")
        rows = np.flatnonzero(found != tokens)
        return rows, found[rows]

    def neighbour(self, tokens: Ints, after: bool) -> Ints:
        """The next or previous token; at a sentence's edge, the token itself."""
        sentence = self.sentence[tokens]
        if after:
            return np.asarray(np.minimum(tokens + 1, self.edges[sentence + 1] - 1))
        return np.asarray(np.maximum(tokens - 1, self.edges[sentence]))

    @cached_property
    def _children(self) -> tuple[Ints, Ints]:
        """All dependents, ordered by head, and the edges of each head's run."""
        dependents = np.flatnonzero(self.head != self.tokens)
        heads = self.head[dependents]
        counts = np.bincount(heads, minlength=len(self.tokens))
        return dependents[np.argsort(heads, kind="stable")], edges_of(counts)
