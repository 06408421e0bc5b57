"""The report of `evaluate`, for a person to read."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from engine.evaluation.layout import MARK, MEASURE_TITLES, paragraph, percent, table
from engine.export.records import Record
from engine.printable import counted

_SUBJECTS = {
    "anyone": "Anyone's opinion",
    "author": "The author's opinion",
    "mixed": "Anyone's opinion, or the author's where the labels are subj and obj",
}
_TITLES = MEASURE_TITLES | {"topic_window": "window", "topic_words": "words"}
_ROUNDS_SHOWN = 10


def as_text(report: Record) -> Iterator[str]:
    settings = report["settings"]
    if "opinion" in report:
        yield from _opinion(report["opinion"], settings, report["confidence"])
    if "topic" in report:
        yield from [""] * ("opinion" in report)
        yield from _topic(report["topic"], settings, report["confidence"])


def _opinion(section: Record, settings: Record, confidence: float) -> Iterator[str]:
    yield _SUBJECTS[section["whose"]]
    yield from _extent(section, "opinions")
    if section["two_class_as_author"]:
        yield from paragraph(
            "Labels of subj and obj are taken to mark the author's own opinion; "
            "--whose anyone takes subj for anyone's."
        )
    if settings["topic"]:
        yield from paragraph(f"Only sentences on the topic '{settings['topic']}' count.")
    yield from paragraph(
        f"Model {settings['model']}, window {settings['window']}, threshold "
        f"{settings['threshold']:g}{', as published' * settings['paper']}."
    )
    yield from _headline(section, confidence)
    if section["longest_document"] > 1:
        yield from _sweep("By window size", section["by_window"], "window", settings)
    yield from _titled("The bootstrap's seeds", _records(section["high_precision"]))
    if section["whose"] != "anyone":
        yield "  The bootstrap seeks anyone's opinion, so reported ones count against it here."
    yield from _grid(section["patterns"], settings)
    yield from _rounds(section["by_round"], settings)
    yield from _errors(section)


def _topic(section: Record, settings: Record, confidence: float) -> Iterator[str]:
    yield "Topic relevance"
    yield from _extent(section, "relevant")
    yield from paragraph(
        f"Threshold {settings['topic_threshold']:g}, words added from {settings['expand']}"
        f"{', as published' * settings['paper']}."
    )
    yield from _headline(section, confidence)
    yield from _sweep(
        "By number of added words", section["by_added_words"], "topic_words", settings
    )
    title = "By window size; 0 follows the document's length"
    yield from _sweep(title, section["by_window"], "topic_window", settings)
    yield from _errors(section)


def _extent(section: Record, positives: str) -> Iterator[str]:
    yield from paragraph(
        f"{counted(section['sentences'], 'labelled sentence')} in "
        f"{counted(section['documents'], 'document')}, "
        f"{percent(section['positive'] / section['sentences'])}% of them {positives}"
        + (f"; {section['ignored']:,} more do not count." if section["ignored"] else ".")
    )


def _headline(section: Record, confidence: float) -> Iterator[str]:
    def row(measure: str, title: str) -> list[str]:
        low, high = map(percent, section["intervals"][measure])
        interval = "-" if section[measure] is None else f"{low} to {high}"
        return [title, percent(section[measure]), interval, percent(section["all_yes"][measure])]

    header = ["", "%", f"{confidence:.0%} interval", "all yes"]
    yield ""
    yield from table([header, *(row(*item) for item in MEASURE_TITLES.items())])
    if section["resampled"] != "documents":
        yield "  With so few documents, the intervals say little about other texts."


def _sweep(title: str, rows: Sequence[Record], setting: str, settings: Record) -> Iterator[str]:
    current = (n for n, row in enumerate(rows, 1) if row[setting] == settings[setting])
    return _titled(f"{title} ({MARK} in use)", _records(rows, next(current, None)))


def _grid(cells: Sequence[Record], settings: Record) -> Iterator[str]:
    def figures(cell: Record) -> str:
        in_use = all(cell[name] == settings[name] for name in ("min_freq", "min_prob"))
        found = f"{percent(cell['precision'])} /{percent(cell['recall']):>5}"
        return f"{MARK * in_use} {found if cell['instances'] else '-'}"

    columns = [list(column) for _, column in groupby(cells, lambda cell: cell["min_freq"])]
    header = ["θ2", *(f"θ1 = {column[0]['min_freq']}" for column in columns)]
    rows = [[f"{row[0]['min_prob']:.2f}", *map(figures, row)] for row in zip(*columns, strict=True)]
    title = f"Kept patterns: precision of their instances / recall of opinions ({MARK} in use)"
    return _titled(title, table([header, *rows]))


def _rounds(rows: Sequence[Record], settings: Record) -> Iterator[str]:
    shown = [*rows[:-1][:_ROUNDS_SHOWN], rows[-1]]
    title = f"Subjective labels by round, seeded by the {settings['seeds']}"
    return _titled(title, _records(shown))


def _errors(section: Record) -> Iterator[str]:
    if "errors" not in section:
        return
    count = len(section["errors"])
    yield from _titled(counted(count, "error") + ", the surest first" * (count > 1), [])
    for error in section["errors"]:
        yield from paragraph(
            f"{error['error']} at {error['score']:.2f}, labelled {error['label']}: "
            f"{error['document']}, line {error['line']}, sentence {error['index'] + 1}",
            indent=2,
        )
        yield from paragraph(error["text"], indent=6)


def _records(rows: Sequence[Record], marked: int | None = None) -> Iterator[str]:
    def cell(name: str, value: float | str | None) -> str:
        if isinstance(value, str):
            return value
        return percent(value) if name in MEASURE_TITLES else f"{value:,}"

    header = [_TITLES.get(name, name) for name in rows[0]]
    return table([header, *([cell(*item) for item in row.items()] for row in rows)], marked)


def _titled(title: str, lines: Iterable[str]) -> Iterator[str]:
    yield from ("", title)
    yield from lines
