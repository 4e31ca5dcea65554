"""What every statistic offers. Only `of` is needed: the rest follows from it, slowly."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...arrays import Floats, Indices
from ...errors import InputError

# Maps resamples × row numbers to one number for each resample.
OnResamples = Callable[[Indices], Floats]


class Statistic:
    """A number computed from a sample. NaN stands for undefined, and never reaches a result."""

    name = "statistic"
    columns = 1
    undefined_when = "it does not give a finite number"
    # Its error shrinks as n to the power of minus this.
    rate = 0.5

    def of(self, samples: Floats) -> Floats:
        """The definition, for each of sets × rows (× columns)."""
        raise NotImplementedError

    def checked(self, data: Floats) -> Floats:
        """Return `data` as values or as rows × columns, refusing what this statistic cannot take."""
        table = data.reshape(len(data), -1)
        if table.shape[1] != self.columns:
            needs = "one column" if self.columns == 1 else f"{self.columns} columns"
            raise InputError(f"The {self.name} needs {needs}, but the data have {table.shape[1]}.")
        for column in table.T:
            # Fourth powers must neither overflow nor vanish.
            if (size := np.abs(column).max()) and not 1e-50 <= size <= 1e50:
                raise InputError(f"Values of size {size:.0e} are outside 1e-50 to 1e50: change their units.")
        return table[:, 0] if self.columns == 1 else table

    def on_resamples(self, data: Floats) -> OnResamples:
        return lambda rows: self.of(gather(data, rows))

    def errors_on_resamples(self, data: Floats) -> OnResamples | None:
        """Each resample's own standard error, or None if only a plain inner bootstrap can give it."""
        return None

    def leaving_out(self, data: Floats, units: Indices, count: int) -> Floats:
        """The statistic without each of `count` units in turn. Row i belongs to unit `units[i]`."""
        return np.array([self.of(data[units != unit][None])[0] for unit in range(count)])


@dataclass(frozen=True)
class Function(Statistic):
    """A user's function of the resampled rows."""

    function: Callable[[Floats], object]

    def of(self, samples: Floats) -> Floats:
        with np.errstate(all="ignore"):
            values = np.array([self._call(sample) for sample in samples])
        return np.where(np.isfinite(values), values, np.nan)

    def checked(self, data: Floats) -> Floats:
        return data

    def _call(self, sample: Floats) -> float:
        try:
            # A copy, because the function may sort or overwrite what it is given.
            value = np.asarray(self.function(sample.copy()))
        except (InputError, ZeroDivisionError, np.linalg.LinAlgError):
            return np.nan
        if value.size != 1 or value.dtype.kind not in "biuf":
            found = f"{value.size} values" if value.size != 1 else repr(value.item())
            raise InputError(f"The statistic must return one number, but it returned {found}.")
        return float(value.item())


def gather(data: Floats, rows: Indices) -> Floats:
    """`data[rows]`. The rows are in range, so "clip" changes nothing and skips a slow check."""
    return data.take(rows, axis=0, mode="clip")


def deviations(samples: Floats) -> Floats:
    """Distances from the mean of the last axis. Taking off one value first makes equal values exactly 0."""
    shifted = samples - samples[..., :1]
    shifted -= shifted.sum(-1, keepdims=True) / samples.shape[-1]
    return shifted


def spread(samples: Floats) -> Floats:
    """The standard deviation along the last axis, dividing by n − 1."""
    distances = deviations(samples)
    return np.asarray(np.sqrt(np.vecdot(distances, distances) / (samples.shape[-1] - 1)))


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
