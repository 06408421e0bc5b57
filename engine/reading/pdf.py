"""PDF: the text layer, page by page."""

import re
from collections import Counter
from dataclasses import replace

import pypdfium2

from engine.canonical import word_set
from engine.errors import UserError
from engine.reading.pdf_notes import Note, Page
from engine.reading.plain import plain_prose
from engine.reading.prose import Prose, followed_by
from engine.reading.sources import ReadOptions, Source
from engine.reading.vocabulary import is_ordinary

# PDFium joins the lines around a hyphen, and leaves one of these marks in its place.
_BROKEN_WORD = re.compile(r"(?<!\w)(\w++)[\x02\ufffe](\w*+)(\S*+) ?\n?")
_JOINED_TO_FOOTER = re.compile(r"[\x02\ufffe](?=(?![a-z]).{0,120}\s*\Z)")
_WORD = re.compile(r"\w[\w\x02\ufffe]*(?:-\w+)*")
"""A broken one counts as one word, so that its halves are not taken for words."""
_WRAP = re.compile(r"(?<=[ -,.-~])\n")
_COMPOUND_STARTS = {"self", "non", "well", "half", "cross", "ill", "high", "low", "long", "short"}
_AFFIXES = word_set("con pro for out over under able table age ally ant ate less ship")
_OCR = "run it through OCR first, with a tool such as ocrmypdf"
_PICTURE_PAGES = 0.25
"""Up to this share of pages without text are taken for a cover or photographs."""
_SPELT_OUT = {"\r\n": "\n", "\f": "\n", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}


def prose(source: Source, options: ReadOptions) -> Prose:
    try:
        with pypdfium2.PdfDocument(source.content()) as pdf:
            notes: list[Note] = []
            pages = [_body(page, number, notes) for number, page in enumerate(pdf, 1)]
            scans = [
                n + 1 for n, text in enumerate(pages) if not text.strip() and _has_image(pdf[n])
            ]
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise UserError(f"{source.name}: has a password; save a copy without one") from error
        raise UserError(f"{source.name}: is damaged or not a PDF; save it again") from error
    parts = ["\n\f".join(pages), *(_cleaned(note.text) for note in notes)]
    text, *asides = _mend_broken_words(parts)
    if not _WORD.search(text) and not asides:
        raise UserError(f"{source.name}: has no text, so it is probably a scan; {_OCR}")
    unread = ""
    if len(scans) > _PICTURE_PAGES * len(pages):
        listed = ", ".join(map(str, scans[:10])) + "…" * (len(scans) > 10)
        unread = f"some pages ({listed}) have no text, so they are probably scans; {_OCR}"
    after = "".join(f"\n\n\f{_WRAP.sub(' ', aside)}" for aside in asides)
    numbers = [*range(1, len(pages) + 1), *(note.page for note in notes)]
    return replace(followed_by(plain_prose(text), after), pages=numbers, unread=unread)


def _has_image(page: pypdfium2.PdfPage) -> bool:
    return any(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))


def _body(page: pypdfium2.PdfPage, number: int, notes: list[Note]) -> str:
    text = Page(page.get_textpage(), number).take_notes(notes)
    page.close()
    return _JOINED_TO_FOOTER.sub("-\n", _cleaned(text).removesuffix("\n"))


def _cleaned(text: str) -> str:
    for written, plain in _SPELT_OUT.items():
        text = text.replace(written, plain)
    return text


def _mend_broken_words(texts: list[str]) -> list[str]:
    """A hyphen at a line's end stays only if the word seems to have one wherever it falls."""
    if not any(mark in text for text in texts for mark in "\x02\ufffe"):
        return texts
    words = Counter(_WORD.findall(" ".join(texts).lower()))

    def is_word(letters: str) -> bool:
        return words[letters] > 0 or is_ordinary(letters)

    def is_compound(first: str, second: str) -> bool:
        head, tail = first.lower(), second.lower()
        if words[f"{head}-{tail}"] + (head in _COMPOUND_STARTS) > words[head + tail]:
            return True
        if is_word(head + tail):
            return False
        if not (first[-1].islower() and second.islower()):
            return True
        return all(
            len(part) > 2 and is_word(part) and part not in _AFFIXES for part in (head, tail)
        )

    def mend(broken: re.Match[str]) -> str:
        first, second, rest = broken.groups()
        return f"{first}{'-' * is_compound(first, second)}{second}{rest}\n"

    return [_BROKEN_WORD.sub(mend, text) for text in texts]
