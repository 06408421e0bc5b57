"""Riloff and Wiebe's thirteen syntactic templates."""

from collections.abc import Iterable, Iterator

from engine.bootstrapping.templates import SLOT, Node, Shape, Template, Wanted, none_of
from engine.languages.english.verbs import (
    ACTIVE,
    ACTIVE_WITH_SUBJECT,
    ADJECTIVAL,
    BE,
    HAVE,
    INFINITIVE,
    PASSIVE,
    PASSIVE_WITH_SUBJECT,
    REDUCED_PASSIVE,
    SUBJECTS,
    Construction,
)

NOUNS = ("NOUN", "PROPN")

PARTICLE = Node("particle", ">++", "verb").where(DEP="prt")
NOUN_SUBJECT = Node("noun", ">", "verb").where(DEP=SUBJECTS, POS=NOUNS)
OBJECT = Node(SLOT, ">", "verb").where(DEP="dobj")
OBJECT_HEAD = Node("noun", ">", "verb").where(DEP="dobj", POS=(*NOUNS, "PRON"))
PREPOSITION = Node("prep", ">", "verb").where(DEP=("prep", "agent", "dative"))
PREPOSITION_OBJECT = Node(SLOT, ">", "prep").where(DEP=("pobj", "pcomp"), TAG=none_of("IN"))

_COMPLEMENT = Node("infinitive", ">++", "verb").where(DEP="xcomp", TAG="VB")
_CLAUSE = Node("clause", ">++", "verb").where(DEP="xcomp")
TO_INFINITIVE = (_COMPLEMENT, Node("marker", ">--", "infinitive").where(DEP="aux", NORM="to"))
# In "appear to be working" and "appear to be lost", the infinitive is an auxiliary.
TO_AUXILIARY = (
    _CLAUSE,
    Node("infinitive", ">--", "clause").where(DEP=("aux", "auxpass"), TAG="VB"),
    Node("marker", ">--", "clause").where(DEP="aux", NORM="to"),
)

_PRONOUN = Node("pronoun").where(LOWER=("who", "whom", "which", "that"))
_RELATIVE = Node("clause", "<", "pronoun").where(DEP="relcl")
_ANTECEDENT = Node("noun", "<", "clause")
ANTECEDENTS = [
    (_PRONOUN, _RELATIVE, _ANTECEDENT),
    (
        _PRONOUN,
        Node("between", "<", "pronoun").where(DEP=("prep", "agent")),
        Node("clause", "<", "between").where(DEP="relcl"),
        _ANTECEDENT,
    ),
]


def _verbs(constructions: Iterable[Construction], **attributes: Wanted) -> list[Construction]:
    return [(verb.where(**attributes), *rest) for verb, *rest in constructions]


def _lexical(constructions: Iterable[Construction]) -> list[Construction]:
    """The templates count "be" and "have" as aux, even where they are the main verb."""
    return _verbs(constructions, LOWER=none_of(*BE, *HAVE))


def _shapes(spelling: str, constructions: Iterable[Construction], *nodes: Node) -> Iterator[Shape]:
    return (Shape(spelling, (*construction, *nodes)) for construction in constructions)


def _phrasal(spelling: str, constructions: list[Construction], *nodes: Node) -> Iterator[Shape]:
    """A verb with a particle gives the pattern with it, as well as the one without."""
    yield from _shapes(spelling, constructions, *nodes)
    phrasal = spelling.replace("{verb}", "{verb} {particle}")
    yield from _shapes(phrasal, constructions, *nodes, PARTICLE)


def _auxiliary(spelling: str, constructions: list[Construction], *nodes: Node) -> Iterator[Shape]:
    """Contractions are spelled out: spaCy's norms do so for all but "'s"."""
    plain = [word for word in BE + HAVE if word != "'s"]
    yield from _shapes(spelling, _verbs(constructions, NORM=plain), *nodes)
    for verb, *rest in _verbs(constructions, LOWER="'s"):
        marked = Node(verb.name, tests=verb.tests, marked=True)
        yield Shape(spelling.replace("{verb:NORM}", "is"), (marked, *rest, *nodes))


def _mistaken_infinitive(spelling: str, constructions: list[Construction]) -> Iterator[Shape]:
    """These verbs take no infinitive, whatever a parser makes of "resort to force"."""
    verbs = "adhere allude amount belong listen object pander refer resort revert stoop succumb"
    return _shapes(
        spelling,
        _verbs(constructions, LEMMA=verbs.split()),
        Node("prep", ".", "verb").where(DEP="aux", TAG="TO"),
        Node(SLOT, "<", "prep"),
    )


def _template(name: str, *shapes: Iterable[Shape]) -> Template:
    return Template(name, [shape for group in shapes for shape in group], ANTECEDENTS)


TEMPLATES = (
    _template("<subj> passive-verb", _phrasal("<subj> was {verb}", PASSIVE_WITH_SUBJECT)),
    _template("<subj> active-verb", _phrasal("<subj> {verb}", _lexical(ACTIVE_WITH_SUBJECT))),
    _template(
        "<subj> active-verb dobj",
        _phrasal("<subj> {verb} {noun}", _lexical(ACTIVE_WITH_SUBJECT), OBJECT_HEAD),
    ),
    _template(
        "<subj> verb infinitive",
        *(
            _shapes(f"<subj> {verb} {{marker:NORM}} {{infinitive}}", constructions, *infinitive)
            for verb, constructions in (
                ("{verb:NORM}", ACTIVE_WITH_SUBJECT),
                ("was {verb}", PASSIVE_WITH_SUBJECT),
            )
            for infinitive in (TO_INFINITIVE, TO_AUXILIARY)
        ),
    ),
    _template(
        "<subj> aux noun",
        _auxiliary(
            "<subj> {verb:NORM} {noun}",
            ACTIVE_WITH_SUBJECT,
            Node("noun", ">", "verb").where(DEP=("attr", "dobj"), POS=NOUNS),
        ),
    ),
    _template("active-verb <dobj>", _phrasal("{verb} <dobj>", _lexical(ACTIVE), OBJECT)),
    _template("infinitive <dobj>", _phrasal("to {verb} <dobj>", INFINITIVE, OBJECT)),
    _template(
        "verb infinitive <dobj>",
        *(
            _shapes(
                f"{verb} {{marker:NORM}} {{infinitive}} <dobj>",
                constructions,
                *TO_INFINITIVE,
                Node(SLOT, ">", "infinitive").where(DEP="dobj"),
            )
            for verb, constructions in (
                ("{verb:NORM}", ACTIVE + INFINITIVE),
                ("was {verb}", PASSIVE),
            )
        ),
    ),
    _template(
        "noun aux <dobj>",
        _auxiliary(
            "{noun} {verb:NORM} <dobj>",
            [(Node("verb"),)],
            NOUN_SUBJECT,
            Node(SLOT, ">++", "verb").where(DEP=("attr", "dobj", "ccomp")),
        ),
        # In "the fact is, we lost", parsers make the second clause the main one.
        _auxiliary(
            "{noun} {verb:NORM} <dobj>",
            [(Node("verb").where(DEP=("ccomp", "parataxis")),)],
            NOUN_SUBJECT,
            Node("comma", ".", "verb").where(LOWER=(",", ":")),
            Node(SLOT, "<", "verb"),
        ),
    ),
    _template(
        "noun prep <np>",
        _shapes(
            "{noun} {prep} <np>",
            [
                (Node("noun").where(POS=NOUNS), Node("prep", ">++", "noun").where(DEP="prep")),
                # Syntax cannot tell whose "on" it is in "gave her opinion on it", so both get it.
                (
                    Node("noun").where(POS="NOUN", DEP="dobj"),
                    Node("prep", ".", "noun").where(DEP="prep"),
                ),
            ],
            PREPOSITION_OBJECT,
        ),
    ),
    _template(
        "active-verb prep <np>",
        _phrasal("{verb} {prep} <np>", _lexical(ACTIVE), PREPOSITION, PREPOSITION_OBJECT),
        _mistaken_infinitive("{verb} {prep} <np>", ACTIVE),
    ),
    _template(
        "passive-verb prep <np>",
        _phrasal(
            "was {verb} {prep} <np>", [*PASSIVE, REDUCED_PASSIVE], PREPOSITION, PREPOSITION_OBJECT
        ),
        # After an adjective, parsers often hang the preposition on "was".
        _shapes(
            "was {verb} {prep} <np>",
            [ADJECTIVAL],
            Node("prep", ".", "verb").where(DEP=("prep", "agent")),
            PREPOSITION_OBJECT,
        ),
    ),
    _template(
        "infinitive prep <np>",
        _phrasal("to {verb} {prep} <np>", INFINITIVE, PREPOSITION, PREPOSITION_OBJECT),
        _mistaken_infinitive("to {verb} {prep} <np>", INFINITIVE),
    ),
)
