"""The current highlights against the input's labels, quickly enough to follow a control."""

import numpy as np

from engine.evaluation.confusion import Confusion
from engine.evaluation.gold import opinion_gold, topic_gold
from engine.findings import Findings


def agreement(findings: Findings) -> Confusion | None:
    """On opinion labels, or else on relevance labels; None without either.

    Sentences that are still to be scored do not count.
    """
    opinions = opinion_gold(findings.corpus, findings.settings.whose)
    if opinions.known.any():
        judgement = findings.judgement
        return opinions.within(~np.isnan(judgement.score)).against(judgement.model_selected)
    on_topic = topic_gold(findings.corpus)
    if on_topic.known.any() and (relevance := findings.relevance):
        return on_topic.within(~np.isnan(relevance.score)).against(relevance.relevant)
    return None
