"""Each scheme's draws, replicates and standard errors, for a batch of resamples at once."""

from collections.abc import Callable
from functools import cached_property
from itertools import product
from typing import Any, Generic, TypeVar

import numpy as np

from ...arrays import Floats, Indices
from ...resampling.schemes.blocks import BlockResampler
from ...resampling.schemes.groups import ClusterResampler, StrataResampler
from ...resampling.schemes.m_out_of_n import MOutOfNResampler
from ...resampling.schemes.parametric import ParametricResampler
from ...resampling.schemes.residuals import ResidualResampler
from ...resampling.schemes.rows import INNER_RESAMPLES, RowResampler, inner_se, resample_rows
from ...resampling.schemes.scheme import Draw, Resampler
from ...resampling.statistics.deviations import deviations
from ...streams import Stream, stream
from .difference import DifferenceShortcuts
from .means import MeanShortcuts
from .moments import SlopeShortcuts
from .ranges import Ranges
from .run_means import BlockMeans, cluster_means
from .shortcut import CALL_COST, OnResamples, Shortcuts, gather
from .shortcuts import shortcuts_for

R = TypeVar("R", bound=Resampler)

# Rows drawn at a time: few enough to stay in the processor's cache.
BATCH_ROWS = 65_536
# From this many rows in a stratum, a call for each is as quick as a range for each place.
LARGE_STRATUM = 5000


class Draws(Generic[R]):
    """`draws` hold one resample's draw in each row. Subclasses do at once what this class loops over."""

    def __init__(self, resampler: R) -> None:
        self.resampler, self.data = resampler, resampler.data
        self.shortcuts = shortcuts_for(resampler.statistic)

    def draw(self, rng: np.random.Generator, count: int) -> Draw:
        draws = np.empty(count, object)  # They may differ in length.
        for place in range(count):
            draws[place] = self.resampler.draw(rng)
        return draws

    def replicates(self, draws: Draw) -> Floats:
        return np.array([self.resampler.statistic(self.resampler.sample(draw)) for draw in draws])

    def standard_errors(self, draws: Draw) -> Floats:
        return np.array([self.resampler.standard_error(draw, self.inner_rng) for draw in draws])

    def batch_size(self, studentize: bool) -> int:
        inner = INNER_RESAMPLES if studentize and self.resampler.formula_se is None else 1
        return max(1, BATCH_ROWS // (self.cost() * inner))

    def cost(self) -> int:
        """The work and memory that one resample takes, in rows."""
        one_by_one = type(self) is Draws or type(self.shortcuts) is Shortcuts
        return self.data.size + CALL_COST if one_by_one else len(self.data)

    @cached_property
    def inner_rng(self) -> np.random.Generator:
        return stream(0, Stream.INNER_RESAMPLES)

    @cached_property
    def on_resamples(self) -> OnResamples:
        return self.shortcuts.on_resamples(self.data)


class RowDraws(Draws[R]):
    def draw(self, rng: np.random.Generator, count: int) -> Indices:
        return rng.integers(0, len(self.data), (count, len(self.data)), np.intp)

    def rows(self, draws: Indices) -> Indices:
        return draws

    def replicates(self, draws: Indices) -> Floats:
        return self.on_resamples(self.rows(draws))

    def standard_errors(self, draws: Indices) -> Floats:
        if self.resampler.formula_se is None:
            return np.array([self._inner_se(draw) for draw in draws])
        return self._formula(self.rows(draws))

    @cached_property
    def _formula(self) -> OnResamples:
        return self.shortcuts.errors_on_resamples(self.data)

    def _inner_se(self, draw: Indices) -> float:
        batches = 1 if len(self.data) <= 10_000 else INNER_RESAMPLES
        inner = (self.draw(self.inner_rng, INNER_RESAMPLES // batches) for _ in range(batches))
        return inner_se(np.concatenate([self.replicates(draw[places]) for places in inner]))


class StrataDraws(RowDraws[StrataResampler]):
    def draw(self, rng: np.random.Generator, count: int) -> Indices:
        starts, sizes = self.resampler.starts, self.resampler.sizes
        if len(sizes) == 1:
            return resample_rows(int(sizes[0]), count, rng)
        if len(self.resampler.order) < LARGE_STRATUM * len(sizes):
            draws = self._ranges.draw(rng, count)
            draws += self._firsts
            return draws
        draws = np.empty((count, len(self.resampler.order)), np.intp)
        for draw, (a, n) in product(draws, zip(starts.tolist(), sizes.tolist(), strict=True)):
            draw[a : a + n] = rng.integers(a, a + n, n, np.intp)
        return draws

    def batch_size(self, studentize: bool) -> int:
        """Even if possible, since random words are quickest in pairs."""
        return super().batch_size(studentize) // 2 * 2 or 1

    def rows(self, draws: Indices) -> Indices:
        return self.resampler.order.take(draws, mode="clip")

    def replicates(self, draws: Indices) -> Floats:
        return self._on_places(draws)

    @cached_property
    def _firsts(self) -> Indices:
        return np.repeat(self.resampler.starts, self.resampler.sizes)

    @cached_property
    def _ranges(self) -> Ranges:
        return Ranges(np.repeat(self.resampler.sizes, self.resampler.sizes))

    @cached_property
    def _on_places(self) -> OnResamples:
        """With the data in the strata's order, a draw needs no turning into row numbers."""
        ordered = self.data[self.resampler.order]
        # For a difference whose two groups are the strata, every draw has each group in the same places.
        if isinstance(self.shortcuts, DifferenceShortcuts) and np.array_equal(
            self.resampler.strata, self.data[:, 1]
        ):
            return self.shortcuts.on_sorted(ordered[:, 0].copy(), int(self.resampler.sizes[0]))
        return self.shortcuts.on_resamples(ordered)


class ClusterDraws(StrataDraws):
    """Resamples differ in length, so each is computed alone. A mean needs only the clusters' sums."""

    def __init__(self, resampler: ClusterResampler) -> None:
        super().__init__(resampler)
        self.members, self.lengths = np.argsort(resampler.units, kind="stable"), np.bincount(resampler.units)
        self.firsts = self.lengths.cumsum() - self.lengths
        is_mean = type(self.shortcuts) is MeanShortcuts
        self.means = cluster_means(self.data, resampler.units, resampler.order) if is_mean else None

    def cost(self) -> int:
        return len(self.lengths) if self.means else super().cost() * (1 + CALL_COST // len(self.data))

    def replicates(self, draws: Indices) -> Floats:
        if self.means:
            return self.means(draws)
        return np.concatenate([self.on_resamples(self._rows_of(draw)[None]) for draw in draws])

    def _rows_of(self, draw: Indices) -> Indices:
        clusters = self.resampler.order[draw]
        lengths = self.lengths[clusters]
        shifts = np.repeat(self.firsts[clusters] - (lengths.cumsum() - lengths), lengths)
        return np.asarray(self.members.take(shifts + np.arange(len(shifts)), mode="clip"))


class BlockDraws(Draws[BlockResampler]):
    def __init__(self, resampler: BlockResampler) -> None:
        super().__init__(resampler)
        self.blocks = len(resampler.sizes)
        self.means = BlockMeans(self.data, resampler.sizes) if type(self.shortcuts) is MeanShortcuts else None

    def batch_size(self, studentize: bool) -> int:
        # A jackknife costs no more than an inner bootstrap.
        cost = self.blocks if self.means else self.cost() * (INNER_RESAMPLES if studentize else 1)
        return max(1, BATCH_ROWS // cost)

    def draw(self, rng: np.random.Generator, count: int) -> Indices:
        return rng.integers(0, len(self.data), (count, self.blocks), np.intp)

    def replicates(self, draws: Indices) -> Floats:
        return self.means.replicates(draws) if self.means else self.on_resamples(self.resampler.rows(draws))

    def standard_errors(self, draws: Indices) -> Floats:
        if self.means:
            return self.means.standard_errors(draws)
        if self.resampler.formula_se is not None:
            return super().standard_errors(draws)
        inner = (self.inner_rng.integers(0, self.blocks, (INNER_RESAMPLES, self.blocks)) for _ in draws)
        return np.array([inner_se(self.replicates(draw[next(inner)])) for draw in draws])


class MOutOfNDraws(Draws[MOutOfNResampler]):
    def draw(self, rng: np.random.Generator, count: int) -> Indices:
        return rng.integers(0, len(self.data), (count, self.resampler.m), np.intp)

    def replicates(self, draws: Indices) -> Floats:
        return self.on_resamples(draws)


class SimulatedDraws(Draws[R]):
    def cost(self) -> int:
        return max(super().cost(), self.data.size)

    def replicates(self, draws: Floats) -> Floats:
        return self.shortcuts.on_samples(draws)

    def standard_errors(self, draws: Floats) -> Floats:
        """Laid end to end, the samples are one table, of which each is a resample."""
        if self.resampler.formula_se is None:
            return super().standard_errors(draws)
        table = draws.reshape(-1, *self.data.shape[1:])
        return self.shortcuts.errors_on_resamples(table)(np.arange(len(table)).reshape(len(draws), -1))


class ParametricDraws(SimulatedDraws[ParametricResampler]):
    def draw(self, rng: np.random.Generator, count: int) -> Floats:
        return self.resampler.simulated(rng, count)


class ResidualDraws(SimulatedDraws[ResidualResampler]):
    def draw(self, rng: np.random.Generator, count: int) -> Floats:
        samples, n = np.tile(self.data, (count, 1, 1)), len(self.data)
        samples[..., -1] = self.resampler.fitted + gather(
            self.resampler.residuals, resample_rows(n, count, rng)
        )
        return samples

    def replicates(self, draws: Floats) -> Floats:
        """x is the same in every resample, so a slope is a weighted sum of y."""
        if type(self.shortcuts) is not SlopeShortcuts:
            return super().replicates(draws)
        return np.asarray((draws[..., 1] - draws[:, :1, 1]) @ self._slope_weights)

    @cached_property
    def _slope_weights(self) -> Floats:
        x = deviations(self.data[:, 0])
        return np.asarray(x / np.vecdot(x, x))


# By exact type, so that a subclass with a definition of its own never gets its parent's numbers.
DRAWS: dict[type[Resampler], Callable[[Any], Draws[Any]]] = {
    RowResampler: RowDraws,
    StrataResampler: StrataDraws,
    ClusterResampler: ClusterDraws,
    BlockResampler: BlockDraws,
    MOutOfNResampler: MOutOfNDraws,
    ParametricResampler: ParametricDraws,
    ResidualResampler: ResidualDraws,
}
