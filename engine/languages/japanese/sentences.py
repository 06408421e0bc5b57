"""Where Japanese sentences end: at 。！？, but not inside a quotation or brackets."""

import re
from collections.abc import Iterator

_CLOSER_OF = {"「": "」", "『": "』", "（": "）", "(": ")", "“": "”", "｢": "｣", "【": "】"}
_BRACKET = re.compile(f"[{''.join(_CLOSER_OF)}{''.join(_CLOSER_OF.values())}]")
_LONGEST_QUOTATION = 2000
"""Characters after which an opening mark is taken for a stray."""

_END = re.compile(
    r"""(?: [。｡！？] | [!?](?<!Yahoo!)(?![!-~]{0,80}[A-Za-z0-9])
          | (?<![0-9０-９A-Za-zＡ-Ｚａ-ｚ])． | (?<=[ぁ-ん])\.(?![.\w]) )
        [。｡！？!?．…]*+ (?:[」』）)”]|[（(][笑泣汗涙爆怒][）)]|[♪\U0001f300-\U0001faff])*+
      | [」』](?=\s*[「『]) (?<=[。！？][」』])
      | (?<=[。！？])[」』）)]""",
    re.VERBOSE,
)
# After a question, a cry or a closed quotation, these show that the sentence goes on.
_GOES_ON = re.compile(
    r"\s*(?:[、，,。]|と(?!ころ|もかく|ても|にかく|りあえず|きどき|くに|なり|うとう|はいえ)|って|など|なんて|"
    r"を|が(?!んば|っかり)|の(?!ち|んびり)|に(?!もかかわらず)|は(?!じめ|っきり|たして)|みたい|そう[言い思]|です|だと|"
    r"[でもへや](?=[、㐀-鿿ァ-ヺ「]))"
)


def split(paragraph: str) -> Iterator[tuple[int, int]]:
    enclosed = _enclosed(paragraph)
    start = position = 0
    while mark := _END.search(paragraph, position):
        position = mark.end()
        while enclosed and enclosed[-1][1] <= mark.start():
            enclosed.pop()
        if enclosed and enclosed[-1][0] < mark.start() < enclosed[-1][1] - 1:
            opening, closed = enclosed[-1]
            # Only a quotation that stands alone can end the sentence with its closing mark.
            stands_alone = opening - start < 4 and not paragraph[start:opening].strip()
            position = closed - 1 if stands_alone else closed
            continue
        if mark[0][-1] in "。｡．" or not _GOES_ON.match(paragraph, position):
            yield from _trimmed(paragraph, start, position)
            start = position
    yield from _trimmed(paragraph, start, len(paragraph))


def dangles(line: str) -> bool:
    return line.endswith(("、", "，", "を"))


def opens(line: str) -> bool:
    return False


def _enclosed(paragraph: str) -> list[tuple[int, int]]:
    """The outermost pairs of marks, last first. A mark without its partner encloses nothing."""
    pairs: list[tuple[int, int]] = []
    waiting: dict[str, list[int]] = {closer: [] for closer in _CLOSER_OF.values()}
    for mark in _BRACKET.finditer(paragraph):
        if mark[0] in _CLOSER_OF:
            waiting[_CLOSER_OF[mark[0]]].append(mark.start())
        elif waiting[mark[0]]:
            opening = waiting[mark[0]].pop()
            if mark.start() - opening <= _LONGEST_QUOTATION:
                while pairs and pairs[-1][1] > opening:
                    opening = min(opening, pairs.pop()[0])
                pairs.append((opening, mark.end()))
    return pairs[::-1]


def _trimmed(paragraph: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    sentence = paragraph[start:end]
    if words := sentence.strip():
        start += sentence.find(words[0])
        yield start, start + len(words)
