import numpy as np
import pytest

import pycore as pc
from pycore.experiments.curves import draw_curve

X, Y = draw_curve(np.random.default_rng(0), 43, 0.3)
FOLDS = pc.k_fold(43, 4, np.random.default_rng(1))


def test_a_learning_curve_by_hand():
    curve = pc.learning_curve(pc.MeanBaseline(), range(4), [0, 2, 4, 5], [([0, 1, 2], [3])], [1, 2, 3])
    assert curve.training[:, 0] == pytest.approx([0, 1, 8 / 3])
    assert curve.validation[:, 0] == pytest.approx([25, 16, 9])


@pytest.mark.parametrize("model", [pc.Polynomial(3), pc.KnnRegressor(3), pc.TreeRegressor(3), pc.Ridge(1, 8)])
def test_the_curve_ends_at_the_cross_validation_error(model):
    splits = pc.k_fold(40, 4, np.random.default_rng(1))
    curve = pc.learning_curve(model, X[:40], Y[:40], splits, [10, 30], rng=np.random.default_rng(2))
    assert curve.validation[-1] == pytest.approx(pc.cross_validate(model, X[:40], Y[:40], splits).fold_errors)


def test_shuffling_repairs_sorted_rows():
    order = np.argsort(X)
    errors = [
        pc.learning_curve(pc.Polynomial(3), X[order], Y[order], FOLDS, [15], rng=rng).validation.mean()
        for rng in (None, np.random.default_rng(0))
    ]
    assert errors[1] < errors[0] / 10


def test_a_size_too_small_to_fit_is_marked_and_the_rest_stand():
    curve = pc.learning_curve(pc.Polynomial(5), X, Y, FOLDS, [4, 30])
    assert np.isnan(curve.validation[0]).all()
    assert np.isfinite(curve.validation[1]).all()
    assert list(curve.refusals) == [4]


@pytest.mark.parametrize(
    ("sizes", "cause"),
    [([], "no training sizes"), ([0.5], "whole number"), ([33], "33 .* 32"), ([2, 3], "distinct")],
)
def test_impossible_sizes_are_refused(sizes, cause):
    with pytest.raises(pc.InputError, match=cause):
        pc.learning_curve(pc.Polynomial(5), X, Y, FOLDS, sizes)


def test_a_missing_value_is_refused_by_its_row_unless_the_model_imputes():
    x = np.where(np.arange(43) == 40, np.nan, X)
    with pytest.raises(pc.InputError, match="row 41"):
        pc.learning_curve(pc.Polynomial(1), x, Y, FOLDS, [10, 30])
    curve = pc.learning_curve(pc.Pipeline([pc.Impute()], pc.Polynomial(1)), x, Y, FOLDS, [10, 30])
    assert np.isfinite(curve.validation).all()
