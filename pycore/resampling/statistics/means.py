"""The mean, and a proportion: the mean of zeros and ones."""

import numpy as np

from ...arrays import Floats, Indices
from ...errors import InputError
from .statistic import OnResamples, Statistic, gather, middle, spread, sums_without


class Mean(Statistic):
    name = "mean"

    def of(self, samples: Floats) -> Floats:
        # Measured from one of the values, so that the mean of 0.1, 0.1, 0.1 is exactly 0.1.
        return np.asarray(samples[:, 0] + (samples - samples[:, :1]).mean(1))

    def on_resamples(self, data: Floats) -> OnResamples:
        centre = middle(data)
        centred = data - centre
        return lambda rows: centre + np.einsum("ij->i", gather(centred, rows)) / rows.shape[1]

    def errors_on_resamples(self, data: Floats) -> OnResamples:
        return lambda rows: spread(gather(data, rows)) / np.sqrt(rows.shape[1])

    def leaving_out(self, data: Floats, units: Indices, count: int) -> Floats:
        centre = middle(data)
        rows_left = len(data) - np.bincount(units, minlength=count)
        return centre + sums_without(data - centre, units, count) / rows_left


class Proportion(Mean):
    name = "proportion"

    def checked(self, data: Floats) -> Floats:
        values = super().checked(data)
        if len(others := np.flatnonzero((values != 0) & (values != 1))):
            row = others[0]
            raise InputError(f"A proportion needs zeros and ones, but row {row + 1} holds {values[row]:g}.")
        return values
