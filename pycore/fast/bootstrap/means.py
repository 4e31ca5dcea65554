"""The means of many resamples at once."""

import numpy as np

from ...arrays import Floats, Indices
from ...resampling.statistics.deviations import sd
from .shortcut import OnResamples, Shortcuts, gather, middle, sums_without


class MeanShortcuts(Shortcuts):
    def on_samples(self, samples: Floats) -> Floats:
        return np.asarray(samples[:, 0] + (samples - samples[:, :1]).mean(1))

    def on_resamples(self, data: Floats) -> OnResamples:
        centre = middle(data)
        centred = data - centre
        return lambda rows: centre + np.einsum("ij->i", gather(centred, rows)) / rows.shape[1]

    def on_two_parts(self, data: Floats, first: int) -> OnResamples:
        centre = middle(data)
        centred = data - centre

        def means(rows: Indices) -> Floats:
            drawn = gather(centred, rows)
            parts = drawn[:, :first], drawn[:, first:]
            return np.array([centre + np.einsum("ij->i", part) / part.shape[1] for part in parts])

        return means

    def errors_on_resamples(self, data: Floats) -> OnResamples:
        return lambda rows: sd(gather(data, rows)) / np.sqrt(rows.shape[1])

    def leaving_out(self, data: Floats, units: Indices, count: int) -> Floats:
        centre = middle(data)
        rows_left = len(data) - np.bincount(units, minlength=count)
        return centre + sums_without(data - centre, units, count) / rows_left
