"""Web pages: the article, without navigation, scripts or code."""

import re

from resiliparse.extract.html2text import extract_plain_text
from resiliparse.parse.html import HTMLTree

from engine.reading import limits
from engine.reading.decoding import decode
from engine.reading.prose import Prose, from_paragraphs
from engine.reading.sources import ReadOptions, Source

_NEVER_PROSE = [
    "nav",
    "aside",
    "footer",
    "pre",
    "rt",
    "rp",
    "button",
    "select",
    "sup.reference",
    "[hidden]",
]
_ARTICLES_COMPARED = 20
_LINE_BREAK = re.compile(r"(?i)<br\b[^<>]*+>")
_KEPT_BREAK = "\ue000"  # Stands for <br>, which unlike a block's edge may fall in mid-sentence.


def prose(source: Source, options: ReadOptions) -> Prose:
    markup = decode(source.content(limits.MARKUP_BYTES), source.name, options.encoding)
    return from_paragraphs(blocks(markup))


def blocks(markup: str) -> list[str]:
    """A page that seems to be all navigation and boxes is read whole."""
    tree = HTMLTree.parse(_LINE_BREAK.sub(_KEPT_BREAK, markup))
    text = _article(tree) or _text(tree, main_content=False)
    return [block.replace(_KEPT_BREAK, "\n") for block in re.split(r"[\n\t]+", text)]


def _article(tree: HTMLTree) -> str:
    """An element marked as the content is trusted if it holds most of the text."""
    page = _text(tree, main_content=True)
    for selector in ("article", "main, [role=main]"):
        elements = tree.document.query_selector_all(selector)[:_ARTICLES_COMPARED]
        marked = (_text(HTMLTree.parse(element.html), main_content=True) for element in elements)
        if len(longest := max(marked, key=len, default="")) > 0.6 * len(page):
            return longest
    return page


def _text(tree: HTMLTree, main_content: bool) -> str:
    return extract_plain_text(
        tree,
        main_content=main_content,
        list_bullets=False,
        alt_texts=False,
        comments=False,
        skip_elements=_NEVER_PROSE,
    ).strip()
