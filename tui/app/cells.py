"""Fitting text and figures to a number of terminal cells."""

import re
from itertools import chain

from rich.cells import cell_len
from rich.text import Text

# Compiled on first use: these ranges would cost every launch 5 ms.
_SPACELESS = "\u3001-\u30ff\u3400-\u9fff\uff01-\uff60"
_NEVER_FIRST = "。、，．・：！？」』）】…ー々っゃゅょッャュョ"
_UNBROKEN = rf"[「『（【]*(?:[{_SPACELESS}]|[^\s{_SPACELESS}]+)[{_NEVER_FIRST}]*\s*"
"""Japanese may break between any two characters, except inside a bracket or before punctuation."""


def line_breaks(text: str, width: int) -> list[int]:
    """Rich breaks lines only at spaces, which is right for the scripts that have them."""
    breaks, used = [], 0
    has_spaceless = max(text, default="") > "\u3000" and re.search(f"[{_SPACELESS}]", text)
    for unit in re.finditer(_UNBROKEN, text) if has_spaceless else ():
        if used and used + cell_len(unit[0].rstrip()) > width:
            breaks.append(unit.start())
            used = 0
        used += cell_len(unit[0])
    return breaks


def fitted(text: Text, width: int) -> Text:
    """Exactly this many cells."""
    text.truncate(max(width, 0), overflow="ellipsis" if width > 0 else "crop", pad=True)
    return text


def ending(text: str, width: int) -> str:
    """As much of the end of the text as fits."""
    if cell_len(text) <= width:
        return text
    text = text[-max(width, 1) :]
    while text and cell_len(text) >= width:
        text = text[1:]
    return "…" + text


def path_ending(path: str, width: int) -> str:
    """Whole folders are left out first, so that the names in a list start alike."""
    *folders, name = path.split("/")
    tails = ("/".join(["…", *folders[cut:], name]) for cut in range(1, len(folders)))
    fitting = (text for text in chain([path], tails) if cell_len(text) <= width)
    return next(fitting, ending(name, width))


def two_places(value: float) -> str:
    return f"{value:.2f}".removeprefix("0")


def compact(count: int) -> str:
    """At most four cells."""
    if count < 10_000:
        return str(count)
    return f"{count // 1000}k" if count < 1_000_000 else f"{count // 1_000_000}M"
