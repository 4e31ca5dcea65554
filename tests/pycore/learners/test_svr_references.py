import numpy as np
import pytest
from sklearn.svm import SVR

import pycore as pc
from pycore.experiments.curves import draw_curve

GRID = np.linspace(0, 1, 101)
TOLERANCE = 1e-3


@pytest.mark.parametrize("c", [0.01, 0.1, 1, 10, 100])
@pytest.mark.parametrize("gamma", [0.1, 1, 10, 100, 1e3, 1e4])
def test_agrees_with_scikit_learn_over_the_sliders_range(c, gamma):
    for seed, (n, noise) in enumerate([(10, 1.0), (30, 0.0), (50, 0.3), (100, 0.6)]):
        x, y = draw_curve(np.random.default_rng(seed), n, noise)
        expected = SVR(C=c, gamma=gamma, tol=1e-6).fit(x[:, None], y).predict(GRID[:, None])
        assert pc.Svr(c, gamma).fit(x, y).predict(GRID) == pytest.approx(expected, abs=TOLERANCE)


@pytest.mark.parametrize(("rows", "columns", "epsilon"), [(40, 3, 0.0), (pc.Svr.MAX_ROWS, 8, 0.5)])
def test_agrees_with_scikit_learn_on_many_features(rows, columns, epsilon):
    rng = np.random.default_rng(rows)
    x, new = rng.standard_normal((2, rows, columns))
    y = 100 + 5 * x[:, 0] * x[:, 1] + rng.standard_normal(rows)
    expected = SVR(C=10, gamma=0.2, epsilon=epsilon, tol=1e-6).fit(x, y).predict(new)
    assert pc.Svr(10, 0.2, epsilon).fit(x, y).predict(new) == pytest.approx(expected, abs=TOLERANCE)
