"""Shares of opinion by document, folder or column value."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import chain, islice
from typing import NamedTuple, TextIO

import numpy as np

from engine.documents import LABELS
from engine.export.jsonl import write_jsonl
from engine.export.records import DIGITS, Record, Request
from engine.export.report import page
from engine.findings import Findings
from engine.printable import one_line
from engine.spreadsheet import write_rows
from engine.views.shares import GROUPINGS, group_key, shares, with_columns

_HEADINGS = ("SENTENCES", "AUTHOR", "REPORTED")


class Group(NamedTuple):
    name: str
    counts: Sequence[int]
    """For each of `LABELS`."""
    cells: Sequence[tuple[str, str]] = ()

    @property
    def figures(self) -> Record:
        fact, reported, author = self.counts
        total = fact + reported + author
        parts = {"author": author, "reported": reported, "opinion": author + reported}
        return {
            "sentences": total,
            **dict(zip(LABELS, self.counts, strict=True)),
            **{f"{k}_share": round(n / total, DIGITS) if total else None for k, n in parts.items()},
        }

    @property
    def brief(self) -> list[str]:
        figures = self.figures
        portions = (figures["author_share"], figures["reported_share"])
        return [str(figures["sentences"]), *("-" if p is None else f"{p:.0%}" for p in portions)]


def as_text(out: TextIO, batches: Iterable[Findings], request: Request) -> None:
    line = "{:>9}  {:>6}  {:>8}  {}\n".format
    for number, group in enumerate(_groups(batches, request)):
        if number == 0:
            out.write(line(*_HEADINGS, one_line(_heading(request)).upper()))
        out.write(line(*group.brief, one_line(group.name) or "(blank)"))


def as_jsonl(out: TextIO, batches: Iterable[Findings], request: Request) -> None:
    name = _heading(request) if request.by in GROUPINGS else "value"
    write_jsonl(out, ({name: group.name, **group.figures} for group in _groups(batches, request)))


def as_csv(out: TextIO, batches: Iterable[Findings], request: Request) -> None:
    """By document, a table's rows come back with their own cells first."""
    rest = _groups(batches, request)
    seen = list(islice(rest, 1 if request.piped else None))
    given = list(dict.fromkeys(key for group in seen for key in _keyed(group.cells)))
    header = [name for name, _ in given]
    for name in [_heading(request), *Group("", (0, 0, 0)).figures]:
        header.append(f"subjtui_{name}" if name in header else name)
    write_rows(out, [header])
    for group in chain(seen, rest):
        cells = map(_keyed(group.cells).get, given)
        write_rows(out, [[*cells, group.name, *group.figures.values()]])


def as_html(out: TextIO, batches: Iterable[Findings], request: Request) -> None:
    def write_row(tag: str, cells: Iterable[str]) -> None:
        out.write(f"<tr>{''.join(f'<{tag}>{escape(one_line(c))}</{tag}>' for c in cells)}</tr>\n")

    groups = _groups(batches, request)
    first = list(islice(groups, 1))  # A column that is not there must not leave half a page.
    with page(out):
        out.write("<table>\n")
        write_row("th", [_heading(request).upper(), *_HEADINGS])
        for group in chain(first, groups):
            write_row("td", [group.name, *group.brief])
        out.write("</table>\n")


def _heading(request: Request) -> str:
    return request.by or "document"


def _groups(batches: Iterable[Findings], request: Request) -> Iterator[Group]:
    by, totals = _heading(request), dict[str, Group]()
    for findings in with_columns(batches, "--by", [by], GROUPINGS):
        found = shares(findings, by)
        rows = zip(found.groups.names, found.counts.tolist(), strict=True)
        for number, (name, counts) in enumerate(rows):
            if by == "document":
                yield Group(name, counts, findings.corpus.documents[number].cells)
            else:
                key = group_key(name, by)
                total = totals.get(key) or Group(name, [0] * len(LABELS))
                totals[key] = Group(total.name, np.add(total.counts, counts).tolist())
    yield from totals.values()


def _keyed(cells: Sequence[tuple[str, str]]) -> dict[tuple[str, int], str]:
    """Two columns may have one name, so each is keyed by its name and its turn."""
    seen = Counter[str]()
    keyed = {}
    for name, cell in cells:
        keyed[name, seen[name]] = cell
        seen[name] += 1
    return keyed
