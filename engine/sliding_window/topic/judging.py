"""The poster's steps for one topic in one scope: extend the topic, then judge the sentences."""

from dataclasses import replace

from engine.arrays import Floats
from engine.settings import Settings
from engine.sliding_window.topic import mediawiki
from engine.sliding_window.topic.comparison import Comparison
from engine.sliding_window.topic.cosine import scales_of
from engine.sliding_window.topic.extension import from_documents, from_results
from engine.sliding_window.topic.query import AddedWord, query_of, stems_of
from engine.sliding_window.topic.scopes import Scope

PROMISING = 0.4
"""The relevance from which a sentence may lend its words to the topic."""


def judge(topic: str, scope: Scope, settings: Settings) -> tuple[Floats, list[AddedWord]]:
    """Each sentence's relevance, and the words that extended the topic."""
    query, language = query_of(topic, scope), scope.index.language
    barred = {*query.stems, *stems_of(settings.drop_words, language)}
    added: list[AddedWord] = []
    if settings.topic_words and settings.searches_remotely:
        # As typed: a completed word would come from the documents, which are never sent.
        results = mediawiki.search(mediawiki.api_url(settings.expand, language), topic)
        added = from_results(scope.index, results, barred, settings.topic_words)
        query = replace(query, searched=added)
    comparison = Comparison(scope, scales_of(scope, settings.topic_window), query)
    relevance = comparison.published if settings.paper else comparison.relevance
    if settings.topic_words and settings.expand == "corpus":
        found = (relevance([]) - PROMISING).clip(0)
        added = from_documents(scope.index, found, barred, settings.topic_words)
    return relevance(added), added
