from engine.bootstrapping.rounds import LEANS_SUBJECTIVE
from tests.engine.bootstrapping.test_rounds import PLAIN, SURE, run

SEEDS = [("we hate it", SURE), ("we built it", PLAIN)] * 10
JUST_ENOUGH = [score + 0.01 for score in LEANS_SUBJECTIVE]


def labelled_in(*scores):
    findings = run([*SEEDS, *(("we hate it", score) for score in scores)])
    assert ((findings.round.source > 0) == (findings.round.labelled_in >= 0)).all()
    return findings.round.labelled_in[len(SEEDS) :].tolist()


def test_the_sentences_that_the_model_is_surest_of_are_labelled_first():
    assert labelled_in(*JUST_ENOUGH) == [1, 2, 3]


def test_no_round_is_empty_while_a_sentence_could_still_be_labelled():
    assert labelled_in(JUST_ENOUGH[-1]) == [1]


def test_however_long_the_loop_runs_it_labels_nothing_below_the_last_score():
    assert labelled_in(JUST_ENOUGH[0], LEANS_SUBJECTIVE[-1] - 0.01) == [1, -1]


def test_strong_clues_tip_a_sentence_that_the_model_leaves_just_short():
    short = LEANS_SUBJECTIVE[-1] - 0.01
    findings = run([*SEEDS, ("we hate it", short), ("we hate this vile thing", short)])
    assert findings.round.subjective[-2:].tolist() == [False, True]
