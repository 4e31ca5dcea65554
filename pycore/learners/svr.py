"""Support-vector regression: a bump on each training row, kept as low as the errors allow."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Targets
from ..errors import InputError
from ..splitters.split import Split
from .batches import blocks, held_out_in_stacks, new_points, training_set
from .svr_dual import solve_dual


@dataclass(frozen=True)
class Svr:
    """f(x) = b + Σ βᵢ exp(−γ‖x − xᵢ‖²), minimising ½‖f‖² + C Σ max(0, |yᵢ − f(xᵢ)| − ε).

    A larger `c` makes errors dearer, and a larger `gamma` makes the bumps narrower.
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

    def fit(self, x: ArrayLike, y: ArrayLike) -> "FittedSvr":
        inputs, targets = training_set(x, y, self.classifies)
        weights, intercept = self._fit_sets(inputs[None], targets[None])
        return FittedSvr(inputs, weights[0], float(intercept[0]), self.gamma)

    def predict_sets(self, x_sets: Floats, y_sets: Targets, x_new: Floats) -> Floats:
        sets, rows, _ = x_sets.shape
        x_new = np.broadcast_to(x_new, (sets, *x_new.shape[1:]))
        predictions = np.empty(x_new.shape[:2])
        for some in blocks(sets, rows**2):
            weights, intercept = self._fit_sets(x_sets[some], y_sets[some])
            predictions[some] = intercept[:, None] + _bumps(x_sets[some], weights, self.gamma, x_new[some])
        return predictions

    @classmethod
    def predict_held_out(
        cls, models: Sequence[Self], x: Floats, y: Targets, splits: Sequence[Split]
    ) -> Sequence[Targets | None]:
        """The folds are solved together, as a stack of training sets."""
        if max(len(split.train) for split in splits) > cls.MAX_ROWS:
            return [None] * len(models)
        return held_out_in_stacks(
            lambda *stack: [model.predict_sets(*stack) for model in models],
            *training_set(x, y, cls.classifies),
            splits,
        )

    def _fit_sets(self, x_sets: Floats, y_sets: Floats) -> tuple[Floats, Floats]:
        rows = x_sets.shape[1]
        if rows > self.MAX_ROWS:
            raise InputError(
                f"Support-vector regression takes at most {self.MAX_ROWS} training rows, not {rows:,}."
            )
        kernel = rbf_kernel(x_sets, x_sets, self.gamma)
        weights = solve_dual(kernel, y_sets, self.c, self.epsilon)
        # The intercept with the least loss is the median of the residuals ± ε.
        residuals = y_sets - np.matvec(kernel, weights)
        edges = np.sort(np.hstack([residuals - self.epsilon, residuals + self.epsilon]))
        return weights, (edges[:, rows - 1] + edges[:, rows]) / 2


@dataclass(frozen=True, eq=False)
class FittedSvr:
    """A row inside the tube |y − f(x)| < ε has weight 0. The others are the support vectors."""

    x: Floats
    weights: Floats
    intercept: float
    gamma: float

    def predict(self, x: ArrayLike) -> Floats:
        points = new_points(x, self.x.shape[1])
        bumps = _bumps(self.x[None], self.weights[None], self.gamma, points[None])
        return np.asarray(self.intercept + bumps[0])


def rbf_kernel(a: Floats, b: Floats, gamma: float) -> Floats:
    """exp(−γ‖a − b‖²) for each pair of rows, as sets × rows of a × rows of b."""
    squared = np.zeros((len(a), a.shape[1], b.shape[1]))
    for column in range(a.shape[2]):
        squared += (a[:, :, None, column] - b[:, None, :, column]) ** 2
    # e⁻⁴⁰ is lost in rounding beside 1, and numbers near underflow are slow to multiply.
    near = squared < 40 / gamma
    return np.asarray(np.exp(-gamma * np.where(near, squared, 0)) * near)


def _bumps(x_sets: Floats, weights: Floats, gamma: float, x_new: Floats) -> Floats:
    pieces = blocks(x_new.shape[1], weights.size)
    return np.hstack([np.matvec(rbf_kernel(x_new[:, some], x_sets, gamma), weights) for some in pieces])
