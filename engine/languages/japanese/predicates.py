"""Japanese is head-final: what follows a word in its own subtree is its particles and endings."""

from spacy.tokens import Span, Token

_CLAUSAL = {"advcl", "acl", "ccomp", "csubj"}
_VOICES = {
    "Cau": {"せる", "させる", "しめる"},
    "Pass": {"れる", "られる"},
    "Pot": {"できる", "出来る"},
}


def ending(word: Token) -> Span:
    return word.doc[word.i + 1 : word.right_edge.i + 1]


def heads_phrase(word: Token) -> bool:
    """False for the いる of ている and the する of 批判する, which only inflect another word."""
    return word.head.i >= word.i and word.dep_ != "compound"


def heads_clause(word: Token) -> bool:
    return heads_phrase(word) and (word.dep_ in _CLAUSAL or word.pos_ == "VERB")


def voice(verb: Token) -> str:
    """`Act`, `Pass`, `Cau`, `CauPass`, or `Pot` for a verbal noun with できる."""
    lemmas = set()
    for token in ending(verb):
        if token.lemma_ in ("て", "と", "こと", "よう"):  # Later endings belong to another verb.
            break
        lemmas.add(token.lemma_)
    return "".join(name for name, marks in _VOICES.items() if lemmas & marks) or "Act"
