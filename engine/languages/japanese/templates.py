"""The Japanese counterparts of Riloff and Wiebe's templates.

Case particles stand where English has word order and prepositions, and a modal ending where it has
an infinitive. Predicates are spelled in their dictionary form, so tense and politeness never split
a pattern, but voice does. The topic particles は and も are spelled as the case that they hide.
"""

from collections.abc import Iterable

from engine.bootstrapping.templates import SLOT, Node, Shape, Template, like, none_of

Part = tuple[str, tuple[Node, ...]]
"""Some of a pattern's spelling, and the nodes that it needs."""

# A TAG comes from the dictionary, so it is surer about inflection than the tagger's POS.
_NOUNS = ("NOUN", "PROPN")
_HEAD = Node("head")
_VERB = _HEAD.where(TAG=like("^動詞"))
_VERBAL_NOUN = _HEAD.where(TAG=like("^(名詞|接尾辞-名詞的|副詞)"))  # 批判する
_SUFFIX = Node("suffix", ".", "head")


def _voiced(voice: str, verb: Part, verbal_noun_ending: str) -> list[Part]:
    spelling, suffixes = verb
    return [
        (spelling, (_VERB.where(MORPH=f"Voice={voice}"), *suffixes)),
        ("{head:LEMMA}" + verbal_noun_ending, (_VERBAL_NOUN.where(MORPH=f"Voice={voice}"),)),
    ]


_SUFFIXED = "{head}{suffix:LEMMA}", (_SUFFIX.where(POS="AUX"),)
ACTIVE = _voiced("Act", ("{head:LEMMA}", ()), "する")
PASSIVE = _voiced("Pass", _SUFFIXED, "される")
CAUSATIVE = [
    *_voiced("Cau", _SUFFIXED, "させる"),
    *_voiced("CauPass", ("{head}{suffix}られる", (_SUFFIX.where(POS="AUX"),)), "させられる"),
]
POTENTIAL = [("{head:LEMMA}できる", (_VERBAL_NOUN.where(MORPH="Voice=Pot"),))]
_MODAL = Node("modal", ".", "head").where(ORTH=("べき", "たい"))
_LIGHT_VERB = _SUFFIX.where(NORM="為る")
MODAL = [
    ("{head}{modal}", (_VERB, _MODAL)),
    (
        "{head}{suffix}{modal}",
        (_VERBAL_NOUN, _LIGHT_VERB, Node("modal", ".", "suffix", _MODAL.tests)),
    ),
]
ADJECTIVE = [
    ("{head:LEMMA}", (_HEAD.where(TAG=like("^形容詞")),)),
    ("{head:LEMMA}だ", (_HEAD.where(POS="ADJ", TAG=like("^(形状詞|名詞)")),)),
]
_COPULA = Node("copula", ">++", "head").where(DEP="cop")
NOUN_COPULA = [("{head:LEMMA}だ", (_HEAD.where(POS=_NOUNS), _COPULA))]
NOUN = [("{head:LEMMA}", (_HEAD.where(POS=_NOUNS),))]


def _argument(name: str, relations: tuple[str, ...], *particles: str) -> tuple[Node, Node]:
    return (
        Node(name, ">--", "head").where(DEP=relations),
        Node(f"{name}_case", ">++", name).where(DEP="case", ORTH=particles),
    )


def _with_particles(
    relations: tuple[str, ...], particles: tuple[str, ...], then: str, *nodes: Node
) -> Part:
    """The slot, a particle, and whatever `nodes` find right after the particle."""
    return "<np>{slot_case}" + then, (*_argument(SLOT, relations, *particles), *nodes)


def _next(name: str, after: str) -> Node:
    return Node(name, ".", after)


_SUBJECT = _argument(SLOT, ("nsubj",), "が", "は", "も", "の")
SUBJECT = [("<subj>が", _SUBJECT)]
OBJECT = [("<dobj>を", _argument(SLOT, ("obj",), "を", "は", "も"))]
_OBJECT_NOUN, _OBJECT_CASE = _argument("noun", ("obj",), "を")
SUBJECT_AND_OBJECT = [
    ("<subj>が{noun:LEMMA}を", (*_SUBJECT, _OBJECT_NOUN.where(POS=_NOUNS), _OBJECT_CASE))
]

# について, に対して and として are particles too, whose later words are `fixed` to the first.
_COMPOUND = _next("second", "slot_case").where(DEP="fixed", POS=("VERB", "AUX"))
_TE = _next("te", "second").where(ORTH="て")
_NOT_COMPOUND = _next("next", "slot_case").where(DEP=none_of("fixed"))
_OBLIQUE = ("obl", "ccomp", "advcl")
OBLIQUE = [
    _with_particles(_OBLIQUE, ("に", "へ", "と", "で", "から", "より", "まで"), "", _NOT_COMPOUND),
    _with_particles(_OBLIQUE, ("に", "と", "を"), "{second}て", _COMPOUND, _TE),
]

_MODIFIER = ("nmod", "acl")
_NO = _next("no", "slot_case").where(ORTH="の")
_BARE = Node("previous", ";", "slot_case").where(DEP=none_of("case", "fixed"))
GENITIVE = [("<np>の", (*_argument(SLOT, _MODIFIER, "の"), _BARE))]
ADNOMINAL = [
    _with_particles(_MODIFIER, ("へ", "と", "で", "から", "まで"), "の", _NO),
    _with_particles(
        _MODIFIER,
        ("に", "と", "を"),
        "{second}",
        _COMPOUND.where(ORTH=like("^..+[るう]$|^[よい].")),
    ),
    _with_particles(
        _MODIFIER, ("に", "と"), "{second}ての", _COMPOUND, _TE, _next("no", "te").where(ORTH="の")
    ),
]

_TOPIC, _TOPIC_CASE = _argument("noun", ("nsubj",), "が", "は")
_COMPLEMENT = (
    Node(SLOT).where(POS=_NOUNS),
    Node("copula", ">++", SLOT).where(DEP="cop"),
    Node("noun", ">--", SLOT, _TOPIC.tests).where(POS=_NOUNS),
    _TOPIC_CASE,
)


def _template(name: str, arguments: Iterable[Part], heads: Iterable[Part]) -> Template:
    return Template(
        name,
        [
            Shape(before + spelling, (*nodes, *argument))
            for before, argument in arguments
            for spelling, nodes in heads
        ],
    )


TEMPLATES = (
    _template("<subj>が active-verb", SUBJECT, ACTIVE + POTENTIAL),
    _template("<subj>が passive-verb", SUBJECT, PASSIVE),
    _template("<subj>が causative-verb", SUBJECT, CAUSATIVE),
    _template("<subj>が dobjを active-verb", SUBJECT_AND_OBJECT, ACTIVE),
    _template("<subj>が verb modal", SUBJECT, MODAL),
    _template("<subj>が adjective", SUBJECT, ADJECTIVE),
    _template("<subj>が noun copula", SUBJECT, NOUN_COPULA),
    _template("<dobj>を active-verb", OBJECT, ACTIVE + POTENTIAL),
    _template("<dobj>を passive-verb", OBJECT, PASSIVE),
    _template("<dobj>を causative-verb", OBJECT, CAUSATIVE),
    _template("<dobj>を verb modal", OBJECT, MODAL),
    Template("nounが <np> copula", [Shape("{noun:LEMMA}が<np>だ", _COMPLEMENT)]),
    _template("<np> particle active-verb", OBLIQUE, ACTIVE + POTENTIAL),
    _template("<np> particle passive-verb", OBLIQUE, PASSIVE),
    _template("<np> particle causative-verb", OBLIQUE, CAUSATIVE),
    _template("<np> particle verb modal", OBLIQUE, MODAL),
    _template("<np> particle adjective", OBLIQUE, ADJECTIVE),
    _template("<np>の noun", GENITIVE, NOUN),
    _template("<np> particle noun", ADNOMINAL, NOUN),
)
