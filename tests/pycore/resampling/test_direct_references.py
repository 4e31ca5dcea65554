"""The intervals by formula, against SciPy's."""

import numpy as np
import pytest
from scipy import stats

import pycore as pc


def test_the_t_interval_of_means_is_students_or_welchs():
    rng = np.random.default_rng(0)
    a, b = rng.normal(size=5), 3 * rng.normal(size=8)
    assert pc.bootstrap(a, "mean", rng=0).interval() == pytest.approx(
        stats.ttest_1samp(a, 0).confidence_interval()
    )
    rows = np.column_stack([np.r_[a, b], [0] * 5 + [1] * 8])
    welch = stats.ttest_ind(b, a, equal_var=False).confidence_interval()
    assert pc.bootstrap(rows, pc.Difference("mean"), rng=0).interval() == pytest.approx(welch)


@pytest.mark.parametrize(("n", "q"), [(6, 0.5), (36, 0.9), (50, 0.25), (400, 0.01), (100_000, 0.9)])
def test_the_order_statistic_interval_is_scipys(n, q):
    values = np.random.default_rng(n).normal(size=n)
    expected = stats.quantile_test(values, p=q).confidence_interval()
    assert pc.bootstrap(values, pc.Quantile(q), 1, rng=0).interval("order") == tuple(expected)
