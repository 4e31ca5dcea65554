"""The difference between two groups."""

import math

import numpy as np

from ...arrays import Floats
from ...errors import InputError
from .named import Named, as_statistic
from .statistic import Statistic


class Difference(Statistic):
    """A statistic in group 1 less the same in group 0. The columns are the values, then 0 or 1.

    >>> Difference("mean")(np.array([[1.0, 0], [3.0, 0], [6.0, 1], [8.0, 1]]))
    5.0
    """

    columns = 2
    undefined_when = "a group has too few rows"

    def __init__(self, statistic: Named = "mean") -> None:
        self.statistic = as_statistic(statistic)
        if self.statistic.columns != 1:
            raise InputError(f"A difference needs a statistic of one column, not the {self.statistic.name}.")
        self.name, self.rate = f"difference in the {self.statistic.name}", self.statistic.rate
        low, high = self.statistic.limits
        self.limits = (low - high, high - low)

    def checked(self, data: Floats) -> Floats:
        values, groups = super().checked(data).T
        self.statistic.checked(values)
        if len(others := np.flatnonzero((groups != 0) & (groups != 1))):
            row = others[0]
            raise InputError(f"The second column must be 0 or 1, but row {row + 1} holds {groups[row]:g}.")
        if (fewest := min(groups.sum(), len(groups) - groups.sum())) < 2:
            raise InputError(f"Each of the two groups needs at least 2 rows, but one has {fewest:.0f}.")
        return data

    def __call__(self, rows: Floats) -> float:
        first, second = two_groups(rows)
        return self.statistic(second) - self.statistic(first) if len(first) and len(second) else math.nan

    def standard_error(self, rows: Floats) -> float | None:
        """The groups are independent, so their squared standard errors add up."""
        groups = two_groups(rows)
        if not all(map(len, groups)):
            return math.nan
        first, second = map(self.statistic.standard_error, groups)
        return None if first is None or second is None else math.hypot(first, second)


def two_groups(rows: Floats) -> tuple[Floats, Floats]:
    """The values of group 0, and of group 1."""
    values, group = rows.T
    return values[group == 0], values[group == 1]
