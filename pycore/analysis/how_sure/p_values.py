"""The permutation test that suits a comparison or a relation. All are two-sided."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Indices
from ...progress import Steps
from ...resampling.permutation import permutation_test
from ...resampling.statistics.difference import Difference, two_groups
from ...resampling.statistics.means import Mean
from ...resampling.statistics.moments import Correlation
from ...resampling.statistics.paired import changes
from ...resampling.statistics.statistic import Statistic
from .design import Design
from .linear import LinearFit, Term
from .result import EVERY_WAY

# Rows rearranged in all, within the limits on the number of arrangements; and in one step.
ALL_ROWS, STEP_ROWS = 20_000_000, 400_000
FEWEST, MOST = 999, 9999
# Each shuffle of a column is a sort. With more rows, random signs are far quicker, and as accurate.
MOST_TO_SORT = 5000


class Test(NamedTuple):
    """`how` says what was rearranged, or else why there is no p-value."""

    p_values: tuple[float, ...] = ()  # one, or one for each coefficient
    how: str = ""


def test_for(design: Design, rng: np.random.Generator) -> Steps[Test]:
    question, data, clusters = design.sample.question, design.sample.data, design.clusters
    if question.form == "one" or question.measure == "alpha":
        return Test()
    if design.fits_exactly:  # Its residuals are rounding errors.
        return Test()
    if design.length:
        return Test(how="There is no p-value, because shuffling rows would break their order in time.")
    if question.form != "relation" and question.measure not in ("mean", "median", "proportion"):
        return Test(how="There is no p-value, because shuffling would also react to a difference in level.")
    measure = question.statistic if question.measure == "median" else Mean()
    if question.form == "pairs":
        values = changes(data) if clusters is None else _in_each(measure, changes(data), clusters)
        how = (
            "swapping the two values of a pair"
            if clusters is None
            else "swapping all of a group's pairs together"
        )
        return (yield from _shuffled(values, measure, rng, how))
    if question.form == "two":
        return (yield from _two_groups(design, measure, rng))
    if clusters is None and question.measure != "coefficients" and len(data) <= MOST_TO_SORT:
        return (yield from _shuffled(data, Correlation(), rng, "shuffling one column against the other"))
    return (yield from _flipped(design.fit, clusters, rng))


def exact_test(first: tuple[int, int], second: tuple[int, int]) -> Test:
    """Two counts, each with its n. Over every shuffle the first count is hypergeometric: this is Fisher's test.

    >>> round(exact_test((3, 3), (0, 3)).p_values[0], 3)
    0.1
    """
    (seen, n), (other, m) = first, second
    ones = seen + other
    # Counts further from the centre than this have no chance that a float can hold.
    centre, reach = ones * n // (n + m), 20 * math.isqrt(min(n, m, ones)) + 400
    counts = np.arange(max(0, ones - m, centre - reach), min(n, ones, centre + reach) + 1, dtype=float)
    k = counts[:-1]
    logs = np.append(0, np.log((n - k) * (ones - k) / ((k + 1) * (m - ones + k + 1))).cumsum())
    chances = np.exp(logs - logs.max())
    tail = min(chances[counts <= seen].sum(), chances[counts >= seen].sum()) / chances.sum()
    return Test((min(1.0, 2 * float(tail)),), f"shuffling the rows between the groups, {EVERY_WAY}")


def _two_groups(design: Design, measure: Statistic, rng: np.random.Generator) -> Steps[Test]:
    data, clusters, how = design.sample.data, design.clusters, "shuffling the rows between the groups"
    if clusters is None and design.sample.category:
        first, second = ((int(group.sum()), len(group)) for group in two_groups(data))
        return exact_test(first, second)
    if clusters is not None:
        sides = np.bincount(clusters, data[:, 1]) / np.bincount(clusters)
        if ((sides > 0) & (sides < 1)).any():
            y = data[:, 0] if isinstance(measure, Mean) else np.sign(data[:, 0] - measure(data[:, 0]))
            return (yield from _flipped(LinearFit([Term("x", data[:, 1])], y), clusters, rng))
        data = np.column_stack([_in_each(measure, data[:, 0], clusters), sides])
        how = f"shuffling whole groups of “{design.structure.column}” between the two categories"
    # Welch's t keeps the test fair when the groups' spreads differ.
    studentize = isinstance(measure, Mean) and bool(Difference().standard_error(data))
    return (yield from _shuffled(data, Difference(measure), rng, how, studentize))


def _in_each(measure: Statistic, values: Floats, clusters: Indices) -> Floats:
    """Each cluster's mean or median."""
    sizes = np.bincount(clusters)
    if isinstance(measure, Mean):
        return np.asarray(np.bincount(clusters, values) / sizes)
    ordered, starts = values[np.lexsort((values, clusters))], sizes.cumsum() - sizes
    return np.asarray((ordered[starts + (sizes - 1) // 2] + ordered[starts + sizes // 2]) / 2)


def _arrangements(n: int) -> int:
    return min(MOST, max(FEWEST, ALL_ROWS // n))


def _shuffled(
    data: Floats, statistic: Statistic, rng: np.random.Generator, how: str, studentize: bool = False
) -> Steps[Test]:
    total, step = _arrangements(len(data)), max(10, STEP_ROWS // len(data))
    nulls = []
    for done in range(0, total, step):
        test = permutation_test(data, statistic, min(step, total - done), rng, studentize=studentize)
        if test.exact:
            return Test((test.p_value,), f"{how}, {EVERY_WAY}")
        nulls.append(test.null)
        yield done / total
    return Test((replace(test, null=np.concatenate(nulls)).p_value,), f"{how}, {total:,} times")


def _flipped(fit: LinearFit, clusters: Indices | None, rng: np.random.Generator) -> Steps[Test]:
    """If a term has no effect, each unit's score is as likely to have either sign, however uneven the noise."""
    scores, full_size = fit.scores()
    yield 0.0
    observed = np.abs(scores.sum(axis=1)) * (1 - 1e-9)
    if clusters is not None:
        full_size = np.array([np.bincount(clusters, each) for each in full_size])
    units = full_size.shape[1]
    total, step = _arrangements(full_size.size), max(1, STEP_ROWS // full_size.size)
    as_extreme = np.ones(len(scores))  # The real data count as one arrangement.
    for done in range(0, total, step):
        signs = 1.0 - 2.0 * (rng.random((min(step, total - done), 1, units)) < 0.5)
        as_extreme += (np.abs(np.vecdot(signs, full_size)) >= observed).sum(axis=0)
        yield done / total
    unit = "row" if clusters is None else "group"
    how = f"giving each {unit}'s residuals a random sign, {total:,} times"
    return Test(tuple((as_extreme / (total + 1)).tolist()), how)
