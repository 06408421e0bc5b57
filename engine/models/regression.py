"""The poster's function F: a linear regression of the number of opinions in a block.

A block's features are the sum of its sentences', so its F is the sum of their scores.
"""

import hashlib
import io
import json
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from engine.arrays import Floats
from engine.errors import UserError
from engine.languages import LANGUAGES, Language
from engine.models import MANIFEST, Scores, load_model, read_manifest, write_manifest
from engine.models.features import Features, extract_features

KIND = "regression"
_WEIGHTS = "weights-{}.npz"


@dataclass(frozen=True, eq=False)
class Regression:
    language: Language
    rows: dict[str, int]
    """Each named feature's row of `weights`."""
    weights: Floats
    dense_weights: Floats
    """Both have two columns: anyone's opinion, and the author's."""

    def score(self, texts: Sequence[str]) -> Scores:
        sums = [self._sum(features) for features in extract_features(texts, self.language)]
        opinion, author = np.array(sums, np.float32).reshape(-1, 2).T.copy()
        return Scores(opinion, author, np.empty((len(texts), 0), np.int8))

    def _sum(self, features: Features) -> Floats:
        if len(features.dense) != len(self.dense_weights):
            raise UserError("--model: it was made with other word vectors; train it again")
        known = [name for name in features.named if name in self.rows]
        values = np.array([features.named[name] for name in known])
        weights = self.weights[[self.rows[name] for name in known]]
        return np.asarray(values @ weights + features.dense @ self.dense_weights)


def load(folder: Path) -> Regression:
    manifest = read_manifest(folder)
    try:
        content = (folder / _WEIGHTS.format(manifest["weights"])).read_bytes()
        if _digest(content) != manifest["weights"]:
            raise ValueError("the weights have changed since they were written")
        arrays = np.load(io.BytesIO(content), allow_pickle=False)
        model = Regression(
            LANGUAGES[manifest["language"]],
            {name: row for row, name in enumerate(json.loads(arrays["names"].tobytes()))},
            arrays["weights"].astype(np.float64),
            arrays["dense_weights"].astype(np.float64),
        )
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise UserError(
            f"{folder}: this model is damaged; copy it again, or remake it with `subjtui train`"
        ) from error
    model.language.require()
    return model


def check_destination(folder: Path) -> None:
    """A model goes only where there is nothing, an empty folder, or an earlier one of its kind."""
    try:
        taken = folder.exists() and (not folder.is_dir() or any(folder.iterdir()))
    except OSError as error:
        raise _unwritable(folder, error) from error
    if taken and not _holds_regression(folder):
        raise UserError(f"{folder}: exists and is not a trained model; choose another --output")


def save(model: Regression, folder: Path, **details: object) -> None:
    """An interrupted save leaves the earlier model whole.

    The weights are named after their content, so they never overwrite those in use, and replacing
    the manifest is the one step that changes models.
    """
    check_destination(folder)
    content = _serialise(model)
    weights = _WEIGHTS.format(_digest(content))
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        replacing = folder.exists()
        with tempfile.TemporaryDirectory(dir=folder if replacing else folder.parent) as scratch:
            staged = Path(scratch, "model")
            staged.mkdir()
            (staged / weights).write_bytes(content)
            write_manifest(staged, KIND, model.language.code, weights=_digest(content), **details)
            if replacing:
                for name in (weights, MANIFEST):
                    (staged / name).replace(folder / name)
            else:
                staged.rename(folder)
        for stale in set(folder.glob(_WEIGHTS.format("[0-9a-f]" * 12))) - {folder / weights}:
            stale.unlink()
    except OSError as error:
        raise _unwritable(folder, error) from error
    load_model.cache_clear()


def _serialise(model: Regression) -> bytes:
    buffer = io.BytesIO()
    names = sorted(model.rows)  # Sorted names compress to half the size.
    np.savez_compressed(
        buffer,
        names=np.frombuffer(json.dumps(names, ensure_ascii=False).encode(), np.uint8),
        weights=model.weights[[model.rows[name] for name in names]].astype(np.float16),
        dense_weights=model.dense_weights.astype(np.float32),
    )
    return buffer.getvalue()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _holds_regression(folder: Path) -> bool:
    try:
        return bool(read_manifest(folder)["kind"] == KIND)
    except UserError:
        return False


def _unwritable(folder: Path, error: OSError) -> UserError:
    return UserError(f"{folder}: cannot write here ({error.strerror}); choose another --output")
