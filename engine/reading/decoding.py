"""The one way that bytes become text."""

import codecs
import json
import re
from pathlib import Path

from resiliparse.parse.encoding import bytes_to_str

from engine.errors import UserError
from engine.reading.sources import Source, opened

# Shift_JIS punctuation uses bytes that Windows-1252 leaves undefined, hence this order.
_LEGACY_ENCODINGS = ("cp1252", "cp932")
_SAMPLE = 4000
_CONTROL = re.compile(r"[\x00-\x06\x0e-\x19\x1c-\x1f\ue000-\uefff]")
_MISREAD_UTF_8 = re.compile("â€|â‚¬|Ã[¡-¿]|Â[£°\xa0]|ï»¿")


def read_text(path: Path, encoding: str | None = None) -> str:
    with opened(str(path)) as source:
        return decode(source.content(), source.name, encoding)


def decode(content: bytes, name: str, encoding: str | None) -> str:
    """The characters, with their line ends as they are and without a byte order mark."""
    named, others = (
        (codec(encoding), ()) if encoding else (json.detect_encoding(content), _LEGACY_ENCODINGS)
    )
    try:
        text = bytes_to_str(content, named, "strict", others)
    except UnicodeError as error:
        raise (not_encoded_as(name, encoding) if encoding else binary_file(name)) from error
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > max(1, len(sample) / 50) or sample == "\0":
        raise binary_file(name)
    is_single_byte = len(text) == len(content) and not text.isascii()
    if not encoding and is_single_byte and _MISREAD_UTF_8.search(text):
        raise UserError(f"{name}: is partly UTF-8 and partly not; save it again as UTF-8")
    return text.removeprefix("\ufeff")


def stream_encoding(source: Source, encoding: str | None) -> str:
    return codec(encoding or json.detect_encoding(source.stream.peek()[:4]))


def head_of(source: Source, encoding: str | None) -> str:
    """What has arrived so far, left in the stream."""
    head = source.stream.peek()
    return head.decode(stream_encoding(source, encoding), "replace").lstrip("\ufeff")


def codec(encoding: str) -> str:
    try:
        "a".encode(encoding)
    except (LookupError, ValueError) as error:
        raise UserError(
            f"--encoding {encoding}: no such encoding; try utf-8, utf-16, cp1252 or shift_jis"
        ) from error
    return codecs.lookup(encoding).name


def not_encoded_as(name: str, encoding: str) -> UserError:
    return UserError(f"{name}: is not {encoding} text; try another --encoding")


def binary_file(name: str) -> UserError:
    return UserError(
        f"{name}: is a binary file, or text in an unknown or mixed encoding; "
        "save it as UTF-8 text, or name its --encoding"
    )
