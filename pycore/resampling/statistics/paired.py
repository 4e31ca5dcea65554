"""The change within pairs, such as one patient before and after."""

from ...arrays import Floats
from ...errors import InputError
from .named import Named, as_statistic
from .statistic import Statistic


class Paired(Statistic):
    """A statistic of the second column less the first. A row is a pair, so resampling keeps pairs together.

    >>> import numpy as np
    >>> Paired("mean")(np.array([[10.0, 11], [20.0, 23]]))
    2.0
    """

    columns = 2

    def __init__(self, statistic: Named = "mean") -> None:
        self.statistic = as_statistic(statistic)
        if self.statistic.columns != 1:
            raise InputError(f"Pairs need a statistic of one column, not the {self.statistic.name}.")
        self.name, self.rate = f"{self.statistic.name} of the changes", self.statistic.rate
        self.limits = self.statistic.limits

    def checked(self, data: Floats) -> Floats:
        self.statistic.checked(changes(super().checked(data)))
        return data

    def __call__(self, pairs: Floats) -> float:
        return self.statistic(changes(pairs))

    def standard_error(self, pairs: Floats) -> float | None:
        return self.statistic.standard_error(changes(pairs))


def changes(pairs: Floats) -> Floats:
    return pairs[..., 1] - pairs[..., 0]
