"""The benchmark's inputs, and the timing of a whole process."""

import json
import random
import subprocess
import sys
import time
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from shutil import copytree
from typing import NamedTuple

from engine.documents import Passage
from engine.reading import read

SUBJTUI = str(Path(sys.executable).with_name("subjtui"))
CONTESTANTS = str(Path(__file__).with_name("contestants.py"))
PER_PARAGRAPH = 5


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of its largest process."""


@dataclass(frozen=True)
class Bench:
    data: Path
    peers: str
    folder: Path

    @property
    def corpus(self) -> Path:
        return self.data / "corpus" / "en"

    def copies_of_corpus(self, count: int) -> list[Path]:
        """Their text is the same, so the cache serves them all once it serves one."""
        copies = [self.folder / f"copy-{number}" for number in range(count)]
        return [copytree(self.corpus, copy, dirs_exist_ok=True) for copy in copies]

    def sentences(self, count: int, language: str = "en") -> list[str]:
        """A random sample, which starts over if the corpus is too small."""
        return list(islice(cycle(_shuffled(self.data / "corpus" / language)), count))

    def paragraphs(self, count: int) -> list[str]:
        sentences, starts = self.sentences(count), range(0, count, PER_PARAGRAPH)
        return [" ".join(sentences[start : start + PER_PARAGRAPH]) for start in starts]

    def text_file(self, count: int) -> Path:
        return self.write(f"{count}.txt", "\n\n".join(self.paragraphs(count)))

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def rate(self, contestant: str, sentences: list[str], peer: bool = False) -> float:
        """Sentences a second on one thread, in a process of its own, less its loading."""
        command = [self.peers if peer else sys.executable, CONTESTANTS, contestant]
        done = subprocess.run(
            command, input=json.dumps(sentences), stdout=subprocess.PIPE, text=True, check=True
        )
        return float(done.stdout.split()[-1])


def subjtui(*arguments: object) -> Run:
    # A small parent, because a child's peak memory starts from that of whoever started it.
    command = [sys.executable, "-c", _MEASURE, SUBJTUI, *map(str, arguments)]
    start = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.PIPE, check=True)
    return Run(time.perf_counter() - start, int(done.stdout) / 1024)


_MEASURE = """
import resource, subprocess as s, sys
s.run(sys.argv[1:], stdout=s.DEVNULL, stderr=s.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@cache
def _shuffled(folder: Path) -> list[str]:
    passages = (item for item in read([str(folder)]) if isinstance(item, Passage))
    sentences = [sentence.text for passage in passages for sentence in passage.sentences]
    random.Random(0).shuffle(sentences)
    return sentences
