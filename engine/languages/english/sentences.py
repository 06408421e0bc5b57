"""Where English sentences end. A quotation of several sentences is split like any other text."""

import re
from collections.abc import Iterator

from engine.canonical import word_set

_NEVER_LAST = word_set("mr mrs messrs mme mlle e.g eg i.e ie cf viz vs v")
_TITLES = word_set(
    "ms mx dr drs prof profs rev revd fr hon rt pres gov govs sen sens rep reps amb atty supt insp "
    "det gen lt col maj capt cpt cmdr cdr adm brig sgt cpl pvt pfc spc cllr st sts sta ste mt ft "
    "msgr"
)
_MONTHS = word_set("jan feb apr jun jul aug sep sept oct nov dec")
_BEFORE_NUMBERS = _MONTHS | word_set(
    "no nos fig figs vol vols p pp ch chap sec sect art para eq eqs ref refs tab ex op ca c ext "
    "tel rm apt pt ver mar mon tue wed thu fri sat sun rs est min max"
)
_ABBREVIATIONS = _MONTHS | word_set(
    "inc corp co cos ltd bros plc jr sr esq dept univ assn assoc govt ave blvd rd hwy approx appt "
    "avg incl excl esp misc al ed eds ibid resp sp spp var subsp lb lbs oz hr hrs mins yr yrs sq "
    "ph.d tues thurs ala ariz calif colo conn fla ga kan ky md mich minn mo mont neb nev okla tenn "
    "va vt wis wyo natl intl mfg et pers comm pct"
)
_ABBREVIATIONS_IF_CAPITAL = word_set("mass miss ill ore wash ark del ind la pa tex")
_OFTEN_LAST = word_set("etc a.m p.m")
_LETTERED = word_set(
    "plan vitamin war grade type option figure table appendix section group class hepatitis phase "
    "part exhibit model generation an point gate row"
)
_SUBJECTS = word_set("i it he she we they you this there but however what why how nobody everyone")
_OPENERS = _SUBJECTS | word_set(
    "the a an that these those his her its our their my your and yet so or nor in on at by for "
    "from with as if when while where who which although though because after before since then "
    "now here some many most all both each every no not one such other others another still also "
    "thus therefore meanwhile instead even only just is are was were do does did can could would "
    "should let please to despite during according nothing none last unfortunately perhaps it's "
    "that's there's we're they're don't few several more two three never always again maybe once "
    "until unless whether about over under among without"
)
_AFTER_TIMES = re.compile(
    r"(?i)(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:jan|feb|aug|sept?|oct|nov|dec)\b|"
    r"(?:eastern|pacific|central|mountain|local|[a-z]+ time)\b|(?-i:[A-Z]{2,4}\b)"
)

_CLOSERS = r"""["'”’»)\]*_]"""
_EMOJI = r"[\u2600-\u27bf\u2b50\U0001f1e6-\U0001faff\ufe0f\u200d]"
_CANDIDATE = re.compile(
    rf"""([.!?…](?:[.!?…]|[ \xa0]\.(?!\w)){{0,9}}+)
    ((?:{_CLOSERS}|\[\d{{1,3}}(?:[-–,]\ ?\d{{1,3}})*\]|[¹²³⁰⁴-⁹]|\ (?:''|”)(?!\w))*+)
    (?:\ ?{_EMOJI}++|\ [:;]-?[()DP](?!\w))*+
    (\s[\s\u200b]*+|(?<=[a-z]{{2}}[.!?])(?=[A-Z][a-z]*[ ']))""",
    re.VERBOSE,
)
_PLAIN_ENDS = {". ", '." ', ".” ", ".' ", ".’ ", ".  ", ".\n"}
_PLAIN_STARTS = frozenset('ABCDEFGHIJKLMNOPQRSTUVWXYZ"“')
_NEXT_WORD = re.compile(r"""["'“‘«(\[`*_]*+(\w*)(\.?)""")
_LEADING = "\"'“‘«([`*_"
_DOTTED = re.compile(r"(?:[a-z]{1,2}\.)+[a-z]")
_SPEECH = (
    r"(?:said|says|asked|asks|replied|cried|shouted|exclaimed|wondered|wrote|added|demanded|yelled)"
)
_SPEECH_TAG = re.compile(
    rf"(?i:{_SPEECH})\b|(?:[A-Z][\w.'’-]*\s+){{1,3}}(?i:{_SPEECH})(?:\s+\w+)?(?:[.;]|,(?!\s*[\"“‘']))"
)
_LONGEST_ASIDE = 120
_BRACKET_CLOSES = re.compile(rf"[^()]{{0,{_LONGEST_ASIDE}}}(?<![.!?])\)")
_DANGLING = word_set(
    "the a an of and or but nor than to with from by for at as on in into whose their its my our"
)
_SPECIAL = (
    _NEVER_LAST
    | _TITLES
    | _BEFORE_NUMBERS
    | _ABBREVIATIONS
    | _ABBREVIATIONS_IF_CAPITAL
    | _OFTEN_LAST
)


def split(paragraph: str) -> Iterator[tuple[int, int]]:
    start = len(paragraph) - len(paragraph.lstrip())
    end = len(paragraph.rstrip())
    has_brackets = "(" in paragraph
    for candidate in _CANDIDATE.finditer(paragraph, start, end):
        stop, after = candidate.span()
        # Most candidates are an ordinary word's full stop before a capital, and need no thought.
        word = paragraph[stop - 8 if stop > 8 else 0 : stop].rpartition(" ")[2].lower()
        if (
            candidate[0] in _PLAIN_ENDS
            and paragraph[after] in _PLAIN_STARTS
            and _is_ordinary(word)
            and not (has_brackets and "(" in paragraph[max(start, stop - _LONGEST_ASIDE) : stop])
        ) or _ends_sentence(candidate, start):
            yield start, candidate.start(3)
            start = after
    if start < end:
        yield start, end


def dangles(line: str) -> bool:
    word = line.rpartition(" ")[2]
    if word.endswith("."):
        word = word[:-1].lower().lstrip(_LEADING)
        return word in _NEVER_LAST or word in _TITLES or word in _MONTHS
    if line.isupper():
        word = word.lower()
    return (
        word in _DANGLING or word.endswith((",", ";", "(")) or (word[-1] == "-" and len(word) > 1)
    )


def opens(line: str) -> bool:
    word = line.partition(" ")[0].lstrip(_LEADING)
    return word.istitle() and word != "I" and word.lower() in _OPENERS


def _is_ordinary(word: str) -> bool:
    return len(word) > 1 and word.isalpha() and word not in _SPECIAL


def _ends_sentence(candidate: re.Match[str], start: int) -> bool:
    text = candidate.string
    stop, after = candidate.span()
    marks, closers, gap = candidate.groups()
    before = text[max(start, stop - 30) : stop].rsplit(None, 2)
    if not before or (stop - start < 3 and not text[start:stop].strip(_LEADING)):
        return False
    word = before[-1].lower()
    first = text[after : after + 1]
    bracket = text.rfind("(", max(start + 1, stop - _LONGEST_ASIDE), stop)
    if bracket > 0 and ")" not in text[bracket:after] and _BRACKET_CLOSES.match(text, after):
        return False
    is_ordinary = _is_ordinary(word)
    if is_ordinary and marks == "." and gap and first.isupper():
        return True

    next_word = _NEXT_WORD.match(text, after)
    assert next_word
    following, is_initial = next_word[1], len(next_word[1]) == 1 and bool(next_word[2])
    opens_surely = (
        following[:1].isupper()
        and not is_initial
        and following.lower()
        in (_SUBJECTS if following.isupper() and following != "A" else _OPENERS)
    )
    if not gap:
        return opens_surely and is_ordinary
    if first in ",;:)":
        return False
    if (len(marks) > 1 and set(marks) <= set(". \xa0")) or marks.endswith("…"):
        is_full_stop = closers != "" or marks.count(".") == 4
        return following[:1].isupper() if is_full_stop else opens_surely and following != "I"
    if marks != ".":
        return _ends_at_question_or_cry(candidate, word, following, opens_surely)
    if closers and not following[:1].islower():
        is_aside = closers[0] in ")]" and text[start] not in "([" and not is_ordinary
        return opens_surely or not (is_aside and word[-1].isalpha())
    return not closers and _ends_at_full_stop(candidate, start, before, following, opens_surely)


def _ends_at_question_or_cry(
    candidate: re.Match[str], word: str, following: str, opens_surely: bool
) -> bool:
    text, closers = candidate.string, candidate[2]
    if word.lstrip(_LEADING) in ("yahoo", "jeopardy", "wham", "") and not closers.strip(")]"):
        return opens_surely
    if text[candidate.end()] in "-–—":
        return False
    if closers:
        return not (following[:1].islower() or _SPEECH_TAG.match(text, candidate.end()))
    return not (following.islower() and re.fullmatch(_SPEECH, following))


def _ends_at_full_stop(
    candidate: re.Match[str], start: int, before: list[str], following: str, opens_surely: bool
) -> bool:
    text = candidate.string
    written = re.split(r"[-–—/(\[]", before[-1])[-1].lstrip(_LEADING)
    word = written.lower()
    if word in _NEVER_LAST:
        return False
    if (
        word in _BEFORE_NUMBERS
        and written != "no"
        and re.match(r"\d|[A-Z]\d|[IVX]{2,}$", following)
    ):
        return False
    if len(before) == 1 and word.isdigit() and len(word) < 3:  # A list's number, inside a line.
        return False
    if word in _OFTEN_LAST or word.lstrip("0123456789:.") in _OFTEN_LAST:
        is_caps = written.isupper() and following.isupper()
        is_capital = following[:1].isupper() and not is_caps
        return opens_surely or (is_capital and not _AFTER_TIMES.match(text, candidate.end()))
    if len(word) == 1 and word.isalpha():
        previous = before[-2] if len(before) > 1 else ""
        names_a_thing = previous.lower() in _LETTERED or (written == "I" and previous.islower())
        return opens_surely or (names_a_thing and following.istitle() and len(following) > 1)
    if (
        word in _TITLES
        or word in _ABBREVIATIONS
        or (word in _ABBREVIATIONS_IF_CAPITAL and written.istitle())
        or _DOTTED.fullmatch(word)
    ):
        return opens_surely
    if following.islower():
        return word not in _BEFORE_NUMBERS or word in ("no", "art", "sun", "sat")
    return True
