"""The one way that bytes become text."""

import codecs
from pathlib import Path

from charset_normalizer import from_bytes

from engine.errors import UserError
from engine.reading.sources import opened

# What English and Japanese are saved in. With more candidates, short files get misread.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252", "cp932", "euc_jp"]


def read_text(path: Path, encoding: str | None = None) -> str:
    with opened(str(path)) as source:
        return decode(source.content(), source.name, encoding)


def decode(content: bytes, name: str, encoding: str | None) -> str:
    """The characters, with their line ends as they are and without a byte order mark."""
    if encoding:
        try:
            text = content.decode(codec(encoding))
        except UnicodeError as error:
            raise UserError(f"{name}: is not {encoding} text; try another --encoding") from error
    else:
        match = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1).best()
        text = str(match)
    return text.removeprefix("\ufeff")


def codec(encoding: str) -> str:
    try:
        "a".encode(encoding)
    except (LookupError, ValueError) as error:
        raise UserError(
            f"--encoding {encoding}: no such encoding; try utf-8, utf-16, cp1252 or shift_jis"
        ) from error
    return codecs.lookup(encoding).name
