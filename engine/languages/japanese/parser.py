"""GiNZA's parser and tagger, without the parts of its pipeline that nothing here reads."""

from collections.abc import Sequence
from functools import cache
from itertools import chain

import spacy
from spacy.language import Language as Pipeline
from spacy.tokens import Doc, MorphAnalysis
from spacy.training.batchers import minibatch_by_words
from spacy.vocab import Vocab
from thinc.api import NumpyOps
from threadpoolctl import ThreadpoolController

from engine.languages.japanese.morphemes import morphemes, pieces
from engine.languages.japanese.predicates import heads_phrase, voice

_UNUSED = ("ner", "attribute_ruler", "compound_splitter", "bunsetu_recognizer")
_BATCH_TOKENS = 800  # Larger batches fall out of the processor's cache.

_blas = ThreadpoolController()


def parse(texts: Sequence[str]) -> list[Doc]:
    # Workers already fill the cores, so more threads in each would only compete.
    with _blas.limit(limits=1):
        pipeline = _pipeline()
        cut = [[_tokenize(part, pipeline.vocab) for part in pieces(text) or [""]] for text in texts]
        for batch in minibatch_by_words(chain.from_iterable(cut), _BATCH_TOKENS):
            for doc in pipeline.pipe(batch):  # Annotates in place.
                _tidy(doc)
        return [_join(docs) for docs in cut]


def _tokenize(text: str, vocab: Vocab) -> Doc:
    spaces: list[bool] = []
    words, lemmas, norms, tags = [], [], [], []
    for morpheme in morphemes(text):
        word = morpheme.surface()
        if word == " " and spaces and not spaces[-1]:
            spaces[-1] = True
            continue
        words.append(word)
        spaces.append(False)
        lemmas.append(morpheme.dictionary_form() or word)
        norms.append(morpheme.normalized_form() or word)
        tags.append("-".join(level for level in morpheme.part_of_speech()[:4] if level != "*"))
    starts: list[bool | int | None] = [position == 0 for position in range(len(words))]
    doc = Doc(vocab, words, spaces, lemmas=lemmas, tags=tags, sent_starts=starts)
    for token, norm in zip(doc, norms, strict=True):
        token.norm_ = norm
    return doc


def _tidy(doc: Doc) -> None:
    """Leave plain dependency labels, give each verb its voice, and free the activations."""
    for token in doc:
        token.dep_ = token.dep_.removesuffix("_bunsetu")
        if token.pos_ == "VERB" and heads_phrase(token):
            token.morph = MorphAnalysis(doc.vocab, {"Voice": voice(token)})
    doc.tensor = doc.tensor[:0].copy()


def _join(docs: list[Doc]) -> Doc:
    if len(docs) == 1:
        return docs[0]
    return Doc.from_docs(docs, ensure_whitespace=False)


@cache
def _pipeline() -> Pipeline:
    pipeline = spacy.load("ja_ginza", exclude=_UNUSED)
    # NumPy multiplies these matrices twice as fast as BLIS, spaCy's default.
    ops = NumpyOps(use_blis=False)
    for _, component in pipeline.pipeline:
        for layer in component.model.walk():  # type: ignore[attr-defined]
            layer.ops = ops
    return pipeline
