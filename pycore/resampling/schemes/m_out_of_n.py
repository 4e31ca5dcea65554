"""The m-out-of-n bootstrap: smaller resamples, for statistics on which the ordinary one fails."""

from dataclasses import dataclass

import numpy as np

from ...arrays import Floats, Indices, whole
from ...errors import InputError
from ..row_numbers import row_numbers
from ..statistics.statistic import Statistic
from .scheme import Resampler


@dataclass(frozen=True)
class MOutOfN:
    """Draw m rows, then shrink each replicate towards the estimate by (m/n)^rate, to suit n rows.

    The statistic's error must fall as n^−rate. By default that is 1 for an extreme, and otherwise 1/2.
    """

    m: int
    rate: float | None = None

    def resampler(self, data: Floats, statistic: Statistic, estimate: float) -> Resampler:
        if whole(self.m, "m", 2) > len(data):
            raise InputError(f"m is {self.m}, but there are only {len(data)} rows.")
        rate = statistic.rate if self.rate is None else self.rate
        if not 0 < rate < np.inf:
            raise InputError(f"The rate must be a number above 0, not {rate}.")
        return _Resampler(data, statistic, estimate, self.m, (self.m / len(data)) ** rate)


class _Resampler(Resampler):
    name = "m-out-of-n resampling"

    def __init__(self, data: Floats, statistic: Statistic, estimate: float, m: int, shrink: float) -> None:
        super().__init__(data, statistic)
        self.estimate, self.m, self.shrink = estimate, m, shrink
        self.on_resamples = statistic.on_resamples(data)

    def draw(self, rng: np.random.Generator, count: int) -> Indices:
        return row_numbers(rng, len(self.data), (count, self.m))

    def replicates(self, draws: Indices) -> Floats:
        return self.estimate + self.shrink * (self.on_resamples(draws) - self.estimate)
