"""Instantiating every template in every possible way, for many sentences at once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from typing import TYPE_CHECKING

import numpy as np

from engine.arrays import Ints, edges_of
from engine.bootstrapping.extractions import Phrases
from engine.bootstrapping.parses import Parses
from engine.bootstrapping.templates import SLOT, SPELLABLE, Shape, Template
from engine.bootstrapping.token_table import Bindings, TokenTable
from engine.languages import Language

if TYPE_CHECKING:
    from spacy.tokens import Doc

MAX_WORDS = 3
# A match is a row: its pattern, its shape's rank, its words, and its extraction's two ends.
PATTERN, RANK, WORDS, EXTRACTION = 0, 1, slice(2, 2 + MAX_WORDS), slice(2 + MAX_WORDS, None)
ROW = 4 + MAX_WORDS


def parse_sentences(texts: Sequence[str], language: Language) -> Parses:
    """The tokens and pattern matches of canonical sentences."""
    return match_templates(language.parse(texts), language.grammar.TEMPLATES)


def match_templates(docs: Sequence[Doc], templates: Sequence[Template]) -> Parses:
    table = TokenTable(docs)
    patterns: dict[str, int] = {}
    nothing = np.empty((0, ROW), np.int64)
    matches = _best(np.concatenate([nothing, *_matches(table, templates, patterns)]))
    sentence = table.sentence[matches[:, WORDS.start]]
    offset = table.edges[sentence, np.newaxis]
    lexemes, token_lexeme = _lexemes(table)
    return Parses(
        lexemes=lexemes,
        token_edges=table.edges,
        token_lexeme=token_lexeme.astype(np.int32),
        token_start=table.start,
        patterns=list(patterns),
        match_edges=edges_of(np.bincount(sentence, minlength=len(docs))),
        match_pattern=matches[:, PATTERN].astype(np.int32),
        match_words=_in_order(matches[:, WORDS] - offset).astype(np.int32),
        match_slot=(matches[:, EXTRACTION] - offset).astype(np.int32),
    )


def _matches(
    table: TokenTable, templates: Sequence[Template], patterns: dict[str, int]
) -> Iterator[Ints]:
    """The rows of each template. Numbers each new pattern in `patterns`."""
    phrases, ranks = Phrases(table), count()
    for template in templates:
        blocks, bound = [], []
        most_nodes = max(len(shape.nodes) for shape in template.shapes)
        for shape, rank in zip(template.shapes, ranks, strict=False):
            found = table.find(shape.nodes)
            if not len(found[SLOT]):
                continue
            found = _spellable(table, shape, found)
            keys = _keys(table, template, shape, found)
            rows = np.full((len(keys), ROW), -1)
            rows[:, PATTERN] = [patterns.setdefault(key, len(patterns)) for key in keys]
            rows[:, RANK] = rank
            for column, name in enumerate(shape.words[:MAX_WORDS], WORDS.start):
                rows[:, column] = found[name]
            blocks.append(rows)
            bound.append([found[SLOT]] * (1 + most_nodes - len(found)) + list(found.values()))
        if blocks:
            rows = np.concatenate(blocks)
            rows[:, EXTRACTION] = phrases.extractions(np.hstack(bound).T, template.antecedents)
            yield rows


def _spellable(table: TokenTable, shape: Shape, found: Bindings) -> Bindings:
    fits = np.ones(len(found[SLOT]), bool)
    for node, attribute in shape.fields:
        fits &= table.passing(attribute, SPELLABLE)[found[node]]
    return {name: tokens[fits] for name, tokens in found.items()}


def _keys(table: TokenTable, template: Template, shape: Shape, found: Bindings) -> list[str]:
    spelling = f"{template.name}\t{'{}'.join(shape.literals)}"
    if not shape.fields:
        return [spelling] * len(found[SLOT])
    words = [table.column(attribute).at(found[node]) for node, attribute in shape.fields]
    return list(map(spelling.format, *words))


def _best(matches: Ints) -> Ints:
    """One match for each pattern at each word, in reading order."""
    word = matches[:, WORDS.start]
    order = np.lexsort((matches[:, EXTRACTION.start], matches[:, RANK], word))
    instance = (matches[:, PATTERN] * (word.max(initial=0) + 1) + word)[order]
    return matches[order[np.sort(np.unique(instance, return_index=True)[1])]]


def _in_order(words: Ints) -> Ints:
    """Each row ascending, with -1 in the unused places at its end."""
    unused = np.iinfo(np.int64).max
    ordered = np.sort(np.where(words < 0, unused, words), axis=1)
    return np.where(ordered == unused, -1, ordered)


def _lexemes(table: TokenTable) -> tuple[list[str], Ints]:
    columns = [table.column(attribute) for attribute in ("ORTH", "LEMMA", "POS")]
    sizes = [len(column.strings) + 1 for column in columns]
    combined = np.ravel_multi_index([column.ids for column in columns], sizes)
    _, examples, ids = np.unique(combined, return_index=True, return_inverse=True)
    parts = zip(*(column.at(examples) for column in columns), strict=True)
    return list(map("\t".join, parts)), ids
