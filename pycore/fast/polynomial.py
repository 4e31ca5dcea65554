"""Polynomials of every degree from one factorisation: each degree's fit is the one below it plus a term."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats, Indices, Mask, Targets, finite
from ..learners.orthogonal import each_degree, project
from ..learners.polynomial import Polynomial, factorise, points
from ..products import matvec, vecmat
from ..validation.split_data import SplitData
from .path import ALL, FastPath, Pace, Size, WithoutRows, usual_pace
from .polynomial_folds import held_out_by_degree, without_rows
from .stacks import blocks, for_each_set


class PolynomialPath(FastPath[Polynomial]):
    def predict_sets(
        self, models: Sequence[Polynomial], x_sets: Floats, y_sets: Targets, x_new: Floats
    ) -> Floats | None:
        if x_sets.shape[2] != 1:
            return None
        x, y, degrees = finite(x_sets[..., 0], "x"), finite(y_sets, "y"), [model.degree for model in models]
        new = for_each_set(finite(x_new[..., 0], "x"), len(x))
        found = [_predict(degrees, x[some], y[some], new[some]) for some in blocks(*x.shape)]
        return found[0] if len(found) == 1 else np.concatenate(found, axis=1)

    def held_out(self, models: Sequence[Polynomial], data: SplitData) -> list[Floats | None]:
        x, y = points(data.x, data.y)
        highest = min(max(model.degree for model in models), len(x) - 1)
        predictions, supported = held_out_by_degree(x, y, data.splits, highest)
        limit = int(supported.min())
        return [predictions[model.degree] if model.degree < limit else None for model in models]

    def without_rows(self, model: Polynomial, x_sets: Floats, y_sets: Targets) -> WithoutRows:
        _, q = factorise(x_sets, model.degree)
        weights, sets = matvec(q, y_sets)[:, None], np.arange(len(x_sets))[:, None, None]

        def any_rows(held_out: Indices) -> tuple[Targets, Mask]:
            by_degree, accurate = without_rows(q[sets, :, held_out].mT, y_sets[sets, held_out], weights)
            return by_degree[..., -1, :], accurate[..., -1]

        return any_rows

    def pace(self, models: Sequence[Polynomial], size: Size) -> Pace:
        return usual_pace(size, len(models))._replace(folds=ALL)


PATH = PolynomialPath()


def _predict(degrees: list[int], x_sets: Floats, y_sets: Floats, x_new: Floats) -> Floats:
    basis, q = factorise(x_sets, max(degrees))
    weights, at_new = project(q, y_sets), basis.at(x_new)
    if len(degrees) == 1:
        return vecmat(weights, at_new)[None]
    return each_degree(weights, at_new).swapaxes(0, 1)[degrees]
