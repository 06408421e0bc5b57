import json
import os
from itertools import islice

import pytest

from engine.reading import ReadOptions, read, read_with_pauses
from engine.reading.jsonl import is_jsonl

GOOD = '{"id": "good", "text": "It rained."}'


def test_a_record_is_a_document_with_its_fields(read_file):
    text = "A Title\n\nIt rained. It cleared."
    record = {"id": 7, "text": text, "topic": "rain", "stars": 4.5, "tags": ["x"]}
    found = read_file(f'\n{json.dumps(record)}\n{{"text": ""}}\n', "file.jsonl")
    first, second = found.documents
    assert (first.name, first.topic) == ("7", "rain")
    assert first.cells == [("id", "7"), ("topic", "rain"), ("stars", "4.5")]
    assert second.name.endswith("file.jsonl#3")
    assert [(text[one.start : one.end], one.line) for one in found.sentences] == [
        ("A Title", 2),
        ("It rained.", 2),
        ("It cleared.", 2),
    ]


def test_given_sentences_keep_their_indexes_and_labels(read_file):
    given = [
        {"text": "It rained.  It cleared.", "label": "FACT", "relevant": True},
        {"text": " "},
        {"text": "- Awful", "label": "subj", "relevant": False},
    ]
    sentences = read_file(json.dumps({"sentences": given}), "file.jsonl").sentences
    assert [(one.text, one.label, one.relevant) for one in sentences] == [
        ("It rained. It cleared.", "fact", True),
        ("", None, None),
        ("- Awful", "subj", False),
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b'{"text": "cut', "not valid JSON"),
        (b"[1, 2]", "not a JSON object"),
        (b'{"body": "It rained."}', "--column from: 'body'"),
        (b'{"text": 5}', "must be a string"),
        (b'{"sentences": "It rained."}', "must be a list"),
        (b'{"sentences": [{"text": "No.", "label": "maybe"}]}', "unknown label 'maybe'"),
        (b'{"sentences": [{"text": "No.", "relevant": "no"}]}', "true or false"),
        (b'{"text": "caf\xe9"}', "--encoding"),
        (b'{"text": "", "a": ' + b"[" * 101 + b"]" * 101 + b"}", "nested"),
        (b'{"a": ' + b"[" * 100_000, "nested"),
    ],
    ids=range(10),
)
def test_a_bad_line_is_named_and_the_rest_are_read(read_file, line, message):
    found = read_file(b"\n".join([GOOD.encode(), line, GOOD.encode()]), "file.jsonl")
    assert "file.jsonl, line 2: " in found.error
    assert message in found.error
    assert found.texts == ["It rained."] * 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_windows_encodings_and_line_ends_are_read(read_file, encoding):
    assert (
        read_file(f"{GOOD}\r\n{GOOD}\r\n".encode(encoding), "file.jsonl").texts
        == ["It rained."] * 2
    )


def test_another_field_can_hold_the_text(read_file):
    assert read_file('{"body": "It rained."}', "file.jsonl", column="body").texts == ["It rained."]


def test_a_json_array_gets_one_message(read_file):
    assert "not JSON Lines" in read_file(f"[\n{GOOD},\n{GOOD}\n]", "file.json").error


def test_a_piped_record_is_yielded_before_the_pipe_closes(monkeypatch):
    receiving, sending = os.pipe()
    with os.fdopen(receiving) as stdin, os.fdopen(sending, "w") as pipe:
        monkeypatch.setattr("sys.stdin", stdin)
        items = read(["-"])
        for _ in range(2):
            print(GOOD, file=pipe, flush=True)
            assert next(items).ends_document


def test_a_named_pipe_pauses_even_after_a_bad_record(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDWR), "wb", 0) as writer:
        items = read_with_pauses([str(tmp_path / "pipe")], ReadOptions())
        assert next(items) is None
        writer.write(b'{"text": "It rained."}\nbad\n')
        passage, _, error, pause = islice(items, 4)
    assert (passage.sentences[0].text, "line 2" in str(error), pause) == ("It rained.", True, None)


def test_a_stream_is_recognised_before_its_first_key_has_arrived():
    assert [is_jsonl(head) for head in ("{", '{"i', "{sic} he")] == [True, True, False]
