"""k nearest neighbours: predict from the k training rows that lie closest to the point."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from .. import fast
from ..arrays import Floats, Indices, Targets, whole
from ..errors import InputError
from .checks import by_column_name, new_points, training_set
from .classes import class_codes, class_shares, commonest


@dataclass(frozen=True)
class KnnRegressor:
    """The mean of y over the k nearest rows.

    >>> pc.KnnRegressor(2).fit([1, 2, 10], [4, 6, 50]).predict([0])
    array([5.])
    """

    k: int
    classifies: ClassVar[bool] = False

    def __post_init__(self) -> None:
        whole(self.k, "The number of neighbours k", 1)

    @by_column_name
    def fit(self, x: ArrayLike, y: ArrayLike) -> "FittedKnn":
        """Fitting only stores the training rows. The work is done for each new point."""
        x, y = enough_rows(self, x, y)
        return fast.fit(self, x, y) or FittedKnn(self, x, y)

    def predict_point(self, x: Floats, y: Floats, point: Floats) -> float:
        return float(y[nearest(x, point, self.k)].mean())


def nearest(x: Floats, point: Floats, k: int) -> Indices:
    """The k rows of x that are closest to `point`. At equal distance, the earlier row is the nearer."""
    squared_distances = ((x - point) ** 2).sum(axis=1)
    return np.argsort(squared_distances, kind="stable")[:k]


@dataclass(frozen=True)
class KnnClassifier:
    """The commonest class among the k nearest rows. A tied vote goes to the tied class with the nearest row.

    >>> fit = pc.KnnClassifier(4).fit([1, 2, 3, 4, 9], ["cat", "dog", "cat", "cat", "dog"])
    >>> print(fit.predict([0]), fit.classes, fit.predict_proba([0]))
    ['cat'] ['cat' 'dog'] [[0.75 0.25]]
    """

    k: int
    classifies: ClassVar[bool] = True

    def __post_init__(self) -> None:
        whole(self.k, "The number of neighbours k", 1)

    @by_column_name
    def fit(self, x: ArrayLike, y: ArrayLike) -> "FittedKnnClassifier":
        x, y = enough_rows(self, x, y)
        return fast.fit(self, x, y) or FittedKnnClassifier(self, x, y)

    def predict_point(self, x: Floats, y: Targets, point: Floats) -> Any:
        return commonest(y[nearest(x, point, self.k)])


@dataclass(frozen=True, eq=False)
class FittedKnn:
    learner: KnnRegressor | KnnClassifier
    x: Floats
    y: Targets

    def predict(self, x: ArrayLike) -> Targets:
        points = new_points(x, self.x.shape[1])
        return np.array([self.learner.predict_point(self.x, self.y, point) for point in points], self.y.dtype)


class FittedKnnClassifier(FittedKnn):
    @cached_property
    def classes(self) -> Targets:
        return class_codes(self.y)[0]

    def predict_proba(self, x: ArrayLike) -> Floats:
        """Each class's share of the k nearest rows."""
        neighbours = (nearest(self.x, point, self.learner.k) for point in new_points(x, self.x.shape[1]))
        return np.array([class_shares(self.y[rows], self.classes) for rows in neighbours])


def enough_rows(model: KnnRegressor | KnnClassifier, x: ArrayLike, y: ArrayLike) -> tuple[Floats, Targets]:
    x, y = training_set(x, y, model.classifies)
    if model.k > len(x):
        raise InputError(f"k = {model.k} neighbours need at least {model.k} training rows, not {len(x)}.")
    return x.copy(), y.copy()
