"""The difference between two groups."""

import numpy as np

from ...arrays import Floats, Indices
from ...errors import InputError
from .named import Named, as_statistic
from .statistic import OnResamples, Statistic


class Difference(Statistic):
    """A statistic in group 1 less the same in group 0. The columns are the values, then 0 or 1."""

    columns = 2
    undefined_when = "a group has too few rows"

    def __init__(self, statistic: Named = "mean") -> None:
        self.statistic = as_statistic(statistic)
        if self.statistic.columns != 1:
            raise InputError(f"A difference needs a statistic of one column, not the {self.statistic.name}.")
        self.name, self.rate = f"difference in the {self.statistic.name}", self.statistic.rate

    def checked(self, data: Floats) -> Floats:
        values, groups = super().checked(data).T
        self.statistic.checked(values)
        if len(others := np.flatnonzero((groups != 0) & (groups != 1))):
            row = others[0]
            raise InputError(f"The second column must be 0 or 1, but row {row + 1} holds {groups[row]:g}.")
        if (fewest := min(groups.sum(), len(groups) - groups.sum())) < 2:
            raise InputError(f"Each of the two groups needs at least 2 rows, but one has {fewest:.0f}.")
        return data

    def of(self, samples: Floats) -> Floats:
        def in_group(sample: Floats, group: int) -> float:
            values = sample[sample[:, 1] == group, 0]
            return float(self.statistic.of(values[None])[0]) if len(values) else np.nan

        return np.array([in_group(sample, 1) - in_group(sample, 0) for sample in samples])

    def on_resamples(self, data: Floats) -> OnResamples:
        by_group = _by_group(self.statistic.on_resamples(data[:, 0].copy()), data)
        return lambda rows: np.diff(by_group(rows), axis=0)[0]

    def errors_on_resamples(self, data: Floats) -> OnResamples | None:
        errors = self.statistic.errors_on_resamples(data[:, 0].copy())
        if errors is None:
            return None
        by_group = _by_group(errors, data)
        return lambda rows: np.hypot(*by_group(rows))

    def leaving_out(self, data: Floats, units: Indices, count: int) -> Floats:
        def in_group(group: int) -> Floats:
            rows = data[:, 1] == group
            # Only the units with rows in this group can change its statistic.
            present = np.bincount(units[rows], minlength=count) > 0
            values = np.full(count, self.statistic.of(data[None, rows, 0])[0])
            values[present] = (
                self.statistic.leaving_out(data[rows, 0], (present.cumsum() - 1)[units[rows]], present.sum())
                if present.sum() > 1
                else np.nan
            )
            return values

        return in_group(1) - in_group(0)


def _by_group(measure: OnResamples, data: Floats) -> OnResamples:
    """Apply `measure` to each group's part of each resample, giving 2 × resamples."""
    in_second = data[:, 1] == 1

    def measured(rows: Indices) -> Floats:
        second = in_second.take(rows, mode="clip")
        if (second != second[0]).any():
            return np.hstack([measured(resample[None]) for resample in rows])
        if second.all() or not second.any():
            return np.full((2, len(rows)), np.nan)
        return np.array([measure(rows.compress(group, axis=1)) for group in (~second[0], second[0])])

    return measured
