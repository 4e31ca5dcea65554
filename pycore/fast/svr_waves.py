"""Support-vector fits to one column, with the kernel as a Fourier series that is exact to rounding.

With θ the column as an angle and cas = cos + sin, exp(−γ(a − b)²) = Σ heightₖ cas(kθ(a)) cas(kθ(b)).
Since cas(jθ) cas(kθ) = cos((j − k)θ) + sin((j + k)θ), the waves' products cost waves × rows, not waves² × rows.
"""

import math
from functools import partial

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..arrays import Floats, Indices, Targets
from ..learners.svr import Svr, best_intercept, sum_of_bumps
from ..learners.svr_dual import interior_point, suits_a_factor
from ..learners.svr_kernel import Smooth, ridge_smoother
from ..products import matvec

# With fewer rows, a thin factor of the kernel is as quick.
FROM_ROWS = 100
# exp(−REACH²) is lost in rounding beside 1.
REACH = 6


class _Series:
    """The kernel between values from `low` to `high`. Orders beyond ± `highest` are too small to count."""

    def __init__(self, gamma: float, low: float, high: float) -> None:
        self.low, self.root = low, math.sqrt(gamma)
        # In units of 1/√γ. It leaves room for a bump to die away before it comes round again.
        self.period = float(high - low) * self.root + REACH
        self.highest = int(self.period * REACH / math.pi)

    def heights(self, orders: Indices) -> Floats:
        return np.asarray(
            math.sqrt(math.pi) / self.period * np.exp(-np.square(math.pi / self.period * orders))
        )

    def turns(self, x: Floats) -> Targets:
        """exp(iθ), as sets × rows."""
        return np.asarray(np.exp((x[..., 0] - self.low) * (2j * math.pi * self.root / self.period)))

    def powers(self, x: Floats, highest: int) -> Targets:
        """exp(ikθ) for k from 1, as sets × orders × rows."""
        return np.broadcast_to(self.turns(x)[:, None], (len(x), highest, x.shape[1])).cumprod(1)


def sum_by_waves(x_sets: Floats, weights: Floats, gamma: float, x_new: Floats) -> Floats:
    """`sum_of_bumps`, as one polynomial in exp(iθ) where that is quicker."""
    series = _Series(gamma, min(x_sets.min(), x_new.min()), max(x_sets.max(), x_new.max()))
    (_, rows, columns), terms = x_sets.shape, series.highest
    if columns > 1 or terms > rows or weights.size * x_new.shape[1] < 1000 * terms:
        return sum_of_bumps(x_sets, weights, gamma, x_new)
    heights, turns = series.heights(np.arange(terms + 1)), series.turns(x_new)
    coefficients = 2 * heights[1:] * np.vecdot(series.powers(x_sets, terms), weights[:, None])
    total = np.zeros((len(weights), x_new.shape[1]), complex)
    for coefficient in coefficients.T[::-1, :, None]:
        total += coefficient
        total *= turns
    return np.asarray(total.real + heights[0] * weights.sum(1, keepdims=True))


def solve_by_waves(model: Svr, x_sets: Floats, y_sets: Floats) -> tuple[Floats, Floats] | None:
    """`model.solve`, or None where that is quicker or more accurate."""
    sets, rows, columns = x_sets.shape
    if columns > 1 or not FROM_ROWS <= rows <= model.MAX_ROWS:
        return None
    series = _Series(model.gamma, x_sets.min(), x_sets.max())
    if 3 * (highest := series.highest) > rows or not suits_a_factor(y_sets, model.c, model.epsilon):
        return None
    # The orders run from −2 × highest to 2 × highest. The outer half serve only for the products.
    powers, waves = series.powers(x_sets, 2 * highest), np.ones((sets, 4 * highest + 1, rows))
    np.add(powers.real, powers.imag, out=waves[:, 2 * highest + 1 :])
    np.subtract(powers.real, powers.imag, out=waves[:, 2 * highest - 1 :: -1])
    # The constant wave is the intercept, which is free.
    orders = np.arange(-highest, highest + 1)
    smoother = partial(_smoother, (orders != 0) / series.heights(orders))
    weights = interior_point(smoother, waves, y_sets, model.c, model.epsilon)
    return weights, best_intercept(y_sets - sum_by_waves(x_sets, weights, model.gamma, x_sets), model.epsilon)


def _smoother(penalties: Floats, waves: Floats, stiffness: Floats) -> Smooth:
    def products(weights: Floats) -> Floats:
        sums = matvec(waves, weights) / 2
        cosines, sines = (
            sliding_window_view(each, len(penalties), axis=1)
            for each in (sums + sums[:, ::-1], sums - sums[:, ::-1])
        )
        return np.asarray(np.add(cosines[:, ::-1], sines, order="C"))

    highest = len(penalties) // 2
    return ridge_smoother(waves[:, highest:-highest], products, penalties, stiffness)
