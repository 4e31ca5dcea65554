"""The quadratic programme behind support-vector regression, solved for many training sets at once.

    minimise ½ βᵀKβ − yᵀβ + ε Σ(up + down),   where β = up − down,  Σβ = 0,  0 ≤ up, down ≤ C

An interior-point method takes about a dozen steps whatever C and γ are, so that the sets can move
together. Methods that change two weights at a time need many thousands once C is large.
"""

import numpy as np

from ..arrays import Floats
from ..errors import InputError

MAX_STEPS = 100
# The fit is optimal when each bound's slack × multiplier is 0. Stop when their mean is below this.
TOLERANCE = 1e-11
# How β moves with `up` and with `down`; also how the lower and the upper slack move with either.
SIGNS = np.array([1.0, -1.0])[:, None]


def solve_dual(kernel: Floats, y: Floats, c: float, epsilon: float) -> Floats:
    """Return β as sets × rows, from kernels (sets × rows × rows) and targets (sets × rows)."""
    sets, rows = y.shape
    y = y - y.mean(axis=1, keepdims=True)
    # In this unit the targets are at most 1, so one tolerance serves any y.
    unit = np.maximum(np.abs(y).max(axis=1, keepdims=True), max(epsilon, 1e-8 * c))
    box = (c / unit)[:, :, None, None]

    # The start meets every equation, and steps keep it so. Axes: set, lower or upper bound, up or down, row.
    slack = np.broadcast_to(box / 2, (sets, 2, 2, rows)).copy()
    gradient = ((epsilon - SIGNS * y[:, None]) / unit[:, None])[:, None]
    multiplier = np.maximum(SIGNS[:, None] * gradient, 0) + 0.3

    system = np.ones((sets, rows + 1, rows + 1))
    system[:, :rows, :rows], system[:, rows, rows] = kernel, 0
    weights, unsolved = np.empty((sets, rows)), np.arange(sets)
    for _ in range(MAX_STEPS):
        gap = (slack * multiplier).mean(axis=(1, 2, 3))
        solved = gap < TOLERANCE
        if solved.any():
            weights[unsolved[solved]] = slack[solved, 0, 0] - slack[solved, 0, 1]
            if solved.all():
                return np.asarray(weights * unit)
            unsolved, system, slack, multiplier, gap = (
                array[~solved] for array in (unsolved, system, slack, multiplier, gap)
            )
        _step(system, slack, multiplier, gap)
    raise InputError(f"The support-vector fit did not settle: C = {c:g} is too large for the scale of y.")


def _step(system: Floats, slack: Floats, multiplier: Floats, gap: Floats) -> None:
    """Take one step of Mehrotra's predictor-corrector method, in place."""
    sets, rows = len(slack), slack.shape[-1]
    ratio = multiplier / slack
    give = 1 / (ratio[:, 0] + ratio[:, 1])
    stiffness = 1 / (give[:, 0] + give[:, 1])
    # An RBF kernel's diagonal is 1. The 1e-12 keeps the system solvable when rows repeat.
    system.reshape(sets, -1)[:, : -1 : rows + 2] = 1 + 1e-12 + stiffness
    right = np.zeros((sets, rows + 1, 1))

    def newton(pull: Floats) -> tuple[Floats, Floats, Floats]:
        """The move towards slack × multiplier = its present value + slack × pull, and how far it can go."""
        free_move = (pull[:, 0] - pull[:, 1]) * give
        right[:, :rows, 0] = target = (free_move[:, 0] - free_move[:, 1]) * stiffness
        fit_move = target - stiffness * np.linalg.solve(system, right)[:, :rows, 0]
        slack_move = SIGNS[:, None] * (free_move - SIGNS * give * fit_move[:, None])[:, None]
        multiplier_move = pull - ratio * slack_move
        steepest = np.minimum(slack_move / slack, multiplier_move / multiplier).min(axis=(1, 2, 3))
        return slack_move, multiplier_move, (0.995 / np.maximum(-steepest, 0.995))[:, None, None, None]

    slack_move, multiplier_move, length = newton(-multiplier)
    reached = ((slack + length * slack_move) * (multiplier + length * multiplier_move)).mean(axis=(1, 2, 3))
    aim = (reached**3 / gap**2)[:, None, None, None]
    slack_move, multiplier_move, length = newton((aim - slack_move * multiplier_move) / slack - multiplier)
    slack += length * slack_move
    multiplier += length * multiplier_move
