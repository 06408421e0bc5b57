"""The two questions that labels can settle: is it an opinion, and is it on the topic?"""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from engine.arrays import Bools, Floats
from engine.corpus import Corpus
from engine.errors import UserError
from engine.evaluation.gold import Gold, opinion_gold, topic_gold, two_class
from engine.findings import Findings
from engine.settings import Settings
from engine.study import Needs


class Answers(NamedTuple):
    yes: Bools
    score: Floats


@dataclass(frozen=True, eq=False)
class OpinionTask:
    gold: Gold
    as_author: Bools
    """The sentences on which only the author's opinions count, whatever the settings say."""

    def answers(self, findings: Findings) -> Answers:
        usual = _opinions(findings)
        if not self.as_author.any():
            return usual
        by_author = _opinions(with_settings(findings, whose="author"))
        return Answers(
            np.where(self.as_author, by_author.yes, usual.yes),
            np.where(self.as_author, by_author.score, usual.score),
        )


def opinion_task(findings: Findings, whose_is_chosen: bool) -> OpinionTask:
    """With a topic, only the sentences on it count, as only those would be extracted."""
    corpus, settings = findings.corpus, findings.settings
    gold = opinion_gold(corpus, settings.whose)
    if settings.topic:
        gold = gold.within(findings.on_topic)
    overruled = settings.whose != "author" and not whose_is_chosen
    return OpinionTask(gold, two_class(corpus) & gold.known & overruled)


def topic_answers(findings: Findings) -> Answers:
    relevance = findings.relevance
    assert relevance is not None
    return Answers(relevance.relevant, relevance.score)


def with_settings(findings: Findings, **changes: Any) -> Findings:
    return replace(findings, settings=replace(findings.settings, **changes))


def needs_of(corpus: Corpus, settings: Settings) -> Needs:
    """The slow work that these labels call for. Input that cannot be evaluated is refused."""
    has_opinions = bool(opinion_gold(corpus, settings.whose).known.any())
    has_relevance = topic_gold(corpus).known
    if not (has_opinions or has_relevance.any()):
        raise UserError(
            f"{_source(corpus)}: no sentence has a label; evaluate reads JSONL whose sentences "
            'have a "label" or "relevant", or a table with a label column'
        )
    for number, document in enumerate(corpus.documents if has_relevance.any() else ()):
        span = corpus.span(number)
        if not (settings.topic or document.topic) and has_relevance[span.start : span.stop].any():
            raise UserError(
                f'{document.name}: has "relevant" labels but no topic; '
                'give the document a "topic", or use --topic'
            )
    return Needs(settings, scores=has_opinions or not settings.paper, parses=has_opinions)


def _opinions(findings: Findings) -> Answers:
    judgement, by_author = findings.judgement, findings.settings.whose == "author"
    score = judgement.author_score if by_author else judgement.score
    return Answers(judgement.model_selected, score)


def _source(corpus: Corpus) -> str:
    first, *others = dict.fromkeys(str(document.path or "-") for document in corpus.documents)
    return f"{first} and {len(others):,} more" if others else first
