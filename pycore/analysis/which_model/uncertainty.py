"""How far a cross-validated error may be from the truth, and whether it beats a baseline by more than luck."""

import math
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Indices
from ...resampling.student_t import t_quantile
from .plan import Plan
from .scoring import class_balance, class_means

LEVEL, FALSE_ALARMS = 0.95, 0.05
# Each held-out row also trains the other folds' models, which about doubles the variance of the error.
# This is Nadeau and Bengio's (2003) correction with single rows as the folds: 1 + n/(n − 1).
OVERLAP = 2
# With fewer rows or groups, a model can get every class right by luck.
ENOUGH_TO_BE_PERFECT = 10


class Spread(NamedTuple):
    se: float
    units: int

    def t(self, probability: float) -> float:
        return t_quantile(probability, max(self.units - 1, 1))


def by_unit(values: Floats, units: Indices) -> Spread:
    """The standard error of the values' mean. A unit is one observation, however many rows and repeats it has."""
    totals = np.bincount(units, values - values.mean())
    count = int(np.count_nonzero(np.bincount(units)))
    return Spread(math.sqrt(totals @ totals * count / max(count - 1, 1)) / len(values), count)


def error_interval(plan: Plan, losses: Floats, rows: Indices) -> tuple[float, float]:
    """A single hold-out is corrected too: its winner is then refitted on more rows, which moves its error."""
    error, spread = max(float(losses.mean()), 0), by_unit(losses, plan.design.units[rows])
    t = spread.t((1 + LEVEL) / 2) * math.sqrt(OVERLAP)
    if not plan.scoring.measure.is_share:
        # Losses are skewed, so the interval is symmetric on a log scale.
        factor = math.exp(t * spread.se / error) if error else 1
        return error / factor, error * factor
    # Wilson's interval, for as many independent rows as would give this standard error.
    error = min(error, 1)
    if spread.se > 1e-12:
        pull = t * t * spread.se**2 / (error * (1 - error))
    else:
        pull = t * t * float((_weight_of_each_unit(plan, rows)[0] ** 2).sum())
    half = math.sqrt(pull * error * (1 - error) + pull * pull / 4)
    low, high = ((error + pull / 2 + side * half) / (1 + pull) for side in (-1, 1))
    return min(max(low, 0), error), max(min(high, 1), error)


def gap_interval(plan: Plan, losses: Floats, rival: Floats, rows: Indices) -> tuple[float, float]:
    """For how much greater the rival's error is."""
    error, other, units = float(losses.mean()), float(rival.mean()), plan.design.units[rows]
    as_ratio = not plan.scoring.measure.is_share and min(error, other) > 0
    spread = _of_log_ratio(losses, rival, units) if as_ratio else by_unit(rival - losses, units)
    margin = spread.t((1 + LEVEL) / 2) * math.sqrt(OVERLAP) * spread.se
    if as_ratio:
        return other * math.exp(-margin) - error, other * math.exp(margin) - error
    return other - error - margin, other - error + margin


def beats(plan: Plan, losses: Floats, baseline: Floats, rows: Indices) -> bool:
    """A one-sided paired t test of the model's losses against the baseline's."""
    error, base, units, y = losses.mean(), baseline.mean(), plan.design.units[rows], plan.problem.y[rows]
    if error >= base or units.min() == units.max():
        return False
    if plan.scoring.measure.is_share:
        gaps = baseline - losses
        # The classes' counts are given. Only the mistakes within each class are a matter of chance.
        spread = by_unit(
            gaps if plan.problem.structure.kind == "time" else gaps - class_means(gaps, y), units
        )
        # One more mistake in each class is imagined, so that a few right answers prove nothing.
        weights, unit_of_row = _weight_of_each_unit(plan, rows)
        gap, variance = base - error, spread.se**2 + (weights[unit_of_row] ** 2 / np.bincount(y)[y]).sum()
    elif error == 0:
        return not plan.problem.classes or len(set(rows.tolist())) >= ENOUGH_TO_BE_PERFECT
    else:
        spread = _of_log_ratio(losses, baseline, units)
        gap, variance = math.log(base / error), spread.se**2
    # In these two, no two rows each train the model that predicts the other.
    overlap = 1 if plan.design.folds in ("hold-out", "time") else OVERLAP
    return bool(gap > spread.t(1 - FALSE_ALARMS) * math.sqrt(overlap * variance))


def _of_log_ratio(losses: Floats, rival: Floats, units: Indices) -> Spread:
    """By the delta method. A few far rows would swamp a difference of errors, however good the model."""
    return by_unit(rival / rival.mean() - losses / losses.mean(), units)


def _weight_of_each_unit(plan: Plan, rows: Indices) -> tuple[Floats, Indices]:
    """How much the score moves if a whole unit goes from right to wrong, and each row's unit."""
    units = rows if plan.problem.structure.kind == "time" else plan.design.units[rows]
    weights = class_balance(plan.problem.y[rows]) if plan.scoring.measure.by_class else np.ones(len(rows))
    return np.asarray(np.bincount(units, weights / len(rows)), float), units
