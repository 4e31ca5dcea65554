"""Intervals by formula: from the sample alone, or from it and the bootstrap's standard error."""

import math

from ..errors import InputError
from . import intervals
from .intervals import Interval
from .schemes.groups import StrataResampler
from .schemes.rows import RowResampler
from .schemes.scheme import Resampler
from .statistics.deviations import sd
from .statistics.difference import Difference, two_groups
from .statistics.means import Mean, Proportion
from .statistics.paired import Paired, changes
from .statistics.quantiles import Quantile
from .statistics.statistic import Statistic
from .student_t import t_quantile


def inner(statistic: Statistic) -> Statistic:
    """What is measured in each group of a difference, or on the changes within pairs."""
    return statistic.statistic if isinstance(statistic, Difference | Paired) else statistic


def independent_rows(resampler: Resampler) -> bool:
    """Whether single rows are drawn: from the whole sample, or within the two groups of a difference."""
    if type(resampler) is StrataResampler:
        return resampler.formula_se is not None
    return type(resampler) is RowResampler


def counts_ones(resampler: Resampler) -> bool:
    """Whether the statistic is a mean of zeros and ones, or a difference of two such means."""
    statistic = resampler.statistic
    values = resampler.data.reshape(len(resampler.data), -1)[:, 0]
    is_mean = isinstance(inner(statistic), Mean) and not isinstance(statistic, Paired)
    return is_mean and bool(((values == 0) | (values == 1)).all())


def wilson(resampler: Resampler, tail: float) -> Interval:
    if not isinstance(resampler.statistic, Proportion):
        raise InputError(f"Wilson's interval is only for a proportion, not the {resampler.statistic.name}.")
    _require_independent(resampler, "Wilson's")
    return intervals.wilson(resampler.estimate, len(resampler.data), tail)


def newcombe(resampler: Resampler, tail: float) -> Interval:
    if not (isinstance(resampler.statistic, Difference) and counts_ones(resampler)):
        raise InputError("Newcombe's interval is only for a difference of proportions.")
    _require_independent(resampler, "Newcombe's")
    first, second = ((float(group.mean()), len(group)) for group in two_groups(resampler.data))
    return intervals.newcombe(first, second, tail)


def order(resampler: Resampler, tail: float) -> Interval:
    statistic, values = resampler.statistic, resampler.data
    if isinstance(statistic, Paired):
        statistic, values = statistic.statistic, changes(values)
    if not isinstance(statistic, Quantile):
        raise InputError(f"The order-statistic interval is only for a quantile, not the {statistic.name}.")
    _require_independent(resampler, "The order-statistic")
    return intervals.order(values, statistic.q, tail)


def student(resampler: Resampler, se: float, tail: float) -> Interval:
    """For means of independent rows, the textbook's interval: Student's, or Welch's for two groups."""
    statistic, estimate = resampler.statistic, resampler.estimate
    size, df = resampler.size_and_df()
    if not (isinstance(inner(statistic), Mean) and independent_rows(resampler) and resampler.formula_se):
        # A bootstrap's variance divides by n, not by the degrees of freedom.
        return intervals.student(estimate, se * math.sqrt(size / df), df, tail)
    if not isinstance(statistic, Difference):
        return intervals.student(estimate, resampler.formula_se, df, tail)
    groups = two_groups(resampler.data)
    shares = [(float(sd(group)) / resampler.formula_se) ** 2 / len(group) for group in groups]
    welch = 1 / sum(share**2 / (len(group) - 1) for share, group in zip(shares, groups, strict=True))
    return intervals.student(estimate, resampler.formula_se, welch, tail)


def effective_wilson(resampler: Resampler, se: float, tail: float) -> Interval:
    """Wilson's interval, for as many independent rows as would give this SE (after Korn and Graubard 1998)."""
    if isinstance(resampler.statistic, Difference) or not counts_ones(resampler):
        raise InputError("The adjusted Wilson interval is only for a proportion.")
    share, n, (size, df) = resampler.estimate, len(resampler.data), resampler.size_and_df()
    if independent_rows(resampler):
        return intervals.wilson(share, n, tail)
    if share in (0, 1):  # Nothing shows how alike a unit's rows are, so each unit counts as one.
        return intervals.wilson(share, size, tail)
    effective = min(n, share * (1 - share) * df / (size * se**2)) if se else n
    return intervals.wilson(share, effective * (t_quantile(tail, math.inf) / t_quantile(tail, df)) ** 2, tail)


def _require_independent(resampler: Resampler, name: str) -> None:
    if not independent_rows(resampler):
        raise InputError(f"{name} interval assumes independent rows, so it cannot be used with this scheme.")


WITHOUT_RESAMPLES = {"wilson": wilson, "newcombe": newcombe, "order": order}
FROM_THE_SE = {"student": student, "effective-wilson": effective_wilson}
