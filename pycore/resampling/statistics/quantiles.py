"""Statistics that depend on order: any quantile, the median and the maximum."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ...arrays import Floats, Indices
from ...errors import InputError
from .statistic import OnResamples, Statistic, gather

INNER_RESAMPLES = 200


def quantiles(values: Floats, shares: Sequence[float]) -> list[float]:
    """`np.quantile`'s default: go share × (n − 1) places up the sorted values, interpolating."""
    last = len(values) - 1
    places = [divmod(share * last, 1) for share in shares]
    around = [min(int(place) + step, last) for place, _ in places for step in (0, 1)]
    found = np.partition(values, around)[around].tolist()
    return [a + part * (b - a) for (_, part), a, b in zip(places, found[::2], found[1::2], strict=True)]


class Quantile(Statistic):
    """The value with a share `q` of the sample below it, interpolated as `np.quantile` does."""

    def __init__(self, q: float) -> None:
        if not 0 <= q <= 1:
            raise InputError(f"A quantile's q must be between 0 and 1, not {q}.")
        self.q: float = float(q)
        self.name = {0: "minimum", 0.5: "median", 1: "maximum"}.get(q, f"{q:g} quantile")
        self.rate = 1 if q in (0, 1) else 0.5

    def of(self, samples: Floats) -> Floats:
        if self.q == 1:
            return np.asarray(samples.max(1))
        place, part = divmod(self.q * (samples.shape[1] - 1), 1)
        below, above = _neighbours(samples.copy(), int(place), part)
        return np.asarray(below + part * (above - below))

    def on_resamples(self, data: Floats) -> OnResamples:
        """Ranks are in the same order as values, and small whole numbers are quicker to select among."""
        ordered, ranks = _ranked(data)
        if self.q == 1 and len(data) <= 256:
            # Ranks fit in a byte, and `translate` looks bytes up three times as fast as numpy does in wasm.
            table = ranks.astype(np.uint8).tobytes().ljust(256)

            def maxima(rows: Indices) -> Floats:
                drawn = np.frombuffer(rows.astype(np.uint8).tobytes().translate(table), np.uint8)
                # Along short rows, `argmax` takes half the time of `max`.
                places = drawn.reshape(rows.shape).argmax(1) + np.arange(0, rows.size, rows.shape[1])
                return gather(ordered, drawn[places])

            return maxima

        def replicates(rows: Indices) -> Floats:
            place, part = divmod(self.q * (rows.shape[1] - 1), 1)
            below, above = ordered[_neighbours(ranks.take(rows, mode="clip"), int(place), part)]
            return np.asarray(below + part * (above - below))

        return replicates

    def errors_on_resamples(self, data: Floats) -> OnResamples:
        """An inner bootstrap. An inner resample's quantile is fixed by two places in the sorted resample."""
        ordered, ranks = _ranked(data)
        ranks = ranks.astype(np.min_scalar_type(len(data)))

        def errors(rows: Indices) -> Floats:
            place, part = divmod(self.q * (rows.shape[1] - 1), 1)
            *places, counts = _inner_places(rows.shape[1], int(place), part > 0)
            resamples = np.sort(ranks.take(rows, mode="clip"), kind="stable")
            # Places × resamples, so that each place is looked up once and then copied whole.
            first, last = places[0].min(), places[1].max()
            values = gather(ordered, resamples[:, first : last + 1].T)
            values -= values[places[0][0] - first].copy()
            inner = values[places[0] - first]
            if part:
                inner += part * (values[places[1] - first] - inner)
            inner -= np.einsum("i,ij->j", counts / INNER_RESAMPLES, inner)
            inner *= inner
            return np.asarray(np.sqrt(np.einsum("i,ij->j", counts / (INNER_RESAMPLES - 1), inner)))

        return errors

    def leaving_out(self, data: Floats, units: Indices, count: int) -> Floats:
        """Without a unit, the k-th smallest moves up a place for each of the unit's rows that it passes."""
        order = np.argsort(data, kind="stable")
        sizes = np.bincount(units, minlength=count)
        ranks = np.argsort(units[order], kind="stable")
        owners = np.repeat(np.arange(count), sizes)
        others_below = ranks - (np.arange(len(data)) - (sizes.cumsum() - sizes)[owners])

        def smallest(k: Floats) -> Floats:
            passed = np.bincount(owners, others_below <= k[owners], count)
            return data[order.take((k + passed).astype(np.intp), mode="clip")]

        places = self.q * (len(data) - sizes - 1)
        below, above = smallest(np.floor(places)), smallest(np.ceil(places))
        return np.where(sizes < len(data), below + places % 1 * (above - below), np.nan)


def _ranked(data: Floats) -> tuple[Floats, Indices]:
    """The sorted values, and each row's place among them."""
    order = np.argsort(data, kind="stable")
    ranks = np.empty(len(data), np.int32)
    ranks[order] = np.arange(len(data))
    return data[order], ranks


def _neighbours(samples: Floats | Indices, place: int, part: float) -> Indices:
    """Each sample's value at `place` in sorted order, and the next if `part` needs it. Reorders `samples`."""
    samples.partition(place)
    return np.array([samples[:, place], samples[:, place + 1 :].min(1) if part else samples[:, place]])


@lru_cache(16)
def _inner_places(n: int, place: int, with_next: bool) -> Indices:
    """The sorted draws at `place` and after it in each inner resample: the distinct pairs, and their counts.

    A draw is ⌊nU⌋, and the k-th smallest of n uniforms is Beta(k, n + 1 − k), so the others need no drawing.
    """
    rng = np.random.default_rng([0, 30])
    below = rng.beta(place + 1, n - place, INNER_RESAMPLES)
    above = below + (1 - below) * rng.beta(1, n - place - 1, INNER_RESAMPLES) if with_next else below
    pairs = np.minimum(n * np.column_stack([below, above]), n - 1).astype(int).tolist()
    return np.array([(*pair, count) for pair, count in Counter(map(tuple, pairs)).items()]).T.copy()
