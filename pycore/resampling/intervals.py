"""Confidence intervals from bootstrap replicates. Each leaves a share `tail` on either side."""

import math

import numpy as np

from ..arrays import Floats
from ..errors import InputError
from .statistics.quantiles import quantiles
from .student_t import t_quantile

Interval = tuple[float, float]

# Numbers closer than this share of the standard error differ only by rounding.
ROUNDING = 1e-9


def normal_cdf(z: float) -> float:
    return math.erfc(-z / math.sqrt(2)) / 2


def normal_quantile(share: float) -> float:
    return t_quantile(share, math.inf)


def tail_of(level: float, resamples: float = math.inf) -> float:
    """The share on each side, provided that a replicate can be expected to fall in it."""
    if not 0 < level < 1:
        raise InputError(f"The level must be between 0 and 1, such as 0.95, not {level}.")
    tail = (1 - level) / 2
    if resamples < (needed := math.ceil(1 / tail - 1 - 1e-9)):
        raise InputError(f"A {level * 100:g}% interval needs at least {needed} resamples, not {resamples}.")
    return tail


def percentile(replicates: Floats, tail: float) -> Interval:
    """The middle of the replicates.

    >>> percentile(np.arange(101.0), tail=0.25)
    (25.0, 75.0)
    """
    low, high = quantiles(replicates, (tail, 1 - tail))
    return low, high


def expanded(replicates: Floats, tail: float, n: int, df: int) -> Interval:
    """Percentiles moved outwards, so that for a normal mean they give the t interval (Hesterberg 2015).

    The percentile interval acts as if it divided by n, not by `df` = n − 1, and used z in place of t.

    >>> [round(end, 1) for end in expanded(np.arange(101.0), tail=0.025, n=10, df=9)]
    [0.9, 99.1]
    """
    return percentile(replicates, normal_cdf(math.sqrt(n / df) * t_quantile(tail, df)))


def wilson(share: float, n: float, tail: float) -> Interval:
    """Every p within z × √(p(1 − p)/n) of the sample's share (Wilson 1927). It needs no resamples.

    >>> [round(end, 3) for end in wilson(0, n=30, tail=0.025)]
    [0.0, 0.114]
    """
    z2_over_n = normal_quantile(tail) ** 2 / n
    centre = (share + z2_over_n / 2) / (1 + z2_over_n)
    margin = math.sqrt(z2_over_n * share * (1 - share) + z2_over_n**2 / 4) / (1 + z2_over_n)
    # At the extremes, rounding must not leave the share itself outside.
    return centre - margin if share > 0 else 0.0, centre + margin if share < 1 else 1.0


def newcombe(first: tuple[float, int], second: tuple[float, int], tail: float) -> Interval:
    """The second share less the first, each with its n, from their two Wilson intervals (Newcombe 1998).

    >>> [round(end, 3) for end in newcombe((48 / 80, 80), (56 / 70, 70), tail=0.025)]
    [0.052, 0.334]
    """
    (p0, _), (p1, _) = first, second
    (low0, high0), (low1, high1) = wilson(*first, tail), wilson(*second, tail)
    return p1 - p0 - math.hypot(p1 - low1, high0 - p0), p1 - p0 + math.hypot(high1 - p1, p0 - low0)


def order(values: Floats, q: float, tail: float) -> Interval:
    """Two of the sorted values. The count below the true quantile is binomial, whatever the population.

    >>> order(np.arange(1.0, 21), q=0.5, tail=0.025)
    (6.0, 15.0)
    """
    n, counts = len(values), np.arange(len(values))
    if max(q, 1 - q) ** n > tail:
        raise InputError(f"Too few of the {n:,} rows lie beyond this quantile to give it an interval.")
    steps = np.log((n - counts) / (counts + 1) * q / (1 - q))
    at_most = np.exp(n * math.log(1 - q) + np.append(0, steps.cumsum())).cumsum()
    below, above = np.searchsorted(at_most, [tail, 1 - tail])
    low, high = np.sort(values)[[max(below - 1, 0), min(above, n - 1)]].tolist()
    return low, high


def student(estimate: float, se: float, df: float, tail: float) -> Interval:
    """The estimate ± t × SE.

    >>> [round(end, 2) for end in student(10, se=1, df=9, tail=0.025)]
    [7.74, 12.26]
    """
    margin = -t_quantile(tail, df) * se
    return estimate - margin, estimate + margin


def basic(estimate: float, percentiles: Interval) -> Interval:
    """The percentile interval, reflected in the estimate.

    >>> basic(10, (9, 14))
    (6, 11)
    """
    return 2 * estimate - percentiles[1], 2 * estimate - percentiles[0]


def ratio(estimate: float, percentiles: Interval) -> Interval:
    """The basic interval on a log scale: exact where estimate ÷ truth has one distribution for any truth.

    >>> ratio(10, (5, 10))
    (10.0, 20.0)
    """
    if min(estimate, percentiles[0]) <= 0:
        raise InputError("A ratio interval needs a statistic that stays above 0.")
    return estimate**2 / percentiles[1], estimate**2 / percentiles[0]


def normal(estimate: float, se: float, tail: float) -> Interval:
    """The estimate ± z × SE.

    >>> [round(end, 2) for end in normal(10, se=1, tail=0.025)]
    [8.04, 11.96]
    """
    return student(estimate, se, math.inf, tail)


def bias_term(estimate: float, replicates: Floats, se: float) -> float:
    """BCa's z₀: the normal quantile of the share of replicates below the estimate. Ties count half.

    >>> bias_term(2, np.array([1.0, 2.0, 3.0]), se=1)
    0.0
    """
    slack = ROUNDING * se + math.ulp(estimate)
    below = np.count_nonzero(replicates < estimate - slack) + np.count_nonzero(replicates <= estimate + slack)
    if below in (0, 2 * len(replicates)):
        raise InputError("BCa is undefined here, because every resample falls on one side of the estimate.")
    return normal_quantile(int(below) / (2 * len(replicates)))


def bca(replicates: Floats, z0: float, a: float, tail: float) -> Interval:
    """Percentiles moved for bias and skew (Efron and Tibshirani 1993, eq. 14.10).

    >>> [round(end) for end in bca(np.arange(101.0), z0=0, a=0, tail=0.05)]  # the percentile interval
    [5, 95]
    >>> [round(end) for end in bca(np.arange(101.0), z0=0, a=0.1, tail=0.05)]
    [8, 98]
    """
    ends = z0 + normal_quantile(tail), z0 - normal_quantile(tail)
    if any(a * z >= 1 for z in ends):
        raise InputError("BCa is undefined here, because the statistic is too skewed for this level.")
    low, high = quantiles(replicates, [normal_cdf(z0 + z / (1 - a * z)) for z in ends])
    return low, high


def studentized(estimate: float, se: float, replicates: Floats, errors: Floats, tail: float) -> Interval:
    """Quantiles of t = (replicate − estimate) / its own SE stand in for the t table.

    >>> replicates, errors = np.array([7.0, 8, 10, 11, 12]), np.array([1.0, 1, 2, 2, 2])
    >>> studentized(10, 2, replicates, errors, tail=0.25)  # t's quartiles are −2 and 0.5
    (9.0, 14.0)
    """
    gaps, slack = replicates - estimate, ROUNDING * np.abs(replicates - estimate).max()
    if not se > max(slack, 4 * math.ulp(estimate)):
        raise InputError("A studentized interval is undefined here, because the standard error is 0.")
    # A resample whose values are all equal has an infinite t. It stays, since dropping it would shorten the interval.
    t = np.where(np.abs(gaps) > slack, np.copysign(np.inf, gaps), 0)
    np.divide(gaps, errors, out=t, where=errors > slack)
    low, high = percentile(t, tail)
    if not math.isfinite(high - low):
        flat = f"{np.count_nonzero(np.isinf(t)):,} of {len(t):,} resamples"
        raise InputError(f"The studentized interval has no end, because {flat} have a standard error of 0.")
    return estimate - high * se, estimate - low * se
