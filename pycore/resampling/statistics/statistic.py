"""What every statistic offers, and a user's function as one."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from ...arrays import Floats
from ...errors import InputError


class Statistic:
    """A number computed from a sample. NaN stands for undefined, and never reaches a result."""

    name = "statistic"
    columns = 1
    undefined_when = "it does not give a finite number"
    # Its error shrinks as n to the power of minus this.
    rate = 0.5
    # The least and the most that it can be.
    limits = (-math.inf, math.inf)

    def __call__(self, sample: Floats, /) -> float:
        raise NotImplementedError

    def standard_error(self, sample: Floats, /) -> float | None:
        """Its SE from this sample alone, or None if only a bootstrap can give that."""
        return None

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


class SeveralNumbers(InputError):
    """A function gave a list of numbers where one was expected. Only `bootstrap` can go on."""

    def __init__(self, count: int) -> None:
        super().__init__(f"The statistic must return one number, but it returned {count} values.")
        self.count = count


@dataclass(frozen=True)
class Function(Statistic):
    """A user's function of the resampled rows.

    >>> Function(np.ptp)(np.array([1.0, 2.0, 6.0]))
    5.0
    """

    function: Callable[[Floats], object]
    # Kept by the fast path, so that its components share one jackknife.
    jackknives: dict[bytes, Floats] = field(default_factory=dict, init=False, repr=False, compare=False)

    def __call__(self, sample: Floats) -> float:
        value = self._result(sample)
        if value.ndim == 1 and value.size > 1 and value.dtype.kind in "biuf":
            raise SeveralNumbers(value.size)
        if value.size != 1 or value.dtype.kind not in "biuf":
            found = f"{value.size} values" if value.size != 1 else repr(value.item())
            raise InputError(f"The statistic must return one number, but it returned {found}.")
        number = float(value.item())
        return number if math.isfinite(number) else math.nan

    def numbers(self, sample: Floats, count: int) -> Floats:
        """The result of a function that gives `count` numbers. A lone NaN stands for them all."""
        values = self._result(sample)
        if values.dtype.kind not in "biuf" or (
            values.shape != (count,) and (values.ndim or np.isfinite(values))
        ):
            raise InputError(
                f"The statistic must return {count} numbers every time, but once returned {values.tolist()!r:.60}."
            )
        return np.where(np.isfinite(values), values, np.full(count, np.nan))

    def checked(self, data: Floats) -> Floats:
        return data

    @np.errstate(all="ignore")
    def _result(self, sample: Floats) -> Floats:
        try:
            # A copy, because the function may sort or overwrite what it is given.
            return np.asarray(self.function(sample.copy()))
        except (InputError, ZeroDivisionError, np.linalg.LinAlgError):
            return np.array(math.nan)


class Component(Function):
    """One of the `count` numbers that a function gives.

    >>> Component(Function(lambda values: [values.min(), values.max()]), 1, count=2)(np.array([1.0, 6.0]))
    6.0
    """

    def __init__(self, whole: Function, place: int, count: int) -> None:
        super().__init__(whole.function)
        self.whole = whole
        self.place, self.count, self.name = place, count, f"statistic's number {place + 1} of {count}"

    def __call__(self, sample: Floats) -> float:
        return float(self.numbers(sample, self.count)[self.place])
