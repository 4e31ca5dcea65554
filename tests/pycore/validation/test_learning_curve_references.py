import numpy as np
import pytest
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.model_selection import learning_curve
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

import pycore as pc


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (pc.LeastSquares(), LinearRegression()),
        (pc.Ridge(5), Ridge(5)),
        (pc.KnnRegressor(4), KNeighborsRegressor(4)),
        (pc.KnnClassifier(3), KNeighborsClassifier(3)),
    ],
)
def test_learning_curves_equal_scikit_learns(ours, theirs):
    rng = np.random.default_rng(0)
    x = rng.standard_normal((83, 3))
    y = x[:, 0] + rng.standard_normal(83)
    y, best, scoring = (y > 0, 1, "accuracy") if ours.classifies else (y, 0, "neg_mean_squared_error")
    splits, sizes = pc.k_fold(83, 5, rng), [8, 25, 66]
    curve = pc.learning_curve(ours, x, y, splits, sizes)
    _, training, validation = learning_curve(theirs, x, y, train_sizes=sizes, cv=splits, scoring=scoring)
    assert curve.training == pytest.approx(best - training)
    assert curve.validation == pytest.approx(best - validation)
