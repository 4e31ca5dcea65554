"""Logistic regression for two classes or more, fitted by Newton's method."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, cast

import numpy as np
from numpy.typing import ArrayLike

from .. import fast
from ..arrays import Floats, Indices, Targets
from ..errors import InputError
from .checks import by_column_name, new_points, training_set
from .classes import class_codes, first_met, first_of_the_highest
from .linear_algebra import centre, centred_product, singular_values

MOST_STEPS = 200
# Newton's method doubles the correct digits at each step, so a step this small leaves only rounding error.
SETTLED = 1e-7
# A loss that curves less than this in some direction is falling for ever, and has no lowest point.
FLAT = 1e-14


@dataclass(frozen=True)
class Logistic:
    """Minimise the summed log loss + penalty/2 × Σβ². The intercepts are free.

    With two classes, the log odds of the second are a + Xβ. With more, each class has its own a and β.

    >>> fit = pc.Logistic().fit([0, 0, 0, 0, 1, 1, 1, 1], list("aaababbb"))  # the odds go from 1/3 to 3
    >>> print(fit.predict_proba([0, 1]).round(3), np.exp(fit.coefficients).round(3))
    [[0.75 0.25]
     [0.25 0.75]] [9.]
    """

    penalty: float = 0.0
    classifies: ClassVar[bool] = True

    def __post_init__(self) -> None:
        if not 0 <= self.penalty < math.inf:
            raise InputError(f"The penalty must be a finite number of at least 0, not {self.penalty}.")

    @by_column_name
    def fit(self, x: ArrayLike, y: ArrayLike) -> "FittedLogistic":
        x, y = training_set(x, y, self.classifies)
        if sooner := fast.fit(self, x, y):
            return cast(FittedLogistic, sooner)
        classes, codes = class_codes(y)
        middle, centred = centre(x)
        design, to_slopes, prices = uncorrelated(centred, self.penalty > 0)
        corners = class_corners(len(classes))
        weights = newton(design, corners - corners[codes, None], self.penalty * prices)
        if weights is None:
            raise InputError(
                "Logistic regression has no best fit here: the predictors separate the classes, wholly or in "
                f"part, so the coefficients grow without limit. Give it a penalty above {self.penalty:g}."
            )
        by_class = weights.T @ corners.T
        levels = design[0, 0] * by_class[0]
        return FittedLogistic(classes, first_met(codes), middle[0], levels, to_slopes @ by_class[1:])


def uncorrelated(centred: Floats, penalised: bool) -> tuple[Floats, Floats, Floats]:
    """A constant and then uncorrelated columns, each of length 1, that can fit whatever X can.

    Also the matrix that turns their weights into slopes of X, and the prices with which Σβ² is Σ price × weight².
    """
    u, s, v = singular_values(centred, penalised)
    return np.column_stack([np.full(len(u), len(u) ** -0.5), u]), v / s, np.append(0, s**-2.0)


def class_corners(count: int) -> Floats:
    """Classes × (classes − 1). Only differences between the classes' scores matter, so one fewer will do.

    The columns sum to 0, and are scaled so that Σβ² is what it would be with the scores written out.
    """
    if count == 2:
        return np.array([[-0.5], [0.5]])
    row, column = np.arange(count)[:, None], np.arange(1, count)
    return np.asarray(((row < column) - column * (row == column)) / np.sqrt(column * (column + 1)))


def newton(design: Floats, gaps: Floats, prices: Floats) -> Floats | None:
    """The weights with the least loss, as (classes − 1) × columns, or None if the steps never settle.

    `gaps[row, k]` is the corner of class k less that of the row's own class.
    """

    def scores(weights: Floats) -> Floats:
        return np.asarray(np.vecdot(gaps, np.vecdot(design[:, None], weights)[:, None]))

    def loss(weights: Floats) -> float:
        return float(np.logaddexp.reduce(scores(weights), axis=1).sum() + (prices * weights**2).sum() / 2)

    weights = np.zeros((gaps.shape[2], design.shape[1]))
    for _ in range(MOST_STEPS):
        now = scores(weights)
        weighted = softmax(now)[..., None] * gaps
        residuals = weighted.sum(axis=1)
        spread = np.einsum("rka,rkb->abr", weighted, gaps) - residuals.T * residuals.T[:, None]
        gradient = residuals.T @ design + prices * weights
        hessian = curvature(lambda w: (design.T * w) @ design, spread, len(prices))
        hessian += np.diag(np.tile(prices, len(weights)))
        if not prices.any() and np.linalg.eigvalsh(hessian).min(initial=1) < FLAT:
            return None
        try:
            step = np.linalg.solve(hessian, gradient.ravel()).reshape(weights.shape)
        except np.linalg.LinAlgError:
            return None
        if (np.abs(scores(step)) <= SETTLED * (1 + np.abs(now))).all():
            return np.asarray(weights - step)
        if not np.isfinite(step).all():
            return None
        # Far from the lowest point, a whole step can overshoot it.
        ceiling = loss(weights) * (1 + 1e-12)
        while loss(weights - step) > ceiling:
            step /= 2
        weights = weights - step
    return None


def curvature(products: Callable[[Floats], Floats], spread: Floats, size: int) -> Floats:
    """The log loss's second derivatives: a block XᵀWX = `products(spread[a, b])` for each pair of scores."""
    free = len(spread)
    blocks = np.empty((free, size, free, size))
    for a in range(free):
        for b in range(a + 1):
            blocks[a, :, b] = blocks[b, :, a] = products(spread[a, b])
    return blocks.reshape(free * size, free * size)


def softmax(scores: Floats, axis: int = -1) -> Floats:
    """Probabilities in proportion to exp(score)."""
    odds = np.exp(scores - scores.max(axis, keepdims=True))
    return np.asarray(odds / odds.sum(axis, keepdims=True))


@dataclass(frozen=True, eq=False)
class FittedLogistic:
    """The classes' scores are levels + (X − middle) × slopes. `order` is that of their first training rows."""

    classes: Targets
    order: Indices
    middle: Floats
    levels: Floats
    slopes: Floats

    @property
    def coefficients(self) -> Floats:
        """With two classes, the slopes of the second's log odds. With more, classes × columns."""
        return self._reported(self.slopes.T)

    @property
    def intercept(self) -> Floats:
        return self._reported(self.levels - self.middle @ self.slopes)

    def predict_proba(self, x: ArrayLike) -> Floats:
        return softmax(self._scores(x))

    def predict(self, x: ArrayLike) -> Targets:
        """The most probable class. Of tied classes, the one that comes first in the training rows."""
        return np.asarray(self.classes[first_of_the_highest(self._scores(x), self.order)])

    def _scores(self, x: ArrayLike) -> Floats:
        return self.levels + centred_product(new_points(x, len(self.middle)), self.middle, self.slopes)

    def _reported(self, by_class: Floats) -> Floats:
        return by_class[1] - by_class[0] if len(self.classes) == 2 else by_class
