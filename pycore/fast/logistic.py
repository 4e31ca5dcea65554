"""Logistic regression in every fold at once, with each penalty starting from the fits of the one above."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from ..arrays import Floats, Indices, Targets
from ..learners.checks import training_set
from ..learners.classes import class_codes, first_met
from ..learners.logistic import FittedLogistic, Logistic, class_corners, curvature, softmax
from ..splitters.split import Split
from .basis import Basis, Table, basis_of
from .logistic_large import LargeFit
from .path import BETWEEN_PAUSES, FastPath, Pace, Size

if TYPE_CHECKING:
    from ..validation.split_data import SplitData

_MOST_STEPS = 60
_SETTLED = 1e-9
# Second derivatives change by at most the factor exp(drift) while no score moves further, so they are kept.
_DRIFT = 0.5
# Less curvature than this, or a closer vote, is left to the definition.
_DOUBTFUL = 1e-7
_FEW_WEIGHTS = 100


class LogisticPath(FastPath[Logistic]):
    def fit(self, model: Logistic, x: Floats, y: Targets) -> FittedLogistic | None:
        classes, codes = class_codes(y)
        if len(classes) < 2:
            return None
        table = _if_large(x, len(classes), model.penalty)
        if table and (fits := _large_fits(table, y, [model.penalty])):
            return fits[model.penalty]
        basis = basis_of(x, model.penalty > 0)
        fit = _Folds(basis, codes, np.ones((1, len(y))))
        # Closer than for folds, because a fitted model has to tell a tied vote by itself.
        if not fit.settle(model.penalty, _SETTLED / 100):
            return None
        by_class = fit.weights[0].T @ fit.corners.T
        levels, slopes = by_class[0] / len(y) ** 0.5, basis.v / basis.s @ by_class[1:]
        return FittedLogistic(classes, first_met(codes), basis.middle, levels, slopes)

    def held_out(self, models: Sequence[Logistic], data: "SplitData") -> list[Targets | None] | None:
        x, y = training_set(data.x, data.y, classifies=True)
        classes, codes = class_codes(y)
        counts = np.array([np.bincount(split.train, minlength=len(y)) for split in data.splits], float)
        if len(classes) < 2 or not all(counts[:, codes == code].any(1).all() for code in range(len(classes))):
            return None
        if table := _if_large(x, len(classes), min(model.penalty for model in models)):
            by_fold = [_predict_fold(models, table, data, split) for split in data.splits]
            if all(by_fold):
                return [np.concatenate(pieces) for pieces in zip(*by_fold, strict=True)]
        fold_of = np.repeat(np.arange(len(counts)), [len(split.held_out) for split in data.splits])
        found = dict[float, Targets]()
        for penalised in {model.penalty > 0 for model in models}:
            folds = _Folds(basis_of(x, penalised), codes, counts)
            for penalty in sorted({m.penalty for m in models if (m.penalty > 0) == penalised}, reverse=True):
                if not folds.settle(penalty, _SETTLED):
                    break
                scores = folds.scores[fold_of, :, data.rows] @ folds.corners.T
                if data.classes is not None:
                    found[penalty] = softmax(scores)
                elif np.diff(np.sort(scores)[:, -2:]).min() > _DOUBTFUL:
                    found[penalty] = classes[scores.argmax(axis=1)]
        return [found.get(model.penalty) for model in models]

    def pace(self, models: Sequence[Logistic], size: Size) -> Pace:
        return Pace(25, 1, 4 * BETWEEN_PAUSES // ((size.rows + size.points + size.columns) * size.columns))


PATH = LogisticPath()


def _if_large(x: Floats, classes: int, penalty: float) -> Table | None:
    """x, if writing out the second derivatives would be most of the work. A category's are quick."""
    if penalty == 0 or (classes - 1) * x.shape[1] <= _FEW_WEIGHTS:
        return None
    table = Table.of(x)
    return table if (classes - 1) * max(len(table.design.numbers), x.shape[1] // 4) > _FEW_WEIGHTS else None


def _large_fits(table: Table, y: Targets, penalties: list[float]) -> dict[float, FittedLogistic]:
    """The fit at each penalty, or none at all."""
    classes, codes = class_codes(y)
    fit, order, fits = LargeFit(table, codes), first_met(codes), {}
    for penalty in sorted(set(penalties), reverse=True):
        if fit.least_curvature(penalty) < _DOUBTFUL or not fit.settle(penalty, _SETTLED):
            return {}
        fits[penalty] = FittedLogistic(classes, order, table.origin, *fit.plane())
    return fits


def _predict_fold(models: Sequence[Logistic], table: Table, data: "SplitData", split: Split) -> list[Targets]:
    train, held_out = split
    fits = _large_fits(table.only(train), data.y[train], [model.penalty for model in models])
    return [data.predict(fits[model.penalty], data.x[held_out]) for model in models if fits]


class _Folds:
    """Every fold's fit. `counts` is folds × rows: how often a fold trains on each row."""

    def __init__(self, basis: Basis, codes: Indices, counts: Floats) -> None:
        self.design, self.prices, self.counts = basis.design, np.append(0, basis.s**-2.0), counts[:, None]
        self.corners = class_corners(int(codes.max()) + 1)
        self.targets = np.ascontiguousarray(self.corners[codes].T)
        self.weights: Floats = np.zeros((len(counts), len(self.targets), len(self.prices)))
        self.scores = np.zeros((len(counts), *self.targets.shape))
        self.curvatures: Floats = np.zeros(0)
        self.drift = np.inf

    def settle(self, penalty: float, within: float) -> bool:
        """Move to the least loss at this penalty by whole Newton steps, and say whether that worked."""
        prices = penalty * self.prices
        diagonal, inverses = np.diag(np.tile(prices, len(self.targets))), None
        for _ in range(_MOST_STEPS):
            if self.drift > _DRIFT:
                self.curvatures, self.drift, inverses = self._curvatures(), 0.0, None
            if inverses is None:
                try:
                    inverses = np.linalg.inv(self.curvatures + diagonal)
                except np.linalg.LinAlgError:
                    return False
                if not np.abs(inverses).max() < 1 / _DOUBTFUL:
                    return False
            residuals = (self._expected() - self.targets) * self.counts
            gradients = _in_one_go(self.design.sums, residuals) + prices * self.weights
            steps = (inverses @ gradients.reshape(len(gradients), -1, 1)).reshape(gradients.shape)
            change = _in_one_go(self.design.combine, steps)
            self.weights -= steps
            self.scores -= change
            moved = max(change.max(), -change.min())
            if moved < within:
                return True
            self.drift += moved
        return False

    def _expected(self) -> Floats:
        """The mean of the corners under each row's probabilities."""
        if len(self.corners) == 2:
            return np.asarray(np.tanh(self.scores / 2) / 2)
        return self.corners.T @ softmax(self.corners @ self.scores, axis=1)

    def _curvatures(self) -> Floats:
        expected, squares = self._expected(), np.array(0.25)
        if len(self.corners) > 2:
            chances = softmax(self.corners @ self.scores, axis=1)
            squares = np.einsum("ka,kb->abk", self.corners, self.corners) @ chances[:, None]
        spreads = (squares - expected[:, None] * expected[:, :, None]) * self.counts[:, None]
        return np.array([curvature(self.design.products, spread, len(self.prices)) for spread in spreads])


def _in_one_go(product: Callable[[Floats], Floats], stack: Floats) -> Floats:
    """One multiplication is quicker than one for each fold."""
    return product(stack.reshape(-1, stack.shape[-1])).reshape(*stack.shape[:-1], -1)
