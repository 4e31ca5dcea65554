import numpy as np
import pytest

from lab.kit.session import final_view
from lab.nested_cv.folds import JUDGING, LOCKED


def readouts(**chosen):
    return {readout.name: readout.value for readout in final_view("nested-cv", **chosen).readouts}


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize(
    ("signal", "rows"),
    [
        (0.5, [(1, 0.413, 0.411), (5, 0.323, 0.403), (20, 0.279, 0.402), (100, 0.236, 0.402)]),
        (0, [(100, 0.309, 0.5)]),
    ],
)
def test_the_winners_score_falls_while_nested_cv_stays_with_the_truth(seed, signal, rows):
    for candidates, best, fresh in rows:
        found = readouts(seed=seed, split_seed=seed, signal=signal, candidates=candidates)
        assert found["best-inner"] == pytest.approx(best, abs=0.02)
        assert found["fresh"] == pytest.approx(fresh, abs=0.012)
        assert found["nested"] == pytest.approx(fresh, abs=0.025)


def test_with_one_candidate_nesting_changes_nothing():
    found = readouts(candidates=1, data_sets=7)
    assert found["nested"] == pytest.approx(found["best-inner"])


def test_the_tabs_show_the_same_first_data_set():
    scores, folds, routine = (readouts(view=view, data_sets=1) for view in ("scores", "folds", "routine"))
    assert (scores["nested"], scores["fresh"]) == pytest.approx((folds["nested"], folds["fresh"]))
    assert scores["best-inner"] == pytest.approx(routine["best-inner"])
    assert folds["fits"] == 2505


@pytest.mark.parametrize("chosen", [{"view": "folds", "fold": 3, "n": 47}, {"view": "routine"}])
def test_the_rows_that_judge_are_locked_away_until_the_last_strip(chosen):
    (cells,) = (
        f["cells"] for f in final_view("nested-cv", **chosen).figures if f["id"] in ("inner", "routine")
    )
    lengths = np.diff(cells.starts, append=cells.strips * cells.columns)
    *earlier, last = np.repeat(cells.codes, lengths).reshape(cells.strips, -1)
    assert ((np.array(earlier) == LOCKED) == (last == JUDGING)).all()


def test_the_one_test_is_fair_and_the_winners_score_is_not():
    runs = [readouts(view="routine", seed=seed) for seed in range(40)]
    assert abs(np.mean([run["test"] - run["fresh"] for run in runs])) < 0.025
    assert np.mean([run["fresh"] - run["best-inner"] for run in runs]) > 0.14
