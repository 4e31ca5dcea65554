"""How far a cross-validated error may be from the truth, and whether it beats a baseline by more than luck."""

import math
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Indices
from ...resampling.student_t import t_quantile
from .plan import Plan
from .scoring import class_means

LEVEL, FALSE_ALARMS = 0.95, 0.05


class Spread(NamedTuple):
    se: float
    units: int


def by_unit(values: Floats, units: Indices) -> Spread:
    """The standard error of the values' mean. A unit is one observation, however many rows and repeats it has."""
    totals = np.bincount(units, values - values.mean())
    count = int(np.count_nonzero(np.bincount(units)))
    return Spread(math.hypot(*totals.tolist()) / len(values) * math.sqrt(count / max(count - 1, 1)), count)


def overlap(plan: Plan) -> float:
    """What multiplies the variance, since each held-out row also trains the other folds' models.

    It is Nadeau and Bengio's (2003) correction, with single rows as the folds: 1 + n/(n − 1), or about 2.
    """
    return 1 if plan.design.folds == "hold-out" else 2


def error_interval(plan: Plan, losses: Floats, rows: Indices) -> tuple[float, float]:
    error, (se, units) = float(losses.mean()), by_unit(losses, plan.design.units[rows])
    # A single split needs the factor too: the winner is then refitted on more rows, and its error moves.
    t = t_quantile((1 + LEVEL) / 2, max(units - 1, 1)) * math.sqrt(2)
    if not plan.scoring.measure.is_share:
        # Losses are skewed, so the interval is symmetric on a log scale.
        factor = math.exp(t * se / error) if error else 1
        return error / factor, error * factor
    # Wilson's interval, for as many independent rows as would give this standard error.
    worth = error * (1 - error) / se**2 if se > 1e-12 else 1 / _one_mistake_each(plan, rows, per_unit=True)
    pull = t * t / worth
    half = math.sqrt(pull * error * (1 - error) + pull * pull / 4)
    return max(0, (error + pull / 2 - half) / (1 + pull)), min(1, (error + pull / 2 + half) / (1 + pull))


def beats(plan: Plan, losses: Floats, baseline: Floats, rows: Indices) -> bool:
    """A one-sided paired t test of the model's losses against the baseline's."""
    error, base, units = losses.mean(), baseline.mean(), plan.design.units[rows]
    if error >= base or (count := by_unit(losses, units).units) < 2:
        return False
    in_time = plan.problem.structure.kind == "time"
    if plan.scoring.measure.is_share:
        gaps = baseline - losses
        # The classes' counts are given. Only the mistakes within each class are a matter of chance.
        se = by_unit(gaps if in_time else gaps - class_means(gaps, plan.problem.y[rows]), units).se
        gap, variance = base - error, se**2 + _one_mistake_each(plan, rows)
    elif error == 0:
        return True
    else:
        # As a ratio, since a few far rows would swamp a difference however good the model.
        gap, variance = math.log(base / error), by_unit(baseline / base - losses / error, units).se ** 2
    return bool(gap > t_quantile(1 - FALSE_ALARMS, count - 1) * math.sqrt(overlap(plan) * variance))


def _one_mistake_each(plan: Plan, rows: Indices, per_unit: bool = False) -> float:
    """The variance that one more mistake in each class would add, so that a few right answers prove nothing.

    With `per_unit`, the variance of the score if each unit's loss had a variance of 1.
    """
    y = plan.problem.y[rows]
    units = rows if plan.problem.structure.kind == "time" else plan.design.units[rows]
    counts = np.bincount(y)
    weights = (
        1 / (np.count_nonzero(counts) * counts[y])
        if plan.scoring.measure.by_class
        else np.full(len(y), 1 / len(y))
    )
    if per_unit:
        return float((np.bincount(units, weights) ** 2).sum())
    return float((class_means(np.bincount(units, weights)[units] ** 2, y) / counts[y]).sum())
