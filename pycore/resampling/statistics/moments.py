"""Statistics made of sums of squares and products: SD, correlation, slope and the portfolio weight.

Their standard errors are by the delta method: a row's influence is how far it moves the statistic, to first
order, and the SE is the root of the influences' summed squares.
"""

import math

import numpy as np

from ...arrays import Floats
from .deviations import deviations, sd
from .statistic import Statistic


class StandardDeviation(Statistic):
    """√(Σ(x − x̄)² / (n − 1)).

    >>> StandardDeviation()(np.array([1.0, 3.0, 5.0]))
    2.0
    """

    name = "SD"
    limits = (0.0, math.inf)
    undefined_when = "there is only one row"

    def __call__(self, values: Floats) -> float:
        return float(sd(values)) if len(values) > 1 else math.nan

    def standard_error(self, values: Floats) -> float:
        squares = deviations(values) ** 2
        return _delta_method_se(self(values) / 2 * (squares - squares.mean()) / (squares.sum() or 1))


class Correlation(Statistic):
    """Σ(x − x̄)(y − ȳ) / √(Σ(x − x̄)² Σ(y − ȳ)²), for two columns x and y.

    >>> Correlation()(np.array([[1.0, 1.0], [2.0, 3.0], [3.0, 2.0]]))
    0.5
    """

    name = "correlation"
    limits = (-1.0, 1.0)
    columns = 2
    undefined_when = "a column holds only one value"

    def __call__(self, rows: Floats) -> float:
        x, y = map(deviations, rows.T)
        scale = math.sqrt((x * x).sum() * (y * y).sum())
        # Rounding can take the ratio just past ±1.
        return min(max(float((x * y).sum()) / scale, -1.0), 1.0) if scale else math.nan

    def standard_error(self, rows: Floats) -> float:
        if math.isnan(r := self(rows)):
            return math.nan
        x, y = (column / math.sqrt((column * column).sum()) for column in map(deviations, rows.T))
        return _delta_method_se(x * y - r / 2 * (x * x + y * y))


class Slope(Statistic):
    """Σ(x − x̄)(y − ȳ) / Σ(x − x̄)²: the least-squares slope of the second column, y, on the first.

    >>> Slope()(np.array([[0.0, 1.0], [1.0, 3.0], [2.0, 5.0]]))
    2.0
    """

    name = "slope"
    columns = 2
    undefined_when = "the first column holds only one value"

    def __call__(self, rows: Floats) -> float:
        x, y = map(deviations, rows.T)
        squares = (x * x).sum()
        return float((x * y).sum() / squares) if squares else math.nan

    def standard_error(self, rows: Floats) -> float:
        """Also called the sandwich SE."""
        if math.isnan(slope := self(rows)):
            return math.nan
        x, y = map(deviations, rows.T)
        return _delta_method_se(x * (y - slope * x) / (x * x).sum())


class Alpha(Statistic):
    """The share in X that makes a portfolio of X and Y least risky.

    (σ²_Y − σ_XY) / (σ²_X + σ²_Y − 2σ_XY) = cov(Y − X, Y) / var(Y − X): the slope of Y on Y − X.

    >>> Alpha()(np.array([[1.0, 2.0], [1.0, -2.0], [-1.0, 2.0], [-1.0, -2.0]]))
    0.8
    """

    name = "portfolio weight α"
    columns = 2
    undefined_when = "the two columns differ by a constant"

    def __call__(self, rows: Floats) -> float:
        line = gaps_and_y(rows)
        # Y − X is rounded, so a constant difference can vary in its last digits.
        return Slope()(line) if np.ptp(line[:, 0]) > 4 * math.ulp(np.abs(rows).max()) else math.nan

    def standard_error(self, rows: Floats) -> float:
        return Slope().standard_error(gaps_and_y(rows))


def gaps_and_y(rows: Floats) -> Floats:
    """Rows of Y − X and Y, from rows of X and Y."""
    changed = rows.copy()
    changed[..., 0] = rows[..., 1] - rows[..., 0]
    return changed


def _delta_method_se(influences: Floats) -> float:
    return math.sqrt((influences * influences).sum())
