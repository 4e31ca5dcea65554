"""The bootstrap of several numbers at once, such as a regression's coefficients."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Indices
from ..errors import InputError
from .history import History
from .result import Bootstrap
from .schemes.scheme import Resampler
from .statistics.statistic import Function


@dataclass(frozen=True, eq=False)
class Bootstraps:
    """A `Bootstrap` for each number, all from the same resamples. `boot[j]` is number j's.

    >>> import pycore as pc
    >>> boot = pc.bootstrap([[1, 10], [2, 30], [6, 20]], lambda rows: rows.mean(axis=0), rng=0)
    >>> boot.estimate.tolist(), boot.se.round(1).tolist(), boot[1].interval("percentile")
    ([3.0, 20.0], [1.2, 4.8], (10.0, 30.0))
    """

    components: Sequence[Bootstrap]

    def __len__(self) -> int:
        return len(self.components)

    def __getitem__(self, place: int) -> Bootstrap:
        return self.components[place]

    @property
    def estimate(self) -> Floats:
        return np.array([each.estimate for each in self.components])

    @property
    def se(self) -> Floats:
        return np.array([each.se for each in self.components])

    @property
    def bias(self) -> Floats:
        return np.array([each.bias for each in self.components])

    @property
    def drawn(self) -> Floats:
        """Resamples × numbers, NaN where undefined."""
        return np.column_stack([each.drawn for each in self.components])

    @property
    def replicates(self) -> Floats:
        """The rows of `drawn` in which every number is defined."""
        drawn = self.drawn
        return np.asarray(drawn[~np.isnan(drawn).any(axis=1)])

    @property
    def undefined(self) -> Indices:
        return np.array([each.undefined for each in self.components])

    @property
    def method(self) -> list[str]:
        return [each.method for each in self.components]

    def first(self, resamples: int) -> "Bootstraps":
        return Bootstraps([each.first(resamples) for each in self.components])

    def rows(self, resample: int) -> Indices:
        return self.components[0].rows(resample)

    def interval(self, method: str | None = None, level: float = 0.95) -> tuple[Floats, Floats]:
        """The low ends and the high ends, by `Bootstrap.interval`. Each has its level alone, not jointly."""
        ends = []
        for place, each in enumerate(self.components):
            try:
                ends.append(each.interval(method, level))
            except InputError as refusal:
                raise InputError(f"For number {place + 1} of {len(self)}: {refusal}") from refusal
        low, high = np.transpose(ends)
        return low, high


def bootstrap_several(
    statistic: Function, resamplers: Sequence[Resampler], resamples: int, rng: np.random.Generator
) -> Bootstraps:
    """There is a resampler for each number. They all draw alike, so the first draws for them all."""
    histories = [History(resampler, rng) for resampler in resamplers]
    drawn = np.empty((len(resamplers), resamples))
    for r in range(resamples):
        drawn[:, r] = statistic.numbers(resamplers[0].resample(rng), len(resamplers))
    return Bootstraps(
        [
            Bootstrap(resampler.estimate, resampler.adjusted(replicates), history)
            for resampler, replicates, history in zip(resamplers, drawn, histories, strict=True)
        ]
    )
