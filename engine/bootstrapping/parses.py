"""What the bootstrap keeps of a parse: each sentence's tokens and pattern matches, as arrays."""

from dataclasses import dataclass

from engine.arrays import Ints


@dataclass(frozen=True)
class Parses:
    """A run of sentences. Sentence `i` owns rows `edges[i]` to `edges[i + 1]` of each table."""

    lexemes: list[str]
    """Distinct `text<TAB>lemma<TAB>universal part of speech` strings."""
    token_edges: Ints
    token_lexeme: Ints
    token_start: Ints
    """Each token's first character in its canonical sentence."""
    patterns: list[str]
    """Distinct `template<TAB>pattern` strings; two templates can read the same."""
    match_edges: Ints
    match_pattern: Ints
    match_words: Ints
    """Shape (matches, 3): the positions in the sentence of the pattern's words, padded with -1."""
    match_slot: Ints
    """Shape (matches, 2): the position of the extraction's first token, and one past its last."""
    shipped_clues: Ints | None = None
    """The `ClueHits` of the language's own list, as rows, if a worker has found them already."""
