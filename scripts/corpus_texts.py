"""The documents of the unlabelled corpus."""

import json
from pathlib import Path


def corpus_texts(data: Path, code: str) -> dict[str, str]:
    """By id. Finding none stops the recipe, which would otherwise write an empty table."""
    folder = data / "corpus" / code
    files = sorted(folder.glob("*.jsonl"))
    if not files:
        raise SystemExit(f"{folder}: has no JSONL files; check --data")
    records = (json.loads(line) for path in files for line in path.read_bytes().splitlines())
    return {record["id"]: record["text"] for record in records}
