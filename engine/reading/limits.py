"""Limits set well above real use, past which input is refused at once."""

from engine.errors import UserError

MEGABYTE = 1_000_000
FILE_BYTES = 1000 * MEGABYTE
"""For a file that is read whole. JSONL is streamed, so its size is free."""
MARKUP_BYTES = 100 * MEGABYTE
"""For HTML, Markdown and a DOCX's XML, whose parsed trees are many times their size."""
UNPACKED_BYTES = 500 * MEGABYTE
RECORD_CHARACTERS = 100 * MEGABYTE
JSON_DEPTH = 100
HTML_DEPTH = 500
SHEET_CELLS = 30_000_000
SENTENCE_CHARACTERS = 10_000
"""A longer stretch with no sentence end is cut between words, not refused."""


def check_size(name: str, size: int, limit: int, verb: str = "is") -> None:
    if size > limit:
        raise UserError(
            f"{name}: {verb} more than the limit of {limit // MEGABYTE:,} MB; "
            "split it into smaller files"
        )
