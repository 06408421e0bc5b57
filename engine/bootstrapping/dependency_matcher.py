"""Learned patterns as rules for spaCy's `DependencyMatcher`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from engine.bootstrapping.templates import SPELLABLE, Field, Node, Shape, Test
from engine.languages import Language

Rule = list[dict[str, Any]]


def matcher_rules(key: str, language: Language) -> list[Rule]:
    """The JSON-ready argument of `DependencyMatcher.add` for a `template<TAB>pattern` key.

    Empty if no template of this language could have spelled the key.
    """
    name, _, text = key.partition("\t")
    return [
        [_token_rule(node, words) for node in shape.nodes]
        for template in language.grammar.TEMPLATES
        if template.name == name
        for shape in template.shapes
        for words in _readings(text, shape)
    ]


def _readings(text: str, shape: Shape) -> Iterator[dict[Field, str]]:
    """Every way in which the shape spells this text; without spaces there can be several."""
    tests = {Field(node.name, name): test for node in shape.nodes for name, test in node.tests}
    for words in _fillings(text, shape.literals):
        reading = dict(zip(shape.fields, words, strict=True))
        if all(tests.get(field, SPELLABLE).passes([word])[0] for field, word in reading.items()):
            yield reading


def _fillings(text: str, literals: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """The words that give this text when one is put between each two literals."""
    literal, *later = literals
    if not later:
        if text == literal:
            yield ()
    elif text.startswith(literal):
        rest = text[len(literal) :]
        for end in range(1, len(rest) + 1):
            if rest[end - 1].isspace():
                return
            yield from ((rest[:end], *words) for words in _fillings(rest[end:], later))


def _token_rule(node: Node, words: Mapping[Field, str]) -> dict[str, Any]:
    attributes = {name: _condition(test) for name, test in node.tests}
    attributes |= {
        field.attribute: word for field, word in words.items() if field.node == node.name
    }
    link = {"LEFT_ID": node.of, "REL_OP": node.relation} if node.relation else {}
    return {**link, "RIGHT_ID": node.name, "RIGHT_ATTRS": attributes}


def _condition(test: Test) -> object:
    if test.operator == "REGEX":
        return {"REGEX": test.values[0]}
    if test.operator == "IN" and len(test.values) == 1:
        return test.values[0]
    return {test.operator: list(test.values)}
