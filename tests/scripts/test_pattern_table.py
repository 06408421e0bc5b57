import gzip

from engine.bootstrapping.starting_table import read_table
from engine.findings import Findings
from engine.settings import Settings
from scripts.pattern_table import table_of
from tests.builders import evidence_of, key, passage


def test_the_table_reads_back_without_its_rarest_patterns(tmp_path):
    texts = ["we hate it", "we hate and love it", "we built it", "we hate and built it"]
    evidence = evidence_of(passage(*texts), opinion=[1, 1, 0, 0], verbs=("hate", "love", "built"))
    path = tmp_path / "table.tsv"
    path.write_bytes(gzip.decompress(table_of(Findings(evidence, Settings(patterns="none")))))
    assert read_table(path) == {key("hate"): (3, 2), key("built"): (2, 0)}
