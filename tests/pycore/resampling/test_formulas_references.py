import numpy as np
import pytest
from scipy import stats

import pycore as pc
from pycore.resampling.student_t import t_density


@pytest.mark.parametrize("df", [0.3, 1, 2.5, 3, 9, 30, 98, 998, 9_999, 10_000, 499_998, 1e12])
def test_t_quantiles_equal_scipys(df):
    for p in [1e-12, 1e-4, 0.025, 0.3, 0.499, 0.9, 0.95, 0.96, 0.975, 0.995, 1 - 1e-9]:
        assert pc.t_quantile(p, df) == pytest.approx(stats.t.ppf(p, df), rel=1e-10)


@pytest.mark.parametrize("n", [3, 4, 32, 1000, 100_000])
def test_the_slope_formula_equals_scipys(n):
    x, noise = np.random.default_rng(n).standard_normal((2, n))
    ours, theirs = pc.slope_formula(x, 2 * x + noise), stats.linregress(x, 2 * x + noise)
    assert (ours.estimate, ours.intercept, ours.se) == pytest.approx(
        (theirs.slope, theirs.intercept, theirs.stderr), rel=1e-9
    )
    assert ours.interval(0.9) == pytest.approx(stats.t.interval(0.9, n - 2, theirs.slope, theirs.stderr))


def test_the_t_density_equals_scipys():
    t = np.linspace(-6, 6, 13)
    assert t_density(t, 30) == pytest.approx(stats.t.pdf(t, 30))
