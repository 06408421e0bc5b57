"""Which language a text is in. Doubt goes to the supported ones: only clear evidence refuses."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import cast

from resiliparse.parse.lang import detect_fast

from engine.canonical import word_set
from engine.errors import UserError
from engine.languages import ENGLISH, JAPANESE, LANGUAGES, Language
from engine.reading.vocabulary import is_ordinary

Verdict = Language | str | None
"""A supported language, another language's name, or None if the text does not show."""

_SAMPLE = 400
_ODD_ROW_WORDS = 25
_OPENING = 150
"""A record of fewer words, or whose opening is in its file's language, is not refused."""

_WORD = re.compile(r"[^\W\d_]+")
_NOT_PROSE = re.compile(r"(?<![!-~])[!-~]*?[/@_\\=][!-~]*")
# Not compiled here: plain English never needs them, and they would slow its launch.
_KANA, _HAN, _LATIN = "[ぁ-ゖァ-ヺｦ-ﾝ]", "[㐀-鿿]", "[A-Za-zÀ-ɏḀ-ỿ]"
_SIGNS = "(?:[¡-ÿŒ-ƒˆ˜–-™]{1,2}[@-~]?){5,}"
_GARBLED = "garbled"
# Common in English, and no common word of another language in the Latin alphabet.
_PLAINLY_ENGLISH = word_set(
    "the and that with this have from they which were been their would there what about when it "
    "you not but she his our your very should could said"
)
_SHORT_ENGLISH = word_set(
    "am an as at be by do go he if in is it ll me my no of oh ok on or re so to up us ve we"
)
# English borrows these in names and on menus.
_PARTICLES = word_set(
    "de la le les los las del della di da do dos das du des van von der den el al en au à "
    "san con bin ben ter ten"
)
_NAMES = dict(
    re.findall(
        r"(\w+):(\w+)",
        "af:Afrikaans ar:Arabic az:Azerbaijani bg:Bulgarian bn:Bengali br:Breton ca:Catalan "
        "cs:Czech cy:Welsh da:Danish de:German el:Greek eo:Esperanto es:Spanish et:Estonian "
        "eu:Basque fa:Persian fi:Finnish fr:French ga:Irish gl:Galician ha:Hausa he:Hebrew "
        "hi:Hindi hr:Croatian hu:Hungarian hy:Armenian id:Indonesian is:Icelandic it:Italian "
        "ko:Korean ku:Kurdish la:Latin lt:Lithuanian lv:Latvian mr:Marathi ms:Malay mt:Maltese "
        "nl:Dutch no:Norwegian pl:Polish pt:Portuguese ro:Romanian ru:Russian sk:Slovak "
        "sl:Slovene so:Somali sq:Albanian st:Sotho sv:Swedish sw:Swahili th:Thai tl:Tagalog "
        "tr:Turkish uk:Ukrainian ur:Urdu vi:Vietnamese yo:Yoruba zu:Zulu",
    )
)
_SCRIPT_NAMES = {"CJK": "Chinese", "HANGUL": "Korean", "GREEK": "Greek", "THAI": "Thai"}


def language_of(text: str, name: str, forced: str | None, usual: Verdict = None) -> Language:
    """The language to read it in. `usual` is the verdict on the file that it is one record of."""
    if _is_garbled(text[:_SAMPLE]):
        raise unsupported(name, _GARBLED)
    if forced:
        return _installed(_named(forced), name)
    if usual is ENGLISH and text.isascii() and text.count(" ") < _ODD_ROW_WORDS:
        return ENGLISH  # As below, but tables can have millions of such rows.
    verdict = identify(text) or usual or ENGLISH
    if isinstance(verdict, str):
        words = len(_WORD.findall(text[:_SAMPLE])) + len(re.findall(_HAN, text[:_SAMPLE])) / 2
        is_short = words < _ODD_ROW_WORDS
        if not (isinstance(usual, Language) and (is_short or identify(text[:_OPENING]) is usual)):
            raise unsupported(name, verdict)
        verdict = usual
    return _installed(verdict, name)


def unsupported(name: str, language: str) -> UserError:
    if language == _GARBLED:
        return UserError(
            f"{name}: its letters are garbled; name the file's --encoding, such as euc-jp"
        )
    supported = " and ".join(known.name for known in LANGUAGES.values())
    return UserError(
        f"{name}: the text looks like {language}, and subjtui reads only {supported}; "
        f"if that is wrong, pass --language {' or '.join(LANGUAGES)}"
    )


def usual_language(texts: Sequence[str]) -> Verdict:
    """The verdict on a file's first records taken together."""
    verdicts = Counter(filter(None, map(identify, texts)))
    supported = max(LANGUAGES.values(), key=verdicts.__getitem__)
    if verdicts[supported] >= max(1, verdicts.total() / 2):
        return supported
    if verdicts.total() == 1 < len(texts):  # One odd record decides nothing.
        texts = [text for text in texts if not identify(text)]
    return identify("\n".join(text[:_SAMPLE] for text in texts)) or supported


def identify(text: str) -> Verdict:
    sample = _sample(text)
    if _is_garbled(sample):
        return _GARBLED
    if not sample.isascii() and (verdict := _by_script(sample)):
        return verdict
    words = sample.lower().split()
    if sum(map(_PLAINLY_ENGLISH.__contains__, words)) > len(words) / 12:
        return ENGLISH
    return _by_common_words(sample)


def _sample(text: str) -> str:
    """The start, middle and end, so that a foreign epigraph or abstract does not decide."""
    if len(text) <= 3 * _SAMPLE:
        return text
    middle = len(text) // 2
    return " ".join((text[:_SAMPLE], text[middle : middle + _SAMPLE], text[-_SAMPLE:]))


def _is_garbled(sample: str) -> bool:
    """No language is written in long runs of accented letters and signs."""
    runs = () if sample.isascii() else re.findall(_SIGNS, sample)
    varied = (run for run in runs if len(set(re.findall("[¡-ÿ]", run))) > 3)
    return sum(map(len, varied)) > len(sample) / 4


def _by_script(sample: str) -> Verdict:
    wide = len(sample) - len(sample.encode("ascii", "ignore"))
    if wide < len(sample) / 10:
        return None
    sample = unicodedata.normalize("NFKC", _NOT_PROSE.sub(" ", sample))
    kana, han, latin = (re.subn(script, "", sample)[1] for script in (_KANA, _HAN, _LATIN))
    # A kana or kanji says about as much as three letters.
    if 3 * (kana + han) > latin and kana + han > 1:
        is_japanese = kana > han / 10 or (han < 12 and b"?" not in _in_shift_jis(sample))
        return JAPANESE if is_japanese else _SCRIPT_NAMES["CJK"]
    others = [letter for letter in re.sub(_LATIN, "", sample) if letter.isalpha()]
    if len(others) <= max(latin, 3):
        return None
    scripts = Counter(unicodedata.name(letter, "another").split()[0] for letter in others)
    script = scripts.most_common(1)[0][0]
    words = _WORD.findall(re.sub(_LATIN, "", sample).lower())
    code = _spelt_like(words) if len(words) > 20 else _likeliest(words)[0]
    return _SCRIPT_NAMES.get(script) or _NAMES.get(code) or f"a language in {script.title()} script"


def _in_shift_jis(sample: str) -> bytes:
    """Its kanji, with `?` for each that Japanese does not use."""
    return "".join(re.findall(_HAN, sample)).encode("shift_jis", "replace")


def _by_common_words(sample: str) -> Verdict:
    words = _WORD.findall(unicodedata.normalize("NFC", _NOT_PROSE.sub(" ", sample)))
    if not sample.isupper():  # Names say nothing about the language around them.
        words = words[:1] + [word for word in words[1:] if word.islower()]
    words = [word.lower() for word in words if len(word) > 1 or not word.isascii()]
    if len(words) < 3:
        return None
    code, foreign, english = _likeliest(words)
    distinct = len(set(words))
    if len(words) > 3 and foreign >= max(3, distinct / 8, 2 * english + 1):
        return _NAMES[code]
    # One short sentence has few common words, but it has few English ones either.
    strange = sum(not is_ordinary(word) for word in set(words))
    if foreign >= 2 and not english and strange >= max(3, distinct / 2) and not sample.isupper():
        return _NAMES[code]
    # Fewer common words will do if the spelling is foreign too.
    is_suspect = (distinct >= 6 and foreign >= 2 and not english) or (
        distinct >= 25 and english < distinct / 15 and (foreign > english or not sample.isascii())
    )
    if is_suspect and (spelt_like := _spelt_like(words)) in _NAMES:
        return _NAMES[code if foreign >= 2 else spelt_like]
    return ENGLISH if english > foreign else None


def _spelt_like(words: Sequence[str]) -> str:
    """The likeliest language by runs of letters, unless English comes close."""
    guesses = detect_fast(" ".join(words), n_results=2, cutoff=10_000)
    ranked = [code for code, _ in cast(list[tuple[str, int]], guesses)]
    return "en" if "en" in ranked or not ranked else ranked[0]


def _likeliest(words: Sequence[str]) -> tuple[str, int, int]:
    """The other language with most of these words, and how many only it and only English have."""
    languages_of = _languages_by_common_word()
    known = [languages_of[word] for word in dict.fromkeys(words) if word in languages_of]
    votes = Counter(code for codes in known for code in codes if code != "en")
    code = max(votes, key=votes.__getitem__, default="")
    foreign = sum(code in codes and "en" not in codes for codes in known)
    particles = [languages_of.get(word, ()) for word in _PARTICLES.intersection(words)]
    borrowed = sum(code in codes and "en" not in codes for codes in particles)
    return (
        code,
        foreign - borrowed + min(borrowed, 1),
        sum("en" in codes and code not in codes for codes in known),
    )


@cache
def _languages_by_common_word() -> dict[str, list[str]]:
    from stopwordsiso import stopwords

    languages_of: dict[str, list[str]] = {}
    for code in ("en", *_NAMES):
        for word in stopwords(code):
            # The English list has every country's domain, such as `de` and `et`.
            if code != "en" or len(word) > 2 or word in _SHORT_ENGLISH:
                languages_of.setdefault(word, []).append(code)
    return languages_of


def _named(code: str) -> Language:
    if code not in LANGUAGES:
        raise UserError(f"--language {code}: not supported; choose {' or '.join(LANGUAGES)}")
    return LANGUAGES[code]


def _installed(language: Language, name: str) -> Language:
    try:
        language.require()
    except UserError as error:
        raise UserError(f"{name}: {error}") from error
    return language
