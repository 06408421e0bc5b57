"""What scores sentences. A model is a folder whose `model.json` names its kind and format."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, cast

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats
from engine.errors import UserError
from engine.languages import Language

MANIFEST = "model.json"
FORMAT = 1
KINDS = ("encoder", "linear", "regression")


@dataclass(frozen=True)
class Scores:
    """One row for each sentence, which depends on that sentence alone."""

    opinion: Floats
    """The expected number of opinions in it. A regression's can stray outside 0 to 1."""
    author: Floats
    """The same, counting only the author's own."""
    vectors: NDArray[np.int8]
    """Its meaning, for cosines with a topic. A model without vectors gives no columns."""


class SentenceModel(Protocol):
    def score(self, texts: Sequence[str]) -> Scores:
        """Score canonical sentences."""


def read_manifest(folder: Path) -> dict[str, Any]:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        version, kind, _ = manifest["format"], manifest["kind"], manifest["language"]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise UserError(
            f"{folder}: not a model folder; use {', '.join(KINDS)}, bootstrap, "
            "or a folder made by `subjtui train`"
        ) from error
    if version != FORMAT or kind not in KINDS:
        raise UserError(f"{folder}: this model comes from a newer subjtui; upgrade to use it")
    return dict(manifest)


def model_folder(language: Language, name: str) -> Path:
    """`name` is a shipped model's, or the path of a folder."""
    if name in language.models:
        return language.data / language.models[name]
    if read_manifest(Path(name))["language"] != language.code:
        raise UserError(f"{name}: this model was not trained on {language.name}; use another")
    return Path(name)


def write_manifest(folder: Path, kind: str, language: str, **details: object) -> None:
    manifest = {"format": FORMAT, "kind": kind, "language": language, **details}
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")


@cache
def load_model(folder: Path) -> SentenceModel:
    """Each kind's module has a `load(folder)`, and is imported only when its kind is asked for."""
    module = import_module(f"{__name__}.{read_manifest(folder)['kind']}")
    return cast(SentenceModel, module.load(folder))
