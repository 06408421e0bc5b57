import pytest

MARKDOWN = """\
---
title: Never shown.
---
# Café *Révu* {#top}

The [new menu](http://a.example/x.html "Title.") is **awful** &amp; dear. Run `make` at
Northern Ports.![A photo.](a.png)[^1]

    indented = "code."

> It is a
> fine place.

**Verdict**
Stay away
- [x] First item
  - Second ~~thing~~ item

| Dish | View |
|---|---|
| Soup | Far too cold |

<!-- A comment. -->
<div align="center"><b>Très</b> poor. Very poor.</div>

[^1]: A note.

[ref]: http://b.example
"""
PAGE = """<!doctype html><html><head><title>Site</title><style>p {color: red}</style></head><body>
<header><a href="/">The Daily Tide</a><nav><ul><li><a href="/a">Home</a></li></ul></nav></header>
<div class="cookie-banner">We use cookies.</div>
<main><article><header><h1>Pier to close</h1></header>
<p>The pier will <em>close</em> on
Monday. It is a <a href="/x">disgrace</a> &amp; a shame.</p><script>alert("No.")</script>
<p>First line<br>Second line that<br>goes on.</p><pre>code = "No."</pre>
<ul><li>Lights fail</li><li>bins overflow</li></ul><p hidden>Unseen.</p>
<table><tr><td>Soup</td><td>Far too cold</td></tr></table>
</article></main><aside class="sidebar"><a href="/b">Most read</a></aside>
<footer>All rights reserved.</footer></body></html>"""


def test_markdown_gives_only_its_prose(read_file):
    assert read_file(MARKDOWN, "file.md").texts == [
        "Café Révu",
        "The new menu is awful & dear.",
        "Run make at Northern Ports.",
        "It is a fine place.",
        *("Verdict", "Stay away", "First item", "Second item"),
        *("Dish", "View", "Soup", "Far too cold"),
        *("Très poor.", "Very poor.", "A note."),
    ]


def test_markdown_offsets_and_lines_point_into_the_file(read_file):
    for text in (MARKDOWN, MARKDOWN.replace("\n", "\r\n")):
        places = {
            one.text: (text[one.start : one.end].replace("\r", ""), one.line)
            for one in read_file(text, "file.md").sentences
        }
        assert places["It is a fine place."] == ("It is a\n> fine place.", 11)
        assert places["Run make at Northern Ports."] == ("Run `make` at\nNorthern Ports.", 6)
        assert places["Very poor."] == ("Very poor.", 24)


def test_a_page_gives_only_its_article(read_file):
    assert read_file(PAGE, "file.html").texts == [
        "Pier to close",
        "The pier will close on Monday.",
        "It is a disgrace & a shame.",
        *("First line", "Second line that goes on.", "Lights fail", "bins overflow"),
        *("Soup", "Far too cold"),
    ]


def test_tags_nested_past_the_limit_are_refused_but_unclosed_paragraphs_are_not(read_file):
    assert "nested more than" in read_file("<div>" * 501 + "It rained.", "file.html").error
    assert len(read_file("<p>It rained.<br>" * 600, "file.html").texts) == 600


def test_a_bare_fragment_is_read_and_a_page_of_scripts_is_empty(read_file):
    assert read_file("It <b>rained</b>.", "file.htm").texts == ["It rained."]
    assert "is empty" in read_file("<script>run()</script>", "file.html").error


@pytest.mark.parametrize(
    "body",
    [
        '<article class="post category-comment"><h1>Pier</h1><p>{}</p><p>{}</p></article>',
        '<h1>Pier</h1><div class="comment"><p>{}</p></div><div class="comment"><p>{}</p></div>',
        "<h1>Pier</h1><article><p>{}</p></article><article><p>{}</p></article>",
        "<h1>Pier</h1><article><p>{}</p><p>{}</p></article><article><a href=x>Also</a></article>",
    ],
)
def test_no_part_of_the_content_is_taken_for_furniture(read_file, body):
    texts = ["Closing the pier after all these years is a disgrace to the town.", "I agree."]
    assert read_file(body.format(*texts), "file.html").texts == ["Pier", *texts]


def test_two_line_breaks_end_a_paragraph_in_a_page_and_in_scraped_text(read_file):
    for name in ("file.html", "file.txt"):
        assert read_file("Too slow<br /><br />too dear", name).texts == ["Too slow", "too dear"]


def test_a_page_is_known_without_its_suffix_and_its_saved_scripts_are_skipped(tmp_path, reading):
    (tmp_path / "a_files").mkdir()
    (tmp_path / "a_files" / "menu.js").write_text("open(menu);")
    for name in ("a.html", "b"):
        (tmp_path / name).write_text("<!DOCTYPE html><p>It <b>rained</b>.</p>")
    assert reading(tmp_path).texts == ["It rained."] * 2
