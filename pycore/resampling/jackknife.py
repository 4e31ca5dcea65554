"""The jackknife: the statistic with each row left out in turn."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Indices
from ..errors import InputError
from .statistics.named import Named, as_statistic, estimated
from .statistics.statistic import Statistic, deviations, spread


@dataclass(frozen=True, eq=False)
class Jackknife:
    estimate: float
    values: Floats

    @property
    def se(self) -> float:
        n = len(self.values)
        return float(spread(self.values)) * (n - 1) / math.sqrt(n)

    @property
    def bias(self) -> float:
        return (len(self.values) - 1) * float((self.values - self.estimate).mean())


def jackknife(data: ArrayLike, statistic: Named) -> Jackknife:
    """Leave out each row in turn. A named statistic costs one pass or a sort; a function, n calls."""
    statistic = as_statistic(statistic)
    rows, estimate = estimated(data, statistic)
    return Jackknife(estimate, left_out(rows, statistic, np.arange(len(rows)), "row"))


def left_out(data: Floats, statistic: Statistic, units: Indices, unit: str) -> Floats:
    """The statistic without each unit: a row, or a cluster of rows."""
    values = statistic.leaving_out(data, units, int(units.max()) + 1)
    if np.isnan(values).any():
        row = np.isnan(values)[units].argmax() + 1
        where = f"row {row}" if unit == "row" else f"the {unit} of row {row}"
        raise InputError(f"The jackknife fails: without {where}, the {statistic.name} is undefined.")
    return values


def acceleration(strata: list[Floats]) -> float:
    """BCa's a, from each stratum's jackknife values (Efron and Tibshirani 1993, eqs. 14.15 and 15.36)."""
    pulls = np.concatenate([(1 / len(values) - 1) * deviations(values) for values in strata])
    largest = np.abs(pulls).max()
    if largest <= 4 * math.ulp(max(np.abs(values).max() for values in strata)):
        raise InputError("BCa is undefined here, because all the jackknife values are equal.")
    pulls /= largest
    squares = pulls * pulls
    return float(squares @ pulls / (6 * squares.sum() ** 1.5))
