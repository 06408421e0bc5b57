"""Learning, for each tag, the fewest endings that give the teacher's lemmas."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from spacy.tokens import Doc

from engine.languages.english.lemmas import Edit, edit_for, endings


def learn_lemma_table(docs: Iterable[Doc]) -> dict[str, dict[str, Edit]]:
    seen = Counter((token.tag_, token.text, token.lemma_) for doc in docs for token in doc)
    wanted: dict[str, dict[str, Edit]] = defaultdict(dict)
    for (tag, word, lemma), _ in seen.most_common():
        shared = max(n for n in range(len(word) + 1) if lemma.startswith(word[:n]))
        wanted[tag].setdefault(word, (len(word) - shared, lemma[shared:]))
    return {tag: _edits_by_ending(words) for tag, words in sorted(wanted.items())}


def _edits_by_ending(words: Mapping[str, Edit]) -> dict[str, Edit]:
    votes: dict[str, Counter[Edit]] = defaultdict(Counter)
    for word, edit in words.items():
        for ending in endings(word):
            votes[ending][edit] += 1
    edits: dict[str, Edit] = {}
    for ending in sorted(votes, key=len):
        edit, count = votes[ending].most_common(1)[0]
        # One irregular word makes no rule for others that end like it.
        is_rule = ending.startswith(" ") or (count >= 3 and edit[0] <= len(ending))
        if is_rule and edit != edit_for(ending, edits):
            edits[ending] = edit
    return edits
