import csv
import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.shell_completion import BashComplete

from engine.reading import read
from engine.store.database import Store
from tests.builders import HARBOUR, SAMPLES, corpus_of
from tui.cli import cli, run
from tui.config import config_path

SUBJTUI = [sys.executable, "-c", "from tui.main import main; main()"]
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
RECORD = b'{"id": "a", "text": "Closing the pier is an utter disgrace and I hate it."}\n'


@pytest.fixture
def subjtui(capsys):
    def subjtui(*args, status=0):
        outcome = run([str(arg) for arg in args])
        printed = capsys.readouterr()
        assert outcome == status, printed.err
        return printed

    return subjtui


def records(printed):
    return [json.loads(line) for line in printed.out.splitlines()]


def configure(text):
    config_path().parent.mkdir(parents=True, exist_ok=True)
    config_path().write_text(text)


def test_extract_tells_the_three_labels_apart_and_points_into_the_file(subjtui):
    found = records(subjtui("extract", HARBOUR, "--all", "--format", "jsonl"))
    labels, source = {r["text"]: r["label"] for r in found}, HARBOUR.read_text()
    assert labels["The council met on Tuesday."] == "fact"
    assert labels['The fishermen accused it of "vandalism".'] == "reported"
    assert labels["Closing it is a disgrace to the town."] == "author"
    assert [source[r["start"] : r["end"]] for r in found] == [r["text"] for r in found]


def test_piped_output_makes_the_bare_command_extract(subjtui):
    printed = subjtui("--whose", "author", HARBOUR).out
    assert printed == subjtui("extract", HARBOUR, "--whose", "author").out
    assert ": author " in printed
    assert ": reported " not in printed


def test_bootstrap_learns_patterns_that_read_back_and_labels_every_sentence(subjtui, tmp_path):
    patterns, labels = tmp_path / "patterns.tsv", tmp_path / "labels.jsonl"
    options = [SAMPLES / "editorials", "--model", "linear"]
    log = subjtui("bootstrap", *options, "--output", patterns, "--sentences", labels).err
    written = [json.loads(line) for line in labels.read_text().splitlines()]
    assert "round 1:" in log
    assert "stopped: " in log
    assert len(written) == len(subjtui("extract", *options, "--all").out.splitlines())
    assert {None, 0, 1} <= {record["round"] for record in written}
    again = subjtui("bootstrap", *options, "--patterns", patterns, "--rounds", "0").out
    first = next(csv.DictReader(patterns.read_text().splitlines(), delimiter="\t"))
    assert first["pattern"] in again


def test_one_bad_file_is_reported_and_the_rest_are_processed(subjtui, tmp_path):
    (tmp_path / "bad.txt").write_bytes(bytes(range(256)) * 9)
    (tmp_path / "good.txt").write_text("This is an utter disgrace.")
    printed = subjtui("extract", tmp_path, status=1)
    assert "bad.txt" in printed.err
    assert "utter disgrace" in printed.out


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["missing.txt", "--format", "csv"], "missing.txt"),
        ([HARBOUR, "--window", "0"], "--window"),
        ([HARBOUR, "--threshold", "nan"], "--threshold"),
        ([HARBOUR, "--model", "nowhere"], "nowhere"),
        ([HARBOUR, "--clues", "nowhere"], "nowhere"),
        ([HARBOUR, "--patterns", HARBOUR], "not a pattern table"),
        ([HARBOUR, "--by", "branch"], "no such column"),
    ],
)
def test_bad_input_gets_one_line_and_no_output(capsys, args, cause):
    assert run(["extract", *map(str, args)]) != 0
    printed = capsys.readouterr()
    [line] = printed.err.splitlines()
    assert (cause in line, printed.out) == (True, "")


def test_an_input_in_a_folder_is_never_replaced(subjtui, tmp_path):
    (tmp_path / "a.txt").write_text("It rained.")
    subjtui("extract", tmp_path, "--output", tmp_path / "a.txt", status=1)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["It rained."]


def test_flags_override_the_config_file_and_so_does_the_paper(subjtui):
    usual, published = subjtui(HARBOUR).out, subjtui(HARBOUR, "--paper").out
    configure("threshold = 1.0")
    assert subjtui(HARBOUR).out == ""
    assert subjtui(HARBOUR, "--threshold", "0.5").out == usual
    configure("window = 1")
    assert subjtui(HARBOUR, "--paper").out == published != usual


@pytest.mark.parametrize("line", ["windw = 3", "window = 0", "window", "expand = 'wikipedia'"])
def test_a_bad_config_file_is_named(capsys, line):
    configure(line)
    assert run([str(HARBOUR)]) != 0
    assert "config.toml" in capsys.readouterr().err


def test_stored_corrections_count_only_when_asked_for(subjtui):
    Store().save(corpus_of(*read([str(HARBOUR)])), {1: "author"})
    assert "met on Tuesday" not in subjtui("extract", HARBOUR).out
    assert "met on Tuesday" in subjtui("extract", HARBOUR, "--corrections").out


def test_the_cache_can_be_left_out_and_cleared(subjtui):
    folder = Path(subjtui("cache").out.partition(": ")[0])
    subjtui(HARBOUR, "--no-cache")
    assert not folder.exists()
    subjtui(HARBOUR)
    assert list(folder.iterdir())
    subjtui("cache", "--clear")
    assert not list(folder.iterdir())


def test_completion_prints_a_script(subjtui):
    assert "_SUBJTUI_COMPLETE=zsh_complete" in subjtui("completion", "zsh").out


def test_records_appear_while_the_pipe_is_open_and_an_interrupt_is_quiet():
    with subprocess.Popen([*SUBJTUI, "extract", "-", "--model", "linear"], **PIPES) as process:
        process.stdin.write(RECORD * 2)
        process.stdin.flush()
        assert b"disgrace" in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read().strip()) == (130, b"")


def test_a_closed_pipe_is_quiet():
    with subprocess.Popen([*SUBJTUI, "extract", HARBOUR, "--model", "linear"], **PIPES) as process:
        process.stdout.close()
        assert (process.wait() != 0, process.stderr.read()) == (True, b"")


@pytest.mark.parametrize(
    ("args", "typed", "expected"),
    [
        ([], "sampl", ("file", "sampl")),
        ([], "--who", ("plain", "--whose")),
        (["extract", "--model"], "lin", ("plain", "linear")),
        (["extract", "--clues"], "my", ("file", "my")),
    ],
)
def test_paths_options_and_their_values_complete(args, typed, expected):
    [item] = BashComplete(cli, {}, "subjtui", "").get_completions(args, typed)
    assert (item.type, item.value) == expected


def test_even_an_unreadable_input_in_a_folder_is_never_replaced(subjtui, tmp_path):
    (tmp_path / "a.txt").write_text("It rained.")
    (tmp_path / "b.doc").write_text("Mine.")
    subjtui("extract", tmp_path, "--output", tmp_path / "b.doc", status=1)
    assert (tmp_path / "b.doc").read_text() == "Mine."


def test_a_write_protected_file_is_not_replaced(subjtui, tmp_path):
    (tmp_path / "kept.txt").touch(0o444)
    printed = subjtui("extract", HARBOUR, "--output", tmp_path / "kept.txt", status=1)
    assert "write-protected" in printed.err


def test_a_column_may_first_appear_late_in_the_input(subjtui, tmp_path):
    (tmp_path / "a.txt").write_text("It rained. " * 500)
    (tmp_path / "b.csv").write_text("branch,text\nYork,It was awful.\n")
    printed = subjtui("extract", tmp_path, "--model", "linear", "--by", "branch").out
    assert [line.split()[-1] for line in printed.splitlines()] == ["BRANCH", "(blank)", "York"]


def test_capitals_do_not_change_the_clues_and_a_path_keeps_its_spaces(subjtui, tmp_path):
    (tmp_path / "a  b.txt").write_text("IT IS A DISGRACE.")
    printed = subjtui("extract", tmp_path, "--model", "linear", "--all", "--explain").out
    assert "a  b.txt:1:1: " in printed
    assert "clue: disgrace (" in printed


def test_output_sent_into_the_input_folder_is_not_read_and_closed_streams_do_no_harm(tmp_path):
    (tmp_path / "a.txt").write_text("It rained.")
    command = [*SUBJTUI, "extract", tmp_path, "--model", "linear", "--all"]
    with (tmp_path / "z.txt").open("w") as out:
        subprocess.run(["sh", "-c", '"$@" <&- 2>&-', "sh", *command], stdout=out, check=True)
    assert len((tmp_path / "z.txt").read_text().splitlines()) == 1


def test_rows_by_document_appear_while_the_pipe_is_open():
    options = ["--model", "linear", "--by", "document", "--format", "csv"]
    with subprocess.Popen([*SUBJTUI, "extract", "-", *options], **PIPES) as process:
        process.stdin.write(RECORD)
        process.stdin.flush()
        assert [process.stdout.readline()[:4] for _ in range(2)] == [b"id,d", b"a,a,"]
        process.stdin.close()


def test_a_terminated_command_leaves_no_draft(tmp_path):
    command = [*SUBJTUI, "extract", "-", "--output", tmp_path / "out.txt"]
    with subprocess.Popen(command, **PIPES) as process:
        process.stdin.write(b'{"id": "a"}\n')
        process.stdin.flush()
        assert b"line 1" in process.stderr.readline()
        process.terminate()
        assert (process.wait(), list(tmp_path.iterdir())) == (143, [])


def test_a_topic_narrows_extract_to_its_opinions_or_with_relevant_its_sentences(subjtui):
    def found(*options):
        news = sorted((SAMPLES / "news").iterdir())[:3]
        return records(
            subjtui("extract", *news, "--topic", "library", "--format", "jsonl", *options)
        )

    everything = found("--all")
    relevant = [record for record in everything if record["relevant"]]
    opinions = [record for record in relevant if record["label"] != "fact"]
    assert 0 < len(opinions) < len(relevant) < len(everything)
    assert (found(), found("--relevant")) == (opinions, relevant)


def test_an_output_is_in_the_format_that_its_name_says_or_is_refused(subjtui, tmp_path):
    options = [HARBOUR, "--model", "linear", "--output"]
    subjtui("extract", *options, tmp_path / "a.htm")
    assert (tmp_path / "a.htm").read_text().startswith("<!doctype html>")
    subjtui("bootstrap", *options, tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text().startswith("pattern,template,")
    assert ".csv" in subjtui("extract", *options, tmp_path / "a.xlsx", status=1).err
    assert ".jsonl" in subjtui("bootstrap", HARBOUR, "--sentences", "b.csv", status=1).err
    assert not (tmp_path / "a.xlsx").exists()


def test_relevant_without_a_topic_is_a_mistake(subjtui):
    assert "--topic" in subjtui("extract", HARBOUR, "--relevant", status=2).err


def test_a_terminal_is_told_when_nothing_was_found(subjtui, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "no opinion was found" in subjtui("extract", HARBOUR, "--threshold", "1").err
    assert "found" not in subjtui("extract", HARBOUR).err


def test_folders_that_are_named_together_are_compared_whole(subjtui, tmp_path):
    for name in ("left/may/a.txt", "left/june/a.txt", "right/a.txt"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("The pier closed.")

    def groups(*folders):
        found = subjtui("extract", *folders, "--by", "folder", "--format", "jsonl")
        return {Path(one["folder"]).name: one["sentences"] for one in records(found)}

    assert groups(tmp_path / "left", tmp_path / "right") == {"left": 2, "right": 1}
    assert groups(tmp_path / "left") == {"june": 1, "may": 1}
    assert groups(tmp_path / "left", tmp_path / "right/a.txt") == {"june": 1, "may": 1, "right": 1}


def test_kept_columns_stand_beside_each_sentence(subjtui, tmp_path):
    table = tmp_path / "survey.csv"
    table.write_text("ID,score,comment\n007,=1+1,The ferry was late. It left at noon.\n")
    keep = ("extract", table, "--all", "--keep", "id", "--keep", "score")
    rows = list(csv.DictReader(subjtui(*keep, "--format", "csv").out.splitlines()))
    assert [(row["id"], row["input_score"]) for row in rows] == [("007", "'=1+1")] * 2
    assert records(subjtui(*keep, "--format", "jsonl"))[1]["cells"] == {
        "id": "007",
        "score": "=1+1",
    }
    assert ", id=007, score==1+1: It left" in subjtui(*keep).out
    assert "choose from ID, score" in subjtui("extract", table, "--keep", "age", status=1).err


def test_a_kept_column_may_come_late_or_share_its_name(subjtui, tmp_path):
    late, table = tmp_path / "late.jsonl", tmp_path / "a.csv"
    late.write_bytes(RECORD * 600 + b'{"text": "I hate it.", "region": "North"}')
    options = "--all", "--model", "linear", "--format", "jsonl"
    assert records(subjtui("extract", late, *options, "--keep", "region"))[-1]["cells"] == {
        "region": "North"
    }
    table.write_text("ID,id,Reply,Reply,comment\n1,2,Yes,No,The ferry was late again today.\n")
    kept = {"ID": "1", "id": "2", "Reply": "Yes", "Reply 4": "No"}
    [record] = records(subjtui("extract", table, *options, *(f"--keep={name}" for name in kept)))
    assert record["cells"] == kept
    subjtui("extract", table, "--keep", "ID", "--by", "folder", status=2)


def test_a_config_file_does_not_change_the_published_methods(subjtui):
    published = subjtui("extract", HARBOUR, "--paper").out
    configure("threshold = 0.9")
    assert subjtui("extract", HARBOUR, "--paper").out == published


def test_a_piped_table_is_read_by_its_column_number_and_a_wrong_name_is_an_error():
    def piped(column):
        command = [*SUBJTUI, "extract", "--all", "--model", "linear", "--column", column]
        return subprocess.run(command, input=b"id,said\n1,It rained.\n", capture_output=True)

    assert piped("2").stdout.endswith(b": It rained.\n")
    assert (piped("sad").returncode, piped("sad").stdout) == (1, b"")


def test_a_slip_on_the_command_line_is_named(subjtui):
    assert "did you mean extract?" in subjtui("extrct", HARBOUR, status=2).err
    assert "one column" in subjtui("extract", HARBOUR, "--column=a", "--column", "b", status=2).err


def test_a_pipe_closed_in_mid_output_is_not_reported_as_bad_input(tmp_path):
    (tmp_path / "many.jsonl").write_bytes(RECORD * 5000)
    command = [*SUBJTUI, "extract", tmp_path / "many.jsonl", "--model", "linear"]
    with subprocess.Popen(command, **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 128 + signal.SIGPIPE)
