"""The nearest-mean classifier."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Indices, Targets
from .checks import by_column_name, new_points, training_set
from .classes import class_codes, first_met
from .knn import KnnClassifier


@dataclass(frozen=True)
class NearestMean:
    """The class whose mean is nearest. At equal distance, the one that comes first in the training rows.

    >>> fit = pc.NearestMean().fit([0, 2, 8, 10], ["low", "low", "high", "high"])
    >>> print(fit.predict([4, 6]), fit.predict_proba([5]))
    ['low' 'high'] [[0.5 0.5]]
    """

    classifies: ClassVar[bool] = True

    @by_column_name
    def fit(self, x: ArrayLike, y: ArrayLike) -> "FittedMeans":
        x, y = training_set(x, y, self.classifies)
        classes, codes = class_codes(y)
        means = np.array([x[codes == code].mean(axis=0) for code in range(len(classes))])
        return FittedMeans(classes, means, x.copy(), codes)


@dataclass(frozen=True, eq=False)
class FittedMeans:
    """`means` is classes × columns. `codes` is the place among `classes` of each training row of `x`."""

    classes: Targets
    means: Floats
    x: Floats
    codes: Indices

    def predict(self, x: ArrayLike) -> Targets:
        order = first_met(self.codes)
        return KnnClassifier(1).fit(self.means[order], self.classes[order]).predict(x)

    def predict_proba(self, x: ArrayLike) -> Floats:
        """As if the classes were equally likely, and normal about their means with one variance."""
        variance = np.mean((self.x - self.means[self.codes]) ** 2)
        distances = self._squared_distances(x)
        further = distances - distances.min(axis=1, keepdims=True)
        densities = np.exp(-further / (2 * variance)) if variance else further == 0
        return np.asarray(densities / densities.sum(axis=1, keepdims=True))

    def _squared_distances(self, x: ArrayLike) -> Floats:
        points = new_points(x, self.means.shape[1])
        return np.column_stack([((points - mean) ** 2).sum(axis=1) for mean in self.means])
