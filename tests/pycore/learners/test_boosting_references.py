import numpy as np
import pytest
from sklearn.ensemble import GradientBoostingRegressor

import pycore as pc


def reference(rounds, rate, x, y):
    return GradientBoostingRegressor(n_estimators=rounds, learning_rate=rate, max_depth=1).fit(x, y)


@pytest.mark.parametrize(("rounds", "rate", "values"), [(1, 0.3, 4096), (40, 1.0, 8), (1000, 0.3, 4096)])
def test_agrees_with_scikit_learn_on_one_feature(rounds, rate, values):
    rng = np.random.default_rng(rounds)
    # scikit-learn rounds x to 32 bits, which these values survive.
    x, new = rng.integers(0, values, (50, 1)) / values, np.arange(257)[:, None] / 256
    y = np.sin(6 * x[:, 0]) + 0.3 * rng.standard_normal(50)
    found = pc.BoostedStumps(rounds, rate).fit(x, y).predict(new)
    assert found == pytest.approx(reference(rounds, rate, x, y).predict(new), abs=1e-9)


@pytest.mark.parametrize("seed", range(3))
def test_agrees_with_scikit_learn_on_many_features(seed):
    rng = np.random.default_rng(seed)
    x = rng.integers(0, 16, (200, 4)) / 16
    y = x[:, 0] - 2 * x[:, 1] ** 2 + 0.3 * rng.standard_normal(200)
    new = rng.integers(0, 64, (100, 4)) / 64
    found = pc.BoostedStumps(80).fit(x, y).predict(new)
    assert found == pytest.approx(reference(80, 0.3, x, y).predict(new), abs=1e-9)
