"""Ridge regression: least squares with a price on large coefficients."""

import math
from dataclasses import dataclass
from typing import ClassVar, cast

import numpy as np
from numpy.typing import ArrayLike

from .. import fast
from ..arrays import Floats, whole
from ..errors import InputError
from .checks import by_column_name, new_points, training_set
from .linear_algebra import centre, centred_product, singular_values


@dataclass(frozen=True)
class Ridge:
    """Minimise Σ(y − a − Xβ)² + penalty × Σβ². The intercept a is free.

    With a `degree`, the columns of X are the Legendre polynomials P₁ … P_degree of one x, whose
    `span` is mapped to [−1, 1]. The span is a setting, so that the penalty means the same in every fold.

    >>> fit = pc.Ridge(penalty=2).fit([-1, 0, 1], [8, 10, 12])  # least squares has the slope 2
    >>> print(fit.intercept, fit.coefficients)
    10.0 [1.]
    """

    penalty: float
    degree: int | None = None
    span: tuple[float, float] = (0.0, 1.0)
    classifies: ClassVar[bool] = False

    def __post_init__(self) -> None:
        if not 0 <= self.penalty < math.inf:
            raise InputError(f"The penalty must be a finite number of at least 0, not {self.penalty}.")
        if self.degree is not None:
            whole(self.degree, "The degree", 1)
        low, high = self.span
        if not -math.inf < low < high < math.inf:
            raise InputError(f"The span must run from a lower number to a higher one, not {self.span}.")
        object.__setattr__(self, "span", (low, high))

    @by_column_name
    def fit(self, x: ArrayLike, y: ArrayLike) -> "FittedLinear":
        x, y = training_set(x, y, self.classifies)
        if sooner := fast.fit(self, x, y):
            return cast(FittedLinear, sooner)
        # Centring takes the intercept out of the equations, which is what leaves it unpenalised.
        middle, centred = centre(self.training_columns(x))
        return FittedLinear(
            self, middle[0], float(y.mean()), ridge_slopes(centred, y - y.mean(), self.penalty)
        )

    def columns(self, x: Floats) -> Floats:
        """The columns of X: x itself, or its Legendre polynomials by Bonnet's recursion."""
        if self.degree is None:
            return x
        if x.shape[-1] != 1:
            raise InputError(f"Ridge with a degree takes one column of x, not {x.shape[-1]}.")
        low, high = self.span
        t = 2 * (x[..., 0] - low) / (high - low) - 1
        p = [np.ones_like(t), t]
        for k in range(1, self.degree):
            p.append(((2 * k + 1) * t * p[k] - k * p[k - 1]) / (k + 1))
        return np.stack(p[1:], -1)

    def training_columns(self, x: Floats) -> Floats:
        """`columns`, if these rows are enough to fit."""
        columns = self.columns(x)
        if self.degree is not None and not self.span[0] <= x.min() <= x.max() <= self.span[1]:
            raise InputError(
                f"x runs from {x.min():g} to {x.max():g}, outside the span {self.span} of the "
                "polynomials. Give Ridge a span that covers it."
            )
        rows, count = columns.shape[-2:]
        if self.penalty == 0 and rows <= count:
            raise InputError(f"Least squares needs at least {count + 1} rows here, but has {rows}.")
        if self.penalty == 0 and self.degree is not None:
            distinct = 1 + np.count_nonzero(np.diff(np.sort(x[..., 0])), axis=-1).min()
            if distinct <= count:
                raise InputError(f"Degree {count} needs {count + 1} distinct x, but there are {distinct}.")
        return columns


def ridge_slopes(x: Floats, y: Floats, penalty: float) -> Floats:
    """β = (XᵀX + penalty × I)⁻¹ Xᵀy for centred X and y. With X = USVᵀ, that is V s / (s² + penalty) Uᵀy."""
    u, s, v = singular_values(x, penalised=penalty > 0)
    return np.asarray(v @ (s / (s * s + penalty) * (y @ u)))


@dataclass(frozen=True, eq=False)
class FittedLinear:
    """A plane through the training means: level + (X − middle) × coefficients."""

    learner: Ridge
    middle: Floats
    level: float
    coefficients: Floats

    @property
    def intercept(self) -> float:
        return float(self.level - self.middle @ self.coefficients)

    def predict(self, x: ArrayLike) -> Floats:
        columns = self.learner.columns(new_points(x, 1 if self.learner.degree else len(self.middle)))
        return self.level + centred_product(columns, self.middle, self.coefficients)
