"""JSON Lines: a document a line, read as it arrives."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from engine.documents import Document, Passage, Sentence
from engine.errors import UserError
from engine.languages import Language
from engine.reading import limits
from engine.reading.decoding import binary_file, head_of, not_encoded_as, stream_encoding
from engine.reading.identify import Verdict, language_of, usual_language
from engine.reading.labels import given_label
from engine.reading.passages import passages, sentences_of, shown
from engine.reading.plain import plain_prose, without_terminal_codes
from engine.reading.sources import ReadOptions, Source, no_text

Record = dict[str, Any]
# A slow writer may have sent only a part of the first key so far.
_OPENING = re.compile(r'\s*\{\s*(?:"[^"\n]*"\s*:|(?:"[^"\n]*"?)?\Z)')
_UNDECODED = re.compile(r"[\udc80-\udcff]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_SHAPE = 'write one {"id": ..., "text": ...} object a line'


def is_jsonl(head: str) -> bool:
    return _OPENING.match(head) is not None


def read(source: Source, options: ReadOptions) -> Iterator[Passage | UserError]:
    head = head_of(source, options.encoding)
    if re.match(r"\s*(\[\s*\{|[\[{]\s*\n)", head):
        raise UserError(f"{source.name}: is JSON but not JSON Lines; {_SHAPE}")
    if "\0" in head:
        raise binary_file(source.name)
    usual = None if options.language else _usual_language(head, options)
    is_empty = True
    for number, line in _lines(source, options):
        is_empty = False
        try:
            yield from _document(line, number, source, options, usual)
        except UserError as error:
            yield error
    if is_empty:
        raise no_text(source.name)


def _lines(source: Source, options: ReadOptions) -> Iterator[tuple[int, str]]:
    encoding = stream_encoding(source, options.encoding)
    stream = io.TextIOWrapper(source.stream, encoding, errors="surrogateescape")
    try:
        lines = iter(lambda: stream.readline(limits.RECORD_CHARACTERS + 1), "")
        for number, line in enumerate(lines, 1):
            limits.check_size(f"{source.name}, line {number}", len(line), limits.RECORD_CHARACTERS)
            if line := line.strip().strip("\ufeff\x1a"):
                yield number, line
    except UnicodeError as error:
        raise not_encoded_as(source.name, encoding) from error
    finally:
        with suppress(ValueError):  # The file may be closed already.
            stream.detach()


def _usual_language(head: str, options: ReadOptions) -> Verdict:
    texts = []
    for line in head.split("\n"):
        with suppress(UserError):  # It is reported when its turn comes.
            texts.append(_content(_record(line, ""), "", options)[0])
    return usual_language(texts)


def _document(
    line: str, number: int, source: Source, options: ReadOptions, usual: Verdict
) -> Iterator[Passage]:
    place = f"{source.name}, line {number}"
    record = _record(line, place)
    text, given = _content(record, place, options)
    language = language_of(text, place, options.language, usual)
    cells = [
        (_whole(key), _cell(value))
        for key, value in record.items()
        if key != (options.column or "text") and not isinstance(value, list | dict)
    ]
    name = _cell(record.get("id")) or f"{source.name}#{number}"
    topic = _cell(record.get("topic")).strip() or None
    document = Document(name, source.path, language, topic, cells, folder=source.folder)
    if given is None:
        return passages(document, sentences_of(plain_prose(text), language, number))
    return passages(document, list(_given_sentences(given, language, number, place)))


def _record(line: str, place: str) -> Record:
    if not line.isascii() and _UNDECODED.search(line):
        raise UserError(f"{place}: is not UTF-8; name the file's encoding with --encoding")
    too_deep = UserError(f"{place}: is nested more than {limits.JSON_DEPTH} deep; {_SHAPE}")
    try:
        record = json.loads(line, strict=False)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        cause = getattr(error, "msg", "a number is too long").removesuffix(" at").lower()
        raise UserError(f"{place}: is not valid JSON ({cause}); {_SHAPE}") from error
    if not isinstance(record, dict):
        raise UserError(f"{place}: is not a JSON object; {_SHAPE}")
    if line.count("[") + line.count("{") > limits.JSON_DEPTH and _is_too_deep(record):
        raise too_deep
    return record


def _is_too_deep(record: Record) -> bool:
    level: list[Any] = [record]
    for _ in range(limits.JSON_DEPTH):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, list | dict)
        ]
    return bool(level)


def _content(record: Record, place: str, options: ReadOptions) -> tuple[str, list[Record] | None]:
    """The record's text, and its sentences if it comes with them."""
    field = options.column if options.column in record else "text"
    if record.get("sentences") is not None and field == "text":
        items = record["sentences"]
        if isinstance(items, list):
            given = [item if isinstance(item, dict) else {"text": item} for item in items]
            if all(isinstance(item.get("text"), str) for item in given):
                return " ".join(item["text"] for item in given), given
        raise UserError(f'{place}: "sentences" must be a list of objects that each have a "text"')
    if field not in record:
        fields = ", ".join(map(ascii, list(record)[:20])) or "none"
        raise UserError(f'{place}: has no "text" or "sentences"; choose --column from: {fields}')
    text = "" if record[field] is None else record[field]
    if not isinstance(text, str):
        raise UserError(f'{place}: "{field}" must be a string; {_SHAPE}')
    if options.labelled and "label" in record:
        return text, [{"text": text, "label": record["label"]}]
    return text, None


def _given_sentences(
    given: list[Record], language: Language, line: int, place: str
) -> Iterator[Sentence]:
    """Offsets index the sentences joined by the language's gap between words."""
    start = 0
    for index, item in enumerate(given):
        text, relevant = item["text"], item.get("relevant")
        if relevant not in (None, True, False):
            raise UserError(f'{place}: "relevant" is {relevant!r:.40}; use true or false')
        yield Sentence(
            shown(without_terminal_codes(text), language),
            start,
            start + len(text),
            line,
            opens_paragraph=index == 0,
            label=given_label(item.get("label"), place),
            relevant=None if relevant is None else bool(relevant),
        )
        start += len(text) + len(language.word_gap)


def _cell(value: object) -> str:
    if value is None:
        return ""
    return _whole(value) if isinstance(value, str) else json.dumps(value)


def _whole(text: str) -> str:
    """JSON can spell half a character, which no output could encode."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)
