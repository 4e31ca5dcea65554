"""Resamples are too many to keep, but the generator's state before a batch is enough to draw it again."""

from bisect import bisect
from collections.abc import Mapping

import numpy as np

from ..arrays import Floats
from .schemes.scheme import Draws, Resampler


class History:
    """Draws a run's batches, and answers later questions about them."""

    def __init__(self, resampler: Resampler, rng: np.random.Generator, studentize: bool) -> None:
        self.resampler, self._rng, self._studentize = resampler, rng, studentize
        self._starts = [0]
        self._states: list[Mapping[str, object]] = []
        self._errors: list[Floats] = []
        self._redrawn: dict[int, Draws] = {}

    def draw(self, count: int) -> Draws:
        self._states.append(self._rng.bit_generator.state)
        self._starts.append(self._starts[-1] + count)
        draws = self.resampler.draw(self._rng, count)
        if self._studentize:
            self._errors.append(self.resampler.errors(draws))
        return draws

    def resample(self, number: int) -> Draws:
        batch = bisect(self._starts, number) - 1
        return np.array(self._again(batch)[number - self._starts[batch]])

    def errors(self, count: int) -> Floats:
        """The first `count` resamples' own standard errors."""
        while self._starts[len(self._errors)] < count:
            self._errors.append(self.resampler.errors(self._again(len(self._errors))))
        return np.concatenate(self._errors)[:count]

    def _again(self, batch: int) -> Draws:
        if batch not in self._redrawn:
            bits = type(self._rng.bit_generator)(0)
            bits.state = self._states[batch]
            count = self._starts[batch + 1] - self._starts[batch]
            self._redrawn = {batch: self.resampler.draw(np.random.Generator(bits), count)}
        return self._redrawn[batch]
