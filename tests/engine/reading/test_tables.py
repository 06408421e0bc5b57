import pytest

ROWS = [["007", "Lovely staff, awful coffee.", "NA"], ["008", "The queue was long; we left.", ""]]
TEXTS = [row[1] for row in ROWS]


def table(delimiter=",", header="id|remarks|branch"):
    rows = [header.split("|"), *([number, f'"{text}"', branch] for number, text, branch in ROWS)]
    return "".join(delimiter.join(row) + "\r\n" for row in rows)


@pytest.mark.parametrize(
    "content",
    [
        table(),
        table(";"),
        table("\t"),
        table("|"),
        "\ufeff" + table(),
        "sep=;\n" + table(";"),
        "Visitor survey, spring\n\n" + table(";"),
        "Visitor survey,,\nExported:,1 May,\n,,\n" + table(),
        "\n" + table().replace("\r\n", "\n\n") + ",,\n",
        table().replace("\r\n", "\r"),
        table("\t").encode("utf-16"),
    ],
    ids=range(11),
)
def test_a_table_reads_the_same_however_it_was_saved(read_file, content):
    found = read_file(content, "file.csv")
    assert (found.texts, found.errors) == (TEXTS, [])
    assert [document.cells for document in found.documents] == [
        list(zip(["id", "remarks", "branch"], row, strict=True)) for row in ROWS
    ]


def test_every_row_is_a_document_that_knows_its_row_and_line(read_file):
    found = read_file('id,text\n1,"It rained.\nIt cleared."\n2,\n,\n4\n5,Awful.\n', "file.csv")
    assert [document.name[-2:] for document in found.documents] == ["#2", "#3", "#4", "#5", "#6"]
    assert [sentence.line for sentence in found.sentences] == [2, 2, 7]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (
            "comment\nNice, but slow\nAwful\nGood, cheap, quick\n",
            "Nice, but slow|Awful|Good, cheap, quick",
        ),
        ("Any thoughts?\nNice, but slow\nBad, and dear\n", "Nice, but slow|Bad, and dear"),
        ("It was too slow.\nIt was fine.\n", "It was too slow.|It was fine."),
        ("1,It was too slow\n2,It was fine\n", "It was too slow|It was fine"),
        ("Spring survey\n\ncomment\nIt was too slow\n", "It was too slow"),
        ("id,text\n1,Nice, but slow\n2,Awful\n", "Nice, but slow|Awful"),
        ("title,text\nA day at the sea,It was far too cold\n", "It was far too cold"),
        ("response,why\nYes,It was far too cold\n", "It was far too cold"),
        (
            "name,said\nAnn Marie Lee,The sea was far too cold for us\n",
            "The sea was far too cold for us",
        ),
        ("id,comment,town\n1,Awful,Hull\n", "Awful"),
        (",said\n0,It was far too cold\n", "It was far too cold"),
        ('id, text\n1, "Nice, but slow"\n', "Nice, but slow"),
        ('id,text,n\n1,"Fresh" fish was off,2\n', '"Fresh" fish was off'),
        ("番号,店,一言\n1,本店,スープが冷たかった。\n2,支店,OK\n", "スープが冷たかった。|OK"),
        (
            "who,said,type\nAnn,far too slow,Complaint\nBob,much too dear,Feedback\n",
            "far too slow|much too dear",
        ),
        ("Exported,1 May\nid,comment\n1,Awful\n", "Awful"),
        (
            "Ann,It was too slow.,North\nBob,It was all fine.,South\n",
            "It was too slow.|It was all fine.",
        ),
        (
            "Ann,Awful,North\nBob,It was all far too slow for me,North\n",
            "Awful|It was all far too slow for me",
        ),
        ("Age,Please say why.\n30,It was too slow.\n", "It was too slow."),
        ("the staff were rude\nit was fine\n", "the staff were rude|it was fine"),
        (
            "It was slow, and dear.\nNice room, bad tea.\n",
            "It was slow, and dear.|Nice room, bad tea.",
        ),
        ("id,Overall,Why?\n1,Not at all satisfied,Rude staff\n", "Rude staff"),
        ("ID,Why?\n,Open-Ended Response\n1,It was too slow\n", "It was too slow"),
        (
            'Start,Q1\nStart Date,Why?\n{"ImportId":"a"},{"ImportId":"b"}\n1,It was too slow\n',
            "It was too slow",
        ),
    ],
    ids=range(24),
)
def test_the_text_is_found_when_it_is_obvious(read_file, content, expected):
    found = read_file(content, "file.csv")
    assert (found.texts, found.errors) == (expected.split("|"), [])


def test_otherwise_the_message_lists_the_columns(read_file):
    content = "id,Liked,Disliked\n1,The staff were very kind,The soup was stone cold\n"
    assert "--column with one of: 'id', 'Liked', 'Disliked'" in read_file(content, "file.csv").error
    assert "has no column 'x'" in read_file(content, "file.csv", column="x").error
    for column in ("Disliked", "disliked", "3"):
        assert read_file(content, "file.csv", column=column).texts == ["The soup was stone cold"]


@pytest.mark.parametrize("row", ['2,"Slow, dear,b', "2,Slow, dear,b"])
def test_a_broken_row_is_named_and_swallows_no_other(read_file, row):
    found = read_file(f'id,text,n\n1,Fine.,a\n{row}\n3,"Good.",c\n4,Bad.,d\n', "file.csv")
    assert "file.csv, line 3: " in found.error
    assert (found.texts, len(found.documents)) == (["Fine.", "Good.", "Bad."], 4)


def test_labelled_rows_with_stray_quotation_marks_stay_whole(read_file):
    rows = [
        ('"It is a farce. We left.', "SUBJ"),
        ("It rained.", "obj"),
        ('They will pay," he said."', "OBJ"),
        ('"He called it ""vile""."', "Obj"),
        ('"Go', "SUBJ"),
        ('home."', "SUBJ"),
    ]
    lines = [f"a{n}\t{text}\t{label}\tFalse" for n, (text, label) in enumerate(rows)]
    content = "\n".join(["sentence_id\tsentence\tlabel\tsolved_conflict", *lines])
    rows[3] = ('He called it "vile".', "obj")
    assert [(one.text, one.label) for one in read_file(content, "file.tsv").sentences] == [
        (text, label.lower()) for text, label in rows
    ]


def test_an_unrelated_label_column_is_only_a_cell_unless_labels_are_needed(read_file):
    content = "text,label\nIt rained. It cleared.,fact\nAwful.,urgent\n"
    assert [one.label for one in read_file(content, "file.csv").sentences] == [None] * 3
    assert "line 3: unknown label 'urgent'" in read_file(content, "file.csv", labelled=True).error
    assert "line 1: has no label column" in read_file(table(), "file.csv", labelled=True).error


def test_language_is_judged_on_the_whole_column(read_file):
    french = "Le service était très lent et la soupe est froide.\n"
    english = "The soup was cold.\nThey were very kind.\n"
    assert read_file(f"text\n{french}{english}", "file.csv").errors == []
    assert read_file("text\n这家餐厅很好吃\nAwful\n", "file.csv").errors == []
    assert "French" in read_file(f"text\n{french * 3}Non\n", "file.csv").error
    assert "Chinese" in read_file(f"text\n{english}{'这家餐厅很好吃' * 9}\n", "file.csv").error
    found = read_file(f"text\n{english}{french.strip() * 4}\n", "file.csv")
    assert "line 4: the text looks like French" in found.error
    assert len(found.documents) == 3


def test_a_table_with_any_suffix_is_read_when_its_column_is_named(read_file):
    content = "id\tRemark\r\n7\tToo slow.\r\n".encode("utf-16")
    assert read_file(content, "export.txt", column="remark").texts == ["Too slow."]
    assert read_file("No remark, he said.", column="remark").texts == ["No remark, he said."]


def test_a_column_number_is_not_mistaken_for_an_id(read_file):
    content = "id,said\n1,Too slow.\n2,Too dear.\n3,Fine.\n"
    assert read_file(content, "file.csv", column="2").texts == ["Too slow.", "Too dear.", "Fine."]


def test_a_question_and_a_comments_column_are_both_candidates(read_file):
    content = "How was it?,Comments\nThe soup was far too cold,Coded by Ann on Monday\n"
    assert "not clear which column" in read_file(content, "file.csv").error
