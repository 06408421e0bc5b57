"""Web pages: the article, without navigation, scripts or code."""

import re

from resiliparse.extract.html2text import extract_plain_text
from resiliparse.parse.html import ElementNode, HTMLTree

from engine.canonical import word_set
from engine.errors import UserError
from engine.reading import limits
from engine.reading.decoding import decode
from engine.reading.prose import Prose, from_paragraphs
from engine.reading.sources import ReadOptions, Source
from engine.reading.wraps import stops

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
_TAG = re.compile(r"<(/?)([a-z][\w:-]*+)[^<>]*+(?:(?<!/)>|(?<=div/)>)")
_NOT_MARKUP = re.compile(r"(?s)<!--.*?(?:-->|\Z)|<script\b.*?(?:</script|\Z)")
# These are empty, or closed by the next of their kind.
_NEVER_NESTED = word_set(
    "area base br col embed hr img input link meta param source track wbr "
    "a p li dd dt tr td th option rt rp"
)
_LINE_BREAK = re.compile(r"(?i)<br\b[^<>]*+>")
_BULLETED_LIST = re.compile(r"(?i)(?:(?<=<)|(?<=</))ul\b")
_KEPT_BREAK = "\ue000"  # Stands for <br>, which unlike a block's edge may fall in mid-sentence.


def prose(source: Source, options: ReadOptions) -> Prose:
    markup = decode(source.content(limits.MARKUP_BYTES), source.name, options.encoding)
    found = from_paragraphs(blocks(markup, source.name))
    if not found.text and "<script" in markup:
        raise UserError(f"{source.name}: is empty but for its scripts; print the page to PDF")
    return found


def blocks(markup: str, name: str) -> list[str]:
    """A page that seems to be all navigation, boxes and comments is read whole."""
    _check_depth(markup, name)
    # The extractor takes any <ul> near the top for a menu, so lists are judged here instead.
    tree = HTMLTree.parse(_BULLETED_LIST.sub("ol", _LINE_BREAK.sub(_KEPT_BREAK, markup)))
    for items in _select(tree, "ol:not(ol ol)"):
        linked = sum(_length(link) for link in items.query_selector_all("a"))
        if linked > 0.8 * _length(items):
            items.decompose()
    # The extractor drops whatever a class calls a comment, which is also a newspaper's section.
    for element in _select(tree, "body, main, article:has(h1), [class*=category-]"):
        element.setattr("class", "")
    text = _article(tree)
    if not any(map(stops, text.splitlines())):
        whole = _text(tree, main_content=False)
        text = whole if len(text) <= len(whole) / 4 else text
    return [block.replace(_KEPT_BREAK, "\n") for block in re.split(r"[\n\t]+", text)]


def _check_depth(markup: str, name: str) -> None:
    """Parsing takes time that grows with the square of the nesting."""
    unclosed: list[str] = []
    for closes, tag in _TAG.findall(_NOT_MARKUP.sub("", markup.lower())):
        if not closes:
            if tag not in _NEVER_NESTED:
                unclosed.append(tag)
        elif tag in unclosed:
            while unclosed.pop() != tag:
                pass
        if len(unclosed) > limits.HTML_DEPTH:
            raise UserError(
                f"{name}: its tags are nested more than {limits.HTML_DEPTH} deep; "
                "close them, or save the page as text"
            )


def _article(tree: HTMLTree) -> str:
    """An element marked as the content is trusted if it holds most of the text."""
    page = _text(tree, main_content=True)
    for selector in ("article:not(article article)", "main, [role=main]"):
        elements = _select(tree, selector)[:_ARTICLES_COMPARED]
        marked = [_text(HTMLTree.parse(element.html), main_content=True) for element in elements]
        longest = max(marked, key=len, default="")
        if len(longest) > 0.6 * len(page):
            # Other articles with no link are letters or posts, and not teasers.
            pairs = zip(elements, marked, strict=True)
            kept = [text for one, text in pairs if text is longest or not one.query_selector("a")]
            return "\n".join([_lead(tree, page, kept[0]), *kept])
    return page


def _lead(tree: HTMLTree, page: str, body: str) -> str:
    """A headline that stands above the marked content, with any standfirst."""
    above = page[: max(page.find(body[:100]), 0)]
    headlines = (" ".join((one.text or "").split()) for one in reversed(_select(tree, "h1")))
    starts = (above.rfind(headline) for headline in headlines if headline)
    start = next(starts, -1)
    return above[start:] if start >= 0 else ""


def _select(tree: HTMLTree, selector: str) -> list[ElementNode]:
    return list(tree.document.query_selector_all(selector)) if tree.document else []


def _length(element: ElementNode) -> int:
    return len("".join((element.text or "").split()))


def _text(tree: HTMLTree, main_content: bool) -> str:
    return extract_plain_text(
        tree,
        main_content=main_content,
        list_bullets=False,
        alt_texts=False,
        comments=False,
        skip_elements=_NEVER_PROSE,
    ).strip()
