"""One JSON object a line."""

import json
import re
from collections.abc import Iterable
from typing import Any, TextIO

_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False)
# JSON allows these raw, but a terminal acts on some and line readers break at the others.
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029]")


def write_jsonl(out: TextIO, records: Iterable[dict[str, Any]]) -> None:
    for record in records:
        line = _ENCODER.encode(record)
        if not line.isprintable():
            line = _UNSAFE.sub(lambda found: f"\\u{ord(found.group()):04x}", line)
        out.write(line + "\n")
