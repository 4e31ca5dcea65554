"""Tables whose truth is known, and how often `estimate`'s interval contains it.

`python -m tests.pycore.analysis.how_sure_designs [WORD]` prints the figures in docs/library/estimate.md.
"""

import math
import sys
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

import pycore as pc


class Case(NamedTuple):
    draw: Callable
    statistic: str
    truth: float
    goal: int  # per cent
    columns: tuple = (("of", "y"),)


BY, AGAINST = (("of", "y"), ("by", "g")), (("of", "y"), ("against", "x"))
SEVERAL = (("of", "y"), ("against", ["x", "z", "site"]))


def values(kind, n):
    return lambda rng: {"y": getattr(rng, kind)(size=n)}


def skewed_groups(rng):
    group = np.arange(20) // 10
    return {"y": rng.exponential(1 + 2 * group), "g": np.array(["a", "b"])[group]}


def correlated(rng):
    x, noise = rng.normal(size=(2, 20))
    return {"x": x, "y": 0.6 * x + 0.8 * noise}


def uneven_line(rng):
    x = rng.exponential(size=20)
    return {"x": x, "y": x + x * rng.normal(size=20)}


def in_clusters(rng, count=30, size=5):
    return np.repeat(rng.normal(size=count), size) + rng.normal(size=count * size)


def clusters(rng, **more):
    return {"patient": np.arange(150) // 5, "y": in_clusters(rng), **more}


def ar1(rng, phi, n=200):
    series = rng.normal(size=n)
    series[0] /= math.sqrt(1 - phi**2)
    for t in range(1, n):
        series[t] += phi * series[t - 1]
    return series


def series(phi, **more):
    return lambda rng: {"y": ar1(rng, phi), **more}


def long_pairs(rng):
    order, y = rng.permutation(30), np.tile(3 * rng.normal(size=15), 2) + rng.normal(size=30)
    return {"who": (np.arange(30) % 15)[order], "g": (np.arange(30) // 15)[order], "y": y[order]}


def regression(rng, n=30):
    x, z, noise = rng.normal(size=(3, n))
    site = rng.permutation(np.arange(n) % 3)
    return {
        "x": x + z,
        "z": z,
        "site": np.array(list("abc"))[site],
        "y": z + site + noise * (0.5 + np.abs(x)),
    }


DAYS = np.datetime64("2024-01-01") + np.arange(200)
GOALS = {
    "Mean, normal, 10": Case(values("normal", 10), "mean", 0, 94),
    "Mean, exponential, 10": Case(values("exponential", 10), "mean", 1, 93),
    "Mean, exponential, 20": Case(values("exponential", 20), "mean", 1, 93),
    "Mean, log-normal, 20": Case(values("lognormal", 20), "mean", math.exp(0.5), 91),
    "Mean, log-normal, 50": Case(values("lognormal", 50), "mean", math.exp(0.5), 91),
    "Difference of means, skewed, 10 + 10": Case(skewed_groups, "mean-difference", 2, 91, BY),
    "SD, normal, 20": Case(values("normal", 20), "sd", 1, 92),
    "SD, exponential, 20": Case(values("exponential", 20), "sd", 1, 84),
    "Median, exponential, 20": Case(values("exponential", 20), "median", math.log(2), 94),
    "Correlation 0.6, 20": Case(correlated, "correlation", 0.6, 93, AGAINST),
    "Slope, uneven noise, skewed x, 20": Case(uneven_line, "slope", 1, 89, AGAINST),
    "Proportion 0.05, 30": Case(lambda rng: {"y": (rng.random(30) < 0.05) * 1}, "proportion", 0.05, 93),
    "Mean, 30 clusters of 5": Case(clusters, "mean", 0, 93),
    "Mean, AR(1) 0.5, 200": Case(series(0.5), "mean", 0, 91),
    "Mean, AR(1) 0.8, 200": Case(series(0.8, day=DAYS), "mean", 0, 89),
}
# In each of these the truth is "no effect" wherever there is a p-value.
OTHERS = {
    "0.9 quantile, exponential, 40": Case(values("exponential", 40), "quantile", math.log(10), 93),
    "Long pairs, ID not named, 15": Case(long_pairs, "mean-difference", 0, 93, BY),
    "Difference of proportions 0.1, 20 + 40": Case(
        lambda rng: {"y": (rng.random(60) < 0.1) * 1, "g": np.arange(60) < 20}, "proportion", 0, 93, BY
    ),
    "Difference of means, between clusters": Case(
        lambda rng: clusters(rng, g=np.arange(150) < 75), "mean-difference", 0, 93, BY
    ),
    "Slope, clusters": Case(lambda rng: clusters(rng, x=in_clusters(rng)), "slope", 0, 91, AGAINST),
    "Coefficient, uneven noise, 30": Case(regression, "coefficients", 0, 91, SEVERAL),
}
SLOW = {
    "Mean, exponential, 6": Case(values("exponential", 6), "mean", 1, 0),
    "Proportion 0.1, clusters": Case(
        lambda rng: clusters(rng) | {"y": (in_clusters(rng) > 1.8124) * 1}, "proportion", 0.1, 0
    ),
    "Median, AR(1) 0.5": Case(series(0.5), "median", 0, 0),
    "Slope, two AR(1) 0.7": Case(
        lambda rng: {"x": ar1(rng, 0.7), "y": ar1(rng, 0.7)}, "slope", 0, 0, AGAINST
    ),
    "Slope on time, AR(1) 0.5 noise": Case(
        lambda rng: {"year": np.arange(1800, 2000), "y": ar1(rng, 0.5) + np.arange(200) / 20},
        "slope",
        0.05,
        0,
        (("of", "y"), ("against", "year")),
    ),
}


def results(case, runs, seed, **options):
    rng = np.random.default_rng(seed)
    return [
        pc.estimate(case.draw(rng), case.statistic, **dict(case.columns), rng=rng, **options)
        for _ in range(runs)
    ]


def coverage(found, truth):
    """No interval counts as a miss."""
    return np.mean([bool(each.interval) and each.interval[0] <= truth <= each.interval[1] for each in found])


def false_alarms(found):
    return np.mean([each.p_value is not None and each.p_value <= 0.05 for each in found])


if __name__ == "__main__":
    for place, (name, case) in enumerate((GOALS | OTHERS | SLOW).items()):
        if all(word in name for word in sys.argv[1:]):
            runs, resamples = (2000, 999) if name in GOALS else (1000, 999) if name in OTHERS else (300, 299)
            found = results(case, runs, [2, place], resamples=resamples)
            covers, alarms = coverage(found, case.truth), false_alarms(found)
            print(f"{name}: covers {covers:.1%}, p ≤ 0.05 in {alarms:.1%}", flush=True)
