"""Resampling that respects groups: within each stratum, or whole clusters at a time."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from ...arrays import Floats, Indices
from ...errors import InputError
from ..jackknife import acceleration, left_out
from ..statistics.difference import Difference
from ..statistics.statistic import OnResamples, Statistic
from .rows import RowResampler
from .scheme import CALL_COST, Resampler


@dataclass(frozen=True, eq=False)
class Strata:
    """Resample rows within each stratum, so that every resample keeps the strata's sizes."""

    labels: ArrayLike

    def resampler(self, data: Floats, statistic: Statistic, estimate: float) -> Resampler:
        return StrataResampler(data, statistic, _codes(self.labels, data, "strata"))


@dataclass(frozen=True, eq=False)
class Clusters:
    """Resample whole clusters, such as all the rows of one patient, within `strata` if there are any."""

    labels: ArrayLike
    strata: ArrayLike | None = None

    def resampler(self, data: Floats, statistic: Statistic, estimate: float) -> Resampler:
        clusters = _codes(self.labels, data, "clusters")
        if self.strata is not None:
            strata = _of_clusters(_codes(self.strata, data, "strata"), clusters)
            if strata is None:
                raise InputError("Each cluster must lie within one stratum, but some lie in several.")
        else:
            # Two groups keep their sizes, unless clusters span both, as a patient before and after does.
            groups = data[:, 1] if isinstance(statistic, Difference) else np.zeros(len(data))
            strata = _of_clusters(groups.astype(np.intp), clusters)
        strata = np.zeros(clusters.max() + 1, np.intp) if strata is None else strata
        return ClusterResampler(data, statistic, strata, clusters)


class StrataResampler(RowResampler):
    """Draws are places in `order`, the units sorted by stratum. Each place draws from its own stratum."""

    unit = "row"

    def __init__(self, data: Floats, statistic: Statistic, strata: Indices) -> None:
        super().__init__(data, statistic)
        self.strata, self.order = strata, np.argsort(strata, kind="stable")
        self.sizes = np.bincount(strata)
        self.starts = self.sizes.cumsum() - self.sizes
        self.units: Indices = np.arange(len(data))
        if self.sizes.min() < 2:
            where = " in each group" if len(self.sizes) > 1 else ""
            raise InputError(f"Resampling needs at least 2 {self.unit}s{where}, but found only 1.")

    def draw(self, rng: np.random.Generator, count: int) -> Indices:
        if len(self.order) < CALL_COST * len(self.sizes):
            lows, highs = np.repeat([self.starts, self.starts + self.sizes], self.sizes, axis=1)
            return rng.integers(lows, highs, (count, len(lows)), np.intp)
        # The same numbers in the same order, and quicker when strata are large.
        strata = list(zip(self.starts, self.sizes, strict=True)) * count
        return np.concatenate([rng.integers(a, a + n, n, np.intp) for a, n in strata]).reshape(count, -1)

    def replicates(self, draws: Indices) -> Floats:
        return self.on_resamples(self.rows(draws))

    def rows(self, draw: Indices) -> Indices:
        return self.order.take(draw, mode="clip")

    @cached_property
    def quick_errors(self) -> OnResamples | None:
        """Formulas assume independent rows. Only a difference's allows for strata: its own two groups."""
        if self.unit != "row" or not isinstance(self.statistic, Difference) or len(self.sizes) != 2:
            return None
        if _of_clusters(self.data[:, 1].astype(np.intp), self.strata) is None:
            return None
        return self.statistic.errors_on_resamples(self.data[self.order])

    @cached_property
    def acceleration(self) -> float:
        values = left_out(self.data, self.statistic, self.units, self.unit)
        return acceleration(np.split(values[self.order], self.starts[1:]))


class ClusterResampler(StrataResampler):
    unit = "cluster"

    def __init__(self, data: Floats, statistic: Statistic, strata: Indices, clusters: Indices) -> None:
        super().__init__(data, statistic, strata)
        self.units, self.members = clusters, np.argsort(clusters, kind="stable")
        self.lengths = np.bincount(clusters)
        self.firsts = self.lengths.cumsum() - self.lengths

    def cost(self, studentize: bool) -> int:
        return super().cost(studentize) * (1 + CALL_COST // len(self.data))

    def replicates(self, draws: Indices) -> Floats:
        return np.concatenate([self.on_resamples(self.rows(places)[None]) for places in draws])

    def rows(self, draw: Indices) -> Indices:
        """The rows of the drawn clusters, one cluster after another."""
        clusters = self.order[draw]
        lengths = self.lengths[clusters]
        shifts = np.repeat(self.firsts[clusters] - (lengths.cumsum() - lengths), lengths)
        return np.asarray(self.members.take(shifts + np.arange(len(shifts)), mode="clip"))


def _codes(labels: ArrayLike, data: Floats, name: str) -> Indices:
    """Number the distinct labels from 0, in sorted order."""
    values = np.asarray(labels)
    if values.shape != (len(data),):
        raise InputError(f"The {name} need one label for each of the {len(data)} rows, not {values.size}.")
    if len(missing := np.flatnonzero((values != values) | (values == np.array(None)))):
        raise InputError(f"The {name} have a missing label in row {missing[0] + 1}.")
    values = values.astype(str) if values.dtype == object else values
    order = np.argsort(values, kind="stable")
    codes = np.zeros(len(values), np.intp)
    codes[order[1:]] = (values[order[1:]] != values[order[:-1]]).cumsum()
    return codes


def _of_clusters(strata: Indices, clusters: Indices) -> Indices | None:
    """Each cluster's stratum, or None if a cluster has rows in several."""
    found = np.empty(clusters.max() + 1, np.intp)
    found[clusters] = strata
    return found if (found[clusters] == strata).all() else None
