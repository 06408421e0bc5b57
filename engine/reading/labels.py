"""Labels as people write them in their files."""

from engine.canonical import canonical
from engine.documents import LABELS, GivenLabel
from engine.errors import UserError

_SPELLINGS: dict[str, GivenLabel] = {
    **{label: label for label in LABELS},
    "subj": "subj",
    "obj": "obj",
}


def is_label(value: str) -> bool:
    return canonical(value).strip() in _SPELLINGS


def given_label(value: object, place: str) -> GivenLabel | None:
    """None if the value is missing or blank."""
    spelling = "" if value is None else canonical(str(value)).strip()
    if spelling and spelling not in _SPELLINGS:
        raise UserError(
            f"{place}: unknown label {str(value)[:40]!r}; use one of {', '.join(_SPELLINGS)}"
        )
    return _SPELLINGS.get(spelling)
