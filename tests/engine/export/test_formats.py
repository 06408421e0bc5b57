import csv
import io
import json
from html.parser import HTMLParser

import pytest

from engine.bootstrapping.starting_table import read_table
from engine.decisions import Decisions
from engine.documents import Sentence
from engine.errors import UserError
from engine.export.formats import export
from engine.export.patterns import as_tsv
from engine.export.records import Request, bootstrap_records, correction_records
from engine.findings import Findings
from engine.settings import Settings
from tests.builders import evidence_of, key, passage

SETTINGS = Settings(window=1, patterns="none", min_freq=1)
HOSTILE = '=HYPERLINK("x") </span><script>alert(1)</script>'


def findings_of(*passages, opinion, author=None, corrections=()):
    evidence = evidence_of(*passages, opinion=opinion, author=author, verbs=["hate"])
    return Findings(evidence, SETTINGS, Decisions(frozenset(corrections)))


def article(corrections=()):
    second = Sentence("We hate the plan.", 11, 28, line=2, column=5)
    sentences = passage("It rained.", second, "They fear it.")
    return findings_of(sentences, opinion=[0, 1, 0.75], author=[0, 1, 0], corrections=corrections)


def written(format, *batches, **request):
    out = io.StringIO(newline="")
    export(out, format, batches, Request(**request))
    return out.getvalue()


def rows(text):
    return list(csv.reader(io.StringIO(text, newline="")))


def test_text_is_one_line_an_opinion_that_an_editor_can_jump_to():
    assert written("text", article()).splitlines() == [
        "a.txt:2:5: author 1.00: We hate the plan.",
        "a.txt:1:1: reported 0.75: They fear it.",
    ]


def test_a_record_has_its_place_its_scores_and_its_reasons():
    record = json.loads(written("jsonl", article(), explain=True).splitlines()[0])
    assert record.pop("clues") == [{"clue": "hate", "strength": "strong"}]
    assert record.pop("patterns") == [
        {"pattern": "hate <dobj>", "template": "active-verb <dobj>", "extraction": "the plan."}
    ]
    assert record == {
        **{"document": "a.txt", "index": 1, "line": 2, "column": 5, "start": 11, "end": 28},
        **{"text": "We hate the plan.", "label": "author"},
        **{"score": 1, "own_score": 1, "author_score": 1},
    }


def test_a_correction_overrides_the_label_and_keeps_the_models_beside_it():
    findings = article([(0, "author"), (1, "fact")])
    records = map(json.loads, written("jsonl", findings).splitlines())
    assert [(r["index"], r.get("model_label")) for r in records] == [(0, "fact"), (2, None)]
    [document] = correction_records(findings)
    assert [s.get("label") for s in document["sentences"]] == ["author", "fact", None]


def test_bootstrap_records_cover_every_sentence():
    assert [(r["label"], r["round"], r["source"]) for r in bootstrap_records(article())] == [
        ("objective", 0, "model"),
        ("subjective", 0, "model"),
        (None, None, None),
    ]


def test_exported_patterns_read_back_as_starting_counts(tmp_path):
    with (tmp_path / "patterns.tsv").open("w") as out:
        as_tsv(out, article())
    assert read_table(tmp_path / "patterns.tsv") == {key("hate"): (1, 1)}


def test_by_document_every_row_comes_back_with_its_cells():
    cells = [("id", "007"), ("note", "NA"), ("note", "a\r\nb"), ("sentences", "-5")]
    table = passage("Awful.", "Ten.", name="t#2", cells=cells), passage(name="t#3", cells=cells)
    header, first, empty = rows(written("csv", findings_of(*table, opinion=[1, 0]), by="document"))
    assert header[:6] == ["id", "note", "note", "sentences", "document", "subjtui_sentences"]
    assert first == ["007", "NA", "a\r\nb", "-5", "t#2", "2", "1", "0", "1", "0.5", "0.0", "0.5"]
    assert empty[4:] == ["t#3", "0", "0", "0", "0", "", "", ""]


def test_groups_add_up_across_batches():
    north = [
        findings_of(passage("x", cells=[("Branch", name)]), opinion=[p])
        for name, p in (("N", 1), ("n ", 0))
    ]
    assert written("text", *north, by="branch").splitlines()[1].split() == ["2", "50%", "0%", "N"]
    with pytest.raises(UserError, match="choose from document, folder, Branch"):
        written("text", *north, by="Folder")


@pytest.mark.parametrize("by", [None, "document"])
@pytest.mark.parametrize("format", ["text", "jsonl", "csv", "html"])
def test_users_text_stays_text(format, by):
    hostile = passage(HOSTILE, name=f"@{HOSTILE}\x1b[2J\x9b", cells=[("+h", f"\t{HOSTILE}\x1b")])
    text = written(format, findings_of(hostile, opinion=[1]), by=by)
    assert not {"\x1b", "\x9b"} & set(text)
    if format == "csv":
        assert not [cell for row in rows(text) for cell in row if cell.strip()[:1] in list("=+-@")]
    if format == "html":
        tags, words, parser = [], [], HTMLParser()
        parser.handle_starttag, parser.handle_data = lambda tag, _: tags.append(tag), words.append
        parser.feed(text)
        assert "script" not in tags
        assert HOSTILE in "".join(words)
