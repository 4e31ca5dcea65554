"""The quadratic programme behind support-vector regression, solved for many training sets at once.

    minimise ½ βᵀKβ − yᵀβ + ε Σ(up + down),   where β = up − down,  Σβ = 0,  0 ≤ up, down ≤ C

An interior-point method takes about a dozen steps whatever C and γ are, so that the sets can move
together. Methods that change two weights at a time need many thousands once C is large.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from ..arrays import Floats
from ..errors import InputError
from .svr_kernel import Smooth, factor_smoother, kernel_smoother, thin_factor

MAX_STEPS = 100
# The fit is optimal when each bound's slack × multiplier is 0. Stop when their mean is below this.
TOLERANCE = 1e-11
# A thin factor pays only for many rows, and it loses accuracy once C dwarfs the targets.
THIN_FROM_ROWS, THIN_UP_TO_C = 40, 100
# How β moves with `up` and with `down`; also how the lower and the upper slack move with either.
SIGNS = np.array([1.0, -1.0])[:, None, None]


def solve_dual(kernel: Floats, y: Floats, c: float, epsilon: float, may_be_thin: bool) -> Floats:
    """Return β as sets × rows, from kernels (sets × rows × rows) and targets (sets × rows)."""
    if may_be_thin and suits_a_factor(y, c, epsilon) and (factor := thin_factor(kernel)) is not None:
        return interior_point(factor_smoother, factor, y, c, epsilon)
    return interior_point(kernel_smoother, kernel, y, c, epsilon)


def suits_a_factor(y: Floats, c: float, epsilon: float) -> bool:
    return y.shape[1] >= THIN_FROM_ROWS and bool(c <= THIN_UP_TO_C * _scaled(y, c, epsilon)[1].min())


def _scaled(y: Floats, c: float, epsilon: float) -> tuple[Floats, Floats]:
    """The centred targets in a unit that makes them at most 1, so that one tolerance serves any y; and the unit."""
    y = y - y.mean(axis=1, keepdims=True)
    unit = np.maximum(np.abs(y).max(axis=1, keepdims=True), max(epsilon, 1e-8 * c))
    return y / unit, unit


def interior_point(
    smoother: Callable[[Floats, Floats], Smooth], system: Floats, y: Floats, c: float, epsilon: float
) -> Floats:
    """`system` holds each set's kernel, in the form that `smoother` takes."""
    y, unit = _scaled(y, c, epsilon)
    # The start meets every equation, and steps keep it so. Axes: lower or upper bound, up or down, set, row.
    slack = np.full((2, 2, *y.shape), c / unit / 2)
    multiplier = np.maximum(SIGNS[:, None] * (epsilon / unit - SIGNS * y), 0) + 0.3

    weights, unsolved = np.empty(y.shape), np.arange(len(y))
    for _ in range(MAX_STEPS):
        gap = _mean_product(slack, multiplier)
        solved = gap[:, 0] < TOLERANCE
        if solved.any():
            weights[unsolved[solved]] = slack[0, 0, solved] - slack[0, 1, solved]
            if solved.all():
                return np.asarray(weights * unit)
            unsolved, system, gap = unsolved[~solved], system[~solved], gap[~solved]
            slack, multiplier = slack.compress(~solved, axis=2), multiplier.compress(~solved, axis=2)
        _step(partial(smoother, system), slack, multiplier, gap)
    raise InputError(f"The support-vector fit did not settle: C = {c:g} is too large for the scale of y.")


def _step(smoother: Callable[[Floats], Smooth], slack: Floats, multiplier: Floats, gap: Floats) -> None:
    """Take one step of Mehrotra's predictor-corrector method, in place."""
    inverse = 1 / slack
    ratio = multiplier * inverse
    give = 1 / (ratio[0] + ratio[1])
    stiffness = 1 / (give[0] + give[1])
    smooth = smoother(stiffness)
    inverse[1] *= -1

    def newton(correction: Floats) -> tuple[Floats, Floats, Floats]:
        """The move towards slack × multiplier = its present value + slack × multiplier × `correction`.

        It is given as shares of the slacks and of the multipliers, with how far it can go.
        """
        pull = correction * multiplier
        move = (pull[0] - pull[1]) * give
        fit_move = smooth((move[0] - move[1]) * stiffness)
        move[0] -= give[0] * fit_move
        move[1] += give[1] * fit_move
        of_slack = move * inverse
        of_multiplier = correction - of_slack
        steepest = np.minimum(of_slack, of_multiplier).min(axis=(0, 1)).min(axis=1, keepdims=True)
        return of_slack, of_multiplier, 0.995 / np.maximum(-steepest, 0.995)

    of_slack, of_multiplier, length = newton(np.array(-1.0))
    products, curvature = slack * multiplier, of_slack * of_multiplier
    reached = (1 - length) * gap + length**2 * _mean_product(products, curvature)
    of_slack, of_multiplier, length = newton(reached**3 / gap**2 / products - curvature - 1)
    length = length.repeat(slack.shape[-1], axis=1)
    slack *= 1 + length * of_slack
    multiplier *= 1 + length * of_multiplier


def _mean_product(a: Floats, b: Floats) -> Floats:
    """For each set, as a column."""
    return np.asarray(np.vecdot(a, b).sum(axis=(0, 1))[:, None] / (4 * a.shape[-1]))
