"""What a statistic's shortcuts offer, and the sums that they share."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...arrays import Floats, Indices
from ...resampling.statistics.statistic import Statistic

# Maps resamples × row numbers to one number for each resample.
OnResamples = Callable[[Indices], Floats]

# A call in Python costs about as much as drawing this many rows.
CALL_COST = 500
# Work on this many numbers reuses freed memory. Larger arrays need new pages, which cost more than the work.
PIECE = 16_000


class Shortcuts:
    """One statistic on many samples at once. Subclasses do in a few array operations what this loops over."""

    def __init__(self, statistic: Statistic) -> None:
        self.statistic = statistic

    def on_samples(self, samples: Floats) -> Floats:
        """The statistic of each of sets × rows (× columns)."""
        return np.array([self.statistic(sample) for sample in samples])

    def on_resamples(self, data: Floats) -> OnResamples:
        return lambda rows: self.on_samples(gather(data, rows))

    def on_two_parts(self, data: Floats, first: int) -> OnResamples:
        """2 × resamples: the statistic of each one's `first` rows, and of its others."""
        measure = self.on_resamples(data)
        return lambda rows: np.hstack(
            [[measure(some[:, :first]), measure(some[:, first:])] for some in pieces(rows)]
        )

    def errors_on_resamples(self, data: Floats) -> OnResamples:
        """Each resample's `standard_error`, for a statistic that has one."""
        return lambda rows: np.array([self.statistic.standard_error(sample) for sample in gather(data, rows)])

    def leaving_out(self, data: Floats, units: Indices, count: int) -> Floats:
        """The statistic without each of `count` units, in one pass or a sort. Only subclasses can."""
        raise NotImplementedError


def gather(data: Floats, rows: Indices) -> Floats:
    """`data[rows]`. The rows are in range, so "wrap" changes nothing, and it is the quickest check."""
    return data.take(rows, axis=0, mode="wrap")


def pieces(resamples: NDArray[Any], size: int = PIECE) -> list[NDArray[Any]]:
    """Views of a few resamples at a time."""
    step = max(1, size // resamples.shape[1])
    return [resamples[start : start + step] for start in range(0, len(resamples), step)]


def ratio(top: Floats, bottom: Floats) -> Floats:
    """top / bottom, and undefined where bottom is not above 0."""
    return top / np.where(bottom > 0, bottom, np.nan)


def middle(data: Floats) -> Floats:
    """A central value of each column that no outlier can move, to measure the others from."""
    return np.asarray(np.partition(data, len(data) // 2, axis=0)[len(data) // 2])


def sums_without(terms: Floats, units: Indices, count: int) -> Floats:
    """For each unit, the terms before plus those after. Taking an outlier off the total would lose them."""
    own, sums = np.bincount(units, terms, count), np.zeros(count)
    sums[1:] = own[:-1].cumsum()
    sums[:-1] += own[:0:-1].cumsum()[::-1]
    return sums
