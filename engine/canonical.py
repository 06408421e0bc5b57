"""One spelling for the many ways to type the same words.

Models, clues and patterns see only canonical text, so case, curly quotes, decomposed accents and
invisible characters cannot change a judgement.
"""

import re
import unicodedata
from bisect import bisect_left, bisect_right

Span = tuple[int, int]

_PLAIN = {
    **dict.fromkeys("‘’‚‛′ʼ´`", "'"),
    **dict.fromkeys("“”„‟″«»", '"'),
    **dict.fromkeys("‐‑‒−", "-"),
    **dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff", ""),
}
_FANCY = re.compile(f"[{''.join(_PLAIN)}]")
_SPACES = re.compile("  +")
_STOP_AFTER_JAPANESE = re.compile(r"[,.](?<=[ぁ-ヿ一-鿿」』].)")


def canonical(text: str) -> str:
    if text.isascii():
        return text.replace("`", "'").lower()
    plain = _FANCY.sub(lambda found: _PLAIN[found.group()], text)
    plain = unicodedata.normalize("NFKC", plain).casefold()
    plain = _SPACES.sub(" ", plain)  # An invisible character may have stood between two.
    return _STOP_AFTER_JAPANESE.sub(lambda found: "、" if found.group() == "," else "。", plain)


def word_set(listing: str) -> frozenset[str]:
    """The canonical words of a list written with spaces."""
    return frozenset(canonical(listing).split())


def spellings(mark: str) -> str:
    """Every character that stands for the same punctuation mark as this one."""
    plain = canonical(mark)
    return plain + "".join(fancy for fancy, same in _PLAIN.items() if same == plain)


def original_span(text: str, start: int, end: int) -> Span:
    """Where a span of `canonical(text)` lies in `text`."""
    if text.isascii():
        return start, end

    def canonical_length(prefix: int) -> int:
        return len(canonical(text[:prefix]))

    cuts = range(len(text) + 1)
    first = bisect_right(cuts, start, key=canonical_length) - 1
    last = bisect_left(cuts, end, key=canonical_length)
    while last < len(text) and unicodedata.combining(text[last]):
        last += 1
    return first, last
