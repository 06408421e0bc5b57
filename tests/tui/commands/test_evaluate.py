import json

import pytest

from tui.cli import run

OPINION = "I think this shameful plan is an absolute disgrace."
FACT = "The pier was built in 1902."


@pytest.fixture
def evaluate(tmp_path, capsys):
    def evaluated(name, content, *options):
        path = tmp_path / name
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        status = run(["evaluate", str(path), "--model", "linear", "--jobs", "1", *options])
        return status, *capsys.readouterr()

    return evaluated


def test_a_checkthat_table_is_measured_on_the_authors_opinion(evaluate):
    table = f"sentence_id\tsentence\tlabel\n1\t{OPINION}\tSUBJ\n2\t{FACT}\tobj\n3\t{FACT}\tSubj\n"
    status, out, _ = evaluate("dev_en.tsv", table, "--format", "json")
    section = json.loads(out)["opinion"]
    assert (status, section["whose"]) == (0, "author")
    assert (section["precision"], section["recall"]) == (1, 0.5)
    assert "taken to mark the author's" in evaluate("dev_en.tsv", table)[1]
    assert evaluate("dev_en.tsv", table, "--whose", "anyone")[1].startswith("Anyone's opinion")


def test_the_text_has_the_papers_tables_and_the_errors(evaluate):
    sentences = [{"text": OPINION, "label": "fact"}, {"text": FACT, "label": "fact"}]
    _, out, _ = evaluate("a.jsonl", {"id": "pier", "sentences": sentences}, "--errors")
    for part in ("all yes", "By window size", "HP-Subj", "HP-Obj", "θ1 = 10", "by round"):
        assert part in out
    assert out.endswith(f"labelled fact: pier, line 1, sentence 1\n      {OPINION}\n")


def test_a_topic_set_gets_the_posters_two_tables(evaluate):
    others = ["Buses run hourly.", "Rain fell all night.", "The choir sang.", "Bread costs more."]
    sentences = [{"text": text, "relevant": False} for text in others * 3]
    sentences.append({"text": "The harbour closure begins in May.", "relevant": True})
    document = {"topic": "harbour closure", "sentences": sentences}
    _, out, _ = evaluate("t.jsonl", document, "--format", "json", "--topic-window", "1")
    report = json.loads(out)
    assert "opinion" not in report
    assert report["topic"]["f"] == 1
    assert [row["topic_words"] for row in report["topic"]["by_added_words"]][:2] == [0, 5]
    assert "By number of added words" in evaluate("t.jsonl", document)[1]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", FACT, "a.txt: no sentence has a label"),
        ("a.csv", f"sentence,label\n{FACT},OBJ\n{FACT},maybe\n", "line 3: unknown label 'maybe'"),
        ("a.jsonl", {"id": "x", "sentences": [{"text": FACT, "relevant": True}]}, "no topic"),
    ],
)
def test_input_that_cannot_be_evaluated_gives_one_line_and_no_figures(
    evaluate, name, content, cause
):
    status, out, err = evaluate(name, content)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err
