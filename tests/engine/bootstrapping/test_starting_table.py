import pytest

from engine.bootstrapping.starting_table import COLUMNS, read_table
from engine.spreadsheet import reversible, write_rows


def test_any_pattern_reads_back_as_it_was_written(tmp_path):
    patterns = ["=a <np>", "'=a <np>", "''-a <np>", "'s <np>", '"a <np>', "a, b; <np>", "-5"]
    with (tmp_path / "table.tsv").open("w") as out:
        write_rows(out, [COLUMNS, *([reversible(p), "t", 3, 2] for p in patterns)], "\t")
    assert read_table(tmp_path / "table.tsv") == {f"t\t{p}": (3, 2) for p in patterns}


@pytest.mark.parametrize("delimiter", "\t,;")
def test_a_table_that_a_spreadsheet_saved_gives_the_same_counts(tmp_path, delimiter):
    rows = [COLUMNS, ["  "], ["<subj>\xa0hated", "t", '"1,200"', "900.0"]]
    (tmp_path / "table").write_text("\r\n".join(map(delimiter.join, rows)), "utf-8-sig")
    assert read_table(tmp_path / "table") == {"t\t<subj> hated": (1200, 900)}
