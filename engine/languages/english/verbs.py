"""The ways in which an English verb shows its voice, and finds its subject.

Each construction starts from a node named `verb`. Labels are those of spaCy's English pipelines.
"""

from collections.abc import Iterator, Sequence

from engine.bootstrapping.templates import SLOT, Node, like, none_of

Construction = tuple[Node, ...]

BE = ("be", "am", "is", "are", "was", "were", "been", "being", "'m", "'s", "'re")
HAVE = ("have", "has", "had", "having", "'ve", "'d")
GET = ("get", "gets", "got", "gotten", "getting")
SUBJECTS = ("nsubj", "csubj")
PASSIVE_SUBJECTS = ("nsubjpass", "csubjpass")
VERB_TAGS = ("VB", "VBD", "VBG", "VBN", "VBP", "VBZ")

# Parsers call many participles adjectives, so these are known by their spelling.
PARTICIPLE = like(
    r"^(?!(?:naked|wicked|sacred|rugged|ragged|jagged|wretched|beloved|crooked|hundred)$)"
    r"(?:\w{2,}[^e]ed|(?:dis)?agreed|freed|guaranteed|fed|led|tied|used|upset|hurt|lost|stuck|torn"
    r"|broken|frozen|hidden|mistaken|shaken|smitten|stricken|forbidden|forgotten|known|done)$"
)

VERB = Node("verb")
FIRST = Node("first", "<", "verb")
TO = Node("to", ">--", "verb", marked=True).where(DEP="aux", TAG="TO")
AUXILIARY = Node("aux", ">", "verb", marked=True).where(DEP="auxpass")
LINK = Node("link", "<", "verb", marked=True).where(LOWER=BE + GET)
_OWN_SUBJECT = Node("subject", ">", "verb").where(DEP=SUBJECTS)
_FIRST_SUBJECT = Node("subject", ">", "first").where(DEP=SUBJECTS)
# With nothing between it and "and", a participle has no auxiliary of its own.
_JOINED = Node("and", ";", "verb").where(DEP=("cc", "punct"))

_INFLECTED: Construction = (
    VERB.where(TAG=("VBD", "VBG", "VBP", "VBZ"), DEP=none_of("prep", "amod", "aux", "auxpass")),
)
_AFTER_MODAL: Construction = (
    VERB.where(TAG="VB"),
    Node("aux", ">", "verb").where(DEP="aux", TAG=none_of("TO")),
)
_AFTER_HAVE: Construction = (
    VERB.where(TAG="VBN"),
    Node("aux", ";", "verb").where(DEP="aux", LOWER=(*HAVE, "'s")),
)
_SHARING_AUXILIARY: list[Construction] = [
    (VERB.where(TAG="VB", DEP="conj"), FIRST.where(TAG="VB"), _FIRST_SUBJECT),
    (VERB.where(TAG="VBN", DEP="conj"), _JOINED, FIRST.where(TAG="VBN"), _FIRST_SUBJECT),
]
ACTIVE: list[Construction] = [
    _INFLECTED,
    (VERB.where(TAG=("VB", "VBN")), _OWN_SUBJECT),
    (VERB.where(TAG="VB", DEP="ROOT"),),
    _AFTER_MODAL,
    _AFTER_HAVE,
    *_SHARING_AUXILIARY,
]

_WITH_AUXILIARY: Construction = (VERB.where(TAG=("VBN", "VBD", "JJ")), AUXILIARY)
ADJECTIVAL: Construction = (VERB.where(DEP="acomp", LOWER=PARTICIPLE), LINK)
_SHARING_PASSIVE: Construction = (
    VERB.where(TAG="VBN", DEP="conj"),
    _JOINED,
    FIRST,
    Node("aux", ">", "first", marked=True).where(DEP="auxpass"),
)
_SHARING_LINK: Construction = (
    VERB.where(TAG=("VBN", "JJ"), DEP="conj", LOWER=PARTICIPLE),
    FIRST.where(DEP="acomp"),
    Node("link", "<", "first", marked=True).where(LOWER=BE + GET),
)
PASSIVE: list[Construction] = [_WITH_AUXILIARY, ADJECTIVAL, _SHARING_PASSIVE, _SHARING_LINK]
REDUCED_PASSIVE: Construction = (VERB.where(TAG="VBN", DEP="acl"),)

INFINITIVE: list[Construction] = [
    (VERB.where(TAG="VB"), TO),
    (
        VERB.where(TAG="VB", DEP="conj"),
        _JOINED,
        FIRST.where(TAG="VB"),
        Node("to", ">--", "first", marked=True).where(DEP="aux", TAG="TO"),
    ),
]


def _subject_of(name: str, labels: Sequence[str] = SUBJECTS + PASSIVE_SUBJECTS) -> Node:
    return Node(SLOT, ">", name).where(DEP=labels)


def _sharing_subject(construction: Construction, name: str = "verb") -> Iterator[Construction]:
    """The named node as the second or third of coordinated verbs, with the first one's subject."""
    joined = tuple(node.where(DEP="conj") if node.name == name else node for node in construction)
    before = Node("before", "<", name)
    yield (*joined, before, _subject_of("before"))
    yield (*joined, before.where(DEP="conj"), Node("start", "<", "before"), _subject_of("start"))


# A verb's own subject comes first, so that it wins over a shared one.
ACTIVE_WITH_SUBJECT: list[Construction] = [
    (VERB.where(TAG=VERB_TAGS), _subject_of("verb", SUBJECTS)),
    *_sharing_subject(_INFLECTED),
    *_sharing_subject(_AFTER_MODAL),
    *_sharing_subject(_AFTER_HAVE),
    *((*construction[:-1], _subject_of("first", SUBJECTS)) for construction in _SHARING_AUXILIARY),
]
PASSIVE_WITH_SUBJECT: list[Construction] = [
    (*_WITH_AUXILIARY, _subject_of("verb")),
    (*ADJECTIVAL, _subject_of("link")),
    *_sharing_subject(_WITH_AUXILIARY),
    *_sharing_subject(ADJECTIVAL, "link"),
    (*_SHARING_PASSIVE, _subject_of("first")),
    (*_SHARING_LINK, _subject_of("link")),
    (
        VERB.where(TAG="VBN", DEP="conj"),
        _JOINED,
        Node("before", "<", "verb").where(TAG="VBN", DEP="conj"),
        Node("start", "<", "before"),
        _subject_of("start", PASSIVE_SUBJECTS),
    ),
]
