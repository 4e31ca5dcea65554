"""The lasso: least squares with a price on the coefficients' sizes, which sets some of them to exactly 0."""

import math
from dataclasses import dataclass
from typing import ClassVar, cast

import numpy as np
from numpy.typing import ArrayLike

from .. import fast
from ..arrays import Floats, finite
from ..errors import InputError
from .checks import by_column_name, new_points, training_set
from .linear_algebra import centre, centred_product
from .ridge import Ridge

# Relative sizes: a smaller correlation is rounding error, closer penalties are tied, and a larger miss is no minimum.
ROUNDING, TIED, MISS = 1e-12, 1e-10, 1e-7
BENDS_FOR_EACH_COLUMN = 50


@dataclass(frozen=True)
class Lasso:
    """Minimise Σ(y − a − Xβ)² / 2n + penalty × Σ|β|. The intercept a is free.

    >>> x, y = [[-1, -1], [-1, 1], [1, -1], [1, 1]], [6, 8, 12, 14]  # least squares has the slopes 3 and 1
    >>> fit = pc.Lasso(penalty=2).fit(x, y)
    >>> print(fit.intercept, fit.coefficients)
    10.0 [1. 0.]
    >>> print(pc.Lasso(0).fit(x, y).path.penalties)  # where each column enters, and the end
    [3. 1. 0.]
    """

    penalty: float
    classifies: ClassVar[bool] = False

    def __post_init__(self) -> None:
        if not 0 <= self.penalty < math.inf:
            raise InputError(f"The penalty must be a finite number of at least 0, not {self.penalty}.")

    @by_column_name
    def fit(self, x: ArrayLike, y: ArrayLike) -> "FittedLasso":
        x, y = training_set(x, y, self.classifies)
        if sooner := fast.fit(self, x, y):
            return cast(FittedLasso, sooner)
        middle, centred = centre(Ridge(self.penalty).training_columns(x))
        return FittedLasso(middle[0], float(y.mean()), follow_path(centred, deviations(y), self.penalty))


def follow_path(x: Floats, y: Floats, smallest: float) -> "Path":
    """Lower the penalty λ from where every β is 0 (Osborne, Presnell and Turlach 2000; Efron and others 2004).

    At the minimum, a column's covariance with the residuals is λ × sign(β) if it is in use, and within ±λ
    if not. So β moves in a straight line until a covariance reaches ±λ, or a β reaches 0. x and y are centred.
    """
    n, p = x.shape
    signs, penalty, penalties, rows = np.zeros(p), math.inf, [], []
    variances = (x * x).mean(0)
    rounding = ROUNDING * np.sqrt(variances * (y * y).mean())
    for _ in range(BENDS_FOR_EACH_COLUMN * p):
        used = signs != 0
        # On this stretch β = start − λ × slope, and the covariances are left + λ × rise.
        q, r = np.linalg.qr(x[:, used])
        pull, start, slope = np.linalg.solve(r.T, n * signs[used]), np.zeros(p), np.zeros(p)
        start[used], slope[used] = np.linalg.solve(r, y @ q), np.linalg.solve(r, pull)
        left, rise = (y - q @ (y @ q)) @ x / n, (q @ pull) @ x / n

        enters, leaves = ~used & (np.abs(left) > rounding), signs * start * variances < -rounding
        bends = np.zeros(p)
        bends[enters] = np.abs(left[enters]) / np.maximum(1 - np.sign(left) * rise, ROUNDING)[enters]
        bends[leaves] = start[leaves] / slope[leaves]
        penalty = max(min(bends.max(), penalty), smallest)
        reached = bends >= penalty * (1 - TIED)
        penalties.append(penalty)
        rows.append(np.where(reached & leaves, 0, signs * np.maximum(signs * (start - penalty * slope), 0)))
        if penalty == smallest:
            break
        first = reached.argmax()
        signs[first] = 0 if used[first] else np.sign(left[first])
    if not is_minimum(x, y, rows[-1], smallest):
        raise InputError(
            f"The lasso cannot be solved accurately at the penalty {smallest:g}, because some columns are "
            "almost collinear. Raise the penalty, or drop one of them."
        )
    return Path(np.array(penalties), np.array(rows) + 0.0)


def is_minimum(x: Floats, y: Floats, beta: Floats, penalty: float) -> bool:
    """The Karush–Kuhn–Tucker conditions, which only a minimum meets."""
    covariances = (y - x @ beta) @ x / len(x)
    miss = np.where(beta, np.abs(covariances - penalty * np.sign(beta)), np.abs(covariances) - penalty)
    return bool((miss <= MISS * np.sqrt(np.einsum("ij,ij->j", x, x)) * math.sqrt(y @ y) / len(x)).all())


def deviations(y: Floats) -> Floats:
    return centre(y[:, None])[1][:, 0]


@dataclass(frozen=True, eq=False)
class Path:
    """The falling `penalties` at which the path bends, and the `coefficients` there, as bends × columns."""

    penalties: Floats
    coefficients: Floats

    def at(self, penalties: ArrayLike) -> Floats:
        """The coefficients at one penalty, or a row for each of several. Between bends the path is straight."""
        wanted = finite(np.ravel(penalties), "The penalty").reshape(np.shape(penalties))
        bends = self.penalties
        if (wanted < bends[-1]).any():
            raise InputError(
                f"This path ends at the penalty {bends[-1]:g}. Fit with {wanted.min():g} to go further."
            )
        below = np.searchsorted(-bends, -wanted)
        above = np.maximum(below - 1, 0)
        share = (wanted - bends[below]) / np.where(below, bends[above] - bends[below], np.inf)
        low, high = self.coefficients[below], self.coefficients[above]
        return np.asarray(low + share[..., None] * (high - low))


@dataclass(frozen=True, eq=False)
class FittedLasso:
    """A plane through the training means, and the `path` that led to it from larger penalties."""

    middle: Floats
    level: float
    path: Path

    @property
    def coefficients(self) -> Floats:
        return np.asarray(self.path.coefficients[-1])

    @property
    def intercept(self) -> float:
        return float(self.level - self.middle @ self.coefficients)

    def predict(self, x: ArrayLike) -> Floats:
        return self.level + centred_product(new_points(x, len(self.middle)), self.middle, self.coefficients)
