"""The circular block bootstrap, for rows in time order (Politis and Romano 1992)."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...arrays import Floats, Indices, whole
from ...errors import InputError
from ..jackknife import acceleration, leave_each_out
from ..statistics.deviations import deviations
from ..statistics.difference import Difference
from ..statistics.quantiles import Quantile
from ..statistics.statistic import Function, Statistic
from .rows import INNER_RESAMPLES, inner_se
from .scheme import Resampler

# A length that is chosen from the data leaves at least this many blocks.
FEWEST_BLOCKS = 6
# The sample's own standard error averages over this many ways to cut it into blocks.
CUTS = 4


@dataclass(frozen=True)
class Blocks:
    """Resample runs of `length` consecutive rows. A run that passes the last row carries on from the first.

    With no length, `block_length` chooses one. The default interval is studentized: percentiles are too narrow.

    >>> import pycore as pc
    >>> pc.bootstrap([3, 5, 8, 13, 21, 34, 55], "mean", rng=0, scheme=Blocks(3)).rows(0).tolist()
    [5, 6, 0, 4, 5, 6, 3]
    """

    length: int | None = None

    def resampler(self, data: Floats, statistic: Statistic, estimate: float) -> Resampler:
        length = block_length(data) if self.length is None else whole(self.length, "The block length", 1)
        if 2 * length > len(data):
            raise InputError(
                f"Resampling needs at least 2 whole blocks, so with {len(data)} rows the block length "
                f"must be at most {len(data) // 2}, not {length}."
            )
        return BlockResampler(data, statistic, estimate, length)


class BlockResampler(Resampler):
    """A draw is the first row of each block. Row i of a resample is in block `blocks[i]`."""

    def __init__(self, data: Floats, statistic: Statistic, estimate: float, length: int) -> None:
        super().__init__(data, statistic, estimate)
        self.length = length
        self.blocks, self.places = np.divmod(np.arange(len(data)), length)
        self.sizes = np.bincount(self.blocks)  # The last is cut short, so that a resample has n rows.

    def draw(self, rng: np.random.Generator) -> Indices:
        return rng.integers(0, len(self.data), len(self.sizes))

    def rows(self, draw: Indices) -> Indices:
        return np.asarray((draw[..., self.blocks] + self.places) % len(self.data))

    def standard_error(self, draw: Indices, inner_rng: np.random.Generator) -> float:
        """From the resample's own blocks, which are independent (Götze and Künsch 1996)."""
        if self.formula_se is None:
            inner_draws = draw[inner_rng.integers(0, len(draw), (INNER_RESAMPLES, len(draw)))]
            return inner_se(np.array([self.statistic(self.sample(inner)) for inner in inner_draws]))
        try:
            return math.sqrt(self._jackknife_variance(self.sample(draw)))
        except InputError:
            return 0.0  # The statistic rests on one block, so its t is infinite.

    def size_and_df(self) -> tuple[int, int]:
        return len(self.sizes), len(self.sizes) - 1

    @cached_property
    def formula_se(self) -> float | None:
        """A jackknife of blocks (Künsch 1989). The sample has none of its own, so cut it in several places."""
        statistic = self.statistic.statistic if isinstance(self.statistic, Difference) else self.statistic
        if isinstance(statistic, Quantile | Function):
            return None  # A jackknife suits only a statistic that is known to be smooth.
        shifts = range(0, self.length, math.ceil(self.length / CUTS))
        variances = [self._jackknife_variance(self.data, shift) for shift in shifts]
        return math.sqrt(sum(variances) / len(variances))

    @cached_property
    def acceleration(self) -> float:
        return acceleration([leave_each_out(self.data, self.statistic, self.blocks, "block")])

    def _jackknife_variance(self, sample: Floats, shift: int = 0) -> float:
        """Σ (1 − a block's share of the rows) × (the statistic without it − the statistic)²."""
        without = leave_each_out(sample, self.statistic, np.roll(self.blocks, shift), "block")
        return float((1 - self.sizes / len(sample)) @ (without - self.statistic(sample)) ** 2)


def block_length(data: Floats) -> int:
    """A length that suits a confidence interval, for the column whose rows stay alike for longest.

    (1.5 n × reach²)^⅓ is best for a standard error (Politis and White 2004). An interval suffers more from
    a standard error that is too small than from one that is noisy, so this is twice as long.

    >>> block_length(np.sin(np.arange(600) / 3) + np.random.default_rng(0).normal(size=600)) > 10
    True
    """
    n = len(data)
    reach = max(map(_reach, data.reshape(n, -1).T))
    return max(1, min(round(2 * (1.5 * n * reach**2) ** (1 / 3)), n // FEWEST_BLOCKS))


def _reach(values: Floats) -> float:
    """The mean lag, weighted by the size of its autocorrelation, until that falls within its own noise."""
    n, gaps = len(values), deviations(values)
    if not gaps.any():
        return 0.0
    gaps = gaps / np.abs(gaps).max()  # so that the products cannot overflow
    squares, lags, weights = float(gaps @ gaps), 0.0, 1.0
    for lag in range(1, min(n, 5 * math.isqrt(n))):
        size = abs(float(gaps[lag:] @ gaps[:-lag])) / squares
        if size < 1 / math.sqrt(n):
            break
        lags, weights = lags + 2 * lag * size, weights + 2 * size
    return lags / weights
