"""Tables as people have them: few groups, small panels, times in many forms, and untidy DataFrames."""

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris

import pycore as pc
from pycore.analysis.columns import as_table
from tests.pycore.structured_tables import by_month, category, clusters, walk, walks_of, words
from tests.pycore.which_model.simulated import classes, line, patients

QUICK = {"learners": ["knn", "tree"], "depth": 3, "neighbours": 5, "repeats": 1}


def rng(seed=0):
    return np.random.default_rng([16, seed])


@pytest.mark.parametrize("name", ["donor", "source"])
def test_eight_donors_are_groups(name):
    found = [pc.assess(patients(rng(run), name, count=8, visits=10), "y", **QUICK) for run in range(1, 16)]
    assert {each.folds for each in found} == {"group"}
    assert np.mean([each.error for each in found]) > 0.35
    assert ('rows="independent"' in found[0].sentence) == (name == "source")


def test_a_mean_over_eight_donors_is_covered():
    tables = (clusters(rng(run), label=words, count=8, size=10) for run in range(100))
    ends = np.array([pc.estimate(each, "mean", of="y", resamples=300).interval for each in tables])
    assert np.mean(ends.prod(axis=1) < 0) >= 0.88


@pytest.mark.parametrize(("name", "n", "count"), [("brand", 200, 20), ("species", 100, 20), ("v", 300, 6)])
def test_an_ordinary_category_stays_a_predictor_and_the_sentence_says_so(name, n, count):
    made = category(rng(), n, count)
    made[name] = made.pop("v")
    result = pc.assess(made, "y", **QUICK)
    assert name in result.predictors
    assert f'group="{name}"' in result.sentence
    assert pc.assess(made, "y", rows="groups", **QUICK).structure.column == name


@pytest.mark.parametrize("shape", [(5, 30), (3, 50)])
def test_a_panel_of_walks_must_beat_each_countrys_last_value(shape):
    found = [pc.assess(walks_of(rng(run), *shape), "y", **QUICK) for run in range(20)]
    assert {each.baseline_name for each in found} == {"repeating the last known value of each “country”"}
    assert sum(each.beats_baseline for each in found) <= 1


def test_a_panel_with_real_signal_is_credited():
    made, x = walks_of(rng(), 5, 30), rng(1).normal(size=150)
    assert pc.assess(made | {"x": x, "y": made["y"] + 8 * x}, "y", **QUICK).beats_baseline


MONTHS = pd.date_range("2001-01-01", periods=60, freq="ME")
TIMES = {
    "numbers": MONTHS.strftime("%Y%m%d").astype(int),
    "periods": MONTHS.to_period("M"),
    "month first": MONTHS.strftime("%m/%d/%Y"),
    "either way": MONTHS.strftime("%m/01/%Y"),
    "named months": MONTHS.strftime("%b %d, %Y"),
    "dates": MONTHS,
}


@pytest.mark.parametrize("form", TIMES)
def test_a_time_is_found_in_a_column_or_in_the_index(form):
    frame = pd.DataFrame({"when": TIMES[form], "x": walk(rng(), 60), "y": walk(rng(1), 60)})
    frame = frame.sample(frac=1, random_state=0)
    for each in (frame, frame.set_index("when")):
        result = pc.assess(each, "y", **QUICK)
        assert (result.folds, result.structure.column) == ("time", "when")
        assert all(frame.index[train].max() < frame.index[test].min() for train, test in result.splits)


def test_an_unnamed_index_is_a_column_only_if_it_holds_dates():
    assert as_table(pd.DataFrame({"y": range(60)}, MONTHS)).names == ["date", "y"]
    assert as_table(pd.DataFrame({"y": range(60)}, np.arange(60) * 3)).names == ["y"]


def test_a_year_and_a_month_order_the_folds_together():
    made = by_month(rng(), walk(rng(), 96))
    result, months = pc.assess(made, "y", **QUICK), 12 * made["year"] + made["month"]
    assert "in the order of “year” and “month”" in result.sentence
    assert all(months[train].max() + 1 == months[test].min() for train, test in result.splits)


def test_iris_without_its_species_is_no_series_and_row_order_is_a_stated_assumption():
    iris = load_iris(as_frame=True).data
    for target in iris:
        result = pc.assess(iris, target, **QUICK)
        assert (result.folds, 'rows="time"' in result.sentence) == ("k-fold", True)
    assert (
        'rows="independent"'
        in pc.assess({name: walk(rng(len(name)), 99) for name in ("xx", "y")}, "y").sentence
    )


def test_a_few_whole_numbers_may_be_classes():
    made = line(rng(), 60) | {"y": rng().integers(3, size=60)}
    for task, noted in (("auto", True), ("regression", False)):
        assert ('task="classification"' in str(pc.assess(made, "y", task=task, **QUICK))) == noted


def test_untidy_columns_are_read_and_named_in_the_notes():
    frame = pd.DataFrame(line(rng(), 60)).round(3).astype({"x0": object})
    frame.loc[6, "x0"] = "<0.1"
    frame["wait"] = pd.to_timedelta(rng().integers(99, size=60), "min")
    frame["y"] = np.resize(["Yes", "No", "Yes", "yes", "No", "yes ", "Yes"], 60)
    result = pc.assess(frame, "y", rows="independent", **QUICK)
    assert (result.classes, result.predictors) == (("No", "Yes"), ("x0", "x1", "x2", "wait"))
    for part in ("“<0.1” (row 7)", "in seconds", "“yes” as “Yes”"):
        assert part in " ".join(result.notes)


@pytest.mark.parametrize(
    "cells",
    [
        ["AA", "Aa", "aa"],
        [f"{code:03}" for code in range(20)],
        ["1", "2", "3+"],
        ["01/02/2001", "02/01/2001"],
    ],
)
def test_text_with_another_plausible_reading_stays_as_it_is(cells):
    assert as_table({"a": cells})["a"].tolist() == cells


def test_an_open_question_about_a_giveaway_gets_no_verdict_and_no_answer_in_the_users_name():
    made = line(rng(), 60)
    result = pc.assess(made | {"copy": 2 * made["y"]}, "y", **QUICK)
    assert result.notes == ("Until you answer (known=True or known=False), these figures leave out “copy”.",)
    assert "sound only if known beforehand" in result.with_suspects.notes[0]


@pytest.mark.parametrize("dtype", [int, bool, "category", "boolean", str])
def test_predicted_classes_are_of_the_targets_own_type(dtype):
    frame = pd.DataFrame(classes(rng(), 60, 2, 3))
    frame["y"] = (frame["y"] == "a").astype(int).astype(dtype)
    result = pc.assess(frame, "y", known=True, **QUICK)
    assert np.mean(result.predict(frame).values == frame["y"]) > 0.8
    assert (result.held_out.actual == frame["y"]).all()
    assert result.counts().recall > 0.8


def test_the_sentence_gives_plain_units_and_explains_a_baseline_inside_the_interval():
    found = [
        pc.assess(line(rng(run), 60, 0.5), "y", folds="hold-out", learners=["linear"]) for run in range(9)
    ]
    inside = [each.beats_baseline and each.baseline < each.interval[1] for each in found]
    assert ["The baseline lies inside the interval" in each.sentence for each in found] == inside
    assert any(inside)
    assert f"A typical miss is {found[0].error ** 0.5:.3f}" in found[0].sentence


def test_a_category_has_the_same_reference_as_in_estimate():
    made = line(rng(), 60, 0.5, 1) | {"arm": rng().choice(["a", "b", "b", "b", "placebo"], 60)}
    ours = pc.assess(made, "y", learners=["linear"]).coefficients(20).terms
    theirs = pc.estimate(made, "coefficients", of="y", against=["x0", "arm"], resamples=100).coefficients
    assert (ours[2].name, ours[2].estimate) == (
        "arm: a, against placebo",
        pytest.approx(theirs["arm: a"].estimate),
    )
