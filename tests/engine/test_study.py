import numpy as np

from engine.reading import read
from engine.settings import Settings
from engine.study import Needs, Study, stream
from engine.work.workers import Workers
from tests.builders import HARBOUR, SAMPLES

PATHS = sorted((SAMPLES / "news").iterdir())[:2]


def study_of(*paths):
    study = Study()
    list(study.read(read(list(map(str, paths)))))
    return study


def gathered(study, **needs):
    list(study.gather(Needs(Settings(), **needs), Workers(1)))
    return study.evidence()


def test_a_score_is_the_same_alone_in_a_crowd_hurried_or_streamed():
    alone = gathered(study_of(HARBOUR)).scores["encoder"].opinion
    crowded = gathered(study_of(*PATHS, HARBOUR)).scores["encoder"].opinion
    hurried = study_of(HARBOUR)
    hurried.hurry([7, 3], "encoder")
    [streamed] = stream(read([str(HARBOUR)]), Needs(Settings()), Workers(1))
    early = hurried.evidence().scores["encoder"].opinion
    assert crowded[-len(alone) :].tolist() == alone.tolist()
    assert streamed.scores["encoder"].opinion.tolist() == alone.tolist()
    assert early[[3, 7]].tolist() == alone[[3, 7]].tolist()
    assert np.isnan(early).sum() == len(alone) - 2


def test_only_what_is_needed_is_gathered_and_a_snapshot_never_changes():
    study = study_of(HARBOUR)
    scored = gathered(study)
    parsed = gathered(study, parses=True)
    assert (scored.incidence.size, parsed.incidence.size) == (0, len(study))
    assert parsed.scores["encoder"] is scored.scores["encoder"]
