"""What every scheme offers."""

from functools import cached_property
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from ...arrays import Floats, Indices
from ...errors import InputError
from ..statistics.statistic import Function, Statistic

# One resample in each row: its row numbers, its clusters or its simulated values, as the scheme likes.
Draws = NDArray[Any]

# Calling a user's function costs about as much as drawing this many rows.
CALL_COST = 500


class Resampler:
    """A scheme at work on one sample."""

    name: str

    def __init__(self, data: Floats, statistic: Statistic) -> None:
        self.data, self.statistic = data, statistic

    def draw(self, rng: np.random.Generator, count: int) -> Draws:
        raise NotImplementedError

    def replicates(self, draws: Draws) -> Floats:
        raise NotImplementedError

    def rows(self, draw: Draws) -> Indices:
        """The row numbers of one resample."""
        return draw

    def cost(self, studentize: bool) -> int:
        """The work and memory that one resample takes, in rows."""
        if isinstance(self.statistic, Function):
            return self.data.size + CALL_COST
        return len(self.data)

    def errors(self, draws: Draws) -> Floats:
        """Each resample's own standard error."""
        raise InputError(f"A studentized interval is not defined for {self.name} of this statistic.")

    def own_error(self) -> float | None:
        """The sample's standard error, found as `errors` finds them; None if the bootstrap's SE serves."""
        return None

    @cached_property
    def acceleration(self) -> float:
        raise InputError(f"BCa is not defined for {self.name}: its jackknife assumes resampled rows.")


class Scheme(Protocol):
    def resampler(self, data: Floats, statistic: Statistic, estimate: float) -> Resampler: ...
