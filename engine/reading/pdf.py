"""PDF: the text layer, page by page."""

import re
from collections import Counter
from dataclasses import replace

import pypdfium2

from engine.errors import UserError
from engine.reading.plain import plain_prose
from engine.reading.prose import Prose
from engine.reading.sources import ReadOptions, Source

# PDFium joins the lines around a hyphen, and leaves one of these marks in its place.
_BROKEN_WORD = re.compile(r"(?<!\w)(\w++)[\x02\ufffe](\w*+)(\S*+) ?\n?")
_WORD = re.compile(r"\w+(?:-\w+)*")
_COMPOUND_STARTS = {"self", "non", "well", "half", "cross", "ill", "high", "low", "long", "short"}
_OCR = "run it through OCR first, with a tool such as ocrmypdf"
_PICTURE_PAGES = 0.25
"""Up to this share of pages without text are taken for a cover or photographs."""
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\f": "\n"})


def prose(source: Source, options: ReadOptions) -> Prose:
    try:
        with pypdfium2.PdfDocument(source.content()) as pdf:
            pages = [_page_text(page) for page in pdf]
            scans = [
                n + 1 for n, text in enumerate(pages) if not text.strip() and _has_image(pdf[n])
            ]
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise UserError(f"{source.name}: has a password; save a copy without one") from error
        raise UserError(f"{source.name}: is damaged or not a PDF; save it again") from error
    text = _mend_broken_words("\n\f".join(pages))
    if not _WORD.search(text):
        raise UserError(f"{source.name}: has no text, so it is probably a scan; {_OCR}")
    unread = ""
    if len(scans) > _PICTURE_PAGES * len(pages):
        listed = ", ".join(map(str, scans[:10])) + "…" * (len(scans) > 10)
        unread = f"some pages ({listed}) have no text, so they are probably scans; {_OCR}"
    return replace(plain_prose(text), paged=True, unread=unread)


def _has_image(page: pypdfium2.PdfPage) -> bool:
    return any(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))


def _page_text(page: pypdfium2.PdfPage) -> str:
    text: str = page.get_textpage().get_text_range()
    page.close()
    return text.replace("\r\n", "\n").translate(_LIGATURES)


def _mend_broken_words(text: str) -> str:
    """A hyphen at a line's end stays only if the word seems to have one wherever it falls."""
    words = Counter(_WORD.findall(_BROKEN_WORD.sub(" ", text).lower()))

    def mend(broken: re.Match[str]) -> str:
        first, second, rest = broken.groups()
        head, tail = first.lower(), second.lower()
        is_compound = not words[head + tail] and (
            words[f"{head}-{tail}"] > 0
            or head in _COMPOUND_STARTS
            or not (first[-1].islower() and second.islower())
            or (min(len(head), len(tail)) > 3 and words[head] > 0 and words[tail] > 0)
        )
        return f"{first}{'-' * is_compound}{second}{rest}\n"

    return _BROKEN_WORD.sub(mend, text)
