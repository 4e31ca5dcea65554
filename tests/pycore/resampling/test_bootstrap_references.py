"""The bootstrap against SciPy's, on the same resamples."""

import numpy as np
import pytest
from scipy import stats

import pycore as pc

METHODS = {"percentile": "percentile", "basic": "basic", "bca": "BCa"}


def slope(x, y, axis):
    x = x - x.mean(axis, keepdims=True)
    return (x * y).sum(axis) / (x * x).sum(axis)


def alpha(x, y, axis):
    xy = ((x - x.mean(axis, keepdims=True)) * y).mean(axis)
    return (y.var(axis) - xy) / (x.var(axis) + y.var(axis) - 2 * xy)


STATISTICS = [
    ("mean", np.mean, 1),
    ("median", np.median, 1),
    ("max", np.max, 1),
    ("sd", lambda x, axis: x.std(axis, ddof=1), 1),
    (pc.Quantile(0.8), lambda x, axis: np.quantile(x, 0.8, axis), 1),
    (lambda x: stats.gmean(x), stats.gmean, 1),
    ("correlation", lambda x, y, axis: stats.pearsonr(x, y, axis=axis).statistic, 2),
    ("slope", slope, 2),
    ("alpha", alpha, 2),
]


def assert_agree(boot, data, statistic, level=0.95, **options):
    for ours, theirs in METHODS.items():
        scipys = stats.bootstrap(
            data,
            statistic,
            n_resamples=len(boot.replicates),
            method=theirs,
            confidence_level=level,
            rng=np.random.default_rng(1),
            **options,
        )
        assert boot.interval(ours, level) == pytest.approx(tuple(scipys.confidence_interval), rel=1e-9)
    assert boot.replicates == pytest.approx(scipys.bootstrap_distribution, rel=1e-9)
    assert boot.se == pytest.approx(scipys.standard_error, rel=1e-9)


@pytest.mark.parametrize(("ours", "theirs", "columns"), STATISTICS)
@pytest.mark.parametrize(("n", "level"), [(21, 0.95), (300, 0.8)])
def test_intervals_equal_scipys(ours, theirs, columns, n, level):
    data = np.random.default_rng(n).exponential(size=(n, columns))
    boot = pc.bootstrap(data.squeeze(), ours, 400, np.random.default_rng(1))
    assert_agree(boot, tuple(data.T), theirs, level, paired=columns > 1)


def test_a_proportion_equals_scipys():
    data = np.random.default_rng(0).random(90) < 0.3
    assert_agree(pc.bootstrap(data, "proportion", 500, np.random.default_rng(1)), (data * 1.0,), np.mean)


@pytest.mark.parametrize(("name", "function"), [("mean", np.mean), ("median", np.median)])
@pytest.mark.parametrize("n", [45, 1100])
def test_a_difference_equals_scipys_two_sample_bootstrap(name, function, n):
    rng = np.random.default_rng(n)
    values, second = rng.exponential(size=n), rng.random(n) < 0.4
    boot = pc.bootstrap(np.column_stack([values, second]), pc.Difference(name), 100, np.random.default_rng(1))

    def difference(a, b, axis):
        return function(b, axis) - function(a, axis)

    assert_agree(boot, (values[~second], values[second]), difference, batch=1)


@pytest.mark.parametrize(("name", "function"), [("mean", np.mean), ("sd", lambda x: x.std(ddof=1))])
def test_clusters_equal_scipys_bootstrap_of_the_cluster_numbers(name, function):
    rng = np.random.default_rng(0)
    values, labels = rng.exponential(size=150), rng.permutation(np.r_[0:20, rng.integers(0, 20, 130)])
    boot = pc.bootstrap(values, name, 100, np.random.default_rng(1), scheme=pc.Clusters(labels))

    def of_clusters(drawn):
        return function(np.concatenate([values[labels == label] for label in drawn]))

    assert_agree(boot, (np.arange(20),), of_clusters)
