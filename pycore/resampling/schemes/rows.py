"""The ordinary bootstrap: n rows drawn from the n, with replacement."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...arrays import Floats, Indices, whole
from ..jackknife import acceleration, left_out
from ..row_numbers import row_numbers
from ..statistics.statistic import OnResamples, Statistic, spread
from .scheme import Resampler

INNER_RESAMPLES = 50


def resample_rows(n: int, resamples: int, rng: np.random.Generator) -> Indices:
    """The row numbers of each resample: the same as one `rng.integers(0, n, n)` after another."""
    return row_numbers(rng, whole(n, "n", 1), (whole(resamples, "The number of resamples", 0), n))


@dataclass(frozen=True)
class Rows:
    """Resample whole rows. This is the default."""

    def resampler(self, data: Floats, statistic: Statistic, estimate: float) -> Resampler:
        return RowResampler(data, statistic)


class RowResampler(Resampler):
    def __init__(self, data: Floats, statistic: Statistic) -> None:
        super().__init__(data, statistic)
        self.on_resamples = statistic.on_resamples(data)

    def draw(self, rng: np.random.Generator, count: int) -> Indices:
        return row_numbers(rng, len(self.data), (count, len(self.data)))

    def replicates(self, draws: Indices) -> Floats:
        return self.on_resamples(draws)

    @cached_property
    def quick_errors(self) -> OnResamples | None:
        return self.statistic.errors_on_resamples(self.data)

    def cost(self, studentize: bool) -> int:
        return super().cost(studentize) * (INNER_RESAMPLES if studentize and not self.quick_errors else 1)

    def errors(self, draws: Indices) -> Floats:
        if self.quick_errors:
            return self.quick_errors(draws)
        return np.array([self._inner_error(resample) for resample in draws])

    def own_error(self) -> float | None:
        return float(self.quick_errors(np.arange(len(self.data))[None])[0]) if self.quick_errors else None

    @cached_property
    def acceleration(self) -> float:
        return acceleration([left_out(self.data, self.statistic, np.arange(len(self.data)), "row")])

    @cached_property
    def _inner_rng(self) -> np.random.Generator:
        return np.random.default_rng([0, 30])

    def _inner_error(self, resample: Indices) -> float:
        """Bootstrap the resample itself, on a stream of its own."""
        parts = 1 if len(self.data) <= 10_000 else INNER_RESAMPLES
        draws = (self.draw(self._inner_rng, INNER_RESAMPLES // parts) for _ in range(parts))
        inner = np.concatenate([self.replicates(resample[places]) for places in draws])
        inner = inner[~np.isnan(inner)]
        return float(spread(inner)) if len(inner) > 1 else 0.0
