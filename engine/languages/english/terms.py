"""The words that can tell one topic from another."""

import re
from collections.abc import Sequence

from Stemmer import Stemmer

from engine.canonical import word_set

# The ending of "town's" or "they're" goes, and so does the whole of "don't".
_CONTRACTION = re.compile(r"\b\w+n't|(?<=\w)'(?:s|d|m|ll|re|ve)\b")
_WORD = re.compile(r"[^\W_]+")
_FUNCTION_WORDS = word_set(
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
    """
)
# What the stemmer's rules miss, as a base and its forms. Ambiguous ones ("left", "rose") stay out.
_IRREGULAR = """
    analysis:analyses bacterium:bacteria bus:buses,busses calf:calves child:children crisis:crises
    criterion:criteria curriculum:curricula diagnosis:diagnoses elf:elves foot:feet fungus:fungi
    gas:gases goose:geese half:halves hypothesis:hypotheses index:indices knife:knives larva:larvae
    lens:lenses loaf:loaves man:men matrix:matrices mouse:mice nucleus:nuclei ox:oxen
    phenomenon:phenomena quiz:quizzes scarf:scarves shelf:shelves stimulus:stimuli thesis:theses
    thief:thieves tooth:teeth wharf:wharves wife:wives wolf:wolves woman:women
    arise:arose,arisen beat:beaten become:became begin:began,begun bite:bitten bleed:bled
    blow:blew,blown break:broke,broken breed:bred bring:brought build:built burn:burnt buy:bought
    catch:caught choose:chose,chosen come:came deal:dealt dig:dug draw:drew,drawn drink:drank,drunk
    drive:drove,driven eat:ate,eaten fall:fell,fallen feed:fed feel:felt fight:fought flee:fled
    fly:flew,flown forbid:forbade,forbidden forget:forgot,forgotten freeze:froze,frozen
    get:got,gotten give:gave,given go:goes,went,gone grow:grew,grown hang:hung hear:heard
    hide:hid,hidden hold:held keep:kept know:knew,known lay:laid lead:led learn:learnt lend:lent
    lose:lost make:made mean:meant meet:met pay:paid rebuild:rebuilt ride:rode,ridden rise:risen
    run:ran say:said see:seen seek:sought sell:sold send:sent shake:shook,shaken shoot:shot
    show:shown shrink:shrank,shrunk sing:sang,sung sink:sank,sunk sit:sat sleep:slept
    speak:spoke,spoken spend:spent stand:stood steal:stole,stolen strike:struck swim:swam,swum
    take:took,taken teach:taught tell:told think:thought throw:threw,thrown understand:understood
    wear:wore,worn win:won withdraw:withdrew,withdrawn write:wrote,written
    close:closure,closures depart:departure,departures disclose:disclosure,disclosures
    expose:exposure,exposures fail:failure,failures
    """
_BASES = {
    form: base
    for base, forms in (entry.split(":") for entry in _IRREGULAR.split())
    for form in forms.split(",")
}


def terms(text: str) -> list[str]:
    plain = _CONTRACTION.sub("", text) if "'" in text else text
    return [word for word in _WORD.findall(plain) if word not in _FUNCTION_WORDS]


def stems(terms: Sequence[str]) -> list[str]:
    stemmer = Stemmer("english", 0)  # Cheap, and threads cannot share one.
    return stemmer.stemWords([_regular(term) for term in terms])


def _regular(term: str) -> str:
    if term.endswith(("smen", "rmen", "emen", "women")) and len(term) > 6:
        return term.removesuffix("en") + "an"  # Spokesmen, fishermen, policemen, chairwomen.
    return _BASES.get(term, term)
