"""Which interval suits a statistic and a scheme. The measured coverage is in docs/library/estimate.md."""

import math
from typing import NamedTuple

import numpy as np

from ..errors import InputError
from .direct import counts_ones, independent_rows, inner
from .intervals import Interval
from .schemes.blocks import BlockResampler
from .schemes.m_out_of_n import MOutOfNResampler
from .schemes.rows import RowResampler
from .schemes.scheme import Resampler
from .schemes.simulator import Simulator
from .statistics.difference import Difference, two_groups
from .statistics.means import Mean, Proportion
from .statistics.moments import Slope, StandardDeviation
from .statistics.quantiles import Quantile
from .statistics.statistic import Function, Statistic

# With fewer rows, a mean's studentized interval is over a tenth wider than the t interval on normal data.
FEWEST_TO_STUDENTIZE = 10
# With fewer units, the expanded interval would have to reach past the most extreme replicates.
FEWEST_TO_EXPAND = 8
# With more rows, a jackknife or an inner bootstrap of each resample adds little but time.
MANY_ROWS = 2000

# Functions that are known to behave like one of our statistics.
ALIKE: list[tuple[object, Statistic]] = [
    (np.mean, Mean()),
    (np.std, StandardDeviation()),
    *((function, Quantile(1)) for function in (max, np.max)),
    *((function, Quantile(0)) for function in (min, np.min)),
]

REASONS = {
    "studentized": "It allows for skew, and for the standard error being an estimate too.",
    "expanded": "It is the percentile interval, made wider to allow for the size of the sample.",
    "student": "The sample is too small for its resamples to show the shape of the distribution.",
    "wilson": "It stays right for a proportion near 0 or 1, where bootstrap intervals are too narrow.",
    "effective-wilson": "It stays right for a proportion near 0 or 1, and allows for rows that are alike.",
    "newcombe": "It joins the two groups' Wilson intervals, so it stays right for proportions near 0 or 1.",
    "order": "It takes two of the sorted values, and is right for a population of any shape.",
    "basic": "It allows for resamples that fall mostly on one side of the estimate.",
    "percentile": "No more accurate method is defined for this way of resampling.",
}
TOO_MANY_TIES = "So many values are equal that the studentized interval cannot be found."


class Recommended(NamedTuple):
    method: str
    interval: Interval
    reason: str


def methods_to_try(resampler: Resampler, tail: float) -> list[tuple[str, str]]:
    """Methods and their reasons, best first. The first that is defined for the resamples is the one to use."""
    if why := why_no_interval(resampler, tail):
        raise InputError(why)
    best = best_method(resampler)
    return [(best, REASONS[best]), ("student", TOO_MANY_TIES), ("percentile", REASONS["percentile"])]


def best_method(resampler: Resampler) -> str:
    statistic, measure = resampler.statistic, _measure(resampler.statistic)
    if isinstance(resampler, MOutOfNResampler):
        return "basic"
    if isinstance(resampler, Simulator):
        has_formula = isinstance(inner(statistic), Mean | StandardDeviation | Slope)
        return "studentized" if has_formula else "basic" if measure.rate == 1 else "percentile"
    if not isinstance(resampler, RowResampler | BlockResampler):
        return "percentile"
    independent, (size, _) = independent_rows(resampler), resampler.size_and_df()
    if counts_ones(resampler) and not isinstance(statistic, Difference):
        return "wilson" if independent and isinstance(statistic, Proportion) else "effective-wilson"
    if isinstance(resampler, BlockResampler):
        return (
            "studentized" if isinstance(statistic, Mean) or len(resampler.data) <= MANY_ROWS else "expanded"
        )
    if independent and counts_ones(resampler):
        return "newcombe"
    if independent and isinstance(statistic, Quantile) and statistic.q != 0.5:
        return "order"
    if independent and isinstance(measure, Mean):
        return "studentized" if size >= FEWEST_TO_STUDENTIZE else "student"
    if isinstance(measure, StandardDeviation) and (resampler.formula_se or len(resampler.data) <= MANY_ROWS):
        return "studentized"
    return "expanded" if size >= FEWEST_TO_EXPAND or isinstance(statistic, Quantile) else "student"


def why_no_interval(resampler: Resampler, tail: float) -> str:
    """Resampled rows never pass the sample's extremes, so they cannot bound a truth that may well lie beyond."""
    measure = _measure(resampler.statistic)
    if not isinstance(measure, Quantile) or not isinstance(resampler, RowResampler | BlockResampler):
        return ""
    if measure.q in (0, 1):
        side, extreme, q = ("above", "largest", 0.9) if measure.q else ("below", "smallest", 0.1)
        return (
            f"A {measure.name} has no sound bootstrap interval: no resample has a value {side} the sample's "
            f"{extreme}, but the population almost certainly has. Estimate a quantile instead, such as the "
            f"{q} quantile, or report this as the {extreme} value seen."
        )
    n, where = len(resampler.data), ""
    if isinstance(resampler.statistic, Difference):
        if measure.q == 0.5:
            return ""
        n, where = min(map(len, two_groups(resampler.data))), " in each group"
    needed = math.ceil(math.log(tail) / math.log(max(measure.q, 1 - measure.q)))
    if n >= needed:
        return ""
    instead = "estimate the mean" if measure.q == 0.5 else "estimate a quantile nearer the middle"
    return (
        f"A {100 * (1 - 2 * tail):g}% interval for the {measure.name} needs at least {needed:,} rows{where}, "
        f"not {n:,}: its true value may well lie beyond all of them. Collect more rows, or {instead}."
    )


def _measure(statistic: Statistic) -> Statistic:
    measure = inner(statistic)
    if isinstance(measure, Function):
        return next((ours for function, ours in ALIKE if function is measure.function), measure)
    return measure
