import io
import os

import pytest

from engine.reading import limits


def test_a_folder_is_read_recursively_in_order_without_hidden_files(tmp_path, reading):
    for name in ("b.txt", "a/z.txt", "a/b/c.md", ".hidden.txt", ".git/x", "~$lock.docx", "c"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("It rained.")
    (tmp_path / "a/loop").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe")
    found = reading(tmp_path)
    names = [str(document.path.relative_to(tmp_path)) for document in found.documents]
    assert (names, found.errors) == (["a/b/c.md", "a/z.txt", "b.txt", "c"], [])


def test_each_bad_file_is_named_and_the_rest_are_read(tmp_path, reading):
    files = {"a.txt": b" \n", "b.png": bytes(50), "c.pdf": b"no", "d.rtf": b"{}", "e.txt": b"Fine."}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "f.txt").symlink_to(tmp_path / "gone")
    found = reading(tmp_path, tmp_path / "missing.txt")
    assert found.texts == ["Fine."]
    bad = ["a.txt", "b.png", "c.pdf", "d.rtf", "f.txt", "missing.txt"]
    assert [error.split(": ")[0] for error in found.errors] == [str(tmp_path / n) for n in bad]


def test_an_empty_folder_gets_a_message(tmp_path, reading):
    assert "has no files" in reading(tmp_path).error


def test_a_file_past_the_limit_is_refused_unread(tmp_path, reading):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert "limit of 1,000 MB" in reading(tmp_path / "huge.txt").error


@pytest.mark.parametrize(
    ("content", "name"),
    [(b"It rained. It cleared.", "stdin"), (b'{"id": "a", "text": "It rained. It cleared."}', "a")],
)
def test_standard_input_is_plain_text_unless_it_is_jsonl(monkeypatch, reading, content, name):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))
    found = reading("-")
    assert found.texts == ["It rained.", "It cleared."]
    assert [(document.name, document.path) for document in found.documents] == [(name, None)]
