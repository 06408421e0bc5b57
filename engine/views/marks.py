"""Where the clues and patterns lie in a sentence, as spans of the text that the user sees."""

from typing import NamedTuple

from engine.bootstrapping.incidence import ParsedChunk
from engine.canonical import Span, canonical, original_span
from engine.findings import Findings


class ClueMark(NamedTuple):
    text: str
    strong: bool
    span: Span


class PatternMark(NamedTuple):
    number: int
    template: str
    pattern: str
    extraction: str
    words: list[Span]
    slot: Span


class ParsedSentence:
    def __init__(self, findings: Findings, sentence: int) -> None:
        """The sentence must have been parsed: see `parsed`."""
        self._findings = findings
        self.text = findings.corpus.sentences[sentence].text
        self._chunk: ParsedChunk = findings.incidence.chunk_of(sentence)
        self._row = sentence - self._chunk.start
        self._tokens = range(*self._chunk.parses.token_edges[self._row : self._row + 2])
        self._matches = range(*self._chunk.parses.match_edges[self._row : self._row + 2])

    def clues(self) -> list[ClueMark]:
        hits = self._chunk.clue_hits(self._findings.settings.clues)
        marks = []
        for hit in range(*hits.sentence.searchsorted([self._row, self._row + 1])):
            first, last = (int(ends[hit]) - self._tokens.start for ends in (hits.first, hits.last))
            start, end = self.span(first, last)
            marks.append(ClueMark(self.text[start:end], bool(hits.strong[hit]), (start, end)))
        return marks

    def kept_patterns(self) -> list[PatternMark]:
        kept, numbers = self._findings.round.kept, self._chunk.pattern
        return [self.match(n) for n, row in enumerate(self._matches) if kept[numbers[row]]]

    def match(self, position: int) -> PatternMark:
        """One of the sentence's matches, kept or not."""
        row, parses = self._matches[position], self._chunk.parses
        number = int(self._chunk.pattern[row])
        template, pattern = self._findings.incidence.patterns[number].split("\t")
        first, past = parses.match_slot[row].tolist()
        start, end = self.span(first, past - 1)
        words = [self.span(word, word) for word in parses.match_words[row].tolist() if word >= 0]
        return PatternMark(number, template, pattern, self.text[start:end], words, (start, end))

    def filler(self, position: int) -> str:
        """A match's extraction in canonical form, less any determiner in front."""
        first, past = self._chunk.parses.match_slot[self._matches[position]].tolist()
        while first + 1 < past and self._lexeme(first).endswith(("\tDET", "\tPUNCT")):
            first += 1
        start, end = self._canonical_span(first, past - 1)
        return canonical(self.text)[start:end]

    def token_spans(self) -> list[Span]:
        return [self.span(token, token) for token in range(len(self._tokens))]

    def span(self, first: int, last: int) -> Span:
        return original_span(self.text, *self._canonical_span(first, last))

    def _canonical_span(self, first: int, last: int) -> Span:
        starts = self._chunk.parses.token_start
        end = int(starts[self._tokens[last]]) + self._lexeme(last).index("\t")
        return int(starts[self._tokens[first]]), end

    def _lexeme(self, token: int) -> str:
        parses = self._chunk.parses
        return parses.lexemes[int(parses.token_lexeme[self._tokens[token]])]


def parsed(findings: Findings, sentence: int) -> ParsedSentence | None:
    return ParsedSentence(findings, sentence) if sentence < findings.incidence.size else None
