import pytest

SUBRIP = """1
00:00:01,000 --> 00:00:03,500
Closing the pier
is

2
00:00:03,600 --> 00:00:06,000
<i>a disgrace.</i>

3
00:00:06,100 --> 00:00:09,000
- Fish & chips
- I know.
"""
WEBVTT = """WEBVTT

NOTE Made on Monday.

00:01.000 --> 00:03.500 align:start
<v Ann Lee>Closing the pier is</v>

a-2
00:03.600 --> 00:06.000
<v Ann Lee>a disgrace. Fish &amp; chips</v>

00:06.100 --> 00:09.000
<v Bo>I know.</v>
"""


@pytest.mark.parametrize(("content", "name"), [(SUBRIP, "a.srt"), (WEBVTT, "a.vtt")])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_sentences_run_across_cues_but_not_across_speakers(read_file, content, name, line_end):
    content = content.replace("\n", line_end)
    found = read_file(content, name)
    assert found.texts == ["Closing the pier is a disgrace.", "Fish & chips", "I know."]
    assert content[found.sentences[2].start : found.sentences[2].end] == "I know."


def test_without_full_stops_each_cue_is_a_sentence(read_file):
    content = "1\n0:01 --> 0:02\nit was cold\n\n2\n0:02 --> 0:03\nwe left\n"
    assert read_file(content, "a.srt").texts == ["it was cold", "we left"]
