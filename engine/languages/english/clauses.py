"""Clauses and their attributes, which English shows in each verb's auxiliaries and adverbs."""

from spacy.tokens import Doc, Token

from engine.languages import Clause
from engine.languages.clause_tree import clause_tree


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_CLAUSAL = _words("ccomp advcl relcl acl csubj csubjpass parataxis pcomp conj")
# Norms of a clause's auxiliaries, adverbs and conjunctions.
_MODAL_WORDS = {
    "modality=duty": _words("must should shall ought"),
    "modality=ability": _words("can"),
    "modality=conjecture": _words(
        "may might could maybe perhaps probably possibly likely surely apparently presumably"
    ),
    "modality=hypothesis": _words("would"),
    "modality=condition": _words("if unless"),
    "modality=reason": _words("because since therefore thus hence"),
    "modality=contrast": _words("but yet although though however whereas nevertheless"),
    "modality=request": _words("please"),
    "modality=exclamation": _words("!"),
    "negated": _words("not never neither nor hardly scarcely nobody nothing none no"),
    "question": _words("?"),
}
# Lemmas of its verb.
_VERB_CLASSES = {
    "modality=appearance": _words("seem appear"),
    "modality=wish": _words("want wish hope"),
    "thinking": _words("think believe feel suppose suspect doubt fear guess reckon consider"),
    "reporting": _words(
        "say tell report announce state claim argue add note write ask explain warn insist admit"
        " deny declare suggest accuse urge complain reply comment allege assert contend concede"
    ),
}


def clauses(doc: Doc) -> list[Clause]:
    return clause_tree(doc, _heads_clause, _attributes)


def _heads_clause(token: Token) -> bool:
    return token.dep_ in _CLAUSAL and token.pos_ in ("VERB", "AUX")


def _attributes(verb: Token) -> tuple[str, ...]:
    children = list(verb.children)
    labels = {child.dep_ for child in children}
    words = {child.norm_ for child in children}
    for argument in children:
        if argument.dep_ in ("nsubj", "nsubjpass", "dobj", "attr"):
            words |= {word.norm_ for word in argument.lefts if word.dep_ == "det"}
    auxiliaries = [child for child in children if child.dep_ in ("aux", "auxpass")]
    obliges = verb.lemma_ in ("have", "need", "ought") and "xcomp" in labels
    holds = {
        **{name: not words.isdisjoint(signs) for name, signs in _MODAL_WORDS.items()},
        **{name: verb.lemma_ in verbs for name, verbs in _VERB_CLASSES.items()},
        "passive": "auxpass" in labels,
        "describing": any(
            child.dep_ in ("acomp", "oprd") and child.pos_ == "ADJ" for child in children
        ),
    }
    holds["modality=duty"] |= obliges
    holds["modality=request"] |= verb.tag_ == "VB" and verb.dep_ == "ROOT" and "nsubj" not in labels
    tense = _tense(auxiliaries[0] if auxiliaries else verb)
    return (*tense, *(name for name, true in holds.items() if true))


def _tense(first_verb: Token) -> tuple[str, ...]:
    if first_verb.tag_ == "MD" and first_verb.norm_ in ("will", "shall"):
        return ("tense=future",)
    if first_verb.tag_ == "VBD":
        return ("tense=past",)
    return ("tense=present",) if first_verb.tag_ in ("VBP", "VBZ", "MD") else ()
