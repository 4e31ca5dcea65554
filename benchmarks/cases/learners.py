"""Each learner's fit, predictions and cross-validation beside scikit-learn's, on tables of several shapes."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np
from sklearn import ensemble, linear_model, model_selection, neighbors, svm, tree

import pycore as pc
from pycore.arrays import Floats, Targets
from pycore.learners.interface import Learner

Call = Callable[[], object]


class Shape(NamedTuple):
    """`categories` are one-hot encoded, with every level kept."""

    rows: int
    numbers: int
    categories: tuple[int, ...] = ()
    classes: int = 2

    def __str__(self) -> str:
        levels = "".join(f" + {count} levels" for count in self.categories)
        return f"{self.rows:,} × {self.numbers:,}{levels}" + (
            f", {self.classes} classes" * (self.classes > 2)
        )


SMALL, USUAL, TALL, WIDE = Shape(150, 4), Shape(1000, 20), Shape(20_000, 5), Shape(200, 1000)
ENCODED, MANY_CLASSES = Shape(5000, 5, (8, 30)), Shape(3000, 10, classes=100)
SHAPES = [SMALL, USUAL, TALL, WIDE, ENCODED, Shape(600, 150)]


@cache
def table(shape: Shape, classifies: bool, seed: int = 0) -> tuple[Floats, Targets]:
    rng, n = np.random.default_rng(seed), shape.rows
    levels = (np.eye(count)[rng.integers(0, count, n)] for count in shape.categories)
    x = np.column_stack([rng.standard_normal((n, shape.numbers)), *levels])
    slopes = rng.standard_normal(x.shape[1]) / shape.numbers**0.5
    y = x @ slopes + np.sin(2 * x[:, 0]) + rng.standard_normal(n) / 2
    return x, y.argsort().argsort() * shape.classes // n if classifies else y


def _pairs(shape: Shape) -> list[tuple[Learner, Any]]:
    """Ours and theirs, with the same settings. Theirs keep their default tolerances, which are looser."""
    columns = shape.numbers + sum(shape.categories)
    classifiers: list[tuple[Learner, Any]] = [
        (pc.KnnClassifier(10), neighbors.KNeighborsClassifier(10)),
        (pc.NearestMean(), neighbors.NearestCentroid()),
        (pc.Logistic(1), linear_model.LogisticRegression(max_iter=1000)),
        (pc.TreeClassifier(10), tree.DecisionTreeClassifier(max_depth=10)),
        (pc.ForestClassifier(20), ensemble.RandomForestClassifier(20)),
    ]
    regressors: list[tuple[Learner, Any]] = [
        (pc.Ridge(1), linear_model.Ridge(1)),
        (pc.Lasso(0.02), linear_model.Lasso(0.02, max_iter=10_000)),
        (pc.KnnRegressor(10), neighbors.KNeighborsRegressor(10)),
        (pc.TreeRegressor(10), tree.DecisionTreeRegressor(max_depth=10)),
        (
            pc.Bagging(pc.TreeRegressor(6), 10),
            ensemble.BaggingRegressor(tree.DecisionTreeRegressor(max_depth=6)),
        ),
        (pc.ForestRegressor(10), ensemble.RandomForestRegressor(10, max_features=max(1, columns // 3))),
        (
            pc.BoostedStumps(30),
            ensemble.GradientBoostingRegressor(n_estimators=30, learning_rate=0.3, max_depth=1),
        ),
    ]
    if shape.rows > 2 * columns:
        regressors.append((pc.LeastSquares(), linear_model.LinearRegression()))
    if shape.rows <= pc.Svr.MAX_ROWS:
        regressors.append((pc.Svr(1, 1 / columns), svm.SVR(gamma=1 / columns)))
    return classifiers if shape.classes > 2 else classifiers + regressors


def jobs(ours: Learner, theirs: Any, shape: Shape) -> dict[str, tuple[Call, Call]]:
    """A k-NN fit does no work until it predicts, so the two are timed together."""
    (x, y), new = table(shape, ours.classifies), table(shape, ours.classifies, 1)[0][:2000]
    folds, name = pc.k_fold(len(y), 5, np.random.default_rng(0)), type(ours).__name__
    fit = cache(lambda side: (ours, theirs)[side].fit(x, y))
    found: dict[str, tuple[Call, Call]] = {
        "5-fold": (
            partial(pc.cross_validate, ours, x, y, folds),
            partial(model_selection.cross_val_predict, theirs, x, y, cv=list(map(tuple, folds))),
        )
    }
    if name.startswith("Knn"):
        found["fit and predict"] = lambda: ours.fit(x, y).predict(new), lambda: theirs.fit(x, y).predict(new)
    else:
        found["fit"] = partial(ours.fit, x, y), partial(theirs.fit, x, y)
        found["predict"] = lambda: fit(0).predict(new), lambda: fit(1).predict(new)
    return {f"{name}, {job}, {shape}": calls for job, calls in found.items()}


def _leave_one_out() -> dict[str, tuple[Call, Call]]:
    wide, penalties = table(Shape(300, 2000), False), np.logspace(-4, 4, 20)
    x, y = table(Shape(3000, 20), False)
    return {
        "Ridge, LOOCV of 20 penalties, 300 × 2,000": (
            lambda: pc.compare(map(pc.Ridge, penalties), *wide, pc.leave_one_out(300)),
            lambda: linear_model.RidgeCV(penalties).fit(*wide),
        ),
        "KnnRegressor, LOOCV against one search, 3,000 × 20": (
            lambda: pc.cross_validate(pc.KnnRegressor(10), x, y, pc.leave_one_out(len(y))),
            lambda: y[neighbors.NearestNeighbors(n_neighbors=10).fit(x).kneighbors()[1]].mean(1),
        ),
    }


def _forward(shape: Shape) -> dict[str, tuple[Call, Call]]:
    (x, y), times, theirs = table(shape, False), np.arange(shape.rows), model_selection.TimeSeriesSplit(10)
    return {
        f"forward_chaining, 10 splits, {shape.rows:,} rows": (
            partial(pc.forward_chaining, times, 10),
            lambda: list(theirs.split(times)),
        ),
        f"Ridge, forward chaining, {shape}": (
            lambda: pc.cross_validate(pc.Ridge(1), x, y, pc.forward_chaining(times, 10)),
            partial(model_selection.cross_val_score, linear_model.Ridge(1), x, y, cv=theirs),
        ),
    }


def cases(scale: int) -> dict[str, Call]:
    x, y = table(Shape(10_000 * scale, 3), False)
    return {"KnnRegressor: every row, in three dimensions": lambda: pc.KnnRegressor(10).fit(x, y).predict(x)}


def rivals() -> dict[str, tuple[Call, Call]]:
    found = _leave_one_out() | jobs(pc.Ridge(1), linear_model.Ridge(1), Shape(300, 5000))
    for shape in (USUAL, TALL, WIDE):
        found |= _forward(shape)
    for shape in (Shape(20_000, 2), Shape(100_000, 3)):
        found |= jobs(pc.KnnRegressor(10), neighbors.KNeighborsRegressor(10), shape)
    for shape in [*SHAPES, MANY_CLASSES]:
        for ours, theirs in _pairs(shape):
            found |= jobs(ours, theirs, shape)
    return found
