"""Multiple linear regression."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from numpy.typing import ArrayLike

from ..arrays import Floats, Targets
from ..splitters.split import Split
from .ridge import FittedLinear, Ridge


@dataclass(frozen=True)
class LeastSquares:
    """Minimise Σ(y − a − Xβ)², which is ridge with no penalty.

    Collinear columns, such as one for every level of a category, have many best fits. This takes the
    one whose standardised coefficients are smallest, so a column's units never change a prediction.
    """

    classifies: ClassVar[bool] = False
    shares_folds: ClassVar[bool] = True

    def fit(self, x: ArrayLike, y: ArrayLike) -> FittedLinear:
        return Ridge(0).fit(x, y)

    def predict_sets(self, x_sets: Floats, y_sets: Targets, x_new: Floats) -> Floats:
        return Ridge(0).predict_sets(x_sets, y_sets, x_new)

    @classmethod
    def predict_held_out(
        cls, models: Sequence["LeastSquares"], x: Floats, y: Targets, splits: Sequence[Split]
    ) -> list[Floats | None]:
        return Ridge.predict_held_out([Ridge(0)], x, y, splits) * len(models)
