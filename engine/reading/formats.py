"""Which reader takes which file. A format's library is imported only when its turn comes."""

import os
import re
from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import chain

from engine.documents import Document, Passage
from engine.errors import UserError
from engine.reading import jsonl
from engine.reading.decoding import head_of
from engine.reading.identify import language_of
from engine.reading.passages import passages, sentences_of
from engine.reading.prose import Prose
from engine.reading.sources import ReadOptions, Source, files_in, no_text, opened

_PROSE_FORMATS = {
    **dict.fromkeys((".md", ".markdown", ".mdown", ".mkd"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".eml", ".mhtml", ".mht"), "mail"),
    **dict.fromkeys((".srt", ".vtt"), "subtitles"),
    ".pdf": "pdf",
    ".docx": "docx",
}
"""Modules with a `prose(source, options)`: the file is one document."""
_RECORD_FORMATS = {
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), "jsonl"),
    **dict.fromkeys((".csv", ".tsv", ".tab"), "delimited"),
    **dict.fromkeys((".xlsx", ".xlsm"), "xlsx"),
}
"""Modules with a `read(source, options)`: the file holds many documents."""
_SAVE_AS = {
    **dict.fromkeys((".doc", ".rtf", ".odt", ".pages", ".epub"), "DOCX or plain text"),
    **dict.fromkeys((".xls", ".ods", ".numbers"), "XLSX or CSV"),
    **dict.fromkeys((".ppt", ".pptx", ".odp"), "PDF"),
    **dict.fromkeys((".mbox", ".msg"), "one .eml file for each message"),
}
_OPENINGS = {"<!doctype html": ".html", "<html": ".html", "{\\rtf": ".rtf", "webvtt": ".vtt"}


def read(
    paths: Sequence[str],
    options: ReadOptions = ReadOptions(),  # noqa: B008 (frozen)
) -> Iterator[Passage | UserError]:
    """Passages in input order. A bad file or record is yielded as an error, and reading goes on."""
    return filter(None, read_with_pauses(paths, options))


def read_with_pauses(
    paths: Sequence[str], options: ReadOptions
) -> Iterator[Passage | UserError | None]:
    """As `read`, with a None wherever a pipe may keep the next item waiting."""
    has_several_folders = sum(map(os.path.isdir, paths)) > 1
    for path in paths:
        for name in files_in([path]):
            if isinstance(name, UserError):
                yield name
            else:
                folder = path if has_several_folders and name != path else None
                yield from _read_file(name, folder, options)


def _read_file(
    name: str, folder: str | None, options: ReadOptions
) -> Iterator[Passage | UserError | None]:
    try:
        with opened(name) as source:
            for item in chain([None], _read_source(source._replace(folder=folder), options)):
                if item:
                    yield item
                if source.is_idle():
                    yield None
    except UserError as error:
        yield error


def _read_source(source: Source, options: ReadOptions) -> Iterator[Passage | UserError]:
    suffix = source.path.suffix.lower() if source.path else ""
    if suffix not in _PROSE_FORMATS | _RECORD_FORMATS | _SAVE_AS:
        suffix = _fitting_suffix(source, options)
    if suffix in _SAVE_AS:
        raise UserError(
            f"{source.name}: {suffix} files are not read; save it as {_SAVE_AS[suffix]}"
        )
    if suffix in _RECORD_FORMATS:
        yield from import_module(f"{__package__}.{_RECORD_FORMATS[suffix]}").read(source, options)
    else:
        reader = import_module(f"{__package__}.{_PROSE_FORMATS.get(suffix, 'plain')}")
        prose = reader.prose(source, options)
        yield from _document(prose, source, options)
        if prose.unread:
            yield UserError(f"{source.name}: {prose.unread}")


def _fitting_suffix(source: Source, options: ReadOptions) -> str:
    """For standard input, and for a file whose name does not say what it is."""
    head = head_of(source, options.encoding)
    for opening, suffix in _OPENINGS.items():
        if head.lstrip().lower().startswith(opening):
            return suffix
    if jsonl.is_jsonl(head):
        return ".jsonl"
    if options.column and not source.path:
        return ".tsv"
    column = "label" if options.labelled else options.column
    return ".tsv" if column and _is_header(head, column) else ".txt"


def _is_header(head: str, column: str) -> bool:
    """Whether the first line names the column, as in a piped table or Excel's "Unicode text"."""
    cells = re.split(r"[\t;,|]", re.split(r"[\r\n]", head, maxsplit=1)[0].casefold())
    return column.casefold() in [cell.strip('" ') for cell in cells]


def _document(prose: Prose, source: Source, options: ReadOptions) -> Iterator[Passage]:
    language = language_of(prose.text, source.name, options.language)
    sentences = sentences_of(prose, language)
    first = next(sentences, None)
    if first is None:
        raise no_text(source.name)
    document = Document(source.name, source.path, language, folder=source.folder)
    return passages(document, chain([first], sentences))
