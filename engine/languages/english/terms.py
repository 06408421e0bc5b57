"""The words that can tell one topic from another."""

import re
from collections.abc import Sequence

from Stemmer import Stemmer

# The ending of "town's" or "they're" goes, and so does the whole of "don't".
_WORD = re.compile(r"\b(?:\w+n't|([^\W_]+)(?:'(?:s|d|m|ll|re|ve)\b)?)")
_FUNCTION_WORDS = frozenset(
    """
    a about above across after again against all almost along already also although always am among
    an and another any anyone anything are around as at be because been before being below between
    both but by can cannot could did do does doing done down during each either else even ever
    every few for from further had has have having he her here hers herself him himself his how
    however i if in into is it its itself just least less many may me might more most mr mrs ms much
    must my myself neither never no nor not now of off often on once one only onto or other others
    our ours ourselves out over own per quite rather really s same shall she should since so some
    someone something still such than that the their theirs them themselves then there therefore
    these they this those though through thus to too toward towards under until up upon us very via
    was we were what whatever when where whether which while who whom whose why will with within
    without would yes yet you your yours yourself
    """.split()  # noqa: SIM905
) | {""}


def terms(text: str) -> list[str]:
    return [word for word in _WORD.findall(text) if word not in _FUNCTION_WORDS]


def stems(terms: Sequence[str]) -> list[str]:
    return Stemmer("english", 0).stemWords(terms)  # Cheap, and threads cannot share one.
