"""The parametric bootstrap: new samples from a model fitted to the data."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ...arrays import Floats, Indices, finite
from ...errors import InputError
from ..statistics.statistic import Statistic
from .scheme import Resampler

Simulate = Callable[[np.random.Generator, tuple[int, int]], ArrayLike]


@dataclass(frozen=True)
class Parametric:
    """Draw from a fitted model: `simulate(rng, (sets, n))` returns sets × n (× columns).

    `truth` is the statistic's value in that model, if it is not the estimate. The replicates are then
    moved by the difference, so that they miss the estimate as the model's samples miss its truth.
    """

    simulate: Simulate
    truth: float | None = None

    def resampler(self, data: Floats, statistic: Statistic, estimate: float) -> Resampler:
        shift = 0 if self.truth is None else estimate - finite([self.truth], "truth")[0]
        return Simulator("parametric resampling", data, statistic, self.simulate, shift)


class Simulator(Resampler):
    """Draws are whole simulated samples."""

    def __init__(
        self, name: str, data: Floats, statistic: Statistic, simulate: Simulate, shift: float
    ) -> None:
        super().__init__(data, statistic)
        self.name, self.simulate, self.shift = name, simulate, shift

    def cost(self, studentize: bool) -> int:
        return max(super().cost(studentize), self.data.size)

    def draw(self, rng: np.random.Generator, count: int) -> Floats:
        samples = finite(self.simulate(rng, (count, len(self.data))), "The simulated samples")
        if samples.shape != (wanted := (count, *self.data.shape)):
            raise InputError(f"simulate must return an array of shape {wanted}, not {samples.shape}.")
        return samples

    def replicates(self, draws: Floats) -> Floats:
        return self.statistic.of(draws) + self.shift

    def rows(self, draw: Floats) -> Indices:
        raise InputError(f"In {self.name}, a resample is made of new values, not of the sample's rows.")

    def errors(self, draws: Floats) -> Floats:
        """Laid end to end, the samples are one table, of which each is a resample."""
        table = draws.reshape(-1, *self.data.shape[1:])
        errors = self.statistic.errors_on_resamples(table)
        return errors(np.arange(len(table)).reshape(len(draws), -1)) if errors else super().errors(draws)

    def own_error(self) -> float:
        return float(self.errors(self.data[None])[0])
