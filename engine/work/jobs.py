"""The slow work on a chunk, scoring and parsing, in a form that any process can run."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from pathlib import Path

import numpy as np

from engine import __version__
from engine.bootstrapping.parses import Parses
from engine.canonical import canonical
from engine.errors import UserError
from engine.languages import LANGUAGES, Language
from engine.models import Scores, load_model, model_folder, read_manifest

VECTOR_MODEL = "encoder"
_ENGINE = Path(__file__).parents[1]
_SECONDS_PER_SENTENCE = {"encoder": 2e-3, "linear": 5e-6, "regression": 1e-3, "parse": 5e-4}


@dataclass(frozen=True)
class Scoring:
    language: str
    model: str

    def run(self, texts: Sequence[str]) -> Scores:
        return load_model(self._folder).score([canonical(text) for text in texts])

    @property
    def kind(self) -> str:
        return str(read_manifest(self._folder)["kind"])

    @property
    def sources(self) -> Iterable[Path]:
        parser = Parsing(self.language).sources if self.kind == "regression" else ()
        return [self._folder, _ENGINE / "models", *parser]

    @property
    def _folder(self) -> Path:
        return model_folder(LANGUAGES[self.language], self.model)


@dataclass(frozen=True)
class Parsing:
    language: str
    kind = "parse"

    def run(self, texts: Sequence[str]) -> Parses:
        from engine.bootstrapping.clue_files import clues_for
        from engine.bootstrapping.matching import parse_sentences

        language = LANGUAGES[self.language]
        parses = parse_sentences([canonical(text) for text in texts], language)
        return replace(parses, shipped_clues=np.array(clues_for(language).find(parses), np.int32))

    @property
    def sources(self) -> Iterable[Path]:
        data = LANGUAGES[self.language].data
        code = (_ENGINE / "bootstrapping" / name for name in ("matching.py", "clues.py"))
        return [data.parent, data / "clues.tsv", *(data / "parser").glob("**"), *code]


Job = Scoring | Parsing
Result = Scores | Parses


def scoring(language: Language, model: str) -> Scoring:
    """Two names for one shipped model make one job."""
    return Scoring(language.code, language.models.get(model) or str(Path(model).absolute()))


@cache
def fingerprint(job: Job) -> str:
    """Changes whenever the models or the code behind a job's results do."""
    digest = sha256(f"{__version__} {job.kind}".encode())
    for source in [_ENGINE / "canonical.py", *sorted(job.sources)]:
        for path in sorted(source.iterdir()) if source.is_dir() else [source]:
            if path.is_file():
                digest.update(path.read_bytes())
    return digest.hexdigest()


@cache
def seconds_per_sentence(job: Job) -> float:
    """A rough guess, for deciding whether workers are worth starting."""
    return _SECONDS_PER_SENTENCE[job.kind]


def run_jobs(jobs: dict[Job, str], texts: Sequence[str]) -> list[Result]:
    """What a worker runs. Each job comes with the fingerprint that its sender expects."""
    if any(fingerprint(job) != expected for job, expected in jobs.items()):
        raise UserError("a worker has another version of subjtui or of the model; use the same")
    return [job.run(texts) for job in jobs]
