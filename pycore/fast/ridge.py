"""Ridge and least squares by the normal equations, wherever those are accurate."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from ..arrays import Floats, Mask, Targets, finite
from ..errors import InputError
from ..learners.checks import training_set
from ..learners.least_squares import LeastSquares
from ..learners.linear_algebra import centre
from ..learners.ridge import FittedLinear, Ridge, ridge_slopes
from ..products import matvec, vecmat
from ..splitters.split import Fold, Split
from ..validation.split_data import SplitData
from . import ridge_folds, ridge_wide
from .basis import MAGNIFICATION, Table, is_tall
from .dispatch import alike
from .path import ALL, FastPath, Pace, Size, usual_pace

Linear = Ridge | LeastSquares


class RidgePath(FastPath[Linear]):
    def fit(self, model: Linear, x: Floats, y: Targets) -> FittedLinear:
        ridge = _as_ridge(model)
        columns, level = ridge.training_columns(x), float(y.mean())
        if is_tall(*columns.shape):
            table = Table.of(columns)
            if (beta := _tall_slopes(table, y - level, ridge.penalty)) is not None:
                return FittedLinear(ridge, table.middle, level, beta)
        middle, centred = centre(columns)
        return FittedLinear(
            ridge, middle[0], level, _slopes(centred[None], (y - level)[None], ridge.penalty)[0]
        )

    def predict_sets(
        self, models: Sequence[Linear], x_sets: Floats, y_sets: Targets, x_new: Floats
    ) -> list[Floats]:
        x, y, found = finite(x_sets, "x"), finite(y_sets, "y"), dict[Ridge, Floats]()
        level = y.mean(1, keepdims=True)
        for family in _families(models):
            middle, centred = centre(family[0].training_columns(x))
            betas = [_slopes(centred, y - level, ridge.penalty) for ridge in family]
            del centred  # So that the points can reuse its memory.
            # One origin for all the sets keeps shared points shared, and still removes any large offset.
            origin = middle[0]
            points = family[0].columns(finite(x_new, "x")) - origin
            for ridge, beta in zip(family, betas, strict=True):
                found[ridge] = level + matvec(origin - middle, beta) + matvec(points, beta)
        return [found[_as_ridge(model)] for model in models]

    def held_out(self, models: Sequence[Linear], data: SplitData) -> list[Floats | None]:
        (x, y), found = training_set(data.x, data.y, classifies=False), dict[Ridge, Floats]()
        for family in _families(models):
            with suppress(InputError):
                found |= zip(family, _held_out(family, x, y, data.splits), strict=True)
        return [found.get(_as_ridge(model)) for model in models]

    def pace(self, models: Sequence[Linear], size: Size) -> Pace:
        return usual_pace(size, len(models))._replace(folds=ALL)


PATH = RidgePath()


def _as_ridge(model: Linear) -> Ridge:
    return model if isinstance(model, Ridge) else Ridge(0)


def _families(models: Sequence[Linear]) -> list[list[Ridge]]:
    """The models that have the same columns, and are all penalised or all not."""
    ridges = list(map(_as_ridge, models))
    kinds = alike((ridge.degree, ridge.span, ridge.penalty > 0) for ridge in ridges)
    return [[ridges[place] for place in places] for places in kinds]


def _held_out(family: list[Ridge], x: Floats, y: Floats, splits: Sequence[Split]) -> Floats:
    """All penalties and folds from one factorisation. A fold is refitted where that is in doubt."""
    columns = family[0].training_columns(x)
    if family[0].penalty == 0:
        # Collinear columns would hide from the factorisation that a fold has too few rows.
        family[0].training_columns(x[min(splits, key=lambda split: split.training_size).train])
    penalties = np.array([each.penalty for each in family])
    predictions = np.full((len(family), sum(len(split.held_out) for split in splits)), np.nan)
    if columns.shape[1] >= len(y) - 1 and penalties[0] > 0 and all(type(split) is Fold for split in splits):
        predictions = ridge_wide.held_out_predictions(columns, y, penalties, splits)
    # With many columns and not many more rows, a factorisation costs about as much as ten fits.
    few_fits = (
        penalties[0] > 0 and len(family) * len(splits) <= 10 and columns.shape[1] > max(100, len(y) // 20)
    )
    if not few_fits and (left := np.isnan(predictions[:, 0])).any():
        predictions[left] = ridge_folds.held_out_predictions(columns, y, penalties[left], splits)
    ends = np.cumsum([len(split.held_out) for split in splits])
    for member, row in zip(family, predictions, strict=True):
        for fold in set(np.searchsorted(ends, np.flatnonzero(np.isnan(row)), "right").tolist()):
            train, held_out = splits[fold]
            row[ends[fold] - len(held_out) : ends[fold]] = member.fit(x[train], y[train]).predict(x[held_out])
    return predictions


def _tall_slopes(table: Table, y: Floats, penalty: float) -> Floats | None:
    (beta,), (sound,) = _solve(table.gram[None], table.covariances(y)[None], penalty)
    if sound:
        return np.asarray(beta)
    if not (basis := table.basis(penalised=penalty > 0)):
        return None
    return np.asarray(basis.v @ (basis.s / (basis.s**2 + penalty) * basis.design.sums(y[None])[0, 1:]))


def _slopes(x: Floats, y: Floats, penalty: float) -> Floats:
    """`ridge_slopes` for centred sets × rows × columns and sets × rows."""
    if x.shape[2] < x.shape[1]:
        beta, sound = _solve(x.mT @ x, vecmat(y, x), penalty)
    else:
        weights, sound = _solve(ridge_wide.row_products(x), y, penalty)
        beta = vecmat(weights, x)
    for each in np.flatnonzero(~sound):
        beta[each] = ridge_slopes(x[each], y[each], penalty)
    return beta


def _solve(grams: Floats, right: Floats, penalty: float) -> tuple[Floats, Mask]:
    """(gram + penalty × I)⁻¹ right for each set, and whether that is accurate."""
    diagonal = np.arange(grams.shape[-1])
    size = np.sqrt(grams[:, diagonal, diagonal] + penalty)
    size[size == 0] = 1
    correlations = grams / size[:, :, None]
    correlations /= size[:, None, :]
    correlations[:, diagonal, diagonal] = 1 - 1 / MAGNIFICATION
    sound = np.ones(len(grams), bool)
    try:
        # This succeeds only if no eigenvalue is below 1 / MAGNIFICATION, which the penalty may ensure.
        if penalty * MAGNIFICATION < size.max() ** 2:
            np.linalg.cholesky(correlations)
    except np.linalg.LinAlgError:
        sound = np.linalg.eigvalsh(correlations)[:, 0] > 0 if len(grams) > 1 else ~sound
        correlations[~sound] = 0
    correlations[:, diagonal, diagonal] = 1
    return np.linalg.solve(correlations, (right / size)[..., None])[..., 0] / size, sound
