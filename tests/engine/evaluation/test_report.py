import json

import pytest

from engine.evaluation.report import evaluate
from engine.evaluation.text import as_text
from tests.engine.evaluation.made import Row, findings_of

THREE_CLASS = [Row("author", 0.9, 0.9), Row("reported", 0.8), Row("fact", 0.6), Row("fact", 0.2)]
TWO_CLASS = [Row("subj", 0.9, 0.9), Row("obj", 0.9, 0.1)]
SEEDS = [Row(None, 1, text="slams"), Row(None, 0, text="opens")] * 5


def opinion(findings, **options):
    return evaluate(findings, **options)["opinion"]


def test_only_labelled_sentences_count():
    section = opinion(findings_of([*THREE_CLASS, Row(None, 0.9)], SEEDS))
    assert (section["documents"], section["sentences"], section["ignored"]) == (1, 4, 11)
    assert (section["precision"], section["recall"], section["accuracy"]) == (0.66667, 1, 0.75)
    assert section["all_yes"]["precision"] == 0.5


def test_two_class_labels_mean_the_authors_opinion_unless_whose_is_chosen():
    assumed = opinion(findings_of(TWO_CLASS))
    assert (assumed["whose"], assumed["accuracy"]) == ("author", 1)
    chosen = opinion(findings_of(TWO_CLASS), whose_is_chosen=True)
    assert (chosen["whose"], chosen["accuracy"]) == ("anyone", 0.5)


def test_in_a_mix_each_kind_of_label_keeps_its_meaning():
    section = opinion(findings_of(THREE_CLASS, TWO_CLASS))
    assert (section["whose"], section["two_class_as_author"]) == ("mixed", 2)
    assert section["confusion"] == {"true_no": 2, "false_yes": 1, "false_no": 0, "true_yes": 3}


def test_the_window_table_judges_again_at_each_size():
    rows = [Row("author", 1), Row("author", 0.49), Row("author", 1)]
    recalls = {r["window"]: r["recall"] for r in opinion(findings_of(rows, window=9))["by_window"]}
    assert recalls == {1: 0.66667, 2: 1, 3: 1, 4: 1, 5: 1, 9: 1}


def test_hp_obj_is_measured_on_facts(tmp_path):
    (clues := tmp_path / "clues.txt").write_text("vile\nshameful\n")
    rows = [Row("author", 0.5, text="vile shameful"), *[Row("fact", 0.5)] * 2, Row("author", 0.5)]
    table = opinion(findings_of(rows, clues=str(clues)))["high_precision"]
    figures = {row["classifier"]: (row["precision"], row["recall"]) for row in table}
    assert figures["HP-Subj"] == (1, 0.5)
    assert figures["HP-Obj"] == (0.5, 0.5)


def test_unlabelled_documents_teach_the_patterns_that_are_measured():
    rows = [
        Row("author", 0.8, text="slams slams"),
        Row("fact", 0.2, text="slams"),
        Row("author", 0.2),
    ]
    section = opinion(findings_of(rows, SEEDS, min_freq=5))
    grid = {(cell["min_freq"], cell["min_prob"]): cell for cell in section["patterns"]}
    assert (grid[5, 1]["precision"], grid[5, 1]["recall"]) == (0.66667, 0.5)
    assert (grid[10, 1]["precision"], grid[10, 1]["recall"]) == (None, 0)
    assert [row["recall"] for row in section["by_round"]] == [0, 0.5]


def test_errors_come_surest_first():
    rows = [Row("fact", 0.6), Row("author", 0.9), Row("reported", 0.1, text="missed one")]
    errors = opinion(findings_of(SEEDS, rows), errors=True)["errors"]
    assert [(e["document"], e["index"], e["error"], e["label"]) for e in errors] == [
        ("d1", 2, "missed", "reported"),
        ("d1", 0, "false alarm", "fact"),
    ]


@pytest.mark.parametrize("rows", [THREE_CLASS, TWO_CLASS, [Row("fact", 0.1)]])
def test_a_report_is_strict_json_and_its_text_fits_80_columns(rows):
    long = Row("fact", 1, text="word " * 50 + "x" * 200)
    findings = findings_of(rows, [long], min_freq=100_000, min_prob=0.33)
    report = evaluate(findings, errors=True)
    assert json.loads(json.dumps(report, allow_nan=False)) == report
    assert max(map(len, as_text(report))) <= 80


def test_text_shows_control_characters_and_wraps_wide_ones():
    rows = [Row("fact", 1, text="\x1b[2J" + "意見" * 50)]
    lines = list(as_text(evaluate(findings_of(rows), errors=True)))
    assert "␛[2J" in "".join(lines)
    assert max(len(line.strip()) for line in lines if "意" in line) == 37
