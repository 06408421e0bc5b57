"""New sentences made from the corpus, so that a student sees far more of its teacher's mind."""

import re
from collections.abc import Sequence
from random import Random

import torch
from transformers import AutoModelForMaskedLM, AutoTokenizer

from scripts.english_models.batches import DEVICE, INFERENCE_BATCH, tokenize

REWORDED_SHARE = 0.2
CANDIDATES = 40
_CLAUSE_BREAK = re.compile(r"(?<=[,;:]) | (?=(?:that|and|but|which|because|while|who|to) )")
_SPEAKERS = ("he", "she", "they", "the minister", "officials", "a spokesman", "the report", "Lee")
_VERBS = ("said", "said", "said", "added", "noted", "told reporters", "wrote", "argued", "stressed")


def _clauses(random: Random, text: str) -> tuple[str, str]:
    """Its two sides of some break between clauses, or all of it twice."""
    breaks = [found.start() for found in _CLAUSE_BREAK.finditer(text)]
    cut = random.choice(breaks) if breaks else None
    return (text[:cut], text[cut + 1 :]) if cut else (text.rstrip(".!?"), text)


def _attributed(random: Random, text: str) -> str:
    words = re.sub('["“”]', "", text).rstrip(".")
    said = f"{random.choice(_SPEAKERS)} {random.choice(_VERBS)}"
    opening = said.capitalize()
    forms = (f'"{words}," {said}.', f"{words}, {said}.", f'{opening}: "{words}."', f'"{words}."')
    return random.choice([*forms, f"{opening} that {words[:1].lower()}{words[1:]}."])


def recombined(random: Random, texts: Sequence[str], count: int) -> list[str]:
    """Clauses cropped, clauses of two sentences joined, and sentences put in someone's mouth."""
    made = []
    for _ in range(count):
        text = random.choice(texts)
        opening, ending = _clauses(random, text)
        joined = f"{opening} {_clauses(random, random.choice(texts))[1]}"
        cropped = (opening.rstrip(",;:") + ".", ending[:1].upper() + ending[1:])
        made.append(random.choice([*cropped, joined, joined, _attributed(random, text)]))
    return made


def phrases(random: Random, texts: Sequence[str], count: int) -> list[str]:
    """Runs of a few words, like the topics that users type."""
    made = []
    for text in random.choices(texts, k=count):
        words = re.findall(r"\w[\w'-]{2,}", text) or [text]
        start = random.randrange(len(words))
        made.append(" ".join(words[start : start + random.choice((1, 2, 2, 3, 4, 6))]))
    return made


def reworded(name: str, texts: Sequence[str], generations: int) -> list[str]:
    """Each text with some words swapped for others that RoBERTa finds likely, again and again."""
    tokenizer = AutoTokenizer.from_pretrained(name)
    precision = torch.bfloat16 if DEVICE == "cuda" else torch.float32
    model = AutoModelForMaskedLM.from_pretrained(name, dtype=precision).to(DEVICE).eval()
    pieces = tokenizer.convert_ids_to_tokens(range(len(tokenizer)))
    lettered = torch.tensor([piece.isalpha() for piece in pieces], device=DEVICE)
    opens_word = lettered & torch.tensor([piece[0] == "Ġ" for piece in pieces], device=DEVICE)
    tokens = tokenize(tokenizer, texts)
    made = []
    for rows in tokens.batches(INFERENCE_BATCH):
        ids = tokens.of(rows)
        for _ in range(generations):
            whole_word = opens_word[ids] & ~(lettered & ~opens_word)[ids.roll(-1, 1)]
            chosen = whole_word & (torch.rand(ids.shape, device=DEVICE) < REWORDED_SHARE)
            with torch.no_grad():
                states = model.roberta(ids.masked_fill(chosen, tokenizer.mask_token_id))[0]
                logits = model.lm_head(states[chosen]).masked_fill_(~opens_word, -torch.inf)
            best = logits.scatter_(1, ids[chosen, None], -torch.inf).topk(CANDIDATES)
            picks = torch.multinomial(best.values.float().softmax(1), 1)
            ids[chosen] = best.indices.gather(1, picks)[:, 0]
            made += tokenizer.backend_tokenizer.decode_batch(ids.tolist())
    return made
