"""The difference between two groups in many resamples at once, from each group's own shortcuts."""

import numpy as np

from ...arrays import Floats, Indices
from ...resampling.statistics.difference import Difference
from .shortcut import OnResamples, Shortcuts


class DifferenceShortcuts(Shortcuts):
    def __init__(self, statistic: Difference, in_group: Shortcuts) -> None:
        super().__init__(statistic)
        self.in_group = in_group

    def on_samples(self, samples: Floats) -> Floats:
        values, second = samples[..., 0], samples[..., 1] == 1
        if (second != second[0]).any() or second.all() or not second.any():
            return super().on_samples(samples)
        return self.in_group.on_samples(values[:, second[0]]) - self.in_group.on_samples(
            values[:, ~second[0]]
        )

    def on_resamples(self, data: Floats) -> OnResamples:
        by_group = _by_group(self.in_group.on_resamples(data[:, 0].copy()), data)
        return lambda rows: np.diff(by_group(rows), axis=0)[0]

    def on_sorted(self, values: Floats, first: int) -> OnResamples:
        """For resamples that begin with `first` rows of group 0, and end with group 1."""
        measure = self.in_group.on_two_parts(values, first)
        return lambda rows: np.subtract(*measure(rows)[::-1])

    def errors_on_resamples(self, data: Floats) -> OnResamples:
        by_group = _by_group(self.in_group.errors_on_resamples(data[:, 0].copy()), data)
        return lambda rows: np.hypot(*by_group(rows))

    def leaving_out(self, data: Floats, units: Indices, count: int) -> Floats:
        def of_group(group: int) -> Floats:
            rows = data[:, 1] == group
            if not rows.any():  # A resample of blocks can miss a group.
                return np.full(count, np.nan)
            # Only the units with rows in this group can change its statistic.
            present = np.bincount(units[rows], minlength=count) > 0
            values = np.full(count, self.in_group.statistic(data[rows, 0]))
            values[present] = (
                self.in_group.leaving_out(data[rows, 0], (present.cumsum() - 1)[units[rows]], present.sum())
                if present.sum() > 1
                else np.nan
            )
            return values

        return of_group(1) - of_group(0)


def _by_group(measure: OnResamples, data: Floats) -> OnResamples:
    """Apply `measure` to each group's rows in each resample, giving 2 × resamples."""
    in_second = data[:, 1] == 1

    def measured(rows: Indices) -> Floats:
        second = in_second.take(rows, mode="clip")
        if (second != second[0]).any():
            return np.hstack([measured(resample[None]) for resample in rows])
        if second.all() or not second.any():
            return np.full((2, len(rows)), np.nan)
        return np.array([measure(rows.compress(group, axis=1)) for group in (~second[0], second[0])])

    return measured
