"""How one sentence looks: its gutter, its highlight and the marks inside it."""

from math import isnan

from rich.style import Style
from rich.text import Text

from engine.bootstrapping.rounds import NEVER
from engine.findings import Findings
from engine.views.marks import parsed
from engine.views.search import spans_of
from tui.app.palette import BOLD, FOUND, PATTERN, PLAIN, STRONG_CLUE, WEAK_CLUE, Palette

BARS = "▁▂▃▄▅▆▇█"
LETTERS = {"author": "A", "reported": "R", None: "·"}
GUTTER_CELLS = 6


def highlighted_label(findings: Findings, sentence: int) -> str | None:
    judgement = findings.judgement
    return judgement.label(sentence) if judgement.selected[sentence] else None


def bar(share: float) -> str:
    return BARS[min(int(share * len(BARS)), len(BARS) - 1)]


def gutter(findings: Findings, sentence: int, palette: Palette) -> Text:
    """The score, the judgement, a star if corrected, and the bootstrap's label."""
    judgement = findings.judgement
    scores = judgement.author_score if findings.settings.whose == "author" else judgement.score
    if judgement.label(sentence) is None:
        return Text(" " * GUTTER_CELLS)
    label = highlighted_label(findings, sentence)
    return Text.assemble(
        (" " if isnan(scores[sentence]) else bar(scores[sentence]), palette.ink(label)),
        (" " + LETTERS[label], palette.ink(label) + (BOLD if label else PLAIN)),
        "*" if judgement.corrected[sentence] else " ",
        _bootstrap_label(findings, sentence, palette),
        " ",
    )


def marked(findings: Findings, sentence: int, palette: Palette, search: str) -> Text:
    text = Text(findings.corpus.sentences[sentence].text)
    text.stylize(palette.highlight(highlighted_label(findings, sentence)))
    if parse := parsed(findings, sentence):
        for clue in parse.clues():
            text.stylize(STRONG_CLUE if clue.strong else WEAK_CLUE, *clue.span)
        for match in parse.kept_patterns():
            for word in match.words:
                text.stylize(PATTERN, *word)
    for span in spans_of(text.plain, search) if search else ():
        text.stylize(FOUND, *span)
    return text


def _bootstrap_label(findings: Findings, sentence: int, palette: Palette) -> tuple[str, Style]:
    if sentence >= findings.incidence.size or findings.round.labelled_in[sentence] == NEVER:
        return " ", PLAIN
    current = findings.round
    since = int(current.labelled_in[sentence])
    if since == 0:
        return "s" if current.subjective[sentence] else "o", palette.faint
    return str(since) if since < 10 else "+", BOLD + FOUND if since == current.number else BOLD
