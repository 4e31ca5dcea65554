"""The mean, and a proportion: the mean of zeros and ones."""

import math

import numpy as np

from ...arrays import Floats
from ...errors import InputError
from .deviations import sd
from .statistic import Statistic


class Mean(Statistic):
    """The sum of the values, over their number.

    >>> Mean()(np.array([1.0, 2.0, 6.0]))
    3.0
    """

    name = "mean"

    def __call__(self, values: Floats) -> float:
        # Measured from one of the values, so that the mean of 0.1, 0.1, 0.1 is exactly 0.1.
        return float(values[0] + (values - values[0]).sum() / len(values))

    def standard_error(self, values: Floats) -> float:
        return float(sd(values)) / math.sqrt(len(values))


class Proportion(Mean):
    """The share of the values that are 1, where the others are 0.

    >>> Proportion()(np.array([1.0, 0.0, 0.0, 0.0]))
    0.25
    """

    name = "proportion"
    limits = (0.0, 1.0)

    def checked(self, data: Floats) -> Floats:
        values = super().checked(data)
        if len(others := np.flatnonzero((values != 0) & (values != 1))):
            row = others[0]
            raise InputError(f"A proportion needs zeros and ones, but row {row + 1} holds {values[row]:g}.")
        return values
