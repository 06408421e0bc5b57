import json

import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('"It is unsafe. We warned them. Go," he said. It shut.', "-qq-"),
        ("“It is unsafe. We warned them,” he said. “Go. Now.” It shut.", "-q-q-"),
        ("‘It isn’t safe. The boys’ den is gone. Go,’ he said. It shut.", "-qq-"),
        ("'It isn't safe. Go,' he said. It shut.", "-q-"),
        ("``It is unsafe. Go,'' he said. It shut.", "-q-"),
        ("\"He said 'no'. We left,\" she said. It shut.", "-q-"),
        ("‘He said “no”. We left,’ she said. It shut.", "-q-"),
        ('"It is unsafe. We warned them.\n\n"Nobody came. Go," he said. It shut.', "-qqq-"),
        ('He said "it is unsafe. It shut.\n\nIt rained.\n\n"Go. Now," he said. It shut.', "----q-"),
        ('It is 5" wide. It shut. The other is 6" wide.', "---"),
        ("It was the '90s. It shut. The kids' den went.", "---"),
        ('It shut." It rained. He said "go". It ended.', "----"),
        ("「危ない。\n逃げろ」と彼は言った。\n橋は閉じた。", "-q-"),
    ],
)
def test_a_sentence_is_quoted_if_it_begins_inside_a_quotation(read_file, text, expected):
    assert "".join("-q"[one.quoted] for one in read_file(text).sentences) == expected


def test_a_mark_that_never_closes_changes_nothing(read_file):
    sentences = read_file('He said "go. ' + "It rained. " * 500 + 'It shut."').sentences
    assert len(sentences) == 502
    assert not any(sentence.quoted for sentence in sentences)


def test_quotations_are_followed_through_given_sentences(read_file):
    record = {"sentences": ['"It is unsafe.', "We warned them.", '"Go," he said.', "It shut."]}
    sentences = read_file(json.dumps(record), "file.jsonl").sentences
    assert [sentence.quoted for sentence in sentences] == [False, True, True, False]
