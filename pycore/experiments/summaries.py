"""Estimates against the truth over many data sets, given as sets × columns with the truth first."""

import math
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..resampling.statistics.quantiles import quantiles


class Summary(NamedTuple):
    """One value for each column. NaN where it is undefined."""

    mean: Floats
    bias: Floats
    sd: Floats
    correlation: Floats


def summarise(errors: Floats) -> Summary:
    mean, z = errors.mean(0), _standardised(errors)
    return Summary(mean, mean - mean[0], _sd(errors), np.clip((z[:, :1] * z).mean(0), -1, 1))


def monte_carlo_errors(errors: Floats) -> Summary:
    """The standard error of each number in `summarise`, by the delta method: no normality is assumed."""
    summary, z = summarise(errors), _standardised(errors)
    on_correlation = z[:, :1] * z - summary.correlation * (z[:, :1] ** 2 + z**2) / 2
    influences = errors, errors - errors[:, :1], summary.sd * np.nan_to_num(z) ** 2 / 2, on_correlation
    return Summary(*(_sd(influence) / math.sqrt(len(errors)) for influence in influences))


def sd_ratio(first: Floats, second: Floats) -> tuple[float, float]:
    """The ratio of two estimates' SDs over the same data sets, and its standard error."""
    pair = np.column_stack([first, second])
    sd, z = _sd(pair), np.nan_to_num(_standardised(pair))
    ratio = float(sd[0] / sd[1]) if sd[1] > 0 else math.nan
    return ratio, ratio * float(_sd(z[:, 0] ** 2 - z[:, 1] ** 2)) / 2 / math.sqrt(len(pair))


def quartiles(errors: Floats) -> Floats:
    """Three rows: each column's lower quartile, median and upper quartile."""
    return np.transpose([quantiles(column, (0.25, 0.5, 0.75)) for column in errors.T])


def _sd(columns: Floats) -> Floats:
    """Exactly 0 for a column that varies only by rounding."""
    if len(columns) < 2:
        return np.full(columns.shape[1:], np.nan)
    sd = columns.std(0, ddof=1)
    return np.where(sd <= 1e-12 * np.abs(columns.mean(0)), 0, sd)


def _standardised(columns: Floats) -> Floats:
    sd = _sd(columns) * math.sqrt(1 - 1 / len(columns))
    return np.asarray((columns - columns.mean(0)) / np.where(sd > 0, sd, np.nan))
