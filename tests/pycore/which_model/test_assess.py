"""`assess` against the library's own definitions, its keywords, and bad input."""

import doctest

import numpy as np
import pytest

import pycore as pc
from pycore import fast
from pycore.analysis.which_model import plan as planning
from pycore.datasets import dataset_columns
from pycore.steps import category_means
from tests.pycore.which_model.simulated import classes, line, patients, rare, walks

QUICK = {"learners": ["knn", "tree"], "depth": 2, "neighbours": 5}
CARS = dataset_columns("mtcars")


def rng(seed=0):
    return np.random.default_rng(seed)


def with_text(made, levels=12):
    n = len(made["y"])
    made["x1"][::7] = np.nan
    return made | {
        "shop": [f"s{code}" for code in rng(5).integers(levels, size=n)],
        "kind": list("uv") * (n // 2),
    }


def test_the_examples_in_the_docstrings_are_right():
    for thing in (pc.assess, category_means.CategoryMeans):
        (test,) = doctest.DocTestFinder(recurse=False).find(
            thing, globs={"pc": pc, "np": np, **vars(category_means)}
        )
        assert doctest.DocTestRunner().run(test) == (0, len(test.examples))


def test_the_error_is_that_of_plain_nested_cross_validation():
    result = pc.assess(with_text(line(rng(), 60, 0.4)), "y", repeats=1, rows="independent", depth=3)
    problem, models = result.plan.problem, [result.pipeline(score.candidate) for score in result.scores]

    def other_folds(rows):
        inside = [np.isin(rows, split.held_out) for split in result.splits]
        return [(np.flatnonzero(~mask), np.flatnonzero(mask)) for mask in inside if mask.any()]

    nested = pc.nested_cv(models, problem.x, problem.y, result.splits, other_folds)
    assert result.error == pytest.approx(nested.error)
    assert [name for name, _ in result.by_fold] == [result.scores[i].candidate.name for i in nested.chosen]
    plain = pc.compare(models, problem.x, problem.y, result.splits)
    assert [score.error for score in result.scores] == pytest.approx([each.error for each in plain])
    assert result.best == result.scores[pc.select(plain)].candidate
    assert result.baseline == pytest.approx(
        pc.cross_validate(pc.MeanBaseline(), problem.x, problem.y, result.splits).error
    )


@pytest.mark.parametrize("count", [2, 3])
def test_shared_work_gives_the_definitions_probabilities(count):
    made, keywords = (
        with_text(classes(rng(), 24, count, 1)),
        {"learners": ["logistic", "knn", "tree"], "depth": 3},
    )
    sooner = pc.assess(made, "y", metric="brier", repeats=1, **keywords)
    with fast.switched_off():
        plain = pc.assess(made, "y", metric="brier", repeats=1, **keywords)
    assert [score.error for score in sooner.scores] == pytest.approx([score.error for score in plain.scores])


@pytest.mark.parametrize(
    "keywords",
    [{"folds": "repeated"}, {"folds": "loocv"}, {"folds": "time"}, {"folds": "hold-out"}, {"k": 2}, {"k": 7}],
)
def test_a_rows_own_outcome_never_reaches_its_prediction(keywords):
    made = line(rng(), 30, 0.3)
    keywords = keywords | {"learners": ["linear", "knn", "tree"], "depth": 2}
    before = pc.assess(made, "y", **keywords).held_out
    for place in (0, -1):
        changed = made | {"y": made["y"] + 50 * (np.arange(30) == before.rows[place])}
        assert pc.assess(changed, "y", **keywords).held_out.predicted[place] == pytest.approx(
            before.predicted[place]
        )


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("metric", [pc.misclassification, pc.balanced_error, pc.auc, pc.log_loss, pc.brier])
def test_each_metric_is_the_librarys_on_the_held_out_rows(metric, count):
    result = pc.assess(classes(rng(), 61, count, 1), "y", metric=metric, learners=["logistic"], repeats=1)
    held = result.held_out
    scored = held.probabilities if metric.scores == "probabilities" else held.predicted
    assert result.error == pytest.approx(metric(held.actual, scored))
    assert result.interval[0] < result.error < result.interval[1]
    assert result.metric_name == metric.name


def test_the_roc_curve_and_the_counts_agree_with_the_score():
    result = pc.assess(rare(rng(), 200, 0.1), "y", learners=["logistic"])
    assert result.counts().balanced_error == pytest.approx(result.error)
    assert tuple(map(int, result.counts(0))) == (20, 0, 180, 0)
    area = np.trapezoid(result.roc.recall, result.roc.false_positive_rate)
    assert area == pytest.approx(pc.auc(result.held_out.actual, result.held_out.probabilities))
    strict = pc.assess(rare(rng(), 200, 0.1), "y", learners=["logistic"], threshold=0.6)
    assert np.array_equal(strict.held_out.predicted == "ill", strict.held_out.probabilities[:, 0] >= 0.6)


@pytest.mark.parametrize("make", [patients, walks, lambda source: rare(source, 100, 0.1)])
def test_passing_the_stated_choices_gives_the_same_result(make):
    first = pc.assess(make(rng()), "y", **QUICK)
    again = pc.assess(make(rng()), "y", **QUICK | {keyword: value for keyword, value, _ in first.choices})
    assert again.sentence == first.sentence
    assert all(choice.reason in str(first) for choice in first.choices)


def test_the_seed_decides_the_folds():
    errors = [pc.assess(CARS, "mpg", rng=seed, **QUICK).error for seed in (0, 0, 1, rng(), rng())]
    assert errors[0] == errors[1] != errors[2]
    assert errors[3] == errors[4]


def test_scores_appear_learner_by_learner_and_progress_never_falls():
    pauses = list(pc.assess_in_steps(CARS, "mpg", **QUICK))
    known = [sum(score.error > 0 for score in each.so_far.scores) for each in pauses if each.so_far]
    assert sorted(set(known)) == [0, 3, 5]
    shares = [each.share for each in pauses]
    assert min(np.diff(shares)) > -1e-12
    assert 0 == shares[0] < shares[-1] <= 1


def test_copies_of_a_row_stay_in_one_fold_unless_they_match_by_chance():
    twice = {name: np.tile(values, 2) for name, values in classes(rng(1), 40).items()}
    together, apart = (
        pc.assess(twice, "y", together=each, rows="independent", **QUICK) for each in (None, False)
    )
    assert (together.folds, together.beats_baseline, apart.beats_baseline) == ("stratified", False, True)
    assert "40 rows are duplicates" in " ".join(apart.notes)
    coarse = pc.assess(
        {name: rng(len(name)).integers(2, size=200) for name in ("a", "bb", "y" * 3)}, "yyy", **QUICK
    )
    assert ("together", False) in [choice[:2] for choice in coarse.choices]


def test_a_steady_series_must_beat_its_mean_as_well_as_its_last_value():
    result = pc.assess(line(rng(3), 300), "y", rows="time", learners=["ridge"])
    assert not result.beats_baseline
    assert all(
        split.train.max() < split.held_out.min() for split in (*result.splits, *result.plan.design.inner)
    )


def test_a_hold_out_keeps_the_classes_shares_whole_groups_and_the_order_of_time():
    held = pc.assess(rare(rng(), 200, 0.1), "y", folds="hold-out", **QUICK).held_out
    assert (len(held.rows), sum(held.actual == "ill")) == (50, 5)
    made = patients(rng())
    ((train, test),) = pc.assess(made, "y", folds="hold-out", **QUICK).splits
    assert not {made["patient"][row] for row in train} & {made["patient"][row] for row in test}
    assert pc.assess(walks(rng()), "y", folds="hold-out", **QUICK).held_out.rows.tolist() == list(
        range(75, 100)
    )


@pytest.mark.parametrize(
    ("make", "learners"), [(line, ["linear", "ridge", "knn"]), (classes, ["centroid", "knn"])]
)
def test_the_shortcuts_for_leaving_one_out_match_refitting(make, learners, monkeypatch):
    # With one column, the scaling makes no difference but to ridge's penalty.
    made = line(rng(), 80, 0.5, 1) if make is line else classes(rng(), 80, 2, 1.5, 1)
    refitted = pc.assess(made, "y", folds="loocv", learners=learners)
    monkeypatch.setattr(planning, "MOST_REFITS", 10)
    sooner = pc.assess(made, "y", folds="loocv", learners=learners)
    assert sooner.plan.by_shortcut
    for quick, plain in zip(sooner.scores, refitted.scores, strict=True):
        assert quick.error == pytest.approx(
            plain.error, rel=0.01 if quick.candidate.family == "ridge" else 1e-9
        )


def test_leaving_one_out_is_open_to_many_rows_and_says_what_it_passed_over():
    made = line(rng(), 6000, 0.5)
    result = pc.assess(made, "y", folds="loocv")
    assert (len(result.splits), result.error) == (6000, pytest.approx(0.5, abs=0.03))
    assert "Lasso, k-NN, Tree, Random forest" in " ".join(result.notes)
    with pytest.raises(pc.InputError, match="would refit Tree 6,000 times"):
        pc.assess(made, "y", folds="loocv", learners=["tree"])


def test_whatever_was_left_out_is_in_the_notes():
    made = classes(rng(), 30) | {"blank": [None] * 30, "id": np.arange(30) * 2}
    made["y"][:2] = "", "z"
    notes = " ".join(pc.assess(made, "y", **QUICK).notes)
    for words in ("1 row lacks “y”", "“blank” (empty)", "“id” (an ID)", "“z” has one row", "the baseline"):
        assert words in notes


SIX = [1.0, 4, 2, 8, 5, 7]


@pytest.mark.parametrize(
    ("table", "keywords", "words"),
    [
        ({"x": SIX, "y": [3] * 6}, {}, "same value in every row"),
        ({"x": SIX, "y": [None] * 6}, {}, "missing in every row"),
        ({"x": SIX, "y": list("aaaaab")}, {}, "“b” has one row"),
        ({"x": SIX[:3], "y": SIX[3:]}, {}, "at least 5 rows, but there are 3"),
        ({"x": [None] * 6, "y": SIX}, {}, r"No column is left.*“x” \(empty\)"),
        (
            {"x": [None] * 6, "z": SIX, "y": SIX},
            {"predictors": ["x"]},
            r"“x” cannot be a predictor \(empty\)",
        ),
        ({"x": np.array(SIX) * 1e60, "y": SIX}, {}, "“x” has numbers above"),
        ({"x": SIX, "y": np.arange(6).astype("datetime64[D]")}, {}, "holds dates"),
        ({"x": SIX}, {}, "no column “y”"),
        ({"x": SIX, "y": list("aaabbb")}, {"task": "regression"}, "needs classification"),
        ({"x": SIX, "y": list("aaabbb")}, {"learners": ["lasso"]}, "Lasso cannot predict classes"),
        ({"x": SIX, "y": list("aaabbb")}, {"positive": "c"}, "positive must be one of 'a', 'b'"),
        ({"x": SIX, "y": SIX[::-1], "g": list("aaabbb")}, {"group": "g"}, "at least 3 groups"),
        *(
            ({"x": SIX, "y": SIX[::-1]}, keywords, words)
            for keywords, words in [
                ({"folds": "kfold"}, "folds must be one of"),
                ({"fold": "k-fold"}, "no keyword 'fold'"),
                ({"folds": "stratified"}, "predicted as a number"),
                ({"folds": "k-fold", "rows": "time"}, "does not suit"),
                ({"folds": "loocv", "repeats": 2}, "cannot be repeated"),
                ({"folds": "hold-out", "train_share": 0.95}, "0 to hold out"),
                ({"k": 1}, "k must be a whole number"),
                ({"metric": "auc"}, "scores classes"),
                ({"metric": pc.f1()}, "metric must be one of"),
                ({"threshold": 0.3}, "need two classes"),
                ({"threshold": 2}, "between 0 and 1"),
                ({"learners": []}, "at least one learner"),
                ({"learners": ["svm"]}, "not 'svm'"),
                ({"predictors": ["y"]}, "is the target"),
                ({"predictors": ["w"]}, "no column “w”"),
                ({"known": "yes"}, "known must be one of"),
                ({"rng": -1}, "rng must be"),
            ]
        ),
    ],
)
def test_bad_input_gets_a_sentence_that_names_the_cause(table, keywords, words):
    with pytest.raises(pc.InputError, match=words):
        pc.assess(table, "y", **keywords)


def test_a_named_threshold_moves_along_the_same_roc_curve():
    table, learners = rare(rng(), 300, 0.1), ["centroid", "logistic", "knn", "tree"]
    usual, strict = (pc.assess(table, "y", learners=learners, threshold=each) for each in (None, 0.6))
    assert strict.winner == usual.winner
    assert strict.counts() == usual.counts(0.6)
    assert strict.error == pytest.approx(usual.counts(0.6).balanced_error)
