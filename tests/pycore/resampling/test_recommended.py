"""`interval()` with no method: which method it takes, and that it always gives ends or a sentence."""

import math

import numpy as np
import pytest

import pycore as pc

rng = np.random.default_rng(0)
VALUES, PAIRS = rng.exponential(size=60), rng.normal(size=(60, 2))
ONES, GROUPS, PATIENTS = (VALUES > 1.5) * 1.0, np.arange(60) % 2, np.arange(60) // 3


@pytest.mark.parametrize(
    ("data", "statistic", "scheme", "method"),
    [
        (VALUES, "mean", None, "studentized"),
        (VALUES, np.mean, None, "studentized"),
        (VALUES[:9], "mean", None, "student"),
        (VALUES, "sd", None, "studentized"),
        (VALUES, "median", None, "expanded"),
        (VALUES, pc.Quantile(0.9), None, "order"),
        (VALUES, lambda values: values.std() / values.mean(), None, "expanded"),
        (ONES, "proportion", None, "wilson"),
        (ONES, "mean", None, "effective-wilson"),
        (ONES, "proportion", pc.Clusters(PATIENTS), "effective-wilson"),
        (PAIRS, "correlation", None, "expanded"),
        (PAIRS, "slope", None, "expanded"),
        (PAIRS, "slope", pc.Residuals(), "studentized"),
        (PAIRS, pc.Paired("mean"), None, "studentized"),
        (np.column_stack([VALUES, GROUPS]), pc.Difference("mean"), None, "studentized"),
        (np.column_stack([ONES, GROUPS]), pc.Difference("proportion"), None, "newcombe"),
        (VALUES, "mean", pc.Clusters(PATIENTS), "expanded"),
        (VALUES, "mean", pc.Clusters(PATIENTS // 5), "student"),
        (VALUES, "mean", pc.Blocks(5), "studentized"),
        (VALUES, "max", pc.MOutOfN(8), "basic"),
        ([3.0] * 9 + [4.0], "mean", None, "student"),
    ],
)
def test_the_default_is_the_method_that_it_names(data, statistic, scheme, method):
    boot = pc.bootstrap(data, statistic, 200, rng=0, scheme=scheme)
    assert boot.method == method
    assert boot.interval() == boot.interval(method)
    assert boot.interval(level=0.8) == boot.interval(method, 0.8)


def test_several_numbers_each_get_their_own():
    boot = pc.bootstrap(PAIRS, lambda rows: rows.mean(axis=0), 200, rng=0)
    assert boot.method == ["expanded", "expanded"]
    assert np.array_equal(boot.interval(), boot.interval("expanded"))


@pytest.mark.parametrize(
    ("statistic", "sentence"),
    [
        ("max", "A maximum has no sound bootstrap interval"),
        (np.min, "A minimum has no sound bootstrap interval"),
        (pc.Quantile(0.99), "needs at least 368 rows, not 60"),
    ],
)
def test_an_extreme_is_refused_unless_a_method_is_named(statistic, sentence):
    boot = pc.bootstrap(VALUES, statistic, 100, rng=0)
    with pytest.raises(pc.InputError, match=sentence):
        boot.interval()
    assert boot.interval("percentile")[1] <= VALUES.max()


def test_a_mean_of_zeros_and_ones_gets_wilsons_interval():
    mean, proportion = (pc.bootstrap([0] * 30, name, 100, rng=0) for name in ("mean", "proportion"))
    assert mean.interval() == proportion.interval() == pytest.approx((0, 0.1135), abs=1e-4)


def test_clusters_with_no_ones_count_as_one_row_each():
    boot = pc.bootstrap([0] * 90, "proportion", 100, rng=0, scheme=pc.Clusters(np.arange(90) // 3))
    assert boot.interval() == pytest.approx((0, 0.1135), abs=1e-4)


@pytest.mark.parametrize("seed", range(25))
def test_tiny_and_tied_samples_give_possible_ends_or_a_sentence(seed):
    rng = np.random.default_rng(seed)
    n = int(rng.integers(4, 14))
    x, y = rng.choice([0.1, 0.1, 0.1, 0.7, 3.0], (2, n))
    pairs, groups = np.column_stack([x, y]), np.column_stack([x, np.arange(n) % 2])
    cases = [(x, name) for name in ("mean", "sd", "median")] + [(x > 1, "proportion")]
    cases += [(pairs, "correlation"), (pairs, "slope"), (pairs, pc.Paired()), (groups, pc.Difference())]
    scheme = [None, pc.Clusters(np.arange(n) // 2), pc.Blocks(2)][seed % 3]
    for data, statistic in cases:
        try:
            low, high = pc.bootstrap(data, statistic, 60, rng=0, scheme=scheme).interval()
        except pc.InputError:
            continue
        least, most = {"sd": (0, math.inf), "proportion": (0, 1), "correlation": (-1, 1)}.get(
            statistic, (-math.inf, math.inf)
        )
        assert math.isfinite(high - low)
        assert least <= low <= high <= most
