import random

import pytest

from engine.errors import UserError
from engine.reading import read_text

WESTERN = ["It costs £7.", "It was 30°C.", "€5 is too much", "It’s bad. He’s mad.", "“Café” – no…"]
JAPANESE = ["良い店だ。", "図書館は便利", "ｶﾞｯｶﾘ、①番は高い。"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(text, name) for text in WESTERN for name in [*UNICODE, "cp1252"]]
    + [(text, name) for text in JAPANESE for name in [*UNICODE, "cp932"]]
    + [(WESTERN[0], "utf-16-le"), (WESTERN[0], "utf-16-be")],
)
def test_even_a_short_file_is_decoded_rightly(tmp_path, text, encoding):
    (tmp_path / "file").write_bytes(f"{text}\r\n".encode(encoding))
    assert read_text(tmp_path / "file") == f"{text}\r\n"


def test_one_accent_at_the_end_of_a_long_file_decides(tmp_path):
    (tmp_path / "file").write_bytes(b"It rained. " * 50_000 + b"caf\xe9")
    assert read_text(tmp_path / "file").endswith("café")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("市は新しい図書館を開いた。", "euc-jp"), ("店員の態度が悪い", "cp932")],
)
@pytest.mark.parametrize("language", [None, "ja"])
def test_another_encoding_is_refused_until_it_is_named(read_file, text, encoding, language):
    assert "--encoding" in read_file(text.encode(encoding), language=language).error
    assert read_file(text.encode(encoding), encoding=encoding, language=language).texts == [text]


def test_quotation_marks_that_excel_has_misread_are_mended(read_file):
    assert read_file("Itâ€™s a â€œcafÃ©â€\x9d.".encode()).texts == ["It’s a “café”."]


@pytest.mark.parametrize(
    ("content", "encoding", "message"),
    [
        (b"", None, "is empty"),
        (random.Random(0).randbytes(2000), None, "binary"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", None, "binary"),
        (bytes(100), None, "binary"),
        ("It’s “a” ".encode() + b"caf\xe9.", None, "unknown or mixed"),
        ("It’s a ".encode() + b"caf\xe9.", None, "partly UTF-8"),
        ("In Zürich it’".encode()[:-1], None, "partly UTF-8"),
        (b"caf\xe9", "utf-8", "is not utf-8"),
        (b"text", "klingon", "no such encoding"),
        (b"text", "base64", "no such encoding"),
    ],
    ids=range(10),
)
def test_what_is_not_text_gets_a_message(tmp_path, content, encoding, message):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(UserError, match=message):
        read_text(tmp_path / "file", encoding)


def test_a_run_of_punctuation_is_not_taken_for_a_wrong_encoding(read_file):
    assert read_file("“I…I…I—I’m…”".encode("cp1252")).texts == ["“I…I…I—I’m…”"]
