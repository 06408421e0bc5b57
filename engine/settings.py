"""Every setting of the two methods, declared once. Flags, controls and the config file follow."""

from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Spec:
    title: str
    """Its short name on a control."""
    help: str
    metavar: str | None = None
    low: float | None = None
    high: float | None = None
    step: float = 1
    choices: tuple[str, ...] = ()
    """The values that a control cycles through. With a `metavar`, others are allowed too."""


def _setting(default: T, title: str, help: str, **limits: Any) -> T:
    return field(default=default, metadata={"spec": Spec(title, help, **limits)})


def _count(default: int, title: str, help: str, low: int, high: int) -> int:
    return _setting(default, title, help, metavar="N", low=low, high=high)


def _probability(default: float, title: str, help: str) -> float:
    return _setting(default, title, help, metavar="P", low=0, high=1, step=0.05)


@dataclass(frozen=True)
class Settings:
    window: int = _count(3, "Window", "Sentences in a block of the sliding window.", 1, 1000)
    threshold: float = _probability(0.5, "Threshold", "The score that an opinion must exceed.")
    whose: str = _setting("anyone", "Whose", "Whose opinions count.", choices=("anyone", "author"))
    model: str = _setting(
        "encoder",
        "Model",
        "What scores sentences: a shipped model, one fitted to the bootstrap's labels, "
        "or a folder made by `train`.",
        metavar="DIR",
        choices=("encoder", "linear", "regression", "bootstrap"),
    )
    min_freq: int = _count(5, "θ1 freq", "How often a pattern must occur to be kept.", 1, 100_000)
    min_prob: float = _probability(
        0.85, "θ2 prob", "The share of a pattern's occurrences that must be subjective."
    )
    seeds: str = _setting(
        "model",
        "Seeds",
        "Round 0's labels: the model's surest sentences, or HP-Subj and HP-Obj.",
        choices=("model", "clues"),
    )
    clues: str = _setting(
        "", "Clues", "Your own clues: a word list, or MPQA's .tff format.", metavar="FILE"
    )
    patterns: str = _setting(
        "shipped",
        "Start",
        "The pattern counts to start from.",
        metavar="FILE",
        choices=("shipped", "none"),
    )
    topic: str = _setting("", "Topic", "Also find the sentences on this topic.", metavar="TEXT")
    topic_window: int = _count(
        0, "Topic window", "Sentences in a topic block; 0 follows the document's length.", 0, 1000
    )
    topic_threshold: float = _probability(
        0.5, "Topic threshold", "The relevance that a sentence must exceed."
    )
    topic_words: int = _count(10, "Added words", "How many words extend the topic.", 0, 1000)
    expand: str = _setting(
        "corpus",
        "Expand",
        "Where the added words come from. With wikipedia, or the URL of a MediaWiki API, "
        "the topic is sent there.",
        metavar="wikipedia|URL",
        choices=("corpus", "none"),  # No control may turn on a source that is off this machine.
    )
    drop_words: str = _setting(
        "", "Dropped", "Words never to add to the topic, separated by spaces.", metavar="WORDS"
    )
    paper: bool = _setting(False, "Paper", "Run both methods as published.")

    def for_window(self) -> "Settings":
        return self._only("window", "paper")

    def for_labels(self) -> "Settings":
        return self._only("threshold", "whose")

    def for_seeds(self) -> "Settings":
        return self._only("seeds", "clues", "patterns", "paper")

    def for_topic(self) -> "Settings":
        return self._only("topic", "topic_window", "topic_words", "expand", "drop_words", "paper")

    def _only(self, *names: str) -> "Settings":
        """The others go back to their defaults, so that a stage can tell when to work again."""
        return Settings(**{name: getattr(self, name) for name in names})

    @property
    def searches_remotely(self) -> bool:
        return self.expand not in SPECS["expand"].choices

    @property
    def bootstrap_uses_model(self) -> bool:
        return self.seeds == "model" or not self.paper

    @property
    def sentence_model(self) -> str:
        """The bootstrap's classifier learns from seeds, which a shipped model must score first."""
        if self.model != "bootstrap":
            return self.model
        return str(PUBLISHED["model"]) if self.paper else Settings.model


PUBLISHED: dict[str, Any] = {
    "window": 3,
    "threshold": 0.5,
    "model": "regression",
    "min_freq": 5,
    "min_prob": 1.0,
    "seeds": "clues",
    "patterns": "none",
    "topic_threshold": Settings.topic_threshold,
    "topic_window": 5,
    "topic_words": 5,
}

SPECS: dict[str, Spec] = {f.name: f.metadata["spec"] for f in fields(Settings) if f.metadata}
