"""Support-vector regression: a bump on each training row, kept as low as the errors allow."""

import math
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats
from ..errors import InputError
from ..fast.stacks import blocks
from ..products import matvec
from .checks import by_column_name, new_points, training_set
from .svr_dual import solve_dual
from .svr_kernel import rbf_kernel


@dataclass(frozen=True)
class Svr:
    """f(x) = b + Σ βᵢ exp(−γ‖x − xᵢ‖²), minimising ½‖f‖² + C Σ max(0, |yᵢ − f(xᵢ)| − ε).

    A larger `c` makes errors dearer, and a larger `gamma` makes the bumps narrower.

    >>> pc.Svr(c=100, gamma=1, epsilon=0.1).fit([0, 1, 2], [0, 1, 0]).predict([0, 1]).round(3)
    array([0.1, 0.9])
    """

    c: float
    gamma: float
    epsilon: float = 0.1
    classifies: ClassVar[bool] = False
    # The time grows with the cube of the rows.
    MAX_ROWS: ClassVar[int] = 300
    # Beyond this, rounding in the weights starts to show in the fit.
    MAX_C: ClassVar[float] = 1e6

    def __post_init__(self) -> None:
        if not 0 < self.c <= self.MAX_C:
            raise InputError(f"C must be above 0 and at most {self.MAX_C:,.0f}, not {self.c}.")
        if not 0 < self.gamma < math.inf:
            raise InputError(f"γ must be a finite number above 0, not {self.gamma}.")
        if not 0 <= self.epsilon < math.inf:
            raise InputError(f"ε must be a finite number of at least 0, not {self.epsilon}.")

    @by_column_name
    def fit(self, x: ArrayLike, y: ArrayLike) -> "FittedSvr":
        inputs, targets = training_set(x, y, self.classifies)
        weights, intercept = self.solve(inputs[None], targets[None])
        return FittedSvr(inputs.copy(), weights[0], float(intercept[0]), self.gamma)

    def solve(self, x_sets: Floats, y_sets: Floats) -> tuple[Floats, Floats]:
        """The weights β and the intercept b of each of some training sets."""
        rows = x_sets.shape[1]
        if rows > self.MAX_ROWS:
            raise InputError(
                f"Support-vector regression takes at most {self.MAX_ROWS} training rows, not {rows:,}."
            )
        kernel = rbf_kernel(x_sets, x_sets, self.gamma)
        # In more columns, it takes too many bumps to span the rest.
        weights = solve_dual(kernel, y_sets, self.c, self.epsilon, may_be_thin=x_sets.shape[2] <= 2)
        return weights, best_intercept(y_sets - matvec(kernel, weights), self.epsilon)


@dataclass(frozen=True, eq=False)
class FittedSvr:
    """A row inside the tube |y − f(x)| < ε has weight 0. The others are the support vectors."""

    x: Floats
    weights: Floats
    intercept: float
    gamma: float

    def predict(self, x: ArrayLike) -> Floats:
        points = new_points(x, self.x.shape[1])
        heights = sum_of_bumps(self.x[None], self.weights[None], self.gamma, points[None])
        return np.asarray(self.intercept + heights[0])


def best_intercept(residuals: Floats, epsilon: float | Floats) -> Floats:
    """For each row of residuals, the intercept with the least loss: the median of the residuals ± ε."""
    rows = residuals.shape[1]
    edges = np.partition(np.hstack([residuals - epsilon, residuals + epsilon]), [rows - 1, rows])
    return np.asarray(edges[:, rows - 1] + edges[:, rows]) / 2


def sum_of_bumps(x_sets: Floats, weights: Floats, gamma: float, x_new: Floats) -> Floats:
    pieces = blocks(x_new.shape[1], weights.size)
    return np.hstack([matvec(rbf_kernel(x_new[:, some], x_sets, gamma), weights) for some in pieces])
