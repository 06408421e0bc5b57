"""SubRip and WebVTT: what is said, with sentences that run on from one cue to the next."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import unescape

from engine.reading.decoding import decode
from engine.reading.prose import PARAGRAPH_END, Piece, Prose, from_pieces, paragraphs_in
from engine.reading.sources import ReadOptions, Source
from engine.reading.wraps import stops

_CUE = re.compile(r"-->[^\r\n]*+((?:(?:\r\n|[\r\n])[ \t]*+[^\s][^\r\n]*+)*+)")
_PART = re.compile(
    r"<v[.\w]* (?P<speaker>[^<>]*+)>|</?[\w:.][^<>]*+>|\{\\[^{}]*+\}"
    r"|(?P<turn>(?<=[\r\n])(?:- ?|>> ?))|(?P<gap>[\r\n]++)|(?P<words>.[^<{\r\n]*+)"
)


def prose(source: Source, options: ReadOptions) -> Prose:
    text = decode(source.content(), source.name, options.encoding)
    pieced = from_pieces(text, _pieces(text))
    return replace(pieced, paragraphs=paragraphs_in(pieced.text))


def _pieces(text: str) -> Iterator[Piece]:
    """A new speaker starts a paragraph. In captions with no full stops, each cue does."""
    cues, speaker = list(_CUE.finditer(text)), None
    is_punctuated = any(stops(cue[1].rstrip().removesuffix("</v>")) for cue in cues)
    for cue in cues:
        if not is_punctuated:
            yield PARAGRAPH_END, cue.start(1), cue.start(1)
        for part in _PART.finditer(text, *cue.span(1)):
            if part["words"]:
                yield unescape(part[0]), *part.span()
            elif part["gap"]:
                yield " ", *part.span()
            elif part["turn"] or part["speaker"] not in (None, speaker):
                speaker = part["speaker"]
                yield PARAGRAPH_END, *part.span()
