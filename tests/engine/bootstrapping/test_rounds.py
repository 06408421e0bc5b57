import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.bootstrapping.counts import Counts
from engine.bootstrapping.seeds import Source
from engine.decisions import Decisions
from engine.findings import LAST_ROUND, Findings
from engine.settings import Settings
from engine.views.pattern_table import kept_patterns
from tests.builders import evidence_of, key, passage

VERBS = ("hate", "love", "scorn", "met", "built")
SURE, LEANING, DOUBTED, PLAIN = 0.999, 0.8, 0.35, 0.001
CHAIN = [
    *[("we hate it", SURE)] * 2,
    *[("we built it", PLAIN)] * 8,
    *[("we hate and scorn it", LEANING)] * 2,
    ("we scorn it", LEANING),
    ("we met it", LEANING),
]


def run(rows, rounds=LAST_ROUND, decisions=None, **settings):
    texts, scores = zip(*rows, strict=True)
    evidence = evidence_of(passage(*texts), opinion=scores, verbs=VERBS)
    chosen = Settings(**{"patterns": "none", "min_freq": 2, "min_prob": 1.0} | settings)
    return Findings(evidence, chosen, decisions or Decisions(), rounds)


def kept(findings):
    return {row.pattern.split()[0]: row.round for row in kept_patterns(findings)}


def test_patterns_label_sentences_which_teach_further_patterns():
    findings = run(CHAIN)
    assert findings.round.labelled_in[-4:].tolist() == [1, 1, 2, -1]
    assert kept(findings) == {"hate": 0, "scorn": 1}
    assert findings.stopped == "the kept patterns can label no more sentences"


def test_an_earlier_round_is_as_it_was_and_has_not_stopped():
    findings = run(CHAIN, rounds=0)
    assert kept(findings) == {"hate": 0}
    assert findings.stopped is None


def test_both_thresholds_are_inclusive():
    counts = Counts(np.array([4, 5, 5, 20, 0]), np.array([4, 5, 4, 19, 0]))
    assert counts.select(5, 0.95).tolist() == [False, True, False, True, False]


def test_rlogf_is_probability_times_the_log_of_subjective_frequency():
    assert Counts(np.array([16, 3]), np.array([8, 0])).rlogf.tolist() == [1.5, 0]


def test_the_loop_says_when_thresholds_or_seeds_leave_it_nothing():
    assert run(CHAIN, min_freq=3).stopped == "no pattern reaches both θ1 and θ2"
    assert "not both subjective and objective seeds" in run(CHAIN[:2] + CHAIN[-4:]).stopped


def test_a_pattern_cannot_label_what_the_model_doubts_except_in_the_paper():
    rows = [*CHAIN, ("we hate it", DOUBTED)]
    assert not run(rows).round.subjective[-1]
    assert run(rows, paper=True).round.subjective[-1]


def test_a_rejected_pattern_labels_nothing_and_a_pinned_one_does():
    decisions = Decisions(pinned=frozenset({key("met")}), rejected=frozenset({key("hate")}))
    findings = run(CHAIN, decisions=decisions)
    assert findings.round.labelled_in[-4:].tolist() == [-1, -1, -1, 1]
    assert kept(findings) == {"met": 0}


def test_corrections_are_seeds():
    findings = run(CHAIN, rounds=0, decisions=Decisions(frozenset({(0, "fact"), (13, "reported")})))
    assert findings.round.subjective[[0, 13]].tolist() == [False, True]
    assert findings.round.source[0] == findings.round.source[13] == Source.CORRECTION


def test_the_strongest_patterns_join_hp_subj(tmp_path):
    (tmp_path / "clues").write_text("vile\nawful\n")
    seeds = ["vile awful hate love"] * 10 + ["we built it"] * 12
    texts = [*seeds, "we hate it vile", "we hate it, a love story", "vile", "we hate it"]
    findings = run(
        [(text, 0.5) for text in texts],
        seeds="clues",
        clues=str(tmp_path / "clues"),
        paper=True,
        min_freq=1000,
    )
    joined, none = Source.HP_SUBJ_PATTERNS, Source.NONE
    assert findings.round.source[[0, 12]].tolist() == [Source.HP_SUBJ, Source.HP_OBJ]
    assert findings.round.source[-4:].tolist() == [joined, joined, none, none]


def test_counts_start_from_a_table_and_the_documents_add_to_them(tmp_path):
    table = tmp_path / "start.tsv"
    table.write_text(f"template\tpattern\tfrequency\tsubjective\n{key('hate')}\t10\t9\n")
    [row] = kept_patterns(run(CHAIN, rounds=0, patterns=str(table), min_prob=0.9))
    assert (row.frequency, row.subjective, row.here) == (12, 11, 4)


def test_the_bootstrap_model_follows_the_round():
    before, after = (run(CHAIN, rounds=n, model="bootstrap", window=1) for n in (0, 2))
    assert after.judgement.score[12] > before.judgement.score[12]
    assert after.judgement.selected[[0, 2, 12]].tolist() == [True, False, True]


sentences = st.tuples(
    st.lists(st.sampled_from(VERBS), min_size=1, max_size=3).map(" ".join),
    st.sampled_from([SURE, LEANING, LEANING, PLAIN]),
)


@given(st.lists(sentences, min_size=1, max_size=30), st.sampled_from([0.5, 1.0]))
def test_every_round_trains_on_a_balanced_set_with_the_newest_first(rows, min_prob):
    findings = run(rows, min_freq=1, min_prob=min_prob)

    def occurrences(sentences):
        return findings.incidence.matrix.toarray()[sentences].sum(axis=0)

    for step in findings.rounds:
        size = min(step.subjective.sum(), step.objective.sum())
        subjective, objective = step.training.subjective[:size], step.training.objective[:size]
        newest = sorted(step.labelled_in[step.subjective], reverse=True)[:size]
        assert step.labelled_in[subjective].tolist() == newest
        assert step.counts.subjective.tolist() == occurrences(subjective).tolist()
        assert step.counts.frequency == pytest.approx(
            occurrences(subjective) + occurrences(objective)
        )
        assert step.objective.tolist() == findings.rounds[0].objective.tolist()
    for number in range(len(findings.rounds)):
        stops_here = run(rows, number, min_freq=1, min_prob=min_prob).stopped is not None
        assert stops_here == (number == findings.round.number)
    again = run(rows, min_freq=1, min_prob=min_prob)
    assert again.round.labelled_in.tolist() == findings.round.labelled_in.tolist()


@pytest.mark.parametrize(
    ("frequency", "subjective", "joins"), [(10, 10, True), (9, 9, False), (100, 99, False)]
)
def test_only_a_pattern_seen_ten_times_and_always_subjective_joins_hp_subj(
    tmp_path, frequency, subjective, joins
):
    table = tmp_path / "start.tsv"
    header = "template\tpattern\tfrequency\tsubjective"
    table.write_text(f"{header}\n{key('met')}\t{frequency}\t{subjective}\n")
    findings = run([("we met and met", LEANING)], patterns=str(table), min_freq=1000, paper=True)
    assert findings.round.subjective.tolist() == [joins]


def test_a_correction_enters_the_training_set_before_any_other_seed():
    rows = [("we hate it", SURE)] * 20 + [("we love it", DOUBTED), ("we built it", PLAIN)]
    findings = run(rows, rounds=0, min_freq=1, decisions=Decisions(frozenset({(20, "author")})))
    assert kept(findings) == {"love": 0}
