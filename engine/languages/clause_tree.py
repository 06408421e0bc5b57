"""Dividing a parsed sentence into clauses, which is the same in every language."""

from collections.abc import Callable

from spacy.tokens import Doc, Token

from engine.languages import Clause


def clause_tree(
    doc: Doc, heads_clause: Callable[[Token], bool], attributes: Callable[[Token], tuple[str, ...]]
) -> list[Clause]:
    """A clause for each root and each predicate, with the tokens that are nearest below it."""
    predicates = [token for token in doc if token.head.i == token.i or heads_clause(token)]
    clause_of = {predicate.i: number for number, predicate in enumerate(predicates)}
    members: list[list[int]] = [[] for _ in predicates]
    for token in doc:
        # Walking up stops at any token already placed, so a long sentence stays linear.
        path, above = [], token
        while above.i not in clause_of:
            path.append(above.i)
            above = above.head
        clause_of.update(dict.fromkeys(path, clause_of[above.i]))
        members[clause_of[token.i]].append(token.i)
    return [
        Clause(attributes(word), tokens, None if word.head.i == word.i else clause_of[word.head.i])
        for word, tokens in zip(predicates, members, strict=True)
    ]
