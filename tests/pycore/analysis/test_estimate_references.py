"""`estimate` with nothing named but the statistic and its columns: coverage, width and p-values."""

import math

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import pycore as pc
from pycore.datasets import dataset_bytes
from tests.pycore.analysis.how_sure_designs import GOALS, OTHERS, ar1, coverage, false_alarms, results


def allowance(share, runs):
    """Two Monte Carlo errors."""
    return 2 * math.sqrt(share * (1 - share) / runs)


@pytest.mark.parametrize("name", GOALS)
def test_the_default_interval_reaches_its_goal(name):
    case, runs = GOALS[name], 500
    found = results(case, runs, seed=0, resamples=999)
    assert coverage(found, case.truth) >= case.goal / 100 - allowance(case.goal / 100, runs)
    if case.statistic == "correlation":
        assert all(-1 <= each.interval[0] < each.interval[1] <= 1 for each in found)


@pytest.mark.parametrize("name", OTHERS)
def test_other_questions_cover_and_their_p_values_keep_their_level(name):
    case, runs = OTHERS[name], 400
    found = results(case, runs, seed=0, resamples=199)
    assert coverage(found, case.truth) >= case.goal / 100 - allowance(case.goal / 100, runs)
    assert false_alarms(found) <= 0.05 + allowance(0.05, runs)


@pytest.mark.parametrize("n", [4, 7, 10, 30])
def test_on_normal_rows_it_is_at_most_a_tenth_wider_than_the_t_interval(n):
    samples = np.random.default_rng(n).normal(size=(200, n))
    ours = np.mean([np.ptp(pc.estimate({"y": y}, "mean", of="y", rng=0).interval) for y in samples])
    assert ours <= 1.1 * np.mean(2 * stats.t.ppf(0.975, n - 1) * stats.sem(samples, axis=1))


@pytest.mark.parametrize("name", ["penguins", "mtcars", "auto"])
def test_ordinary_tables_have_their_rows_resampled(name):
    table = pc.read_table(dataset_bytes(name))
    for column in [each for each in table if table.kind(each) == "number"]:
        result = pc.estimate(table, "mean", of=column, resamples=50, rng=0)
        assert (result.unit, result.why) == ("rows", ""), column


@pytest.mark.parametrize("kind", ["line", "walk"])
def test_the_mean_of_a_trending_series_gets_no_interval(kind):
    rng = np.random.default_rng(0)
    noise = rng.normal(size=(40, 200))
    tables = [
        {"year": range(1800, 2000), "y": y}
        for y in (noise.cumsum(1) if kind == "walk" else noise + np.arange(200) / 50)
    ]
    found = [pc.estimate(table, "mean", of="y", resamples=50, rng=0) for table in tables]
    refused = [each for each in found if each.interval is None]
    assert len(refused) >= (34 if kind == "walk" else 40)
    assert all("slope against time instead" in each.sentence for each in refused)


def test_a_trend_has_a_slope_but_two_random_walks_have_none():
    rng = np.random.default_rng(1)
    table = {"year": np.arange(1800, 2000), "line": ar1(rng, 0.5) + np.arange(200) / 20}
    table |= dict(zip("ab", rng.normal(size=(2, 200)).cumsum(1), strict=True))
    trend = pc.estimate(table, "slope", of="line", against="year", rng=0, resamples=200)
    assert trend.interval[0] < 0.05 < trend.interval[1]
    assert pc.estimate(table, "slope", of="a", against="b", rng=0).interval is None


@pytest.mark.parametrize(
    "counts", [(9, 20, 3, 25), (0, 5, 0, 9), (520, 1000, 480, 1000), (501_000, 10**6, 10**6, 2 * 10**6)]
)
def test_two_counts_get_fishers_p_value(counts):
    a, n, b, m = counts
    tails = [stats.fisher_exact([[a, n - a], [b, m - b]], side).pvalue for side in ("less", "greater")]
    assert pc.estimate([(a, n), (b, m)]).p_value == pytest.approx(min(1, 2 * min(tails)))


def test_a_data_frame_gives_scipys_p_value():
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({"y": rng.normal(size=12) + np.arange(12) % 2, "g": pd.Categorical(list("ab") * 6)})
    groups = [frame.y[frame.g == name].to_numpy() for name in "ba"]
    expected = stats.ttest_ind(*groups, equal_var=False, method=stats.PermutationMethod())
    assert pc.estimate(frame, "mean-difference", of="y", by="g", rng=0).p_value == pytest.approx(
        expected.pvalue
    )
