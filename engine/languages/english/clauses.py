"""Clauses and their attributes, which English shows in each verb's auxiliaries and adverbs."""

from spacy.tokens import Doc, Token

from engine.canonical import word_set
from engine.languages import Clause
from engine.languages.clause_tree import clause_tree

_CLAUSAL = word_set("ccomp advcl relcl acl csubj csubjpass parataxis pcomp conj")
# Norms of a clause's auxiliaries, adverbs and conjunctions.
_MODAL_WORDS = {
    "modality=duty": word_set("must should shall ought"),
    "modality=ability": word_set("can"),
    "modality=conjecture": word_set(
        "may might could maybe perhaps probably possibly likely surely apparently presumably"
    ),
    "modality=hypothesis": word_set("would"),
    "modality=condition": word_set("if unless"),
    "modality=reason": word_set("because since therefore thus hence"),
    "modality=contrast": word_set("but yet although though however whereas nevertheless"),
    "modality=request": word_set("please"),
    "modality=exclamation": word_set("!"),
    "negated": word_set("not never neither nor hardly scarcely nobody nothing none no"),
    "question": word_set("?"),
}
# Lemmas of its verb.
_VERB_CLASSES = {
    "modality=appearance": word_set("seem appear"),
    "modality=wish": word_set("want wish hope"),
    "thinking": word_set("think believe feel suppose suspect doubt fear guess reckon consider"),
    "reporting": word_set(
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
