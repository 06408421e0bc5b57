"""The student's tokenizer and architecture."""

import re

import spacy
from spacy.attrs import NORM, ORTH
from spacy.language import Language
from spacy.tokenizer import Tokenizer

WIDTH = 64
LISTENER = {"@architectures": "spacy.Tok2VecListener.v1", "width": WIDTH}
ENCODER = {
    "@architectures": "spacy.Tok2Vec.v2",
    "embed": {
        "@architectures": "spacy.MultiHashEmbed.v2",
        "width": WIDTH,
        "attrs": ["NORM", "PREFIX", "SUFFIX", "SHAPE"],
        "rows": [10_000, 300, 2_500, 300],
        "include_static_vectors": False,
    },
    "encode": {
        "@architectures": "spacy.MaxoutWindowEncoder.v2",
        "width": WIDTH,
        "depth": 4,
        "window_size": 1,
        "maxout_pieces": 3,
    },
}
TAGGER = {"@architectures": "spacy.Tagger.v2", "tok2vec": LISTENER}
PARSER = {
    "@architectures": "spacy.TransitionBasedParser.v2",
    "state_type": "parser",
    "extra_state_tokens": False,
    "hidden_width": 48,
    "maxout_pieces": 2,
    "use_upper": True,
    "tok2vec": LISTENER,
}

# Initials such as "u.s." stay whole. So does a very long run without a space, from which spaCy
# would strip punctuation in quadratic time.
WHOLE_TOKEN = re.compile(r"(?:[a-z]\.){2,}$|\S{100}")
ALSO_WORDS = {"ill.", "mass.", "miss.", "wash.", "ore.", "ark.", "mar.", "del.", "pa.", "la."}


def blank_student() -> Language:
    nlp = spacy.blank("en")
    assert isinstance(nlp.tokenizer, Tokenizer)
    _adapt_to_lower_case(nlp.tokenizer)
    nlp.add_pipe("tok2vec", config={"model": ENCODER})
    nlp.add_pipe("tagger", config={"model": TAGGER})
    nlp.add_pipe(
        "parser",
        config={"model": PARSER, "min_action_freq": 30, "update_with_oracle_cut_size": 0},
    )
    return nlp


def _adapt_to_lower_case(tokenizer: Tokenizer) -> None:
    rules = {text: tokens for text, tokens in tokenizer.rules.items() if text == text.lower()}
    for text, tokens in tokenizer.rules.items():
        if text.endswith(".") and len(tokens) == 1 and text.lower() not in ALSO_WORDS:
            rules.setdefault(text.lower(), [{ORTH: text.lower(), NORM: text.lower()}])
    del rules["id"]
    tokenizer.rules = rules
    tokenizer.token_match = WHOLE_TOKEN.match
