import unicodedata

import pytest

from engine.canonical import canonical, original_span

PLAIN = 'the chef\'s "crème brûlée" is well-made... fine'


@pytest.mark.parametrize(
    "typed",
    [
        PLAIN.upper(),
        PLAIN.replace(" is ", " \u200b is "),
        unicodedata.normalize("NFD", PLAIN),
        "The chef’s “crème brûlée” is well‑made… ﬁne",
        'the chef`s "crème\xa0brûlée" is well-ma\xadde... fi\u200bne',
    ],
)
def test_the_same_words_have_one_spelling(typed):
    assert canonical(typed) == PLAIN


def test_a_canonical_span_leads_back_to_what_was_typed():
    typed = unicodedata.normalize("NFD", "A ﬁne… CAFÉ here")
    start = canonical(typed).index("café")
    assert typed[slice(*original_span(typed, start, start + 4))] == "CAFE\u0301"


def test_japanese_typed_with_commas_and_full_stops_has_the_usual_spelling():
    assert canonical("円は3.5%下がり，驚いた．") == "円は3.5%下がり、驚いた。"
