"""Text for people to read, in which a user's words cannot act on the terminal."""

import re

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_CONTROL_PICTURES = 0x2400


def printable(text: str) -> str:
    """Control characters become their pictures, such as ␛. Tabs and line ends stay."""
    return text if text.isprintable() else _CONTROL.sub(_picture, text)


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def counted(number: float, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _picture(found: re.Match[str]) -> str:
    code = ord(found.group())
    return chr(_CONTROL_PICTURES + code) if code < 0x20 else "\ufffd"
