"""One lasso path serves every penalty, and the paths of many training sets are followed side by side."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Targets, finite
from ..learners.checks import training_set
from ..learners.lasso import FittedLasso, Lasso, Path, deviations, follow_path
from ..learners.linear_algebra import centre
from ..learners.ridge import Ridge
from ..validation.split_data import SplitData
from .basis import Table, is_tall
from .lasso_paths import follow_paths
from .lasso_signs import minimum_by_signs
from .path import ALL, FastPath, Pace, Size

NUMBERS_AT_ONCE = 1 << 21


class LassoPath(FastPath[Lasso]):
    def fit(self, model: Lasso, x: Floats, y: Targets) -> FittedLasso:
        problem = _problem(model.penalty, x, y)
        if model.penalty > 0 and len(problem.x) > x.shape[1]:
            beta = minimum_by_signs(problem.x, problem.y, model.penalty)
            if beta is not None:
                return _PathOnDemand(problem, model.penalty, beta)
        return _solve(model.penalty, [problem])[0]

    def predict_sets(self, models: Sequence[Lasso], x_sets: Floats, y_sets: Targets, x_new: Floats) -> Floats:
        penalties = np.array([model.penalty for model in models], float)
        fits = fit_sets(penalties.min(), list(finite(x_sets, "x")), list(finite(y_sets, "y")))
        points = np.broadcast_to(finite(x_new, "x"), (len(fits), *x_new.shape[1:]))
        return np.stack([_predict(fit, penalties, new) for fit, new in zip(fits, points, strict=True)], 1)

    def held_out(self, models: Sequence[Lasso], data: SplitData) -> list[Floats | None]:
        x, y = training_set(data.x, data.y, classifies=False)
        penalties, trains = (
            np.array([model.penalty for model in models], float),
            [s.train for s in data.splits],
        )
        # With too few rows, only no penalty is refused, and the others still share their path.
        possible = (penalties > 0) | (min(map(len, trains)) > x.shape[1])
        if not possible.any():
            return [None] * len(models)
        penalties = penalties[possible]
        table = _table(x, min(map(len, trains)))
        problems = [
            (table and _condensed(table.only(rows), y[rows])) or _centred(x[rows], y[rows]) for rows in trains
        ]
        fits = _solve(penalties.min(), problems)
        folds = [_predict(fit, penalties, x[s.held_out]) for fit, s in zip(fits, data.splits, strict=True)]
        found = iter(np.hstack(folds))
        return [next(found) if each else None for each in possible]

    def pace(self, models: Sequence[Lasso], size: Size) -> Pace:
        rows, columns, points = size
        sets = NUMBERS_AT_ONCE // (columns * (rows + 4 * min(rows, columns)) + len(models) * points)
        return Pace(ALL, sets, sets)


PATH = LassoPath()


def fit_sets(penalty: float, xs: Sequence[Floats], ys: Sequence[Floats]) -> list[FittedLasso]:
    """`Lasso(penalty).fit` for each checked training set. The definition takes any whose path is in doubt."""
    return _solve(penalty, [_problem(penalty, x, y) for x, y in zip(xs, ys, strict=True)])


class _Problem(NamedTuple):
    """A training set's means, and centred rows that have its path."""

    middle: Floats
    level: float
    x: Floats
    y: Floats


class _PathOnDemand(FittedLasso):
    """Its path is followed only if someone asks for it."""

    def __init__(self, problem: _Problem, penalty: float, beta: Floats) -> None:
        self._problem, self._penalty, self._beta = problem, penalty, beta
        vars(self).update(middle=problem.middle, level=problem.level)

    @property
    def coefficients(self) -> Floats:
        return self._beta

    @cached_property
    def path(self) -> Path:
        return _solve(self._penalty, [self._problem])[0].path


def _problem(penalty: float, x: Floats, y: Floats) -> _Problem:
    table = _table(Ridge(penalty).training_columns(x), len(x))
    return (table and _condensed(table, y)) or _centred(x, y)


def _centred(x: Floats, y: Floats) -> _Problem:
    middle, centred = centre(x)
    return _Problem(middle[0], float(y.mean()), centred, deviations(y))


def _table(x: Floats, rows: int) -> Table | None:
    """x, if it pays to condense that many of its rows."""
    return Table.of(x) if is_tall(rows // 20, x.shape[1]) else None


def _condensed(table: Table, y: Floats) -> _Problem | None:
    """The path depends only on mean products, so a few rows that have the same ones can stand in for all."""
    if not (found := table.root()):
        return None
    (root, to_orthonormal, _), centred = found, deviations(y)
    explained = table.covariances(centred) @ to_orthonormal
    rest = max(float(centred @ centred - explained @ explained), 0) ** 0.5
    scale = ((len(root) + 1) / len(y)) ** 0.5
    rows = np.vstack([root, np.zeros(root.shape[1])])
    return _Problem(table.middle, float(y.mean()), scale * rows, scale * np.append(explained, rest))


def _solve(penalty: float, problems: Sequence[_Problem]) -> list[FittedLasso]:
    paths = follow_paths([each.x for each in problems], [each.y for each in problems], penalty)
    return [
        FittedLasso(middle, level, path or follow_path(x, y, penalty))
        for (middle, level, x, y), path in zip(problems, paths, strict=True)
    ]


def _predict(fit: FittedLasso, penalties: Floats, x: Floats) -> Floats:
    return fit.level + fit.path.at(penalties) @ (x - fit.middle).T
