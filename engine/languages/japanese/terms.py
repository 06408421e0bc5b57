"""The words that can tell one topic from another. They need Sudachi, but no parse."""

from collections.abc import Sequence
from functools import lru_cache

from sudachipy import Morpheme, SplitMode

from engine.canonical import word_set
from engine.languages.japanese.morphemes import morphemes

_CONTENT = {"名詞", "動詞", "形容詞", "形状詞"}
_GRAMMATICAL = {"非自立可能", "助動詞語幹", "数詞"}
# Normalised forms of formal nouns, and of the verbs in particles such as について and による.
_EMPTY = word_set(
    "こと 事 物 為 所 時 訳 筈 他 方 内 上 中 際 つく よる おく 於く 関する 対する 言う"
)


def terms(text: str) -> list[str]:
    """Compounds come apart, so that the topic 図書 or 選挙 finds 図書館 and 総選挙."""
    return [
        part.surface()
        for morpheme in morphemes(text)
        for part in morpheme.split(SplitMode.A, add_single=True)
        if _is_content(part)
    ]


def stems(terms: Sequence[str]) -> list[str]:
    return [_stem(term) for term in terms]


def _is_content(morpheme: Morpheme) -> bool:
    kind, subkind, *_ = morpheme.part_of_speech()
    return (
        kind in _CONTENT
        and subkind not in _GRAMMATICAL
        and morpheme.normalized_form() not in _EMPTY
    )


@lru_cache(maxsize=100_000)
def _stem(term: str) -> str:
    """Sudachi's normalised form, which also joins spellings: 子ども and 子供, 引越 and 引っ越し."""
    # Alone, a verb's stem (読ん, 食べ) is read as some other word. An ending settles it.
    inflected = "ぁ" <= term[-1:] <= "ん"
    for ending in ("た", "だ", "ます", "ない", "ば") if inflected else ():
        word, *rest = morphemes(term + ending)
        if rest and word.surface() == term and word.part_of_speech()[0] in ("動詞", "形容詞"):
            return str(word.normalized_form())
    return "".join(morpheme.normalized_form() for morpheme in morphemes(term))
