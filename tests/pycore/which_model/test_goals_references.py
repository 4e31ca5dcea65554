"""Seeded simulations of what `assess` promises. A goal is met if it is within two Monte Carlo errors."""

from functools import partial

import numpy as np
import pytest

import pycore as pc
from pycore.datasets import dataset_bytes
from tests.pycore.which_model.simulated import boxes, classes, line, patients, rare, table, walks


def results(make, runs, **keywords):
    return [pc.assess(make(np.random.default_rng([7, run])), "y", rng=run, **keywords) for run in range(runs)]


def within_goal(happened, least=0.0, most=1.0):
    goal = least or most
    slack = 2 * (goal * (1 - goal) / len(happened)) ** 0.5
    return least - slack <= np.mean(happened) <= most + slack


def noise(rng):
    return classes(rng, 6 * int(rng.integers(4, 17)), count=int(rng.integers(2, 4)))


def noise_in_groups(rng):
    made = noise(rng)
    return made | {"site": np.arange(len(made["y"])) // 2}


def test_noise_in_equal_classes_is_seldom_credited_with_signal():
    found = results(noise, 30)
    assert within_goal([result.beats_baseline for result in found], most=0.05)
    assert all(result.baseline == pytest.approx(1 - 1 / len(result.classes)) for result in found)


@pytest.mark.parametrize(
    ("folds", "runs"),
    [("k-fold", 12), ("repeated", 12), ("loocv", 12), ("hold-out", 80), ("time", 40), ("group", 12)],
)
def test_nor_is_it_under_any_other_splitter(folds, runs):
    make, more = (noise_in_groups, {"group": "site"}) if folds == "group" else (noise, {})
    found = results(make, runs, folds=folds, **more)
    assert {result.folds for result in found} == {folds}
    assert within_goal([result.beats_baseline for result in found], most=0.05)


@pytest.mark.parametrize("folds", ["stratified", "loocv", "hold-out"])
def test_many_more_runs_with_two_quick_learners_agree(folds):
    found = results(partial(classes, n=24), 150, folds=folds, learners=["centroid", "knn"], repeats=1)
    assert np.mean([result.beats_baseline for result in found]) <= 0.05


def test_noise_in_a_number_is_almost_never_credited():
    assert within_goal([result.beats_baseline for result in results(partial(line, n=40), 20)], most=0.01)


@pytest.mark.parametrize("make", [partial(classes, n=100, apart=1.5), partial(line, n=100, r_squared=0.5)])
def test_real_signal_is_found(make):
    assert np.mean([result.beats_baseline for result in results(make, 15)]) >= 0.85


@pytest.mark.parametrize("make", [partial(classes, apart=1.5), partial(line, r_squared=0.5)])
def test_the_interval_covers_the_true_error_of_the_refitted_winner(make):
    new, covered = make(np.random.default_rng(1), n=2000), []
    for result in results(partial(make, n=50), 30):
        truth = (pc.misclassification if result.classes else pc.squared_error)(
            new["y"], result.predict(new).values
        )
        covered.append(result.interval[0] <= truth <= result.interval[1])
        assert len(result.splits) == 15
    assert within_goal(covered, least=0.92)


@pytest.mark.parametrize(
    ("name", "text"), [("patient_id", False), ("patient", True), ("v7", False), ("v7", True)]
)
def test_patients_are_grouped_whatever_their_column_is_called(name, text):
    found = results(partial(patients, name=name, text=text), 4)
    assert {(result.folds, result.structure.column) for result in found} == {("group", name)}
    assert not any(name in result.predictors or result.suspects for result in found)
    assert np.mean([result.error for result in found]) == pytest.approx(0.5, abs=0.12)


@pytest.mark.parametrize(
    ("name", "target", "folds"),
    [("penguins", "body_mass_g", "k-fold"), ("penguins", "sex", "stratified"), ("mtcars", "mpg", "k-fold")],
)
def test_ordinary_tables_keep_plain_folds_and_their_categories(name, target, folds):
    result = pc.assess(pc.read_table(dataset_bytes(name)), target)
    assert (result.folds, result.beats_baseline) == (folds, True)
    assert {"species", "cyl"} & set(result.predictors)


@pytest.mark.parametrize("dated", [False, True])
def test_random_walks_are_split_by_time_and_seldom_beat_the_last_value(dated):
    found = results(partial(walks, dated=dated), 30)
    assert {result.folds for result in found} == {"time"}
    assert within_goal([result.beats_baseline for result in found], most=0.05)


def test_carbon_dioxide_is_quoted_as_a_forecast():
    result = pc.assess(pc.read_table(dataset_bytes("co2")), "co2")
    assert (result.folds, result.baseline_name) == ("time", "repeating the last known value")
    assert result.error == pytest.approx(10.4, abs=0.1)
    assert result.beats_baseline


def test_a_date_that_makes_no_difference_changes_nothing():
    plain = line(np.random.default_rng(0), 200, 0.5)
    dated = pc.assess({"date": np.datetime64("2020-01-01") + np.arange(200), **plain}, "y")
    assert (dated.folds, dated.beats_baseline) == ("k-fold", True)
    assert dated.error == pytest.approx(pc.assess(plain, "y").error, rel=0.1)


def test_consecutive_years_that_carry_a_trend_are_kept():
    rng = np.random.default_rng(0)
    made = table(
        rng.normal(size=(60, 1)), 0.5 * np.arange(60) + rng.normal(size=60), year=1960 + np.arange(60)
    )
    result = pc.assess(made, "y")
    assert "year" in result.predictors
    assert result.beats_baseline
    assert result.predict({"year": [2030], "x0": [0]}).values[0] == pytest.approx(35, abs=1.5)


def test_a_rare_class_gets_a_metric_and_a_threshold_that_find_it():
    found = results(rare, 30)
    assert {(result.metric, result.positive, result.threshold) for result in found} == {
        ("balanced-error", "ill", 0.05)
    }
    assert np.mean([result.beats_baseline for result in found]) >= 0.85
    assert np.mean([result.counts().recall for result in found]) > 0.65


def test_cuts_win_on_32_000_rows_and_no_learner_is_left_out():
    result = pc.assess(boxes(np.random.default_rng(0), 32_000), "y")
    assert result.best.family in ("tree", "forest")
    assert result.error < 0.16
    assert {score.candidate.family for score in result.scores if score.error < 1} == {
        "centroid",
        "logistic",
        "knn",
        "tree",
        "forest",
    }
    assert len(result.held_out.rows) == 32_000
    assert "random subsamples" in result.sentence


def test_a_very_rare_class_survives_the_subsample_with_its_true_probability():
    made = rare(np.random.default_rng(0), 20_000, share=0.005, apart=2)
    result = pc.assess(made, "y", learners=["logistic", "knn"], subsample=500)
    assert result.error < 0.22
    for learner in ("logistic", "knn"):
        alone = pc.assess(made, "y", learners=[learner], subsample=500, folds="hold-out")
        assert alone.held_out.probabilities[:, 0].mean() == pytest.approx(0.005, abs=0.003)
