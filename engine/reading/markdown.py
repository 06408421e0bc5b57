"""Markdown: the prose, without code blocks, front matter, images or link targets."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pyromark import Options, events_with_range

from engine.reading import html, limits
from engine.reading.decoding import decode
from engine.reading.prose import PARAGRAPH_END, Piece, Prose, from_pieces, paragraphs_in
from engine.reading.sources import ReadOptions, Source

_OPTIONS = (
    Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_HEADING_ATTRIBUTES
    | Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
    | Options.ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS
    | Options.ENABLE_GFM
    | Options.ENABLE_WIKILINKS
)
_INLINE = {"Emphasis", "Strong", "Link", "Image", "Strikethrough"}
_SKIPPED = {"CodeBlock", "MetadataBlock", "Image", "Strikethrough"}
_BOLD_LINE = re.compile(r"(\*\*|__)[^*_]+\1:?\s*")


def prose(source: Source, options: ReadOptions) -> Prose:
    text = decode(source.content(limits.MARKUP_BYTES), source.name, options.encoding)
    pieced = from_pieces(text, _in_characters(text, _pieces(text, source.name)))
    return replace(pieced, paragraphs=paragraphs_in(pieced.text))


def _pieces(text: str, name: str) -> Iterator[Piece]:
    """With spans in bytes, as the parser gives them."""
    text = re.sub(r"\r(?!\n)", "\n", text)
    content = text.encode()
    skipped = block_start = 0
    for event, span in events_with_range(text, options=_OPTIONS):
        (kind, value), start, end = _tagged(event), span["start"], span["end"]
        tag = _tagged(value)[0] if kind in ("Start", "End") else None
        if tag in _SKIPPED:
            skipped += 1 if kind == "Start" else -1
        elif skipped:
            continue
        elif kind == "Text":
            yield value, start, end
        elif kind == "Code":
            start += max(0, content.find(value.encode(), start, end) - start)
            yield value, start, min(end, start + len(value.encode()))
        elif kind == "SoftBreak":
            is_heading = end - block_start < 200 and _BOLD_LINE.fullmatch(
                content[block_start:start].decode()
            )
            yield PARAGRAPH_END if is_heading else "\n", start, start
        elif kind == "HardBreak" or (kind == "InlineHtml" and value.lower().startswith("<br")):
            yield "\n" if content[end : end + 1].islower() else PARAGRAPH_END, start, start
        elif tag == "HtmlBlock":
            if kind == "Start":
                yield from _html_pieces(content[start:end], start, name)
        elif tag and tag not in _INLINE:
            block_start = start if kind == "Start" else end
            yield PARAGRAPH_END, block_start, block_start


def _tagged(event: Any) -> tuple[str, Any]:
    """An event or tag is a name, or a name that maps to its details."""
    return (event, None) if isinstance(event, str) else next(iter(event.items()))


def _html_pieces(block: bytes, start: int, name: str) -> Iterator[Piece]:
    """Word by word, so that each points at itself among the tags."""
    without_tags = re.sub(rb"<[^<>]*+>", lambda tag: b" " * len(tag[0]), block)
    position = 0
    for paragraph in html.blocks(block.decode(), name):
        yield PARAGRAPH_END, start + position, start + position
        for word in paragraph.split():
            found = without_tags.find(word.encode(), position, position + 2000)
            first, position = (found, found + len(word.encode())) if found >= 0 else (position,) * 2
            yield word, start + first, start + position
            yield " ", start + position, start + position
    yield PARAGRAPH_END, start + position, start + position


def _in_characters(text: str, pieces: Iterator[Piece]) -> Iterator[Piece]:
    content = text.encode()
    byte = character = 0
    for words, start, end in pieces:
        start = max(start, byte)
        first = character + len(content[byte:start].decode())
        byte, character = max(start, end), first + len(content[start:end].decode())
        yield words, first, character
