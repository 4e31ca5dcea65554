"""The residual bootstrap: keep each x, and give it another row's residual."""

from dataclasses import dataclass

import numpy as np

from ...arrays import Floats
from ...errors import InputError
from ..statistics.statistic import Statistic, deviations
from .parametric import Simulator
from .rows import resample_rows
from .scheme import Resampler


@dataclass(frozen=True)
class Residuals:
    """Fit the last column on the others by least squares. Resample r is fitted + residuals[rows of r].

    Like the textbook formula, this assumes that the line is right and that the noise is even.
    """

    def resampler(self, data: Floats, statistic: Statistic, estimate: float) -> Resampler:
        if data.ndim < 2 or data.shape[1] < 2:
            raise InputError("Resampling residuals needs at least 2 columns: the predictors, then y.")
        if len(data) <= data.shape[1]:
            raise InputError(f"A fit to {len(data)} rows is exact here, so it has no residuals to resample.")
        centred = deviations(data.T).T
        x, y = centred[:, :-1], centred[:, -1]
        x = x / np.where(x.any(0), np.abs(x).max(0), 1)
        residuals = y - x @ np.linalg.lstsq(x, y)[0]
        fitted = data[:, -1] - residuals

        def simulate(rng: np.random.Generator, shape: tuple[int, int]) -> Floats:
            samples = np.tile(data, (shape[0], 1, 1))
            samples[..., -1] = fitted + residuals[resample_rows(len(data), shape[0], rng)]
            return samples

        return Simulator("residual resampling", data, statistic, simulate, 0)
