"""Files as people really save them → documents → sentences that know where they came from."""

from engine.reading.decoding import read_text
from engine.reading.formats import read, read_with_pauses
from engine.reading.sources import ReadOptions

__all__ = ["ReadOptions", "read", "read_text", "read_with_pauses"]
